//! Where a piece can come to rest, found a whole column of rows at a time. It is far quicker than
//! `Reach`, as it finds no keys and takes the sky above the stack to be open.

use crate::games::blocks::{
    coach::stack::{Stack, below},
    piece::{ANTICLOCKWISE, CLOCKWISE, Piece, Shape},
    well::{Spin, WIDTH},
};

/// By facing and column, one bit for each row that the piece's pivot may be in.
type Places = [[u32; WIDTH]; 4];
type Cells = [(i8, i8); 4];
type Kicks = [(i8, i8); TESTS];

const SKY: u32 = 28;
/// Rows of floor under a column, and columns of wall beside the stack: as far as a cell can lie
/// from its pivot.
const MARGIN: usize = 2;
const TESTS: usize = 5;

/// A shape's cells and kicks, worked out once.
pub struct Mould {
    shape: Shape,
    cells: [Cells; 4],
    /// Each turn's facings, from and to, and the moves that it tries.
    turns: [(usize, usize, Kicks); 8],
}

fn raised(rows: u32, by: i8) -> u32 {
    if by < 0 { rows >> -by } else { rows << by }
}

/// The rows in which a piece has something under it.
fn floor_of(room: u32) -> u32 {
    room & !(room << 1)
}

/// `rows`, and where a piece lands from them. Nobody can stop a drop half way.
fn dropped(rows: u32, room: u32) -> u32 {
    let (mut passed, mut clear) = (rows, room);
    for step in [1, 2, 4, 8, 16] {
        passed |= passed >> step & clear;
        clear &= clear >> step;
    }
    rows | passed & floor_of(room)
}

fn within(places: &Places, allowed: &Places) -> Places {
    std::array::from_fn(|facing| std::array::from_fn(|x| places[facing][x] & allowed[facing][x]))
}

impl Mould {
    pub fn new(shape: Shape) -> Self {
        let piece = |facing: usize| Piece { shape, facing: facing as u8, x: 0, y: 0 };
        let turn = |index: usize| {
            let (from, turn) = (index / 2, [CLOCKWISE, ANTICLOCKWISE][index % 2]);
            let kicked = std::array::from_fn(|test| piece(from).turned(turn, test));
            (from, usize::from(kicked[0].facing), kicked.map(|to: Piece| (to.x, to.y)))
        };
        let cells = std::array::from_fn(|facing| piece(facing).cells());
        Self { shape, cells, turns: std::array::from_fn(turn) }
    }

    /// Without `tucks`, only those that it reaches by dropping straight down.
    pub fn landings(&self, stack: &Stack, tucks: bool, mut each: impl FnMut(Piece, Spin)) {
        let mut walled = [u32::MAX; WIDTH + 2 * MARGIN];
        for (walled, column) in walled[MARGIN..].iter_mut().zip(stack.columns) {
            *walled = column << MARGIN | below(MARGIN as u32);
        }
        let filled = |x: usize, (dx, dy): (i8, i8)| {
            walled[(x + MARGIN).wrapping_add_signed(dx.into())] >> (dy + MARGIN as i8)
        };
        let room: Places = self.cells.map(|cells| {
            std::array::from_fn(|x| {
                cells.iter().fold(below(SKY), |rows, &it| rows & !filled(x, it))
            })
        });
        let floors = room.map(|room| room.map(floor_of));
        let sky = !below(stack.height() + MARGIN as u32);
        let mut reached = room.map(|room| room.map(|room| dropped(room & sky, room)));
        let (mut resting, mut turned) = (within(&reached, &floors), [Places::default(); 2]);
        while tucks && resting != floors && self.spread(&room, &mut reached, &mut turned) {
            resting = within(&reached, &floors);
        }
        for facing in 0..self.merge_twins(&mut resting) {
            for x in 0..WIDTH {
                let mut rows = resting[facing][x];
                while rows != 0 {
                    let y = rows.trailing_zeros();
                    let piece =
                        Piece { shape: self.shape, facing: facing as u8, x: x as i8, y: y as i8 };
                    let [by_turn, by_last_test] =
                        [0, 1].map(|it| turned[it][facing][x] >> y & 1 == 1);
                    let blocked =
                        |(cx, cy): (i8, i8)| filled(x, (cx - piece.x, cy - piece.y)) >> y & 1 == 1;
                    let spin = match self.shape == Shape::T && by_turn {
                        true => Spin::of(piece, if by_last_test { TESTS - 1 } else { 0 }, blocked),
                        false => Spin::None,
                    };
                    each(piece, spin);
                    rows &= rows - 1;
                }
            }
        }
    }

    /// One round of shifts, turns and falls. `turned` gains the places that a turn ends in, and
    /// those that its last test does. Returns whether anything new was reached.
    fn spread(&self, room: &Places, reached: &mut Places, turned: &mut [Places; 2]) -> bool {
        let before = *reached;
        for &(from, to, kicks) in self.turns.iter().filter(|_| self.shape != Shape::O) {
            for x in 0..WIDTH {
                let mut untried = reached[from][x];
                for (test, (dx, dy)) in kicks.into_iter().enumerate() {
                    let x = x.wrapping_add_signed(dx.into());
                    let Some(room) = room[to].get(x) else { continue };
                    let landed = raised(untried, dy) & room;
                    reached[to][x] |= landed;
                    turned[0][to][x] |= landed;
                    turned[1][to][x] |= if test == TESTS - 1 { landed } else { 0 };
                    untried &= !raised(*room, -dy);
                }
            }
        }
        for (rows, room) in reached.iter_mut().zip(room) {
            for x in 0..WIDTH {
                let beside = rows[x.saturating_sub(1)] | rows[(x + 1).min(WIDTH - 1)];
                rows[x] = dropped(rows[x] | beside & room[x], room[x]);
            }
        }
        before != *reached
    }

    /// Moves places into the lowest facing that covers the same cells. Returns how many facings
    /// are then in use.
    fn merge_twins(&self, places: &mut Places) -> usize {
        let corner = |cells: Cells| cells.into_iter().min().unwrap_or_default();
        match self.shape {
            Shape::O => return 1,
            Shape::T | Shape::J | Shape::L => return 4,
            Shape::I | Shape::S | Shape::Z => {}
        }
        for facing in 0..2 {
            let (own, twin) = (corner(self.cells[facing]), corner(self.cells[facing + 2]));
            for (x, rows) in places[facing + 2].into_iter().enumerate() {
                if let Some(place) =
                    places[facing].get_mut(x.wrapping_add_signed((twin.0 - own.0).into()))
                {
                    *place |= raised(rows, twin.1 - own.1);
                }
            }
        }
        2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::game::rng::Rng,
        games::blocks::coach::reach::{Handling, Placement, Reach},
    };

    #[test]
    fn every_landing_can_be_steered_to_and_hardly_any_is_missed() {
        let (mut rng, handling) = (Rng::new(1), Handling { modern: true, heavy: false });
        let (mut found, mut spins, mut steerable) = (0, 0, 0);
        for _ in 0..300 {
            let ragged = |_| (rng.below(1 << 10) | rng.below(1 << 10)) as u32 >> rng.below(9);
            let stack = Stack { columns: std::array::from_fn(ragged) };
            for shape in Shape::ALL {
                let reach = Reach::of_new(&stack, shape, handling);
                let mut cells: Vec<_> = reach.placements().map(Placement::cells).collect();
                cells.sort_unstable();
                cells.dedup();
                steerable += cells.len();
                Mould::new(shape).landings(&stack, true, |piece, spin| {
                    assert!(reach.route(Placement { piece, spin }).is_some(), "{piece:?} {spin:?}");
                    (found, spins) = (found + 1, spins + usize::from(spin == Spin::Full));
                });
            }
        }
        assert!(spins > 20 && 100 * found >= 99 * steerable, "{spins}, {found} of {steerable}");
    }
}
