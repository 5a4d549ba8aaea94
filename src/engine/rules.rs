//! The one interface that every game's rules present.

use super::{
    phrase::Phrase,
    seat::{Bout, Side},
    tape::Tape,
};
use std::any::Any;

/// One input. Each game numbers its own, and the numbers are part of the replay format.
pub type Action = u8;

/// The most that a game earns.
pub const ALL_STARS: u8 = 3;

/// How a game has come out, for its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The key of the result's heading.
    pub headline: &'static str,
    /// How near a loss came to the goal.
    pub shortfall: Option<Phrase>,
}

impl Ending {
    pub fn new(headline: &'static str) -> Self {
        Self { headline, shortfall: None }
    }

    pub fn short_by(self, key: &str, amount: u64) -> Self {
        Self { shortfall: Some(Phrase::new(key).with_number(amount)), ..self }
    }
}

/// A game in progress. It is deterministic: no floats, wall clock or unseeded randomness.
///
/// Each game also keeps the `events` of its latest action or tick, which its view turns into
/// motion, sound and words. Once it has ended, it must get no more actions or ticks.
pub trait Rules: Any {
    /// Applies an input. If it is refused, or would change nothing, nothing changes and this
    /// returns false.
    fn act(&mut self, action: Action) -> bool;

    /// Lets a sixtieth of a second pass. Only clocked modes are ticked.
    fn tick(&mut self) {}

    fn score(&self) -> u64;

    /// Whether the goal has been reached. Some games can go on after it.
    fn won(&self) -> bool;

    /// Whether no input can matter any more.
    fn ended(&self) -> bool;

    /// Why it was won or lost. It means something only once it is won or has ended.
    fn ending(&self) -> Ending {
        Ending::new(if self.won() { "verdict.won" } else { "verdict.over" })
    }

    /// Out of three, in a game that awards them.
    fn stars(&self) -> Option<u8> {
        None
    }

    /// Decisions made so far: slides, pieces, swaps, presses or steps.
    fn turns(&self) -> u32;

    /// The turns that a level still allows.
    fn turns_left(&self) -> Option<u32> {
        None
    }

    /// A level's goal, in words.
    fn aim(&self) -> Option<Phrase> {
        None
    }

    /// Whether it is past winning, though it has not ended. Only some games can tell.
    fn is_lost(&self) -> bool {
        false
    }

    /// What a race compares while it runs. More is better.
    fn progress(&self) -> i64 {
        let lead = |Bout { tally: [own, other], .. }| own as i64 - other as i64;
        self.bout().map_or(self.score() as i64, lead)
    }

    /// The [progress](Rules::progress) at which a race against time is timed. The last is its goal.
    fn split_marks(&self) -> Vec<u32> {
        Vec::new()
    }

    /// The ticks that pass after each input when time moves only on input; 0 if the game
    /// needs no such mode.
    fn step_ticks(&self) -> u32 {
        0
    }

    /// Whether ticks alone change nothing but its clock.
    fn stands_still(&self) -> bool {
        false
    }

    /// The board as text, in the form of `data-board`.
    fn position(&self) -> String;

    /// Writes or reads all that changes during play. Reading must leave either a state that is
    /// safe to play on from or a damaged tape.
    fn sync(&mut self, tape: &mut Tape);

    /// Forgets what a player cannot see, so that the coach cannot see it either.
    fn conceal(&mut self);

    /// How it stands, if it is a [match](super::contest).
    fn bout(&self) -> Option<Bout> {
        None
    }

    /// The second seat's board, in a match that gives each seat its own.
    fn rival_position(&self) -> Option<String> {
        None
    }

    /// Forgets what the player in a seat cannot see.
    fn conceal_from(&mut self, _side: Side) {
        self.conceal();
    }

    /// The game that a level is played in.
    fn within(&self) -> Option<&dyn Rules> {
        None
    }
}

impl dyn Rules {
    pub fn downcast<Game: Rules>(&self) -> Option<&Game> {
        (self.within().unwrap_or(self) as &dyn Any).downcast_ref()
    }

    pub fn snapshot(&mut self) -> Vec<u8> {
        let mut tape = Tape::default();
        self.sync(&mut tape);
        tape.into_bytes()
    }

    /// Returns false if the snapshot is damaged; the game must then be thrown away.
    #[must_use]
    pub fn restore(&mut self, snapshot: &[u8]) -> bool {
        let mut tape = Tape::reading(snapshot);
        self.sync(&mut tape);
        tape.is_whole()
    }
}
