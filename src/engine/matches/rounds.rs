//! The rounds of a match against the clock.

use crate::engine::{
    encoding::tape::Tape,
    game::{
        rules::ALL_STARS,
        seat::{Bout, Side},
    },
    log::clock::TICKS_PER_SECOND,
    phrase::Phrase,
};

/// How long the end of a round stays in view, and how long the next is counted in.
const AFTERMATH_TICKS: u32 = 2 * TICKS_PER_SECOND;
const BEAT_TICKS: u32 = TICKS_PER_SECOND / 2;
const COUNT_TICKS: u32 = 3 * BEAT_TICKS;

/// Where a match of rounds is, in its cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundPhase {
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

    pub fn phase(&self) -> RoundPhase {
        match self.rest {
            0 => RoundPhase::Playing,
            1..=COUNT_TICKS => RoundPhase::Counting(self.rest.div_ceil(BEAT_TICKS) as u8),
            _ => RoundPhase::Decided(self.last_winner),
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
        match self.phase() {
            RoundPhase::Playing => None,
            RoundPhase::Decided(_) => Some(self.rest - COUNT_TICKS),
            RoundPhase::Counting(_) => Some(self.rest),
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

    /// What more stars would have taken, after a win.
    pub fn shortfall(&self) -> Option<Phrase> {
        (1..ALL_STARS).contains(&self.stars()).then(|| Phrase::new("near.star.rounds"))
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
