//! The lessons of 2048. A picture is written as a practice position is.

use super::rules::{Twenty48, parse, tile_value};
use crate::engine::game::{grid::Dir, lesson::Course};

pub(super) static COURSE: Course<Twenty48> = Course {
    lay: |game, level, _| parse(&level.position()).ok().map(|it| (game.grid, game.tiles) = it),
    goals: &[("corner", corner), ("room", room), ("tile", tile)],
    openings: &[
        (1, Dir::Down as u8),
        (3, Dir::Down as u8),
        (4, Dir::Left as u8),
        (5, Dir::Right as u8),
        (6, Dir::Down as u8),
    ],
};

/// Makes a tile, and the biggest never leaves the bottom left corner on the way.
fn corner(game: &Twenty48, value: u32) -> Option<bool> {
    let is_kept = game.tiles[game.grid.area() - game.grid.width] == game.highest();
    if is_kept { tile(game, value) } else { Some(false) }
}

fn room(game: &Twenty48, cells: u32) -> Option<bool> {
    (game.tiles.iter().filter(|&&power| power == 0).count() >= cells as usize).then_some(true)
}

fn tile(game: &Twenty48, value: u32) -> Option<bool> {
    (tile_value(game.highest()) >= value.into()).then_some(true)
}
