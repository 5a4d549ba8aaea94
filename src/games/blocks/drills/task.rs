//! What a drill sets, worked out from a seed.

use crate::{
    engine::game::rng::Rng,
    games::blocks::{
        coach::{
            reach::{Handling, Key, Placement, Reach},
            stack::Stack,
        },
        piece::{Piece, Shape},
        rules::GARBAGE,
        well::{Colours, FULL_ROW, Spin, WIDTH, Well},
    },
};

pub(super) const WEIGHTLESS: Handling = Handling { modern: true, heavy: false };
/// The most rows that a perfect clear has.
const DEPTH: usize = 4;
/// The most covered cells on the way to one. There are none at its start.
const MOST_HOLES: u32 = 2;
/// After this many pieces that do not come out, a puzzle is begun again.
const PATIENCE: usize = 12;

#[derive(Clone, Default)]
pub struct Task {
    pub well: Well,
    /// Where each piece goes, in the order dealt. Each is placed as the well then stands.
    pub solution: Vec<Piece>,
}

impl Task {
    /// One piece, to be put in its place on the empty floor.
    pub(super) fn target(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let reach = Reach::of_new(&Stack::default(), Shape::ALL[rng.below(7)], WEIGHTLESS);
        let places: Vec<Placement> =
            reach.placements().filter(|it| it.spin == Spin::None).collect();
        Self { well: Well::default(), solution: vec![places[rng.below(places.len())].piece] }
    }

    /// Made backwards, by lifting pieces out of full rows, so that putting them back solves it.
    pub(super) fn perfect_clear(seed: u64, pieces: u8) -> Self {
        let mut rng = Rng::new(seed);
        loop {
            let (mut filled, mut task) = (Well::default(), Self::default());
            filled.rows[..DEPTH].fill(FULL_ROW);
            let mut lift = |left| {
                let holes = if left == 0 { 0 } else { MOST_HOLES };
                task.lift_one(&mut filled, holes, &mut rng).is_some()
            };
            if (0..pieces).rev().all(&mut lift) {
                return task;
            }
        }
    }

    /// `filled` still has the rows that a player would have cleared by now.
    fn lift_one(&mut self, filled: &mut Well, most_holes: u32, rng: &mut Rng) -> Option<()> {
        let unused = |&shape: &Shape| self.solution.iter().all(|piece| piece.shape != shape);
        let shapes = Shape::ALL.into_iter().filter(unused);
        let mut lifts: Vec<(Piece, Well)> = shapes
            .flat_map(places)
            .filter_map(|piece| Some((piece, without(filled, piece)?)))
            .filter(|lift| Stack::of(&as_played(&lift.1)).holes() <= most_holes)
            .collect();
        for _ in 0..PATIENCE.min(lifts.len()) {
            let (piece, rest) = lifts.swap_remove(rng.below(lifts.len()));
            let cleared =
                rest.rows[..piece.bottom() as usize].iter().filter(|&&row| row == FULL_ROW);
            let (piece, well) = (piece.moved(0, -(cleared.count() as i8)), as_played(&rest));
            if route(&well, piece).is_some() {
                (*filled, self.well) = (rest, well);
                self.solution.insert(0, piece);
                return Some(());
            }
        }
        None
    }

    pub(super) fn colours(&self) -> Colours {
        self.well.rows.map(|row| std::array::from_fn(|x| GARBAGE * (row >> x & 1) as u8))
    }
}

/// The fewest keys that bring a new piece to rest in a place, unless it cannot get there.
pub fn route(well: &Well, piece: Piece) -> Option<Vec<Key>> {
    let reach = Reach::of_new(&Stack::of(well), piece.shape, WEIGHTLESS);
    [Spin::None, Spin::Full, Spin::Mini]
        .into_iter()
        .find_map(|spin| reach.route(Placement { piece, spin }))
}

fn places(shape: Shape) -> impl Iterator<Item = Piece> {
    let cells = (0..DEPTH as i8).flat_map(|y| (0..WIDTH as i8).map(move |x| (x, y)));
    cells.flat_map(move |(x, y)| (0..4).map(move |facing| Piece { shape, facing, x, y }))
}

/// The rows without a piece that lies wholly in them. It must touch the gap that there is, if there
/// is one, or each piece would have a slot of its own, plain to see.
fn without(filled: &Well, piece: Piece) -> Option<Well> {
    let is_inside =
        |(x, y): (i8, i8)| (0..WIDTH as i8).contains(&x) && (0..DEPTH as i8).contains(&y);
    let is_gap = |cell| is_inside(cell) && !filled.blocked(cell);
    let touches =
        |(x, y): (i8, i8)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter().any(is_gap);
    let (cells, mut rest) = (piece.cells(), *filled);
    let is_first = filled.rows[..DEPTH] == [FULL_ROW; DEPTH];
    let lies_in = cells.into_iter().all(|cell| is_inside(cell) && !is_gap(cell));
    (lies_in && (is_first || cells.into_iter().any(touches))).then(|| {
        cells.into_iter().for_each(|(x, y)| rest.rows[y as usize] &= !(1 << x));
        rest
    })
}

fn as_played(filled: &Well) -> Well {
    let mut well = *filled;
    well.clear_full_rows();
    well
}
