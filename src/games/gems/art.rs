//! The gems: seven silhouettes, cut and lit by one routine.

use super::board::{Gem, KINDS, Power};
use crate::stage::{
    motion::{Point, between},
    paint::{BLACK, Colour, Paint, WHITE, fade, shade},
};

const COLOURS: [Colour; KINDS as usize + 1] =
    [0xee3b55, 0xff9330, 0xffdc3a, 0x2fc866, 0x3b8bff, 0xb455f5, 0xd5eef5, WHITE];

/// Corners, clockwise, in a square of side 100. The last is the prism.
const OUTLINES: [&[(u8, u8)]; KINDS as usize + 1] = [
    &[(27, 14), (73, 14), (86, 27), (86, 73), (73, 86), (27, 86), (14, 73), (14, 27)],
    &[(50, 7), (87, 28), (87, 72), (50, 93), (13, 72), (13, 28)],
    &[(50, 5), (87, 50), (50, 95), (13, 50)],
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
    COLOURS[usize::from(gem.kind)]
}

pub fn gem(paint: &Paint, gem: Gem, at: Point, size: f32) {
    paint.sprite(gem.number().into(), at, size, |paint, id| {
        let gem = Gem::from_number(id as u8);
        match gem.power {
            Power::Plain | Power::Prism => cut(paint, gem),
            Power::Bomb => {
                paint.disc((48.0, 53.0), 45.0, colour(gem));
                paint.blend([7.0, 12.0, 82.0, 82.0], 41.0, &[0x4a4763, BLACK]);
                paint.path("M74 24 84 14", 9.0, 0x4a4763);
                paint.path("M87 0 90 9 99 12 90 15 87 24 84 15 75 12 84 9Z", 0.0, 0xffb020);
                paint.disc((87.0, 12.0), 4.0, WHITE);
                paint.placed((15.0, 19.0), 0.66, 0.0, &|| cut(paint, gem));
            }
            Power::Cross => {
                const ARROWS: &str =
                    "M50 2 62 17H38ZM50 98 62 83H38ZM2 50 17 38V62ZM98 50 83 38V62Z";
                paint.disc((50.0, 50.0), 44.0, fade(colour(gem), 0.35));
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
    paint.placed((0.0, 4.0), 1.0, 0.0, &|| paint.polygon(&corners, fade(BLACK, 0.3)));
    for (_, a, b) in edges() {
        paint.line(a, b, 4.0, shade(colour(gem), -0.62));
    }
    paint.polygon(&corners, colour(gem));
    for (index, a, b) in edges() {
        let (dx, dy) = (b.0 - a.0, b.1 - a.1);
        let light = (0.42 * dx - 0.2 * dy) / (dx * dx + dy * dy).sqrt();
        let face = if gem == Gem::PRISM { COLOURS[index / 2] } else { colour(gem) };
        paint.polygon(&[a, b, inner(b), inner(a)], shade(face, light));
        // A second, smaller facet gives each edge its sparkle.
        paint.polygon(&[a, inner(between(a, b, 0.5)), inner(a)], shade(face, light + 0.14));
    }
    let table: Vec<Point> = corners.iter().map(|&corner| inner(corner)).collect();
    paint.polygon(&table, shade(colour(gem), 0.12));
    paint.polygon(&[table[0], table[1], table[table.len() - 1]], fade(WHITE, 0.22));
    paint.placed(table[table.len() - 1], 1.0, 0.0, &|| {
        paint.path("M0-10 2-2 10 0 2 2 0 10-2 2-10 0-2-2Z", 0.0, WHITE);
    });
    if gem == Gem::PRISM {
        paint.path("M49 28 54 43 69 48 54 53 49 68 44 53 29 48 44 43Z", 0.0, 0x7a55e0);
    }
}
