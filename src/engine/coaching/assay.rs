//! Checks a made level by playing it: as the coach, and as a casual player.

use super::{
    advice::{Answer, Assay, PER_MILLE},
    coach::{AnyCoach, Effort},
};
use crate::engine::{
    game::{rng::Rng, seat::Side, setup::Setup},
    log::run::Run,
};

/// The coach plays one game where there is no luck.
const COACH_GAMES: u64 = 8;
const CASUAL_GAMES: u64 = 100;
const MOST_TURNS: u32 = 999;
/// Where there is no limit, a casual player gives up after this many times the coach's turns.
const PATIENCE: u32 = 4;

/// `generous` is the same level with the widest limit, which shows how long a win really takes.
pub fn assay(
    coach: &mut AnyCoach,
    level: &Setup,
    generous: &Setup,
    tell: &mut dyn FnMut(Answer),
) -> Option<Assay> {
    let start = level.start().ok()?;
    if (start.ended() && !start.won()) || coach.is_hopeless(&*start) {
        return Some(Assay { is_impossible: true, ..Assay::default() });
    }
    let games = if level.mode.fixed_deal { 1 } else { COACH_GAMES };
    let mut done = 0;
    let mut coached = |setup: &Setup| {
        let mut play = |seed| {
            done += 1;
            tell(Answer::Progress(PER_MILLE * done / (2 * games as u32 + 1)));
            win_by_coach(coach, setup.clone().seeded(seed))
        };
        sorted_wins(games, &mut play)
    };
    let wins = coached(level);
    let turns = if wins.len() as u64 == games { wins.clone() } else { coached(generous) };
    let patience = turns.last().map_or(MOST_TURNS, |most| (PATIENCE * most).max(20));
    let casual =
        |setup| sorted_wins(CASUAL_GAMES, &mut |seed| win_by_habit(coach, setup, seed, patience));
    // The limit lets a casual player win half the time, if any does. Three stars match the coach.
    let limits = turns.last().map(|&most| {
        let (halfway, three) =
            (casual(generous).get(CASUAL_GAMES as usize / 2).copied(), turns[turns.len() / 2]);
        let limit = halfway.unwrap_or(most + most / 2).max(most).max(three + 2);
        [limit, three.midpoint(limit), three]
    });
    let casual_percent = (100 * casual(level).len() as u64 / CASUAL_GAMES) as u32;
    Some(Assay {
        is_impossible: false,
        games: games as u32,
        wins: wins.len() as u32,
        casual_percent,
        limits,
    })
}

/// The turns of each game that is won, the fewest first.
fn sorted_wins(games: u64, play: &mut dyn FnMut(u64) -> Option<u32>) -> Vec<u32> {
    let mut wins: Vec<u32> = (1..=games).filter_map(play).collect();
    wins.sort_unstable();
    wins
}

fn win_by_coach(coach: &mut AnyCoach, setup: Setup) -> Option<u32> {
    let (mut seen, mut run) = (setup.start().ok()?, Run::new(setup).ok()?);
    for _ in 0..MOST_TURNS {
        (!run.game().ended() && seen.restore(&run.checkpoint().snapshot))
            .then(|| seen.conceal(Side::First))?;
        coach.advise(&*seen, Effort::FULL)?.steps.iter().for_each(|step| _ = step.play(&mut run));
        if run.game().won() {
            return Some(run.game().turns());
        }
    }
    None
}

fn win_by_habit(coach: &AnyCoach, setup: &Setup, seed: u64, patience: u32) -> Option<u32> {
    let (mut run, mut rng) = (Run::new(setup.clone().seeded(seed)).ok()?, Rng::new(!seed));
    for _ in 0..patience {
        if !run.game().ended() {
            coach.habit(run.game(), &mut rng)?.iter().for_each(|step| _ = step.play(&mut run));
        }
    }
    run.game().won().then(|| run.game().turns())
}
