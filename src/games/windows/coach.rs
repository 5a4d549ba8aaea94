//! The coach of Broken Windows. It knows the shortest solution, so effort changes nothing.

use super::{house::House, rules::BrokenWindows, solver};
use crate::engine::{
    advice::{Advice, Mark, PER_MILLE, Review, Step},
    coach::{Coach, Effort, Verdict, only_action},
    phrase::Phrase,
    rules::{Action, Rules},
};

/// The ticks that a press takes when there is a clock.
const PRESS_TICKS: u32 = 30;

pub fn new() -> Box<dyn Coach> {
    Box::new(WindowsCoach)
}

struct WindowsCoach;

fn presses_left(house: &House) -> Option<u32> {
    Some(solver::shortest(house)?.count_ones())
}

impl Coach for WindowsCoach {
    fn advise(&mut self, game: &dyn Rules, _: Effort) -> Option<Advice> {
        let game = game.downcast::<BrokenWindows>()?;
        let presses = solver::shortest(&game.house).filter(|&presses| presses != 0)?;
        let (cell, count) = (presses.trailing_zeros() as usize, presses.count_ones());
        let press = |key| Phrase::new(key).with_cell(game.house.grid, cell);
        let reason = match count {
            1 => press("coach.windows.last"),
            _ => press("coach.windows.shortest").with_number(count.into()),
        };
        let wait = if game.ticks_left().is_some() { PRESS_TICKS } else { 0 };
        let action = cell as Action;
        Some(Advice { steps: vec![Step::press(action, wait)], mark: Mark::of(action), reason })
    }

    fn judge(&mut self, game: &dyn Rules, played: &[Step], effort: Effort) -> Option<Verdict> {
        let (before, action) = (game.downcast::<BrokenWindows>()?.house, only_action(played)?);
        let after = House { intact: before.intact ^ before.flips(action.into()), ..before };
        let wasted_presses = presses_left(&after)? + 1 - presses_left(&before)?;
        let Advice { mark: better, reason, .. } = self.advise(game, effort)?;
        let loss = if wasted_presses > 0 { PER_MILLE } else { 0 };
        Some(Verdict { loss, played: Mark::of(action), better, reason, wasted_presses })
    }

    /// Half at par presses from the goal, and full at the goal.
    fn standing(&mut self, game: &dyn Rules) -> Option<u32> {
        let game = game.downcast::<BrokenWindows>()?;
        let par = game.par?.max(1);
        Some(PER_MILLE * par / (par + presses_left(&game.house)?))
    }

    /// As many as an answer can carry.
    fn most_turning_points(&self) -> usize {
        4096
    }

    fn conclude(&self, review: &mut Review, _: &dyn Rules, wasted_presses: u32) {
        for point in &mut review.turning_points {
            point.title = Phrase::new("coach.windows.astray");
        }
        review.notes.push(match wasted_presses {
            0 => Phrase::new("coach.windows.flawless"),
            extra => Phrase::new("coach.windows.wasted").with_number(extra.into()),
        });
    }
}
