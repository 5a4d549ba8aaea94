//! The two seats of a [match](crate::engine::matches).

use crate::engine::encoding::tape::Tape;
use std::ops::{Index, IndexMut};

/// One of the two seats. The player has the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    pub fn other(self) -> Side {
        if self == Side::First { Side::Second } else { Side::First }
    }

    pub fn sync(&mut self, tape: &mut Tape) {
        *self = Side::BOTH[tape.exchange(*self as u64, 1) as usize];
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// How a match stands, seat by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bout {
    /// What decides it: rounds won, or points.
    pub tally: [u64; 2],
    /// Whether the seat has a move to think about.
    pub moving: [bool; 2],
    /// Changes whenever the seat has a new one to think about.
    pub turns: [u32; 2],
}

impl Bout {
    pub fn leader(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.tally[side] > self.tally[side.other()])
    }
}
