//! Snake's garden. Everything in it is made of dots on one grid, eight to a cell.

use super::game::{Snake, Tile};
use crate::{
    engine::game::grid::{Dir, Grid},
    stage::{
        motion::scatter,
        paint::{Area, Colour, Paint, WHITE, fade, mix, shade},
    },
};

pub const DOTS: i32 = 8;
pub const DOT: f32 = 1.0 / DOTS as f32;
/// The border, in dots. The scenery's hedge starts beyond it.
pub const RIM: i32 = 1;
pub const BORDER: Colour = 0x12301f;

pub const INK: Colour = 0x3a1a12;
pub const SKIN: Colour = 0xff9a2e;
pub const BELLY: Colour = 0xd9621e;
pub const CREAM: Colour = 0xffe68a;
pub const APPLE: Colour = 0xe8283c;
pub const PORTAL: Colour = 0xb184ff;
pub const VOID: Colour = 0x4a2499;

/// A place on the grid of dots.
pub type Dot = (i32, i32);
/// Rows of dots, joined by `/`. A letter picks from [`PALETTE`], but `p` is a tint and `v` its shade.
pub type Picture = &'static str;

const PALETTE: [(u8, Colour); 12] = [
    (b'#', INK),
    (b's', SKIN),
    (b'b', BELLY),
    (b'c', CREAM),
    (b'w', WHITE),
    (b'r', APPLE),
    (b'm', 0x9c1430),
    (b'l', 0xc2f068),
    (b'1', 0xdfe2e6),
    (b'2', 0xa4abb8),
    (b'3', 0x6f778c),
    (b'4', 0x2a3040),
];

pub const FRUIT: Picture =
    "....#ll./.####l#./#rrrrrr#/#rwrrrr#/#rrrrrm#/#rrrrrm#/.#rmmm#./..####..";
const RING: Picture = "..vvvv../.vwpppv./vwpvvppv/vpvvvvpv/vpvvvvpv/vppvvpwv/.vpppwv./..vvvv..";
/// Each pair of portals has its own colour, and its own mark for those who cannot tell colours.
const PAIRS: [(Colour, Picture); 5] = [
    (PORTAL, "/.ww/.ww"),
    (0x4fe3ea, "/wwww/wwww"),
    (0xff8fc4, ".ww/.ww/.ww/.ww"),
    (0xffd84a, ".ww/w..w/w..w/.ww"),
    (0xff7a5c, "w..w/.ww/.ww/w..w"),
];
pub const BLOSSOM: Picture = "././...ww/..wccw/..wccw/...ww";
pub const STAR: Picture = "..#/.#c#/#cwc#/.#c#/..#";
const STONE: Picture = ".444444./41111224/41122224/41222234/42222234/42222334/43333334/.444444.";

pub fn corner(grid: Grid, cell: usize) -> Dot {
    let (x, y) = grid.xy(cell);
    (x * DOTS, y * DOTS)
}

pub fn along((x, y): Dot, dir: Dir, dots: i32) -> Dot {
    let (dx, dy) = dir.offset();
    (x + dx * dots, y + dy * dots)
}

pub fn fill(paint: &Paint, (x, y): Dot, width: i32, height: i32, colour: Colour) {
    paint.rect([x, y, width, height].map(|dots| dots as f32 * DOT), colour);
}

/// Draws each dot of a picture where `place` puts it.
pub fn plot(paint: &Paint, picture: Picture, place: &dyn Fn(Dot) -> Dot) {
    tinted(paint, picture, PORTAL, place);
}

pub fn tinted(paint: &Paint, picture: Picture, tint: Colour, place: &dyn Fn(Dot) -> Dot) {
    let shaded = if tint == PORTAL { VOID } else { shade(tint, -0.55) };
    recoloured(paint, picture, [(b'p', tint), (b'v', shaded)], place);
}

/// With `own` colours for two letters, in place of any that the palette gives them.
pub fn recoloured(
    paint: &Paint,
    picture: Picture,
    own: [(u8, Colour); 2],
    place: &dyn Fn(Dot) -> Dot,
) {
    let shared = PALETTE.iter().filter(|it| it.0 != own[0].0 && it.0 != own[1].0);
    // Colour by colour, as changing the fill is slow.
    for &(letter, colour) in shared.chain(&own) {
        let (mut x, mut y) = (0, 0);
        for dot in picture.bytes() {
            if dot == letter {
                fill(paint, place((x, y)), 1, 1, colour);
            }
            (x, y) = if dot == b'/' { (0, y + 1) } else { (x + 1, y) };
        }
    }
}

/// Places a picture by its top left corner.
pub fn from((left, top): Dot) -> impl Fn(Dot) -> Dot {
    move |(x, y)| (left + x, top + y)
}

/// Places a dot of a picture that faces right, `side` dots across, about the middle of a cell.
pub fn turned(cell: Dot, dir: Dir, side: i32, (x, y): Dot) -> Dot {
    // In half dots.
    let ((dx, dy), x, y) = (dir.offset(), 2 * x + 1 - side, 2 * y + 1 - side);
    (cell.0 + (x * dx - y * dy + DOTS - 1) / 2, cell.1 + (x * dy + y * dx + DOTS - 1) / 2)
}

pub fn stamp(paint: &Paint, picture: Picture, corner: Dot) {
    plot(paint, picture, &from(corner));
}

pub fn portal(paint: &Paint, (x, y): Dot, pair: usize) {
    let (colour, mark) = PAIRS[pair % PAIRS.len()];
    tinted(paint, RING, colour, &from((x, y)));
    stamp(paint, mark, (x + 2, y + 2));
}

/// The dots across the canvas. The scenery sizes its own dots by this.
pub fn span(grid: Grid) -> i32 {
    grid.width as i32 * DOTS + 2 * RIM
}

pub fn bounds(grid: Grid) -> Area {
    [-RIM, -RIM, span(grid), span(grid)].map(|dots| dots as f32 * DOT)
}

fn grass(dark: bool) -> Colour {
    if dark { 0x24594c } else { 0x68b648 }
}

/// The grass where something stands over it.
pub fn shadow(dark: bool) -> Colour {
    mix(grass(dark), 0x082a30, 0.36)
}

/// A mown lawn, and the stones of a maze.
pub fn ground(paint: &Paint, game: &Snake, dark: bool) {
    let (grid, grass) = (game.grid, grass(dark));
    let (side, span) = (grid.width as i32 * DOTS, span(grid));
    fill(paint, (-RIM, -RIM), span, span, if game.wraps { grass } else { BORDER });
    if game.wraps {
        // A dotted edge can be crossed.
        for dash in (0..grid.width as i32).map(|cell| cell * DOTS + 2) {
            fill(paint, (dash, -RIM), 4, span, shade(grass, 0.7));
            fill(paint, (-RIM, dash), span, 4, shade(grass, 0.7));
        }
    }
    for (cell, &tile) in game.tiles.iter().enumerate() {
        let at @ (x, y) = corner(grid, cell);
        let lawn = shade(grass, if (x + y) / DOTS % 2 == 0 { 0.0 } else { -0.07 });
        fill(paint, at, DOTS, DOTS, lawn);
        let luck = (scatter(cell as u32) * 400.0) as i32;
        let (x, y) = (x + 1 + luck % 4, y + 2 + luck / 4 % 4);
        if tile == Tile::Wall && game.plot.is_none() {
            fill(paint, at, DOTS, DOTS, shadow(dark));
            stamp(paint, STONE, at);
        } else if luck < 130 {
            // Tufts stay faint, so that nothing but food draws the eye.
            let blade = if luck < 50 { mix(lawn, 0xe4ff90, 0.22) } else { shade(lawn, -0.14) };
            fill(paint, (x, y - 1), 1, 2, blade);
            fill(paint, (x + 1, y + 1), 1, 1, blade);
            fill(paint, (x + 2, y - 1), 1, 2, blade);
        }
    }
    if !game.wraps {
        fill(paint, (0, 0), side, 2, fade(0x082a30, 0.3));
        fill(paint, (0, 2), 1, side - 2, fade(0x082a30, 0.3));
    }
}
