//! One input in a log, and how many a log holds.

use crate::engine::game::rules::Action;

/// Past either limit, the log forgets its beginning. Play goes on, but cannot be shared.
pub const MAX_ENTRIES: usize = 100_000;
pub const MAX_TICKS: u32 = 1_000_000;

/// An action, and how many ticks had passed when it was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub tick: u32,
    pub action: Action,
}
