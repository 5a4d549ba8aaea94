//! What a table can be told.

use crate::{
    engine::{coaching::advice::Advice, date::Date, matches::contender::Stamp},
    stage::input::Input,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Input(Input),
    /// Time has passed: a frame is about to be drawn, or has been.
    Frame,
    /// Starts, resumes, or goes on after a hint.
    Start,
    Pause,
    /// The player's eyes have left the board.
    LookAway,
    /// The picture has been drawn, so what waited for it can be done: see [`Table::has_chores`](super::Table::has_chores).
    DoChores,
    /// Another tab may have played on in this game.
    CatchUp,
    Undo,
    Redo,
    /// Undoes a lost game until it can be won again.
    Rescue,
    /// Goes on after a win.
    KeepGoing,
    Hint,
    /// Has the moves compared, beside the hint on show.
    Compare,
    /// Hands the game to the coach, or takes it back.
    Autoplay,
    /// The coach's answer about a [revision](super::Table::revision) of the position.
    Advice(u32, Advice),
    /// The coach will not answer.
    NoAdvice,
    /// The move of the computer in a match; `None` if it will not come.
    ComputerMove(Stamp, Option<Advice>),
    /// Has the computer ask again for a move that did not come.
    RetryRival,
    /// Picks the next speed for a replay or autoplay.
    Speed,
    /// Goes to a step of a replay.
    Seek(u32),
    StepBack,
    StepForward,
}

/// The time at which a command is given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// On the clock that frames are stamped with.
    pub frame_ms: f64,
    /// Since 1970.
    pub unix_us: u64,
    pub today: Date,
}
