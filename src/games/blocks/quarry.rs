//! How much garbage Dig and Survival have brought up, and how much is still to come.

use crate::engine::{encoding::tape::Tape, log::clock::TICKS_PER_SECOND};

/// The usual length of Dig, and the most of a longer one that is in the well at once.
pub(super) const DIG_ROWS: u8 = 10;
/// The wait for Survival's first row, and how many rows it takes for the wait to halve.
pub(super) const FIRST_WAIT_TICKS: u32 = 5 * TICKS_PER_SECOND;
pub(super) const HALVING_ROWS: u32 = 30;

#[derive(Clone, Copy, Default)]
pub(super) struct Quarry {
    /// The rows that the game was dealt, in the well or under it.
    pub rows: u32,
    /// The rows that have come up since, and in Survival the ticks since the latest.
    pub(super) risen: u32,
    pub(super) waited: u32,
}

impl Quarry {
    /// Whether it has more rows than the well is given at once.
    pub fn is_deep(self) -> bool {
        self.rows > DIG_ROWS.into()
    }

    /// The rows of a Dig that have yet to come up.
    pub fn buried(self) -> u32 {
        self.rows.saturating_sub(DIG_ROWS.into()).saturating_sub(self.risen)
    }

    pub fn sync(&mut self, tape: &mut Tape) {
        tape.count(&mut self.risen);
        tape.number(&mut self.waited, FIRST_WAIT_TICKS.into());
    }
}
