//! The coach of Gems: one search, which plays for points or for a level's goals, and another for
//! a duel.

mod duel;
mod flaws;
mod free;
mod journey;
mod outlook;
mod search;

use super::{duel::rules::Duel, journey::rules::Journey};
use crate::engine::{
    advice::{Advice, Step},
    coach::{Coach, Effort, Verdict},
    contest::Side,
    rules::Rules,
};

pub fn new() -> Box<dyn Coach> {
    Box::new(GemsCoach(free::FreeCoach, journey::JourneyCoach, duel::DuelCoach))
}

struct GemsCoach(free::FreeCoach, journey::JourneyCoach, duel::DuelCoach);

impl GemsCoach {
    fn of(&mut self, game: &dyn Rules) -> &mut dyn Coach {
        if game.downcast::<Journey>().is_some() {
            &mut self.1
        } else if game.downcast::<Duel>().is_some() {
            &mut self.2
        } else {
            &mut self.0
        }
    }
}

impl Coach for GemsCoach {
    fn advise(&mut self, game: &dyn Rules, effort: Effort) -> Option<Advice> {
        self.of(game).advise(game, effort)
    }

    fn judge(&mut self, game: &dyn Rules, played: &[Step], effort: Effort) -> Option<Verdict> {
        self.of(game).judge(game, played, effort)
    }

    fn contend(&mut self, game: &dyn Rules, side: Side, rung: u8) -> Option<Advice> {
        self.of(game).contend(game, side, rung)
    }

    /// Most of the coach's lead comes from seeing five swaps ahead, which crowds people at the bottom.
    fn grade_curve(&self) -> f32 {
        0.7
    }

    fn standing(&mut self, game: &dyn Rules) -> Option<u32> {
        self.of(game).standing(game)
    }
}
