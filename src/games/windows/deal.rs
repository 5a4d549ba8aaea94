//! Deals house fronts. Each is solvable, and not yet won.

use super::{
    house::{House, Windows},
    shape::Shape,
    solver,
};
use crate::engine::game::{
    grid::{Grid, holds},
    rng::Rng,
};

const LOCK_PERCENT: usize = 10;
/// With fewer presses, the smallest custom fronts would be no puzzle.
const LOWEST_CUSTOM_PAR: usize = 3;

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

/// A part-broken front with that share of locks, to the nearest window. Its par is a third of the
/// other windows, so that scores with the same options can be compared.
pub(super) fn custom(grid: Grid, lock_percent: usize, shape: Shape, rng: &mut Rng) -> House {
    let locks = (grid.area() * lock_percent + 50) / 100;
    let par = ((grid.area() - locks) / 3).max(LOWEST_CUSTOM_PAR);
    loop {
        let house = House { grid, intact: 0, locked: choose(grid, locks, 0, rng) };
        // A ring that is walled in by locks would flip nothing.
        let is_idle = |cell| !holds(house.locked, cell) && house.flips(shape, cell) == 0;
        if !(0..grid.area()).any(is_idle)
            && let Some(house) = scramble(house, shape, par, rng)
        {
            return house;
        }
    }
}

fn scrambled(grid: Grid, lock_percent: usize, par: usize, rng: &mut Rng) -> House {
    loop {
        if let Some(house) = scramble(all_broken(grid, lock_percent, rng), Shape::Plus, par, rng) {
            return house;
        }
    }
}

/// Works backwards from the goal, pressing only what a player could press. Fails if there is a
/// shorter way back, or if no window is left broken.
fn scramble(mut house: House, shape: Shape, par: usize, rng: &mut Rng) -> Option<House> {
    let presses = choose(house.grid, par, house.locked, rng);
    for cell in (0..house.grid.area()).filter(|&cell| holds(presses, cell)) {
        house.intact ^= house.flips(shape, cell);
    }
    let shortest = solver::shortest(shape, &house)?.count_ones();
    (house.intact != house.unlocked() && shortest == par as u32).then_some(house)
}

/// `count` different windows that are not `barred`, or as many as there are.
fn choose(grid: Grid, count: usize, barred: Windows, rng: &mut Rng) -> Windows {
    let mut used = barred;
    for _ in 0..count {
        if let Some(cell) = rng.pick(grid.area(), &|cell| !holds(used, cell)) {
            used |= 1 << cell;
        }
    }
    used ^ barred
}

fn all_broken(grid: Grid, lock_percent: usize, rng: &mut Rng) -> House {
    let mut locked = 0;
    for cell in 0..grid.area() {
        locked |= Windows::from(rng.percent(lock_percent)) << cell;
    }
    House { grid, intact: 0, locked }
}
