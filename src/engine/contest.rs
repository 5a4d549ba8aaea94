//! A match: one set of rules with two seats, and one log of both seats' inputs.
//!
//! The rules report a match as the first seat sees it, so `won` and `score` are that seat's.

pub use super::seat::{Bout, Side};
use super::{
    clip::Step,
    clock::TICKS_PER_SECOND,
    rules::{ALL_STARS, Action, Ending},
    setup::{Choice, Mode, Setup, Values},
    tape::Tape,
};

/// The rungs of the ladder of computer rivals.
pub const RUNGS: u8 = 8;
const FRIEND: u8 = 0;
const RIVALS: Values = Values::Named(&[
    ("1", 1),
    ("2", 2),
    ("3", 3),
    ("4", 4),
    ("5", 5),
    ("6", 6),
    ("7", 7),
    ("8", RUNGS),
    ("friend", FRIEND),
]);
const RIVAL: &[Choice] = &[Choice { name: "rival", values: RIVALS, default: 1 }];

/// The mode in which a game is played as a match.
pub const fn match_mode(id: &'static str, tag: u8) -> Mode {
    let mut mode = Mode::new(id, tag, RIVAL);
    mode.contested = true;
    mode
}

impl Side {
    /// One of the game's usual actions as this seat's, which is how a match logs it.
    pub fn action(self, own: Action) -> Action {
        own << 1 | self as Action
    }

    /// The reverse of [`Side::action`].
    pub fn of(action: Action) -> (Side, Action) {
        (Side::BOTH[usize::from(action & 1)], action >> 1)
    }

    /// The reverse of [`Side::steps`]: this seat's part of both seats' steps, as if it were alone.
    pub fn own_steps(self, played: &[Step]) -> Vec<Step> {
        let own = |action| Some(Side::of(action)).filter(|it| it.0 == self).map(|it| it.1);
        played.iter().map(|step| Step { action: step.action.and_then(own), ..*step }).collect()
    }

    /// Steps of the game's usual actions as this seat's.
    pub fn steps(self, own: &[Step]) -> Vec<Step> {
        let seated = |step: &Step| Step { action: step.action.map(|it| self.action(it)), ..*step };
        own.iter().map(seated).collect()
    }
}

/// Who has the second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// A second person on the same device.
    Friend,
    /// With its rung, from 1 to [`RUNGS`].
    Computer(u8),
}

impl Setup {
    /// `None` unless it is a match.
    pub fn opponent(&self) -> Option<Opponent> {
        let rung = self.option("rival")?;
        Some(if rung == FRIEND { Opponent::Friend } else { Opponent::Computer(rung) })
    }

    pub fn has_friend(&self) -> bool {
        self.opponent() == Some(Opponent::Friend)
    }

    /// The same match against the next rival up the ladder, if there is one.
    pub fn next_rival(&self) -> Option<Setup> {
        let (Opponent::Computer(rung), mut next) = (self.opponent()?, self.clone()) else {
            return None;
        };
        next.set_option("rival", &(u64::from(rung) + 1).to_string()).then_some(next)
    }
}

impl Bout {
    /// Once the match is over.
    pub fn ending(self, opponent: Opponent) -> Ending {
        Ending::new(match (self.leader(), opponent) {
            (None, _) => "verdict.race-tied",
            (Some(Side::First), Opponent::Friend) => "verdict.first",
            (Some(Side::Second), Opponent::Friend) => "verdict.second",
            (Some(Side::First), _) => "verdict.race-won",
            (Some(Side::Second), _) => "verdict.race-lost",
        })
    }
}

/// How long the end of a round stays in view, and how long the next is counted in.
const AFTERMATH_TICKS: u32 = 2 * TICKS_PER_SECOND;
const BEAT_TICKS: u32 = TICKS_PER_SECOND / 2;
const COUNT_TICKS: u32 = 3 * BEAT_TICKS;

/// Where a match of rounds is, in its cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Playing,
    /// A round has just been won by this seat, or drawn.
    Decided(Option<Side>),
    /// The next round is in view, and starts after this many beats.
    Counting(u8),
}

/// The rounds of a match against the clock, and the breaks between them.
#[derive(Clone, Copy, Debug)]
pub struct Rounds {
    needed: u8,
    wins: [u8; 2],
    /// Draws included.
    played: u32,
    last_winner: Option<Side>,
    /// The ticks until play goes on.
    rest: u32,
}

impl Rounds {
    pub fn first_to(needed: u8) -> Self {
        Self { needed, wins: [0; 2], played: 0, last_winner: None, rest: 0 }
    }

    pub fn needed(&self) -> u8 {
        self.needed
    }

    pub fn played(&self) -> u32 {
        self.played
    }

    pub fn stage(&self) -> Stage {
        match self.rest {
            0 => Stage::Playing,
            1..=COUNT_TICKS => Stage::Counting(self.rest.div_ceil(BEAT_TICKS) as u8),
            _ => Stage::Decided(self.last_winner),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.rest == 0
    }

    /// Ends the round if either seat, or each, has lost it.
    pub fn settle(&mut self, lost: [bool; 2]) {
        if lost.contains(&true) {
            self.last_winner = Side::BOTH.into_iter().find(|&side| !lost[side]);
            self.last_winner.iter().for_each(|&winner| self.wins[winner] += 1);
            (self.played, self.rest) = (self.played + 1, AFTERMATH_TICKS + COUNT_TICKS);
        }
    }

    /// Lets a tick of the break pass. Returns true when the next round is to be laid out.
    pub fn pass_break(&mut self) -> bool {
        self.rest = self.rest.saturating_sub(1);
        self.rest == COUNT_TICKS
    }

    /// The ticks until the picture of a break next changes; `None` during play.
    pub fn break_ticks(&self) -> Option<u32> {
        match self.stage() {
            Stage::Playing => None,
            Stage::Decided(_) => Some(self.rest - COUNT_TICKS),
            Stage::Counting(_) => Some(self.rest),
        }
    }

    /// The same until play goes on.
    pub fn rest(&self) -> Option<u32> {
        Some(self.rest).filter(|&ticks| ticks > 0)
    }

    /// Of the whole match.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins[side] >= self.needed)
    }

    /// A win earns one less for each round that it dropped.
    pub fn stars(&self) -> u8 {
        let kept = ALL_STARS.saturating_sub(self.wins[Side::Second]).max(1);
        if self.winner() == Some(Side::First) { kept } else { 0 }
    }

    /// Given each seat's moves in the whole match. A break counts as a turn, so that no turn
    /// runs from one round into the next.
    pub fn bout(&self, moves: [u32; 2]) -> Bout {
        let edges = self.played.saturating_mul(2).saturating_sub((!self.is_playing()).into());
        let turns = moves.map(|moves| moves.saturating_add(edges));
        Bout { tally: self.wins.map(u64::from), moving: [self.is_playing(); 2], turns }
    }

    pub fn sync(&mut self, tape: &mut Tape) {
        tape.cells(&mut self.wins, self.needed);
        tape.count(&mut self.played);
        let winner = tape.exchange(self.last_winner.map_or(2, |side| side as u64), 2);
        self.last_winner = Side::BOTH.get(winner as usize).copied();
        tape.number(&mut self.rest, (AFTERMATH_TICKS + COUNT_TICKS).into());
    }
}
