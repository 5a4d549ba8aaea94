//! Reviews a recorded game, a stretch at a time: a quick look at every turn, then harder looks at
//! the suspects.

use super::{
    advice::{Answer, Findings, MISTAKE, PER_MILLE, SURE_BLUNDER, TurningPoint},
    coach::{AnyCoach, Effort, Verdict, only_action},
    grading::{Ledger, Turn, cost, random_turn},
};
use crate::engine::{
    game::{rng::Rng, rules::Rules, seat::Side},
    log::{replay::Replay, run::Run, step::Step},
    phrase::Phrase,
};
use std::{cmp::Reverse, ops::Range};

/// The most points on the graph.
const GRAPH_POINTS: usize = 200;
/// A long game is taken in stretches of at least this many turns, each with marks of its own.
const STRETCH: usize = 200;
const MOST_STRETCHES: usize = 5;
/// How many turns of a stretch get a second look, for each turning point that a review may show.
const SUSPECTS_PER_POINT: usize = 12;
/// And a third, for each that the stretch may show.
const FINALISTS_PER_POINT: usize = 2;

/// The random moves tried in a whole game, and the most in one turn.
const SAMPLES: usize = 600;
const SAMPLES_A_TURN: usize = 8;
/// How many flawless turns are compared for praise.
const NOMINEES: usize = 6;
/// From this skill up, a player is also shown the mistakes that only an expert's move would mend.
const EXPERT: f32 = 0.85;

pub struct Reviewer<'a> {
    coach: &'a mut AnyCoach,
    run: Run,
    /// The concealed copy that the coach is shown, and another to try random moves on.
    seen: Box<dyn Rules>,
    scratch: Box<dyn Rules>,
}

impl<'a> Reviewer<'a> {
    pub fn new(coach: &'a mut AnyCoach, replay: Replay) -> Option<Self> {
        Self::of(coach, Run::watching(replay).ok()?)
    }

    pub(super) fn of(coach: &'a mut AnyCoach, run: Run) -> Option<Self> {
        Some(Self { coach, seen: run.setup.start().ok()?, scratch: run.setup.start().ok()?, run })
    }

    /// `None` if no turn was finished. `tell` gets each new percent, and the findings after each stretch.
    pub fn study(&mut self, tell: &mut dyn FnMut(Answer)) -> Option<Findings> {
        let bounds = Step::own_turn_bounds(&mut self.run);
        let turns = Some(bounds.len() - 1).filter(|&turns| turns > 0)?;
        let (mut found, mut ledger) = (Findings::default(), Ledger::default());
        found.review.standings = self.standings(&bounds)?;
        let length = STRETCH.max(turns.div_ceil(MOST_STRETCHES));
        let marks = self.coach.review_style().most_turning_points.div_ceil(turns.div_ceil(length));
        for start in (0..turns).step_by(length) {
            let stretch = start..turns.min(start + length);
            for turn in stretch.clone() {
                let verdict = self.judge(bounds[turn], Effort::QUICK).unwrap_or_default();
                let samples = (SAMPLES / turns).clamp(1, SAMPLES_A_TURN);
                ledger.enter(bounds[turn], verdict, self.chance(bounds[turn], samples));
                if share(100, turn + 1, turns) > share(100, turn, turns) {
                    tell(Answer::Progress(share(PER_MILLE, turn + 1, turns + 1)));
                }
            }
            let is_expert = ledger.skill() >= EXPERT;
            let suspects = self.sift(&mut ledger.turns, stretch, marks, is_expert);
            found.review.turning_points.extend(self.confirm(
                &mut ledger.turns,
                suspects,
                marks,
                is_expert,
            ));
            tell(Answer::Findings(Box::new(found.clone())));
        }
        found.habit = ledger.costliest_habit();
        found.praise = self.praise(&ledger.turns);
        self.show(u32::MAX)?;
        self.coach.conclude(&mut found.review, &*self.seen, ledger.wasted_presses);
        found.review.notes.extend(ledger.commonest_fumbles());
        let kept = self.coach.grade_kept(&found.review, &*self.seen);
        let skill = ledger.skill().powf(self.coach.review_style().grade_curve);
        found.grade = Some((skill * kept * 100.0).round() as u8);
        tell(Answer::Findings(Box::new(found.clone())));
        Some(found)
    }

    /// Judges the turn that starts at a step of the log.
    pub fn judge(&mut self, step: u32, effort: Effort) -> Option<Verdict> {
        self.show(step)?;
        let played = Step::of_turn(&mut self.run)?;
        self.coach.judge(&*self.seen, &played, effort)
    }

    /// The same, with all that it takes to show the turn.
    pub(super) fn point(&mut self, step: u32, effort: Effort) -> Option<TurningPoint> {
        let verdict = self.judge(step, effort)?;
        Some(self.point_of(step, verdict))
    }

    fn point_of(&mut self, step: u32, verdict: Verdict) -> TurningPoint {
        let Verdict { loss, played, better, reason: advice, flaw, better_steps, .. } = verdict;
        self.run.seek(step);
        let turn = self.run.game().turns();
        let turns =
            (0..self.coach.review_style().turns_shown).map_while(|_| Step::of_turn(&mut self.run));
        let title = if loss >= SURE_BLUNDER { "coach.blunder" } else { "coach.mistake" };
        TurningPoint {
            step,
            turn,
            title: Phrase::new(title),
            loss,
            played,
            played_steps: turns.flatten().collect(),
            better,
            better_steps,
            lesson: flaw.as_ref().map(|flaw| flaw.lesson),
            rank: flaw.as_ref().and_then(|flaw| flaw.rank),
            reason: flaw.map_or_else(|| advice.clone(), |flaw| flaw.difference),
            advice,
        }
    }

    fn show(&mut self, step: u32) -> Option<()> {
        self.run.seek(step);
        self.seen.restore(&self.run.checkpoint().snapshot).then(|| self.seen.conceal(Side::First))
    }

    /// What a random move costs, on average, in the turn that starts at a step.
    fn chance(&mut self, step: u32, samples: usize) -> f32 {
        let (shown, mut rng) = (self.show(step), Rng::new(step.into()));
        let snapshot = self.seen.snapshot();
        let mut sample = || {
            shown.filter(|_| self.scratch.restore(&snapshot))?;
            let steps = random_turn(&mut *self.scratch, &self.run.setup, &mut rng);
            Some(cost(self.coach.judge(&*self.seen, &steps, Effort::QUICK)?.loss))
        };
        (0..samples).filter_map(|_| sample()).sum::<f32>() / samples as f32
    }

    /// Judges the worst turns again at full effort, which clears any move that the coach would
    /// have advised. Returns those that may be worth a mark.
    fn sift(
        &mut self,
        turns: &mut [Turn],
        stretch: Range<usize>,
        marks: usize,
        is_expert: bool,
    ) -> Vec<usize> {
        let mut suspects: Vec<usize> = stretch.collect();
        keep_worst(
            &mut suspects,
            turns,
            1,
            self.coach.review_style().most_turning_points * SUSPECTS_PER_POINT,
        );
        suspects.retain(|&turn| {
            let verdict = self.judge(turns[turn].step, Effort::FULL).unwrap_or_default();
            turns[turn].correct(verdict.loss, verdict.flaw.map(|flaw| flaw.lesson));
            verdict.loss >= MISTAKE && (is_expert || !verdict.needs_skill)
        });
        // What follows close on a mistake only suffers from it, unless it is far worse.
        suspects.dedup_by(|&mut turn, &mut cause| {
            turn - cause <= self.coach.review_style().aftermath
                && turns[turn].loss < 2 * turns[cause].loss
        });
        keep_worst(&mut suspects, turns, MISTAKE, marks * FINALISTS_PER_POINT);
        suspects
    }

    /// Judges the last few suspects in depth, and keeps the worst.
    fn confirm(
        &mut self,
        turns: &mut [Turn],
        mut suspects: Vec<usize>,
        marks: usize,
        is_expert: bool,
    ) -> Vec<TurningPoint> {
        let mut points = Vec::new();
        suspects.retain(|&turn| {
            let verdict = self.judge(turns[turn].step, Effort::DEEP).unwrap_or_default();
            let is_fair = is_expert || !verdict.needs_skill;
            let point = self.point_of(turns[turn].step, verdict);
            turns[turn].correct(point.loss, point.lesson);
            points.push((turn, point));
            is_fair
        });
        keep_worst(&mut suspects, turns, MISTAKE, marks);
        points.into_iter().filter(|it| suspects.contains(&it.0)).map(|it| it.1).collect()
    }

    /// Of the turns on which the player chose the coach's own move while most others were mistakes,
    /// the one that was easiest to get wrong.
    fn praise(&mut self, turns: &[Turn]) -> Option<TurningPoint> {
        let mut nominees: Vec<&Turn> = turns.iter().filter(|turn| turn.loss == 0).collect();
        nominees.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        nominees.into_iter().take(NOMINEES).find_map(|turn| {
            self.run.seek(turn.step);
            // To let the snake run on, or a piece fall, is no choice.
            only_action(&Step::of_turn(&mut self.run)?)?;
            let point = self.point(turn.step, Effort::FULL).filter(TurningPoint::is_coachs_move)?;
            let moves = self.coach.moves(&*self.seen);
            let verdicts =
                moves.iter().filter_map(|it| self.coach.judge(&*self.seen, it, Effort::QUICK));
            let losses: Vec<u32> = verdicts.map(|verdict| verdict.loss).collect();
            let wrong = losses.iter().filter(|&&loss| loss >= MISTAKE).count();
            let reason = Phrase::new("coach.praise")
                .with_number(wrong as u64)
                .with_number(losses.len() as u64);
            (2 * wrong > losses.len()).then(|| TurningPoint {
                title: Phrase::new("coach.best"),
                reason,
                ..point
            })
        })
    }

    fn standings(&mut self, bounds: &[u32]) -> Option<Vec<u32>> {
        let (turns, points) = (bounds.len() - 1, bounds.len().min(GRAPH_POINTS));
        let standing = |point| {
            self.show(bounds[share(turns as u32, point, points - 1) as usize])?;
            self.coach.standing(&*self.seen)
        };
        (0..points).map(standing).collect()
    }
}

/// Keeps the `count` worst of those that lose `least` or more, in the order of play. Of equal
/// ones, the later are kept.
fn keep_worst(suspects: &mut Vec<usize>, turns: &[Turn], least: u32, count: usize) {
    suspects.retain(|&turn| turns[turn].loss >= least);
    suspects.sort_unstable_by_key(|&turn| Reverse((turns[turn].loss, turn)));
    suspects.truncate(count);
    suspects.sort_unstable();
}

fn share(whole: u32, done: usize, of: usize) -> u32 {
    (u64::from(whole) * done as u64 / of as u64) as u32
}
