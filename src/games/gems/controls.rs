//! Choosing a swap in Gems: by dragging, by two taps, or with the keyboard cursor.

use crate::{
    engine::game::grid::{Dir, Grid},
    stage::{
        cursor::{Cursor, cell_at},
        input::{Input, PICK, Pointer, Touch, heading},
        motion::{Point, within},
    },
};

/// How far, in cells, a gem is dragged before it swaps.
const SWAP_REACH: f32 = 0.42;

#[derive(Clone, Copy, Default)]
pub struct Controls {
    pub cursor: Cursor,
    pub picked: Option<usize>,
    /// Where the picked gem was taken hold of, while it is held.
    grip: Option<Pointer>,
    /// Whether lifting the finger now puts the gem down again.
    second_tap: bool,
    /// The way the held gem is pulled, and how far in cells.
    pub pull: (Dir, f32),
    /// Where the finger has the held gem, from its own cell.
    pub offset: Point,
}

impl Controls {
    /// Returns the two cells to swap, the picked one first.
    pub fn feed(&mut self, grid: Grid, input: Input) -> Option<(usize, usize)> {
        let partner = match (input, input.arrow(), self.picked) {
            (_, Some(dir), Some(picked)) => {
                self.cursor = Cursor { cell: picked, shown: true };
                self.cursor.step(grid, dir);
                grid.neighbour(picked, dir)
            }
            (_, Some(dir), None) => {
                self.cursor.step(grid, dir);
                None
            }
            (Input::Press(PICK), ..) => {
                self.cursor.shown = true;
                self.picked = Some(self.cursor.cell).filter(|_| self.picked.is_none());
                None
            }
            (Input::Pointer(touch, pointer), ..) => self.touch(grid, touch, pointer),
            (Input::LetGo, ..) => {
                self.let_go();
                None
            }
            _ => None,
        }?;
        self.let_go();
        Some((self.picked.take()?, partner))
    }

    fn let_go(&mut self) {
        (self.grip, self.pull.1, self.offset) = (None, 0.0, (0.0, 0.0));
    }

    /// Returns the cell to swap the picked gem with.
    fn touch(&mut self, grid: Grid, touch: Touch, pointer: Pointer) -> Option<usize> {
        if touch == Touch::Down {
            let cell = cell_at(grid, pointer.at);
            let beside = |picked| Dir::ALL.iter().any(|&dir| grid.neighbour(picked, dir) == cell);
            self.cursor = Cursor { cell: cell.unwrap_or(self.cursor.cell), shown: false };
            if cell.is_some() && self.picked.is_some_and(beside) {
                return cell;
            }
            (self.second_tap, self.picked) = (self.picked == cell, cell);
            self.grip = Some(pointer);
        }
        let moved = pointer.moved(&self.grip.filter(|_| touch != Touch::Hover)?);
        let (dir, pixels) = heading(moved);
        let tethered = |pixels: f32| within(pixels / pointer.pixels, -SWAP_REACH, SWAP_REACH);
        self.offset = (tethered(moved.0), tethered(moved.1));
        let (partner, reach) = (grid.neighbour(self.picked?, dir), pixels / pointer.pixels);
        self.pull = (dir, if partner.is_some() { reach } else { 0.0 });
        if self.pull.1 >= SWAP_REACH {
            return partner;
        }
        if touch == Touch::Up {
            self.picked.take_if(|_| self.second_tap);
            self.let_go();
        }
        None
    }
}
