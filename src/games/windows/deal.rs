//! Deals house fronts. Each is solvable, and not yet won.

use super::{
    house::{House, Windows, holds},
    solver,
};
use crate::engine::{grid::Grid, rng::Rng};

pub const LEVELS: u8 = 60;
const LOCK_PERCENT: usize = 10;

/// The first levels teach: a press, a corner, two presses, an overlap, a lock, two neighbours.
const LESSONS: [&str; 6] = [
    "xox/ooo/xox",
    "oox/oxx/xxx",
    "oox/oxo/xoo",
    "oxo/oxo/xxx",
    "oLx/oxo/xoo",
    "xoox/oxxo/xoox/xxxx",
];

/// The size of the later levels, six at a time.
const LEVEL_SIZES: [(usize, usize); 9] =
    [(4, 4), (4, 5), (5, 5), (5, 6), (6, 6), (6, 7), (7, 7), (7, 8), (8, 8)];

/// Every unlocked window intact. Such a front is always solvable, whatever the locks: the
/// press matrix is symmetric, so its diagonal, all ones, lies in its range.
pub fn classic(rng: &mut Rng) -> House {
    loop {
        let mut house = all_broken(Grid::new(4, 6), LOCK_PERCENT, rng);
        house.intact = house.unlocked();
        if house.intact != 0 {
            return house;
        }
    }
}

/// A part-broken front whose par is in `lowest..=highest`.
pub fn puzzle(grid: Grid, (lowest, highest): (usize, usize), rng: &mut Rng) -> House {
    let par = lowest + rng.below(highest - lowest + 1);
    scrambled(grid, LOCK_PERCENT, par, rng)
}

pub fn level(number: u8) -> House {
    let index = usize::from(number.saturating_sub(1));
    if let Some(lesson) = LESSONS.get(index).and_then(|lesson| House::parse(lesson).ok()) {
        return lesson;
    }
    let later = index.saturating_sub(LESSONS.len());
    let (width, height) = LEVEL_SIZES[(later / 6).min(LEVEL_SIZES.len() - 1)];
    let par = 3 + later * 2 / 5;
    scrambled(Grid::new(width, height), 5 * (later % 3), par, &mut Rng::new(number.into()))
}

/// Works backwards from the goal, pressing only what a player could press.
fn scrambled(grid: Grid, lock_percent: usize, par: usize, rng: &mut Rng) -> House {
    loop {
        let mut house = all_broken(grid, lock_percent, rng);
        let mut used = house.locked;
        for _ in 0..par {
            if let Some(cell) = rng.pick(grid.area(), &|cell| !holds(used, cell)) {
                used |= 1 << cell;
                house.intact ^= house.flips(cell);
            }
        }
        let part_broken = house.intact != house.unlocked();
        if part_broken && solver::shortest(&house).map(Windows::count_ones) == Some(par as u32) {
            return house;
        }
    }
}

fn all_broken(grid: Grid, lock_percent: usize, rng: &mut Rng) -> House {
    let mut locked = 0;
    for cell in 0..grid.area() {
        locked |= Windows::from(rng.percent(lock_percent)) << cell;
    }
    House { grid, intact: 0, locked }
}
