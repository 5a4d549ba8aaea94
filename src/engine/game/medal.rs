//! Bronze, silver and gold: the yardstick of a score or a time.

use super::{mode::Scoring, setup::Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];

    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }
}

/// What each medal takes in one setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals {
    values: [u64; 3],
    lower_is_better: bool,
}

impl Medals {
    /// `None` for practice positions, and for levels and matches, which have stars.
    /// This may deal a board, so keep the answer instead of asking every frame.
    pub fn of(setup: &Setup) -> Option<Medals> {
        if setup.mode.is_starred() || !setup.board.is_empty() {
            return None;
        }
        let values = (setup.spec.medals)(setup)?;
        Some(Medals { values, lower_is_better: setup.mode.scoring == Scoring::Fastest })
    }

    /// A score, or ticks in a mode against time.
    pub fn needed(self, medal: Medal) -> u64 {
        self.values[medal as usize]
    }

    /// The highest medal that `value` earns. A value of 0 is no result.
    pub fn earned(self, value: u64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| self.reaches(value, medal))
    }

    /// The lowest medal that `value` has not earned.
    pub fn next(self, value: u64) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| !self.reaches(value, medal))
    }

    fn reaches(self, value: u64, medal: Medal) -> bool {
        let needed = self.needed(medal);
        value > 0 && if self.lower_is_better { value <= needed } else { value >= needed }
    }
}
