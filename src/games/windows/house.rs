//! A house front: which windows are intact, and which are locked.

use super::shape::Shape;
use crate::engine::{
    game::grid::{Grid, holds, wrong_cell},
    phrase::Phrase,
};

/// A set of windows, one bit each in reading order.
pub type Windows = u128;
const MAX_SIDE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub grid: Grid,
    pub intact: Windows,
    pub locked: Windows,
}

impl House {
    pub fn parse(position: &str) -> Result<House, Phrase> {
        let (grid, cells) = Grid::parse(position, |row| {
            match row.chars().find(|letter| !matches!(letter, 'o' | 'x' | 'L')) {
                Some(stray) => Err(wrong_cell(stray.encode_utf8(&mut [0; 4]))),
                None => Ok(row.into()),
            }
        })?;
        if grid.width > MAX_SIDE || grid.height > MAX_SIDE {
            return Err(grid.wrong_size("1×1 – 10×10"));
        }
        let all = |letter| cells.iter().rfold(0, |set, &c| set << 1 | Windows::from(c == letter));
        Ok(House { grid, intact: all(b'o'), locked: all(b'L') })
    }

    pub fn letter(&self, cell: usize) -> char {
        match (holds(self.locked, cell), holds(self.intact, cell)) {
            (true, _) => 'L',
            (_, true) => 'o',
            _ => 'x',
        }
    }

    pub fn unlocked(&self) -> Windows {
        ((1 << self.grid.area()) - 1) & !self.locked
    }

    /// The windows that pressing `cell` flips; none if it cannot be pressed.
    pub fn flips(&self, shape: Shape, cell: usize) -> Windows {
        if cell >= self.grid.area() || holds(self.locked, cell) {
            return 0;
        }
        let (x, y) = self.grid.xy(cell);
        let reached = |&(dx, dy)| self.grid.cell(x + i32::from(dx), y + i32::from(dy));
        shape.offsets().iter().filter_map(reached).fold(0, |set, next| set | 1 << next)
            & !self.locked
    }
}
