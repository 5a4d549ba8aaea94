//! The best few moves in a position, side by side.

use super::{
    advice::{Line, MISTAKE, SURE_BLUNDER},
    coach::{AnyCoach, Appraisal, Effort, Verdict},
};
use crate::engine::{game::rules::Rules, log::step::Step, phrase::Phrase};

/// Beside the coach's own move, this many of the most promising are judged.
const CANDIDATES: usize = 8;
/// A move that loses less than this is good.
const SLIGHT: u32 = 60;

pub fn compare(coach: &mut AnyCoach, game: &dyn Rules) -> Option<Vec<Line>> {
    let own = coach.advise(game, Effort::FULL)?.steps;
    let mut judged: Vec<(Vec<Step>, Option<Verdict>)> = Vec::new();
    for steps in [own].into_iter().chain(coach.moves(game).into_iter().take(CANDIDATES)) {
        let verdict = coach.judge(game, &steps, Effort::FULL);
        let is_same = |other: &(Vec<Step>, Option<Verdict>)| {
            other.0 == steps
                || other.1.as_ref().zip(verdict.as_ref()).is_some_and(|(a, b)| a.played == b.played)
        };
        if !judged.iter().any(is_same) {
            judged.push((steps, verdict));
        }
    }
    judged.sort_by_key(|it| it.1.as_ref().map_or(u32::MAX, |verdict| verdict.loss));
    judged.truncate(coach.review_style().lines);
    let appraisals = judged.iter().map(|it| coach.appraise(game, &it.0));
    let mut appraisals: Vec<Appraisal> = appraisals.collect::<Option<_>>()?;
    even_out(appraisals.iter_mut().filter_map(|it| it.chance.as_mut()).collect());
    let lines =
        judged.into_iter().zip(appraisals).enumerate().map(|(place, ((steps, verdict), it))| {
            let figure = it.chance.map(percent).into_iter().fold(it.figure, Phrase::with_number);
            let is_playable = verdict.is_some() || place == 0;
            let (rating, steps) =
                (rating(place, verdict), if is_playable { steps } else { Vec::new() });
            Line { rating, name: it.name, figure, mark: it.mark, steps }
        });
    Some(lines.collect())
}

fn rating(place: usize, verdict: Option<Verdict>) -> Phrase {
    Phrase::new(match verdict.map(|verdict| verdict.loss) {
        _ if place == 0 => "coach.rating.best",
        None => "coach.rating.none",
        Some(..SLIGHT) => "coach.rating.good",
        Some(..MISTAKE) => "coach.rating.weaker",
        Some(..SURE_BLUNDER) => "coach.mistake",
        Some(_) => "coach.blunder",
    })
}

/// Chances come from a few trial games, so a worse move can be luckier. The search knows better, so
/// any that are out of order share their mean.
fn even_out(mut chances: Vec<&mut f32>) {
    for end in 1..chances.len() {
        for start in (0..end).rev() {
            if *chances[start] < *chances[start + 1] {
                let run = &mut chances[start..=end];
                let mean = run.iter().map(|it| **it).sum::<f32>() / run.len() as f32;
                run.iter_mut().for_each(|it| **it = mean);
            }
        }
    }
}

/// To the nearest five, and never a certainty, which no trial can show.
fn percent(chance: f32) -> u64 {
    (5 * (chance * 20.0).round() as u64).clamp(1, 99)
}
