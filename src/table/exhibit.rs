//! One move of a game, as a table shows it for study.

use crate::engine::coaching::advice::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Nothing moves.
    Look,
    /// The player makes one move, and time waits for them.
    Try,
    /// The same for any number of moves, beside the coach's comparison.
    Explore,
    /// The rest of the log plays out.
    Watch,
}

pub(super) struct Exhibit {
    pub role: Role,
    /// The turn on show. Its mark goes when it is over.
    pub turn: u32,
    pub mark: Option<Mark>,
    pub is_mistake: bool,
}
