//! How a casual player plays, who never looks further than the move in hand.

use super::rules::BrokenWindows;
use crate::engine::game::{
    grid::{Dir, holds},
    rng::Rng,
    rules::Action,
};

/// Presses below the first intact window. With none left to chase, it guesses at a window that
/// chasing never presses: one in the top row, or under a lock.
pub fn chase(game: &BrokenWindows, rng: &mut Rng) -> Option<Action> {
    let (house, grid) = (&game.house, game.house.grid);
    let unlocked = |cell| holds(house.unlocked(), cell);
    let above = |cell| grid.neighbour(cell, Dir::Up);
    let chases = |cell| unlocked(cell) && above(cell).is_some_and(|up| holds(house.intact, up));
    let starts = |cell| unlocked(cell) && !above(cell).is_some_and(unlocked);
    let cell = (0..grid.area()).find(|&cell| chases(cell));
    cell.or_else(|| rng.pick(grid.area(), &starts)).map(|cell| cell as Action)
}
