//! The velvet, and the gems: seven silhouettes, and the specials that are made of them.

use super::{
    board::{Gem, KINDS, Power},
    looks::{self, LOOKS},
};
use crate::{
    engine::game::grid::Grid,
    stage::{
        effects::sparkle,
        motion::{Point, point},
        paint::{Area, BLACK, Colour, GOLD, Paint, WHITE, fade, mix, shade, square},
    },
};

pub const RIM: f32 = 0.09;
const SPECIAL_SIZE: f32 = 1.1;
/// Their sprites are numbered after the gems' and the journey's.
const EMBLEMS: u32 = 64;

/// Each kind in shadow, as it is, and in full light. Mixing with black and white would dull them.
/// Shapes that are alike, such as the square and the hexagon, differ most in lightness.
const TONES: [[Colour; 3]; KINDS as usize + 1] = [
    [0x6e0524, 0xe81c45, 0xff9c9c],
    [0xa83a00, 0xff8c1a, 0xffe0a0],
    [0xc98600, 0xffe033, 0xffffdc],
    [0x02603c, 0x14c862, 0xbaffc0],
    [0x10289c, 0x2483ff, 0xa8ecff],
    [0x4f1096, 0xb545f7, 0xf7c0ff],
    [0x6a86b8, 0xdcefff, WHITE],
    [0x9a8ad0, WHITE, WHITE],
];

/// Corners, clockwise, in a square of side 100. The last is the prism.
const OUTLINES: [&[(u8, u8)]; KINDS as usize + 1] = [
    &[(24, 14), (76, 14), (86, 24), (86, 76), (76, 86), (24, 86), (14, 76), (14, 24)],
    &[(50, 7), (87, 28), (87, 72), (50, 93), (13, 72), (13, 28)],
    &[(50, 4), (86, 50), (50, 95), (14, 50)],
    &[(50, 6), (72, 34), (82, 58), (74, 82), (50, 93), (26, 82), (18, 58), (28, 34)],
    &[(13, 10), (50, 17), (87, 10), (87, 48), (75, 75), (50, 95), (25, 75), (13, 48)],
    &[(50, 9), (93, 85), (7, 85)],
    &[
        (50, 6),
        (64, 33),
        (94, 39),
        (73, 61),
        (77, 91),
        (50, 78),
        (23, 91),
        (27, 61),
        (6, 39),
        (36, 33),
    ],
    &[
        (50, 4),
        (73, 10),
        (90, 27),
        (96, 50),
        (90, 73),
        (73, 90),
        (50, 96),
        (27, 90),
        (10, 73),
        (4, 50),
        (10, 27),
        (27, 10),
    ],
];

pub fn colour(gem: Gem) -> Colour {
    TONES[usize::from(gem.kind)][1]
}

/// A kind's colour in more light above 0, and in less below.
pub fn lit(kind: usize, light: f32) -> Colour {
    let [shadow, body, shine] = TONES[kind];
    mix(body, if light > 0.0 { shine } else { shadow }, light.abs())
}

pub fn bounds(grid: Grid) -> Area {
    [-RIM, -RIM, grid.width as f32 + 2.0 * RIM, grid.height as f32 + 2.0 * RIM]
}

/// A cushion for each gem, in a thin gold frame.
pub fn velvet(paint: &Paint, grid: Grid, dark: bool) {
    let cloth = if dark { 0x261645 } else { 0x38205f };
    let frame @ [_, _, width, height] = bounds(grid);
    paint.blend(frame, 0.3, &[0xffe9a8, 0xb9802f, 0xf0c668, 0x8a5620]);
    paint.round([-0.035, -0.035, width - 0.11, height - 0.11], 0.25, shade(cloth, -0.7));
    (0..grid.area()).for_each(|cell| cushion(paint, grid.xy(cell), cloth, 0x9a5ce0));
}

pub fn cushion(paint: &Paint, (x, y): (i32, i32), cloth: Colour, sheen: Colour) {
    let pile = shade(cloth, if (x + y) % 2 == 0 { 0.0 } else { -0.3 });
    paint.blend(
        square(point((x, y)), 0.022),
        0.2,
        &[mix(pile, sheen, 0.14), pile, shade(pile, -0.25)],
    );
}

pub fn corners(kind: usize) -> Vec<Point> {
    OUTLINES[kind].iter().map(|&(x, y)| (x.into(), y.into())).collect()
}

pub fn sample(paint: &Paint) {
    for (cell, kind) in (0..).zip([2, 3, 5, 1, 0, 4, 6, 5, 2]) {
        gem(paint, Gem::plain(kind), point((cell % 3, cell / 3)), 1.0, 0.0);
    }
}

pub fn gem(paint: &Paint, gem: Gem, at: Point, size: f32, squash: f32) {
    let size = if gem.is_special() { size * SPECIAL_SIZE } else { size };
    paint.squashed_sprite(gem.number().into(), at, size, squash, |paint, id| {
        let gem = Gem::from_number(id as u8);
        let (kind, stone) = (usize::from(gem.kind), LOOKS.of(paint));
        match gem.power {
            Power::Plain => {
                paint.glow((50.0, 52.0), 50.0, colour(gem), 0.4);
                stone(paint, kind);
            }
            Power::Bomb => bomb(paint, TONES[kind], &|| {
                paint.polygon(&corners(kind), lit(kind, -1.0));
                paint.placed((9.0, 9.0), 0.82, 0.0, &|| paint.polygon(&corners(kind), WHITE));
            }),
            Power::Cross => cross(paint, colour(gem), &|| stone(paint, kind)),
            Power::Prism => looks::prism(paint),
        }
    });
}

/// A special of no kind, for a goal that any will meet.
pub fn emblem(paint: &Paint, power: Power, at: Point, size: f32) {
    const IRON: [Colour; 3] = [0x3a3c58, 0x8a90b4, 0xf0f2ff];
    paint.sprite(EMBLEMS + power as u32, at, size, |paint, id| match id - EMBLEMS {
        id if id == Power::Bomb as u32 => bomb(paint, IRON, &|| {}),
        id if id == Power::Cross as u32 => {
            cross(paint, GOLD, &|| paint.disc((50.0, 50.0), 30.0, IRON[1]))
        }
        _ => looks::prism(paint),
    });
}

/// A bright ball with a lit fuse. `badge` draws its kind.
fn bomb(paint: &Paint, [shadow, body, shine]: [Colour; 3], badge: &dyn Fn()) {
    paint.glow((48.0, 53.0), 50.0, WHITE, 1.0);
    paint.path("M72 28 83 16", 15.0, WHITE);
    paint.disc((47.0, 54.0), 44.0, WHITE);
    paint.path("M72 28 83 16", 9.0, shadow);
    paint.disc((47.0, 54.0), 40.5, shadow);
    paint.blend([9.0, 15.0, 76.0, 76.0], 38.0, &[shine, body, body, mix(body, shadow, 0.5)]);
    paint.placed((21.0, 27.0), 0.52, 0.0, badge);
    paint.glow((86.0, 14.0), 14.0, 0xff9a20, 1.0);
    sparkle(paint, (86.0, 14.0), 15.0, 0xfff6c8);
}

fn cross(paint: &Paint, light: Colour, stone: &dyn Fn()) {
    const ARROWS: &str = "M50 2 62 17H38ZM50 98 62 83H38ZM2 50 17 38V62ZM98 50 83 38V62Z";
    paint.glow((50.0, 50.0), 50.0, shade(light, 0.6), 1.0);
    paint.placed((5.0, 5.0), 0.9, 0.0, stone);
    paint.path("M50 14V86M14 50H86", 10.0, fade(BLACK, 0.55));
    paint.path(ARROWS, 4.0, fade(BLACK, 0.7));
    paint.path("M50 14V86M14 50H86", 6.0, WHITE);
    paint.path(ARROWS, 0.0, WHITE);
}
