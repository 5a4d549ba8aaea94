//! Reviews a recorded game: a quick look at every turn, then harder looks at the suspects.

use super::{
    advice::{PER_MILLE, Review, Step, TurningPoint},
    coach::{BLUNDER, Coach, Effort, MISTAKE, Verdict},
    phrase::Phrase,
    replay::Replay,
    rules::Rules,
    run::Run,
};
use std::cmp::Reverse;

/// The most points on the graph.
const GRAPH_POINTS: usize = 200;
/// For each turning point that may be shown, how many turns get a second look, and a third.
const SUSPECTS_PER_POINT: usize = 12;
const FINALISTS_PER_POINT: usize = 2;
/// A loss is an estimate, so it must pass the line by this much to be called a blunder.
const DOUBT: u32 = 100;
/// Where each pass starts on the progress bar.
const PASS_STARTS: [u32; 4] = [0, 500, 700, PER_MILLE];

pub struct Reviewer<'a> {
    coach: &'a mut dyn Coach,
    run: Run,
    /// The concealed copy that the coach is shown.
    seen: Box<dyn Rules>,
}

impl<'a> Reviewer<'a> {
    pub fn new(coach: &'a mut dyn Coach, replay: Replay) -> Option<Self> {
        let seen = replay.setup.start().ok()?;
        Some(Self { coach, run: Run::watching(replay).ok()?, seen })
    }

    /// `None` if no turn was finished. `tell` is told each new percent, per mille.
    pub fn review(&mut self, tell: &mut dyn FnMut(u32)) -> Option<Review> {
        let mut shown = 0;
        let mut report = |done: u32| {
            if done >= shown + 10 {
                shown = done;
                tell(done);
            }
        };
        let bounds = self.turn_bounds();
        let turns = bounds.len() - 1;
        let (mut losses, mut wasted_presses) = (Vec::new(), 0);
        for (turn, &step) in bounds[..turns].iter().enumerate() {
            let verdict = self.judge(step, Effort::QUICK).unwrap_or_default();
            losses.push(verdict.loss);
            wasted_presses += verdict.wasted_presses;
            report(progress(0, turn, turns));
        }
        let turning_points = self.confirm(&bounds, &mut losses, &mut report);
        let total: u64 = losses.iter().map(|&loss| u64::from(loss)).sum();
        // Rounding the loss up keeps a perfect figure for perfect games.
        let accuracy = PER_MILLE - (turns > 0).then(|| total.div_ceil(turns as u64))? as u32;
        let standings = self.standings(&bounds)?;
        let mut review = Review { standings, accuracy, turning_points, notes: Vec::new() };
        self.show(u32::MAX)?;
        self.coach.conclude(&mut review, &*self.seen, wasted_presses);
        Some(review)
    }

    /// Judges the turn that starts at a step of the log.
    pub fn judge(&mut self, step: u32, effort: Effort) -> Option<Verdict> {
        self.show(step)?;
        let played = self.play_turn()?;
        self.coach.judge(&*self.seen, &played, effort)
    }

    /// The step at which each turn starts, and then the one at which the last ends.
    fn turn_bounds(&mut self) -> Vec<u32> {
        self.run.seek(0);
        let mut bounds = vec![0];
        while self.play_turn().is_some() {
            bounds.push(self.run.now().step());
        }
        bounds
    }

    /// Plays the log to the end of the current turn, if it goes that far.
    fn play_turn(&mut self) -> Option<Vec<Step>> {
        let (turn, mut played) = (self.run.game().turns(), Vec::<Step>::new());
        while self.run.game().turns() == turn {
            match (self.run.next_action(), played.last_mut()) {
                (Some(action), _) => played.push(Step::press(action, 0)),
                (None, Some(last)) => last.wait += 1,
                (None, None) => played.push(Step::pause(1)),
            }
            self.run.forward().then_some(())?;
        }
        Some(played)
    }

    fn show(&mut self, step: u32) -> Option<()> {
        self.run.seek(step);
        self.seen.restore(&self.run.checkpoint().snapshot).then(|| self.seen.conceal())
    }

    /// Judges the worst turns again at full effort, which clears any move that the coach would
    /// have advised. Corrects their losses, and returns those that are still among the worst.
    fn sift(
        &mut self,
        bounds: &[u32],
        losses: &mut [u32],
        report: &mut dyn FnMut(u32),
    ) -> Vec<usize> {
        let most = self.coach.most_turning_points();
        let mut suspects: Vec<usize> = (0..losses.len()).collect();
        keep_worst(&mut suspects, losses, most * SUSPECTS_PER_POINT);
        for (done, &turn) in suspects.iter().enumerate() {
            losses[turn] = self.judge(bounds[turn], Effort::FULL).map_or(0, |found| found.loss);
            report(progress(1, done, suspects.len()));
        }
        keep_worst(&mut suspects, losses, most * FINALISTS_PER_POINT);
        suspects
    }

    /// Judges the last few suspects in depth, and keeps the worst.
    fn confirm(
        &mut self,
        bounds: &[u32],
        losses: &mut [u32],
        report: &mut dyn FnMut(u32),
    ) -> Vec<TurningPoint> {
        let (mut suspects, mut points) = (self.sift(bounds, losses, report), Vec::new());
        for (done, &turn) in suspects.iter().enumerate() {
            let step = bounds[turn];
            let Verdict { loss, played, better, reason, .. } =
                self.judge(step, Effort::DEEP).unwrap_or_default();
            let title = if loss >= BLUNDER + DOUBT { "coach.blunder" } else { "coach.mistake" };
            let title = Phrase::new(title);
            points.push(TurningPoint { step, turn: turn as u32, title, played, better, reason });
            losses[turn] = loss;
            report(progress(2, done, suspects.len()));
        }
        keep_worst(&mut suspects, losses, self.coach.most_turning_points());
        points.retain(|point| suspects.binary_search(&(point.turn as usize)).is_ok());
        points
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

/// Keeps the `count` worst mistakes, in the order of play. Of equal ones, the later are kept.
fn keep_worst(turns: &mut Vec<usize>, losses: &[u32], count: usize) {
    turns.retain(|&turn| losses[turn] >= MISTAKE);
    turns.sort_unstable_by_key(|&turn| Reverse((losses[turn], turn)));
    turns.truncate(count);
    turns.sort_unstable();
}

fn share(whole: u32, done: usize, of: usize) -> u32 {
    (u64::from(whole) * done as u64 / of as u64) as u32
}

/// How far the review has come, when `done` of a pass's turns are judged.
fn progress(pass: usize, done: usize, of: usize) -> u32 {
    PASS_STARTS[pass] + share(PASS_STARTS[pass + 1] - PASS_STARTS[pass], done, of)
}
