//! Where the two wells stand on the canvas.

use crate::{
    engine::{game::seat::Side, matches::opponent::Opponent},
    games::blocks::{art, rules::Blocks},
    stage::{
        motion::Point,
        paint::{Area, Paint},
        seating::Seating,
    },
};

/// The room between two wells of full size.
const GAP: f32 = 0.3;
/// How far the meter stands out from a well that has no panel on that side.
const METER_ROOM: f32 = 0.5;
/// The computer's well, where it fills the corner under the queue.
const INSET: Place = Place { origin: (10.72, 14.5), scale: 0.275, is_flipped: false };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Two wells of full size.
    Equal(Seating),
    /// On an upright screen, against the computer.
    Inset,
}

impl Default for Layout {
    fn default() -> Self {
        Layout::Equal(Seating::default())
    }
}

/// How a well's own plane lies in the canvas's.
#[derive(Clone, Copy)]
pub struct Place {
    origin: Point,
    scale: f32,
    is_flipped: bool,
}

impl Layout {
    pub fn new(opponent: Opponent, upright: bool) -> Self {
        match opponent {
            _ if !upright => Layout::Equal(Seating::SideBySide),
            Opponent::Friend | Opponent::Afar => Layout::Equal(Seating::Stacked),
            Opponent::Computer(_) => Layout::Inset,
        }
    }

    /// Whether both panels are on one side of the well.
    pub fn is_narrow(self) -> bool {
        self == Layout::Inset
    }

    pub fn has_panels(self, side: Side) -> bool {
        self != Layout::Inset || side == Side::First
    }

    pub fn bounds(self, well: &Blocks) -> Area {
        let [x, y, width, height] = art::bounds(well.modern, self.is_narrow());
        match self {
            Layout::Equal(Seating::SideBySide) => [x, y, 2.0 * width + GAP, height],
            Layout::Inset => [x - METER_ROOM, y, width + METER_ROOM, height],
            Layout::Equal(_) => [x, y - height - GAP, width, 2.0 * height + GAP],
        }
    }

    pub fn place(self, side: Side, well: &Blocks) -> Place {
        let [x, y, width, height] = art::bounds(well.modern, self.is_narrow());
        let at = |origin| Place { origin, scale: 1.0, is_flipped: false };
        match self {
            _ if side == Side::First => at((0.0, 0.0)),
            Layout::Equal(Seating::SideBySide) => at((width + GAP, 0.0)),
            Layout::Inset => INSET,
            Layout::Equal(Seating::Stacked) => at((0.0, -height - GAP)),
            Layout::Equal(Seating::FaceToFace) => {
                Place { is_flipped: true, ..at((2.0 * x + width, 2.0 * y - GAP)) }
            }
        }
    }
}

impl Place {
    fn stretch(self) -> f32 {
        if self.is_flipped { -self.scale } else { self.scale }
    }

    pub fn draw(self, paint: &Paint, draw: &dyn Fn()) {
        paint.shifted(self.origin, &|| match self.stretch() {
            1.0 => draw(),
            stretch => paint.placed((0.0, 0.0), stretch, 0.0, draw),
        });
    }

    /// Where a point of the well lies on the canvas.
    pub fn outward(self, (x, y): Point) -> Point {
        (self.origin.0 + x * self.stretch(), self.origin.1 + y * self.stretch())
    }

    /// The reverse of [`Place::outward`].
    pub fn inward(self, (x, y): Point) -> Point {
        ((x - self.origin.0) / self.stretch(), (y - self.origin.1) / self.stretch())
    }
}
