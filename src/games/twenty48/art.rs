//! The tray and tiles of 2048.

use super::{
    looks::{LOOKS, TileSet},
    rules::{Power, tile_value},
};
use crate::{
    engine::game::grid::Grid,
    stage::{
        motion::{Point, arch, ease_out, point, scatter},
        paint::{Area, BLACK, Colour, GOLD, Paint, WHITE, fade, mix, shade, square},
    },
};

const RIM: f32 = 0.045;
/// The tray's front face, which shows how deep it is.
const FRONT: f32 = 0.13;
/// From 128 up, a tile has an inlaid line.
const INLAID_POWER: Power = 7;

///  Past the ramp's end it starts again, darker.
fn colour(TileSet { ramp, .. }: &TileSet, power: Power) -> Colour {
    let index = usize::from(power.saturating_sub(1));
    ramp.get(index).copied().unwrap_or_else(|| shade(ramp[4 + (index - ramp.len()) % 12], -0.55))
}

pub fn sample(paint: &Paint) {
    for (cell, power) in (0..).zip([1, 2, 3, 6, 11, 4, 7, 8, 5]) {
        tile(paint, power, point((cell % 3, cell / 3)), 1.0);
    }
}

pub fn bounds(grid: Grid) -> Area {
    let side = grid.width as f32 + 2.0 * RIM;
    [-RIM, -RIM, side, side + FRONT]
}

/// A block of wood, with a pocket cut for each tile.
pub fn tray(paint: &Paint, grid: Grid, dark: bool) {
    let [wood, pocket] = LOOKS.of(paint).trays[usize::from(dark)];
    let whole @ [_, _, side, _] = bounds(grid);
    let top = [-RIM, -RIM, side, side];
    paint.round(whole, 0.22, shade(wood, -0.5));
    paint.round(top, 0.22, shade(wood, 0.35));
    let face = [-RIM, 0.015 - RIM, side, side - 0.025];
    paint.clipped(face, 0.22, &|| {
        paint.blend(face, 0.0, &[shade(wood, 0.08), shade(wood, -0.2)]);
        for line in 0..60 {
            let grain = [-RIM, side * scatter(line), side, 0.025 * scatter(line + 99)];
            paint.rect(grain, fade(pocket, 0.16));
        }
    });
    for cell in 0..grid.area() {
        let hole @ [x, y, width, _] = square(point(grid.xy(cell)), 0.06);
        paint.round([x, y + 0.018, width, width], 0.14, shade(wood, 0.22));
        paint.round(hole, 0.14, shade(pocket, -0.55));
        let floor = [x + 0.015, y + 0.09, width - 0.03, width - 0.09];
        paint.blend(floor, 0.13, &[shade(pocket, -0.3), pocket, pocket]);
    }
}

/// The rays round a new top tile, `t` of the way through its moment.
pub fn rays(paint: &Paint, at: Point, t: f32) {
    paint.glow(at, 1.3, GOLD, arch(t));
    for ray in 0..12 {
        paint.placed(at, 0.06 + 0.08 * ease_out(t), ray as f32 / 12.0 + 0.06 * t, &|| {
            paint.path("M0 0-1-8 0-11 1-8Z", 0.0, fade(0xfff3c4, 0.55 * arch(t)));
        });
    }
}

pub fn tile(paint: &Paint, power: Power, at: Point, size: f32) {
    paint.sprite(power.into(), at, size, draw_tile);
}

fn draw_tile(paint: &Paint, id: u32) {
    let power = id as Power;
    let set = LOOKS.of(paint);
    let face = colour(set, power);
    let (corner, ink) = (set.corner, set.ink(face));
    paint.round([3.0, 12.0, 94.0, 87.0], corner + 2.0, fade(BLACK, 0.3));
    paint.blend([4.5, 30.0, 91.0, 65.0], corner, &[face, face, mix(face, set.dark_ink, 0.55)]);
    paint.blend([4.5, 1.0, 91.0, 83.0], corner, &[shade(face, 0.6), shade(face, 0.15)]);
    let top = [6.0, 3.0, 88.0, 79.5];
    paint.blend(top, corner - 1.5, &[shade(face, 0.16), face, shade(face, -0.05)]);
    paint.clipped(top, corner - 1.5, &|| {
        paint.path("M6 46V3H78Q36 12 6 46", 0.0, fade(WHITE, 0.1));
        paint.path(set.pattern, 3.0, fade(ink, 0.25));
    });
    if power >= INLAID_POWER {
        paint.outline([9.0, 6.0, 82.0, 73.5], corner - 4.0, 1.5, fade(set.inlay, 0.75));
    }
    // Seven digits would be too small to read on a phone.
    let text = match power {
        ..20 => tile_value(power).to_string(),
        20..30 => format!("{}M", 1u64 << (power - 20)),
        _ => format!("{}G", 1u64 << (power - 30)),
    };
    let size = (102.0 / text.len() as f32).min(47.0);
    let relief = if ink == WHITE { fade(BLACK, 0.3) } else { fade(WHITE, 0.6) };
    paint.text(&text, (50.0, 44.8), size, relief, None);
    paint.text(&text, (50.0, 43.0), size, ink, None);
}
