//! How a casual player plays, who never looks further than the move in hand.

use super::game::{Snake, Tile};
use crate::engine::game::{grid::Dir, rng::Rng, rules::Action};

/// How often the snake strays from its way.
const SLIP_PERCENT: usize = 5;

/// Heads for the nearest food by a step that does not crash at once, straight on if it can.
pub fn steer(game: &Snake, rng: &mut Rng) -> Action {
    // Straying is also what gets it round an obstacle in the end.
    let strays = rng.percent(SLIP_PERCENT);
    let distance = |cell, food: u16| {
        let ((x, y), (food_x, food_y)) = (game.grid.xy(cell), game.grid.xy(food.into()));
        x.abs_diff(food_x) + y.abs_diff(food_y)
    };
    let ways = Dir::ALL.into_iter().filter(|&dir| dir != game.heading.opposite());
    let safe = ways.filter_map(|dir| {
        let cell = game.next_cell(game.head(), dir).filter(|&to| game.tiles[to] == Tile::Free)?;
        let nearest = game.food.iter().map(|&food| distance(cell, food)).min();
        let cost = if strays { None } else { Some((nearest, dir != game.heading)) };
        Some((cost, rng.below(100), dir as Action))
    });
    safe.min().map_or(game.heading as Action, |best| best.2)
}
