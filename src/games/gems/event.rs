//! What a swap has done, in terms that both sets of rules share.

use super::{
    board::{Board, Cells, MAX_CELLS, Power},
    cascade::{Blast, Wave},
    feats,
    journey::{
        field::Thing,
        goals::{Goal, MAX_GOALS},
    },
};
use crate::engine::game::feat::Witness;

/// Each event carries the picture as it left it, so that a view can show them one by one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub change: Change,
    pub after: Picture,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Swapped(usize, usize),
    Cleared {
        wave: Wave,
        /// The crates, chains and moss that took a hit.
        struck: Cells,
        /// Its place in the cascade, from 1.
        step: u32,
        points: u64,
        falls: Vec<Fall>,
    },
    /// Moss has taken this cell.
    Spread(usize),
    Reshuffled,
    /// The swaps to spare have made specials of these gems.
    Charged(Cells),
}

/// One thing's move down by one row. All the moves of a beat happen together, and are listed
/// from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub beat: u8,
    /// `None` for a new gem.
    pub from: Option<usize>,
    pub to: usize,
}

/// All that changes on screen. Outside the journey, it is a gem in every cell and no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub board: Board,
    pub things: [Thing; MAX_CELLS],
    pub frost: [u8; MAX_CELLS],
    pub goals: [Option<Goal>; MAX_GOALS],
}

impl Picture {
    pub fn of(board: Board) -> Self {
        Self {
            board,
            things: [Thing::Gem; MAX_CELLS],
            frost: [0; MAX_CELLS],
            goals: [None; MAX_GOALS],
        }
    }
}

impl Event {
    /// What it started from, if it is a swap.
    pub fn before(&self) -> Option<Picture> {
        let (&Change::Swapped(a, b), mut before) = (&self.change, self.after) else { return None };
        before.board.gems.swap(a, b);
        before.things.swap(a, b);
        Some(before)
    }

    /// The cells whose gem it changes.
    pub fn stirred(&self) -> Cells {
        match &self.change {
            Change::Swapped(a, b) => 1 << a | 1 << b,
            Change::Cleared { wave, struck, falls, .. } => {
                falls.iter().fold(wave.cleared | struck, |cells, fall| cells | 1 << fall.to)
            }
            Change::Spread(cell) => 1 << cell,
            Change::Reshuffled | Change::Charged(_) => Cells::MAX,
        }
    }
}

/// Tells of the achievements in a swap's waves. Those of a level's finale are not the player's.
pub fn witness(events: &[Event], show: &mut Witness) {
    for event in events {
        match &event.change {
            Change::Cleared { wave, step, .. } => {
                show(&feats::PRISM, wave.made.iter().any(|it| it.1.power == Power::Prism).into());
                show(&feats::PRISMS, wave.blasts.iter().any(|it| it.1 == Blast::Everything).into());
                show(&feats::CASCADE, (*step).into());
            }
            Change::Charged(_) => break,
            _ => {}
        }
    }
}
