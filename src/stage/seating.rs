//! Where the two seats of a match are on the screen.

use super::{
    motion::Point,
    paint::{Area, Paint},
};
use crate::engine::game::seat::Side;

/// How two seats share the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seating {
    #[default]
    SideBySide,
    /// The second above the first, on an upright screen.
    Stacked,
    /// The same with the second upside down, for a friend across the table.
    FaceToFace,
}

impl Seating {
    /// How far to turn what a seat reads.
    pub fn turns(self, side: Side) -> f32 {
        if self == Self::FaceToFace && side == Side::Second { 0.5 } else { 0.0 }
    }

    /// Whose half of an area a point is in.
    pub fn side_at(self, [left, top, width, height]: Area, (x, y): Point) -> Side {
        let is_second = match self {
            Self::SideBySide => x > left + width / 2.0,
            Self::Stacked | Self::FaceToFace => y < top + height / 2.0,
        };
        Side::BOTH[usize::from(is_second)]
    }

    /// Draws a plate for each seat along its edge of a shared board, each about its own middle.
    pub fn draw_plates(self, paint: &Paint, board: Area, height: f32, draw: &dyn Fn(Side)) {
        let [left, top, width, depth] = board;
        for (side, y) in
            Side::BOTH.into_iter().zip([top + depth + height / 2.0, top - height / 2.0])
        {
            paint.placed((left + width / 2.0, y), 1.0, self.turns(side), &|| draw(side));
        }
    }
}

/// A shared board with room for its [plates](Seating::draw_plates).
pub fn with_plates([left, top, width, depth]: Area, height: f32) -> Area {
    [left, top - height, width, depth + 2.0 * height]
}
