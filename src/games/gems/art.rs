//! The velvet, and the gems: seven silhouettes, cut and lit by one routine.

use super::board::{Gem, KINDS, Power};
use crate::{
    engine::game::grid::Grid,
    stage::{
        effects::sparkle,
        motion::{Point, between, point},
        paint::{Area, BLACK, Colour, Paint, WHITE, fade, mix, shade, square},
    },
};

pub const RIM: f32 = 0.09;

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
    &[(28, 16), (72, 16), (93, 41), (50, 91), (7, 41)],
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
fn lit(kind: usize, light: f32) -> Colour {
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

pub fn gem(paint: &Paint, gem: Gem, at: Point, size: f32, squash: f32) {
    paint.squashed_sprite(gem.number().into(), at, size, squash, |paint, id| {
        let gem = Gem::from_number(id as u8);
        paint.glow((50.0, 52.0), 50.0, colour(gem), if gem.is_special() { 1.0 } else { 0.4 });
        match gem.power {
            Power::Plain | Power::Prism => cut(paint, gem),
            Power::Bomb => {
                paint.disc((48.0, 53.0), 45.0, lit(gem.kind.into(), 0.5));
                paint.blend([7.0, 12.0, 82.0, 82.0], 41.0, &[0x4a4763, BLACK]);
                paint.path("M74 24 84 14", 9.0, 0x4a4763);
                paint.glow((86.0, 14.0), 14.0, 0xff9a20, 1.0);
                sparkle(paint, (86.0, 14.0), 14.0, 0xfff6c8);
                paint.placed((15.0, 19.0), 0.66, 0.0, &|| cut(paint, gem));
            }
            Power::Cross => {
                const ARROWS: &str =
                    "M50 2 62 17H38ZM50 98 62 83H38ZM2 50 17 38V62ZM98 50 83 38V62Z";
                paint.placed((10.0, 10.0), 0.8, 0.0, &|| cut(paint, gem));
                paint.path("M50 14V86M14 50H86", 10.0, fade(BLACK, 0.55));
                paint.path(ARROWS, 4.0, fade(BLACK, 0.7));
                paint.path("M50 14V86M14 50H86", 6.0, WHITE);
                paint.path(ARROWS, 0.0, WHITE);
            }
        }
    });
}

/// Each edge gets a facet that is lit by how much it faces the top left.
fn cut(paint: &Paint, gem: Gem) {
    let outline = OUTLINES[usize::from(gem.kind)];
    let corners: Vec<Point> = outline.iter().map(|&(x, y)| (x.into(), y.into())).collect();
    let middle = corners.iter().map(|corner| corner.1).sum::<f32>() / corners.len() as f32;
    let inner = |corner| between((49.0, middle - 2.0), corner, 0.54);
    let edges =
        || corners.iter().enumerate().map(|(n, &a)| (n, a, corners[(n + 1) % corners.len()]));
    let kind = usize::from(gem.kind);
    paint.placed((0.0, 5.0), 1.0, 0.0, &|| paint.polygon(&corners, fade(BLACK, 0.55)));
    for (_, a, b) in edges() {
        paint.line(a, b, 3.0, lit(kind, -0.9));
    }
    paint.polygon(&corners, colour(gem));
    let table: Vec<Point> = corners.iter().map(|&corner| inner(corner)).collect();
    for (index, a, b) in edges() {
        let (dx, dy) = (b.0 - a.0, b.1 - a.1);
        let light = (0.72 * dx - 0.4 * dy) / (dx * dx + dy * dy).sqrt();
        let kind = if gem == Gem::PRISM { index / 2 } else { kind };
        let half = between(a, b, 0.5);
        paint.polygon(&[a, b, inner(b), inner(a)], lit(kind, light - 0.15));
        paint.polygon(&[half, inner(b), inner(a)], lit(kind, light + 0.2));
        // Seen through the table, the facets behind are lit from the other side.
        paint.polygon(&[inner(a), inner(b), (49.0, middle)], lit(kind, 0.18 - 0.35 * light));
        paint.line(inner(a), inner(b), 1.2, fade(WHITE, 0.4 + 0.4 * light));
    }
    sparkle(paint, table[table.len() - 1], 12.0, WHITE);
    if gem == Gem::PRISM {
        paint.glow((49.0, 49.0), 26.0, WHITE, 1.0);
        sparkle(paint, (49.0, 49.0), 30.0, WHITE);
    }
}
