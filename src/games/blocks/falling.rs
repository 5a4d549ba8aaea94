//! The falling piece.

use super::{
    piece::{Piece, Shape},
    scoring::ROW,
    well::{ROWS, Spin, WIDTH},
};
use crate::engine::encoding::tape::Tape;

pub(super) const LOCK_RESETS: u8 = 15;

/// The falling piece, and all that starts afresh with it.
#[derive(Clone, Copy, Default)]
pub struct Falling {
    pub piece: Piece,
    pub colour: u8,
    /// What locking now would count as.
    pub spin: Spin,
    /// Ticks of lock delay used.
    pub resting: u32,
    pub resets: u8,
    pub(super) hurried: bool,
    /// Gravity gathered towards the next row.
    pub(super) sunk: u32,
    pub(super) lowest: u8,
}

impl Falling {
    /// Starts classic's fast fall. Returns false if it has already started.
    pub(super) fn hurry(&mut self) -> bool {
        !std::mem::replace(&mut self.hurried, true)
    }

    pub(super) fn sync(&mut self, tape: &mut Tape) {
        const HIGHEST: u64 = 2 * ROWS as u64;
        let piece = &mut self.piece;
        sync_shape(&mut piece.shape, tape);
        tape.number(&mut piece.facing, 3);
        piece.x = tape.exchange(piece.x as u64, WIDTH as u64 - 1) as i8;
        piece.y = tape.exchange(piece.y as u64, HIGHEST) as i8;
        tape.number(&mut self.colour, 7);
        self.spin =
            [Spin::None, Spin::Mini, Spin::Full][tape.exchange(self.spin as u64, 2) as usize];
        tape.count(&mut self.resting);
        tape.number(&mut self.resets, LOCK_RESETS.into());
        tape.flag(&mut self.hurried);
        tape.number(&mut self.sunk, ROW.into());
        tape.number(&mut self.lowest, HIGHEST);
        tape.require(self.colour != 0);
    }
}

pub(super) fn sync_shape(shape: &mut Shape, tape: &mut Tape) {
    *shape = Shape::ALL[tape.exchange(*shape as u64, 6) as usize];
}
