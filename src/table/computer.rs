//! The computer's seat at a table.

use crate::engine::{
    coaching::advice::Mark,
    game::{seat::Side, setup::Setup},
    matches::{contender::Contender, opponent::Opponent},
};

/// Where seats take turns, the computer points at its move for this long before it makes it.
const POINTING_TICKS: u32 = 30;

pub(super) struct Computer {
    pub contender: Contender,
    /// Whether the worker has failed it. It asks again once the player does anything.
    pub is_stuck: bool,
    /// In a match without a clock: the time that has not yet been counted in ticks.
    pub spare_ms: f64,
}

impl Computer {
    pub fn in_match(setup: &Setup) -> Option<Self> {
        let Opponent::Computer(rung) = setup.opponent()? else { return None };
        Some(Self { contender: Contender::new(Side::Second, rung), is_stuck: false, spare_ms: 0.0 })
    }

    /// The move to show in a match without a clock.
    pub fn pointing(&self) -> Option<&Mark> {
        self.contender.coming(POINTING_TICKS)
    }
}
