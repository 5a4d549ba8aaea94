//! A set of the duel's cells, one bit each, for quick floods.

use crate::games::snake::duel::rules::GRID;
use std::ops::{BitAnd, BitOr, Not};

const ROW: usize = GRID.width;
const WORD: usize = u64::BITS as usize;
const WORDS: usize = GRID.area() / WORD;
/// The first and the last column of each of a word's rows.
const LEFT_EDGE: u64 = u64::MAX / ((1 << ROW) - 1);
const RIGHT_EDGE: u64 = LEFT_EDGE << (ROW - 1);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cells([u64; WORDS]);

impl Cells {
    pub fn with(mut self, cell: usize) -> Cells {
        self.0[cell / WORD] |= 1 << (cell % WORD);
        self
    }

    pub fn of(cell: usize) -> Cells {
        Cells::default().with(cell)
    }

    pub fn holds(self, cell: usize) -> bool {
        self.0[cell / WORD] >> (cell % WORD) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn count(self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }

    /// The cells that are a step from any of these.
    pub fn neighbours(self) -> Cells {
        Cells(std::array::from_fn(|index| {
            let word = self.0[index];
            let above = index.checked_sub(1).map_or(0, |it| self.0[it] >> (WORD - ROW));
            let below = self.0.get(index + 1).map_or(0, |it| it << (WORD - ROW));
            let beside = (word << 1 & !LEFT_EDGE) | (word >> 1 & !RIGHT_EDGE);
            beside | word << ROW | word >> ROW | above | below
        }))
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl Not for Cells {
    type Output = Cells;

    fn not(self) -> Cells {
        Cells(self.0.map(|word| !word))
    }
}
