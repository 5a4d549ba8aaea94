//! The seven shapes, and how the Super Rotation System turns them. `y` runs upwards.

/// The numbers are stored in saves, and each is also the shape's colour in modern modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    I = 0,
    O = 1,
    T = 2,
    S = 3,
    Z = 4,
    J = 5,
    L = 6,
}

/// Quarter turns clockwise.
pub const CLOCKWISE: u8 = 1;
const HALF_TURN: u8 = 2;
pub const ANTICLOCKWISE: u8 = 3;

type Offsets = [[(i8, i8); 5]; 4];

// SRS as offsets: every shape turns about one of its cells, and kick test `n` moves it by
// `offsets[from][n] - offsets[to][n]`. For I and O the first test recentres the shape.
const COMMON_OFFSETS: Offsets = [
    [(0, 0); 5],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0); 5],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_OFFSETS: Offsets = [
    [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
    [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
    [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
    [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
];
const O_OFFSETS: Offsets = [[(0, 0); 5], [(0, -1); 5], [(-1, -1); 5], [(-1, 0); 5]];

/// SRS has no half turn. These are the kicks that TETR.IO made usual, by the facing turned from.
const HALF_KICKS: [[(i8, i8); 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

impl Shape {
    pub const ALL: [Shape; 7] =
        [Shape::I, Shape::O, Shape::T, Shape::S, Shape::Z, Shape::J, Shape::L];

    pub fn letter(self) -> &'static str {
        ["I", "O", "T", "S", "Z", "J", "L"][self as usize]
    }

    pub(super) fn from_letter(letter: char) -> Option<Shape> {
        Shape::ALL.into_iter().find(|shape| shape.letter().starts_with(letter))
    }

    /// The cells as spawned, around the pivot.
    fn cells(self) -> [(i8, i8); 4] {
        match self {
            Shape::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
            Shape::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Shape::T => [(-1, 0), (0, 0), (1, 0), (0, 1)],
            Shape::S => [(-1, 0), (0, 0), (0, 1), (1, 1)],
            Shape::Z => [(-1, 1), (0, 1), (0, 0), (1, 0)],
            Shape::J => [(-1, 1), (-1, 0), (0, 0), (1, 0)],
            Shape::L => [(-1, 0), (0, 0), (1, 0), (1, 1)],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Piece {
    pub shape: Shape,
    /// Quarter turns clockwise from the spawn orientation, 0 to 3.
    pub facing: u8,
    pub x: i8,
    pub y: i8,
}

impl Piece {
    pub fn cells(self) -> [(i8, i8); 4] {
        let mut cells = self.shape.cells();
        for cell in &mut cells {
            *cell = self.place(*cell);
        }
        cells
    }

    /// Where a point that is given relative to the unturned pivot lies now.
    pub fn place(self, (x, y): (i8, i8)) -> (i8, i8) {
        let (x, y) = match self.facing {
            0 => (x, y),
            1 => (y, -x),
            2 => (-x, -y),
            _ => (-y, x),
        };
        (self.x + x, self.y + y)
    }

    pub fn moved(self, dx: i8, dy: i8) -> Piece {
        Piece { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// The piece after a turn, as kick test 0 to 4 would place it.
    pub fn turned(self, turn: u8, test: usize) -> Piece {
        let offsets = match self.shape {
            Shape::I => &I_OFFSETS,
            Shape::O => &O_OFFSETS,
            _ => &COMMON_OFFSETS,
        };
        let facing = (self.facing + turn) % 4;
        let (from, to) = (offsets[self.facing as usize][test], offsets[facing as usize][test]);
        Piece { facing, ..self.moved(from.0 - to.0, from.1 - to.1) }
    }

    /// The places that a half turn tries, in order.
    pub(super) fn half_turns(self) -> [Piece; 6] {
        HALF_KICKS[usize::from(self.facing)].map(|(dx, dy)| self.turned(HALF_TURN, 0).moved(dx, dy))
    }

    pub fn bottom(self) -> i8 {
        self.cells().iter().fold(i8::MAX, |lowest, cell| lowest.min(cell.1))
    }
}
