//! The keyboard cursor of a game that is played on cells.

use super::{
    motion::{Point, point},
    paint::{Paint, WHITE, square},
    words::fill,
};
use crate::engine::game::grid::{Dir, Grid};

#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub cell: usize,
    /// Hidden until a key is used, and again when a pointer is.
    pub shown: bool,
}

impl Cursor {
    pub fn step(&mut self, grid: Grid, dir: Dir) {
        *self = Self { cell: grid.neighbour(self.cell, dir).unwrap_or(self.cell), shown: true };
    }

    pub fn draw(&self, paint: &Paint, grid: Grid) {
        if self.shown {
            paint.ring(square(point(grid.xy(self.cell)), 0.05), WHITE);
        }
    }
}

/// The cell under a point, where a cell is a unit square and the first lies at the origin.
pub fn cell_at(grid: Grid, (x, y): Point) -> Option<usize> {
    grid.cell(x.floor() as i32, y.floor() as i32)
}

/// A cell's row and column, in words.
pub fn place(grid: Grid, cell: usize) -> String {
    let [row, column] = [cell / grid.width, cell % grid.width].map(|n| (n as u64 + 1).to_string());
    fill("place", &[&row, &column])
}

/// What a screen reader says of a cell: what is in it, and where it is.
pub fn label(grid: Grid, cell: usize, contents: &str) -> String {
    fill("cell", &[contents, &place(grid, cell)])
}
