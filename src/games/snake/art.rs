//! Snake's pixel art: ten by ten dots to a cell.

use super::rules::{Snake, Tile};
use crate::{
    engine::grid::Dir,
    stage::{
        motion::{Point, point},
        paint::{Colour, Paint, WHITE, shade, square},
    },
};

pub const HEAD: Colour = 0x4fd13a;
pub const APPLE: Colour = 0xe8453c;
pub const PORTAL: Colour = 0x9a63ff;
pub const INK: Colour = 0x1c2a1a;

/// One row of dots after another. A digit picks from [`PALETTE`].
const SPRITES: [&str; 7] = [
    // The head, with eyes that look up, right, down and left.
    ".00000000./0111111110/0130113010/0133113310/0133113310/0111111110/0111111110/0211111120/0222222220/.00000000.",
    ".00000000./0111111110/0111133310/0111133010/0111111110/0111111110/0111133010/0211133320/0222222220/.00000000.",
    ".00000000./0111111110/0111111110/0111111110/0111111110/0133113310/0133113310/0230113020/0222222220/.00000000.",
    ".00000000./0111111110/0133311110/0103311110/0111111110/0111111110/0103311110/0233311120/0222222220/.00000000.",
    // Food, a portal, and the mark of a crash.
    ".....022../....0.2.../..44044.../.4434444../443444445./444444445./444444445./.4444455../..55.55.../..........",
    "...6666.../.66777766./.67766776./6776336776/6763443676/6763443676/6776336776/.67766776./.66777766./...6666...",
    "33......33/343....343/.343..343./..343343../...3443.../...3443.../..343343../.343..343./343....343/33......33",
];
const PALETTE: [Colour; 8] = [INK, HEAD, 0x2f9c2c, WHITE, APPLE, 0xa82626, PORTAL, 0x43268c];
const FOOD: u32 = 4;
const GATE: u32 = 5;
const CRASH: u32 = 6;

fn dots(paint: &Paint, id: u32) {
    for (index, dot) in SPRITES[id as usize].bytes().enumerate() {
        if let Some(&colour) = PALETTE.get(usize::from(dot.wrapping_sub(b'0'))) {
            paint.rect([(index % 11 * 10) as f32, (index / 11 * 10) as f32, 10.0, 10.0], colour);
        }
    }
}

pub fn head(paint: &Paint, at: Point, looking: Dir) {
    paint.sprite(looking as u32, at, 1.0, dots);
}

pub fn food(paint: &Paint, game: &Snake, at: Point, size: f32) {
    paint.sprite(if game.portals { GATE } else { FOOD }, at, size, dots);
}

pub fn crash(paint: &Paint, at: Point) {
    paint.sprite(CRASH, at, 0.8, dots);
}

/// The skin and its scales, both greyer than the head.
pub fn body_colours(dark: bool) -> [Colour; 2] {
    if dark { [0x8fae88, 0x62805e] } else { [0x7a9b74, 0xb4cbae] }
}

pub fn rim(game: &Snake) -> f32 {
    game.grid.width as f32 / 50.0
}

pub fn ground(paint: &Paint, game: &Snake, dark: bool) {
    let (side, rim) = (game.grid.width as f32, rim(game));
    let [even, odd, wall] =
        if dark { [0x33363d, 0x393c44, 0x767c8c] } else { [0xd2d4d8, 0xc8cbd0, 0x565b69] };
    if game.wraps {
        // A dotted edge can be crossed.
        for along in (0..game.grid.width).map(|n| n as f32 + 0.3) {
            paint.rect([along, -rim / 2.0, 0.4, side + rim], wall);
            paint.rect([-rim / 2.0, along, side + rim, 0.4], wall);
        }
    } else {
        paint.rect([-rim, -rim / 2.0, side + 2.0 * rim, side + rim], wall);
        paint.rect([-rim / 2.0, -rim, side + rim, side + 2.0 * rim], wall);
    }
    paint.rect([0.0, 0.0, side, side], even);
    for (cell, &tile) in game.tiles.iter().enumerate() {
        let (x, y) = game.grid.xy(cell);
        let at = point((x, y));
        if tile == Tile::Wall {
            paint.rect(square(at, 0.0), shade(wall, -0.35));
            paint.rect([at.0, at.1, 0.9, 0.9], shade(wall, 0.25));
            paint.rect(square(at, 0.1), wall);
        } else if (x + y) % 2 == 1 {
            paint.rect(square(at, 0.0), odd);
        }
    }
}
