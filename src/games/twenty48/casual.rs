//! How a casual player plays, who never looks further than the move in hand.

use super::rules::{Twenty48, tile_value};
use crate::engine::game::{grid::Dir, rules::Action};

/// Keeps like tiles together, which draws the big ones to a corner. Goes up only if it must.
pub fn slide(game: &Twenty48) -> Option<Action> {
    let slides = Dir::ALL.into_iter().filter_map(|dir| {
        let mut after = game.clone();
        after.slide(dir).then(|| (dir == Dir::Up, roughness(&after), dir as Action))
    });
    slides.min().map(|best| best.2)
}

/// The differences between neighbouring tiles, summed.
fn roughness(game: &Twenty48) -> u64 {
    let value = |cell: usize| tile_value(game.tiles[cell]);
    let step = |cell, dir| Some(value(cell).abs_diff(value(game.grid.neighbour(cell, dir)?)));
    let cells = 0..game.grid.area();
    cells.flat_map(|cell| [step(cell, Dir::Right), step(cell, Dir::Down)]).flatten().sum()
}
