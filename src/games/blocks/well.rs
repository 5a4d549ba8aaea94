//! The well as bits, and how a piece moves in it.

use super::piece::{Piece, Shape};

pub const WIDTH: usize = 10;
pub const VISIBLE_ROWS: usize = 20;
/// A piece with a cell in view reaches three rows higher. One locked wholly above ends the game.
pub const ROWS: usize = VISIBLE_ROWS + 4;
pub const FULL_ROW: u16 = (1 << WIDTH) - 1;

pub type Colours = [[u8; WIDTH]; ROWS];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spin {
    #[default]
    None = 0,
    Mini = 1,
    Full = 2,
}

impl Spin {
    /// The three-corner rule.
    pub fn of(piece: Piece, test: usize, blocked: impl Fn((i8, i8)) -> bool) -> Spin {
        let corners = |y| [-1, 1].iter().filter(|&&x| blocked(piece.place((x, y)))).count();
        let (front, back) = (corners(1), corners(-1));
        if piece.shape != Shape::T || front + back < 3 {
            Spin::None
        } else if front == 2 || test == 4 {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}

/// Rows from the floor up; bit `x` of a row is set where it is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Well {
    pub rows: [u16; ROWS],
}

impl Well {
    /// Walls and floor block; there is no ceiling.
    pub fn blocked(&self, (x, y): (i8, i8)) -> bool {
        let outside = x < 0 || x >= WIDTH as i8 || y < 0;
        outside || self.rows.get(y as usize).is_some_and(|row| row >> x & 1 == 1)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().iter().all(|&cell| !self.blocked(cell))
    }

    pub fn spawn(&self, shape: Shape) -> Piece {
        entering(shape, |piece| self.fits(piece))
    }

    /// The turned piece and the kick test that fitted it, trying the first `tests` of five.
    pub fn turn(&self, piece: Piece, turn: u8, tests: usize) -> Option<(Piece, usize)> {
        (0..tests).map(|test| (piece.turned(turn, test), test)).find(|kicked| self.fits(kicked.0))
    }

    pub fn dropped(&self, mut piece: Piece) -> Piece {
        while self.fits(piece.moved(0, -1)) {
            piece.y -= 1;
        }
        piece
    }

    /// What locking would count as, for a piece that has just turned by kick test `test`.
    pub fn spin(&self, piece: Piece, test: usize) -> Spin {
        Spin::of(piece, test, |cell| self.blocked(cell))
    }

    /// Fills the piece's cells and removes full rows. Returns those rows, one bit each.
    pub fn lock(&mut self, piece: Piece) -> u32 {
        for (x, y) in piece.cells() {
            if let Some(row) = self.rows.get_mut(y as usize) {
                *row |= 1 << x;
            }
        }
        self.clear_full_rows()
    }

    /// Returns those rows, one bit each.
    pub fn clear_full_rows(&mut self) -> u32 {
        let full = self.rows.iter().rfold(0, |full, &row| full << 1 | u32::from(row == FULL_ROW));
        remove_rows(&mut self.rows, full);
        full
    }

    /// How many rows reach from the floor to the highest filled cell.
    pub fn height(&self) -> usize {
        self.rows.iter().rposition(|&row| row != 0).map_or(0, |top| top + 1)
    }
}

/// A new piece enters above the well and drops into view if it can. It may not fit at all.
pub fn entering(shape: Shape, fits: impl Fn(Piece) -> bool) -> Piece {
    let mut piece = Piece { shape, facing: 0, x: 4, y: VISIBLE_ROWS as i8 };
    for _ in 0..2 {
        if fits(piece) && fits(piece.moved(0, -1)) {
            piece.y -= 1;
        }
    }
    piece
}

/// How many kick tests a turn may try.
pub fn kick_tests(modern: bool) -> usize {
    if modern { 5 } else { 1 }
}

/// Whether locking `piece`, which leaves a stack this high, ends the game.
pub fn tops_out(modern: bool, piece: Piece, height: impl Fn() -> usize) -> bool {
    if modern { piece.bottom() >= VISIBLE_ROWS as i8 } else { height() > VISIBLE_ROWS }
}

/// Drops the other rows into the place of those whose bit is set in `removed`.
pub fn remove_rows<Row: Copy + Default>(rows: &mut [Row; ROWS], removed: u32) {
    let mut kept = 0;
    for y in 0..ROWS {
        let row = std::mem::take(&mut rows[y]);
        if removed >> y & 1 == 0 {
            rows[kept] = row;
            kept += 1;
        }
    }
}
