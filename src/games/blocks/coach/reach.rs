//! Every place that a piece can be steered to, tucks and spins included, by the fewest presses.

use super::stack::{Stack, below, height};
use crate::games::blocks::{
    piece::{ANTICLOCKWISE, CLOCKWISE, Piece, Shape},
    rules::Blocks,
    scoring::{ROW, gravity},
    well::{Spin, WIDTH, entering, kick_tests},
};

/// Kicks can lift a piece above the well; it is not followed past this row.
const CEILING: usize = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A tap, to the left (-1) or right (1).
    Shift(i8),
    /// A key held until the piece is stopped.
    Slide(i8),
    Turn(u8),
    /// A soft drop to the floor.
    Sink,
}

impl Key {
    /// Its name in the word lists.
    pub fn word(self) -> &'static str {
        match self {
            Key::Shift(-1) => "blocks.key.tap-left",
            Key::Shift(_) => "blocks.key.tap-right",
            Key::Slide(-1) => "blocks.key.hold-left",
            Key::Slide(_) => "blocks.key.hold-right",
            Key::Turn(CLOCKWISE) => "blocks.key.turn-right",
            Key::Turn(_) => "blocks.key.turn-left",
            Key::Sink => "blocks.key.lower",
        }
    }
}

const KEYS: [Key; 7] = [
    Key::Turn(CLOCKWISE),
    Key::Turn(ANTICLOCKWISE),
    Key::Shift(-1),
    Key::Shift(1),
    Key::Slide(-1),
    Key::Slide(1),
    Key::Sink,
];

#[derive(Clone, Copy)]
pub struct Handling {
    /// Whether turns kick, go both ways, and can be spins.
    pub modern: bool,
    /// Whether the piece lands before the next press.
    pub heavy: bool,
}

impl Handling {
    pub fn of(game: &Blocks) -> Self {
        Self { modern: game.modern, heavy: game.modern && gravity(game.level()) > ROW }
    }
}

/// A piece at rest.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
}

impl Placement {
    /// The piece's cells, numbered as in a `Mark`.
    pub fn cells(self) -> [u16; 4] {
        plainest(self.piece).cells().map(|(x, y)| y as u16 * WIDTH as u16 + x as u16)
    }

    pub fn same_as(self, other: Placement) -> bool {
        (plainest(self.piece), self.spin) == (plainest(other.piece), other.spin)
    }
}

#[derive(Clone, Copy)]
struct Visit {
    piece: Piece,
    spin: Spin,
    /// The visit before this one, and the key that led here.
    from: Option<(u16, Key)>,
}

pub struct Reach {
    stack: Stack,
    handling: Handling,
    /// By facing and column, the rows at which the piece fits.
    room: [[u32; WIDTH]; 4],
    visits: Vec<Visit>,
    /// Each placement, with the visit to drop from.
    ends: Vec<(Placement, u16)>,
}

impl Reach {
    /// Searches from where a new piece enters.
    pub fn of_new(stack: &Stack, shape: Shape, handling: Handling) -> Reach {
        let mut reach = Reach::empty(stack, shape, handling);
        reach.explore(entering(shape, |piece| reach.fits(piece)), Spin::None);
        reach
    }

    pub fn of_falling(stack: &Stack, piece: Piece, spin: Spin, handling: Handling) -> Reach {
        let mut reach = Reach::empty(stack, piece.shape, handling);
        reach.explore(piece, spin);
        reach
    }

    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.ends.iter().map(|end| end.0)
    }

    /// The fewest keys after which a hard drop makes this placement.
    pub fn route(&self, placement: Placement) -> Option<Vec<Key>> {
        let mut visit = self.ends.iter().find(|end| end.0.same_as(placement))?.1;
        let mut keys = Vec::new();
        while let Some((earlier, key)) = self.visits[usize::from(visit)].from {
            keys.insert(0, key);
            visit = earlier;
        }
        Some(keys)
    }

    fn empty(stack: &Stack, shape: Shape, handling: Handling) -> Reach {
        let mut room = [[below(CEILING as u32); WIDTH]; 4];
        for (facing, room) in room.iter_mut().enumerate() {
            for (dx, dy) in (Piece { shape, facing: facing as u8, x: 0, y: 0 }).cells() {
                for (x, rows) in room.iter_mut().enumerate() {
                    let column = stack.columns.get(x.wrapping_add_signed(dx.into()));
                    // Two rows of floor are put under the column, as `dy` is at least -2.
                    *rows &= column.map_or(0, |column| !(column << 2 | 3) >> (dy + 2));
                }
            }
        }
        let (visits, ends) = (Vec::with_capacity(160), Vec::with_capacity(48));
        Reach { stack: *stack, handling, room, visits, ends }
    }

    fn rows(&self, piece: Piece) -> u32 {
        self.room[usize::from(piece.facing & 3)].get(piece.x as usize).copied().unwrap_or(0)
    }

    fn fits(&self, piece: Piece) -> bool {
        (piece.y as usize) < CEILING && self.rows(piece) >> piece.y & 1 == 1
    }

    fn dropped(&self, piece: Piece, spin: Spin) -> (Piece, Spin) {
        let y = height(!self.rows(piece) & below(piece.y as u32)) as i8;
        (Piece { y, ..piece }, if y == piece.y { spin } else { Spin::None })
    }

    fn explore(&mut self, piece: Piece, spin: Spin) {
        // One bit a row, by spin, facing and column.
        let (mut visited, mut landed) = ([[[0_u32; WIDTH]; 4]; 3], [[[0_u32; WIDTH]; 4]; 3]);
        let is_new = |seen: &mut [[[u32; WIDTH]; 4]; 3], piece: Piece, spin: Spin| {
            let rows = &mut seen[spin as usize][usize::from(piece.facing)][piece.x as usize];
            std::mem::replace(rows, *rows | 1 << piece.y) >> piece.y & 1 == 0
        };
        if self.fits(piece) {
            let (piece, spin) = self.settled(piece, spin);
            is_new(&mut visited, piece, spin);
            self.visits.push(Visit { piece, spin, from: None });
        }
        let mut index = 0;
        while let Some(&visit) = self.visits.get(usize::from(index)) {
            let (piece, spin) = self.dropped(visit.piece, visit.spin);
            if is_new(&mut landed, plainest(piece), spin) {
                self.ends.push((Placement { piece, spin }, index));
            }
            for key in KEYS {
                let Some((piece, spin)) = self.press(visit, key) else { continue };
                let (piece, spin) = self.settled(piece, spin);
                if is_new(&mut visited, piece, spin) {
                    self.visits.push(Visit { piece, spin, from: Some((index, key)) });
                }
            }
            index += 1;
        }
    }

    fn settled(&self, piece: Piece, spin: Spin) -> (Piece, Spin) {
        if self.handling.heavy { self.dropped(piece, spin) } else { (piece, spin) }
    }

    #[inline(always)]
    fn press(&self, Visit { piece, spin, .. }: Visit, key: Key) -> Option<(Piece, Spin)> {
        let Handling { modern, heavy } = self.handling;
        let shifted = |piece: &Piece, dx| Some(piece.moved(dx, 0)).filter(|&to| self.fits(to));
        match key {
            Key::Shift(dx) => Some((shifted(&piece, dx)?, Spin::None)),
            Key::Slide(dx) if !heavy => {
                let way = std::iter::successors(shifted(&piece, dx), |at| shifted(at, dx));
                Some((way.last()?, Spin::None))
            }
            Key::Turn(turn) if piece.shape != Shape::O && (modern || turn == CLOCKWISE) => {
                let mut kicks = (0..kick_tests(modern)).map(|n| (piece.turned(turn, n), n));
                let (piece, test) = kicks.find(|kick| self.fits(kick.0))?;
                let spins = modern && piece.shape == Shape::T;
                let blocked = |cell| self.blocked(cell);
                Some((piece, if spins { Spin::of(piece, test, blocked) } else { Spin::None }))
            }
            Key::Sink => Some(self.dropped(piece, spin)),
            _ => None,
        }
    }

    fn blocked(&self, (x, y): (i8, i8)) -> bool {
        y < 0 || self.stack.columns.get(x as usize).is_none_or(|column| column >> y & 1 == 1)
    }
}

/// I, S and Z cover the same cells in two facings, and O in four. This is the piece in the lowest.
fn plainest(piece: Piece) -> Piece {
    let (x, y) = match piece.shape {
        Shape::O => {
            let ((x1, y1), (x2, y2)) = (piece.place((0, 0)), piece.place((1, 1)));
            return Piece { facing: 0, x: x1.min(x2), y: y1.min(y2), ..piece };
        }
        _ if piece.facing < 2 => return piece,
        Shape::I => piece.place((1, 0)),
        Shape::S | Shape::Z => piece.place((0, 1)),
        _ => return piece,
    };
    Piece { facing: piece.facing - 2, x, y, ..piece }
}
