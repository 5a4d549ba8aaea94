//! The one interface that every game's rules present.

use super::{
    ending::{Ending, Headline},
    feat::Witness,
    seat::{Bout, Side},
};
use crate::engine::{encoding::tape::Tape, log::entry::Entry, phrase::Phrase};
use std::{any::Any, marker::PhantomData};

/// One input. Each game numbers its own, and the numbers are part of the replay format.
pub type Action = u8;

/// The most that a game earns.
pub const ALL_STARS: u8 = 3;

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
        Ending::new(if self.won() { Headline::Won } else { Headline::Over })
    }

    /// Out of three, in a game that awards them.
    fn stars(&self) -> Option<u8> {
        None
    }

    /// Decisions made so far: slides, pieces, swaps, presses or steps.
    fn turns(&self) -> u32;

    /// Whether it is past winning, though it has not ended. Only some games can tell.
    fn is_lost(&self) -> bool {
        false
    }

    /// What a race compares while it runs. More is better.
    fn progress(&self) -> i64 {
        let lead = |Bout { tally: [own, other], .. }| own as i64 - other as i64;
        self.as_match().map(MatchRules::bout).map_or(self.score() as i64, lead)
    }

    /// The ticks that pass after each input when time moves only on input; 0 if the game
    /// needs no such mode.
    fn step_ticks(&self) -> u32 {
        0
    }

    /// The same while a move is being tried, when no time passes that the move does not need.
    fn trial_ticks(&self) -> u32 {
        self.step_ticks()
    }

    /// The board as text, in the form of `data-board`.
    fn position(&self) -> String;

    /// Writes or reads all that changes during play. Reading must leave either a state that is
    /// safe to play on from or a damaged tape.
    fn sync(&mut self, tape: &mut Tape);

    /// Forgets what the player in a seat cannot see, so that the coach cannot see it either.
    fn conceal(&mut self, seat: Side);

    /// Tells what the latest action or tick shows of the game's achievements.
    fn witness(&self, _show: &mut Witness) {}

    fn as_match(&self) -> Option<&dyn MatchRules> {
        None
    }

    fn as_level(&self) -> Option<&dyn LevelRules> {
        None
    }
}

/// What only a [match](crate::engine::matches) has.
pub trait MatchRules {
    fn bout(&self) -> Bout;

    /// The second seat's board, if each seat has its own.
    fn rival_position(&self) -> Option<String> {
        None
    }
}

/// What only a level with a goal of its own has.
pub trait LevelRules {
    /// The goal, in words.
    fn aim(&self) -> Phrase;

    /// What it teaches, to be said before the first move.
    fn tip(&self) -> Option<Phrase> {
        None
    }

    /// Whether a game's first input is the one that a lesson's answer tells the player to make.
    fn is_taught(&self, _first: Entry) -> bool {
        false
    }

    /// If the game's own figures do not show its limit.
    fn turns_left(&self) -> Option<u32> {
        None
    }

    /// The game that it is played in, if it is laid over one.
    fn within(&self) -> Option<&dyn Rules> {
        None
    }
}

/// A view, a coach or a gauge of one type of rules, as the layers that know no game hold it. It is
/// made only together with those rules, from one [cast](crate::games::cast).
pub struct Typed<Part, Game>(pub Part, PhantomData<Game>);

impl<Part, Game> Typed<Part, Game> {
    pub fn new(part: Part) -> Self {
        Self(part, PhantomData)
    }
}

impl dyn Rules {
    /// How it stands, if it is a match.
    pub fn bout(&self) -> Option<Bout> {
        self.as_match().map(MatchRules::bout)
    }

    /// For [`Typed`], and for tools that measure one game.
    pub fn downcast<Game: Rules>(&self) -> Option<&Game> {
        (self.as_level().and_then(LevelRules::within).unwrap_or(self) as &dyn Any).downcast_ref()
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
