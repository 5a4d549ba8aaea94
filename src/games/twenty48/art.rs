//! The tray and tiles of 2048.

use super::rules::{Power, tile_value};
use crate::{
    engine::grid::Grid,
    stage::{
        motion::{Point, point},
        paint::{BLACK, Colour, GOLD, Paint, WHITE, fade, shade, square},
    },
};

/// From 2 to 65536: cream, through fire, into deep water.
const RAMP: [Colour; 16] = [
    0xfbf4e4, 0xfbe2ad, 0xf9c362, 0xf59c42, 0xe5643c, 0xd63d58, 0xb93888, 0x8c48c2, 0x5d58d8,
    0x2f74d6, 0x0b8ca3, 0x0e9069, 0x538f25, 0x25654a, 0x26437c, 0x4b2779,
];
const INK: Colour = 0x4a3318;
pub const RIM: f32 = 0.06;

/// Past the ramp's end it starts again, darker.
fn colour(power: Power) -> Colour {
    let index = usize::from(power.saturating_sub(1));
    RAMP.get(index).copied().unwrap_or_else(|| shade(RAMP[4 + (index - RAMP.len()) % 12], -0.55))
}

pub fn tray(paint: &Paint, grid: Grid, dark: bool) {
    let (tray, hollow) = if dark { (0x2a3044, 0x1b1f2d) } else { (0xd3d6e4, 0xbcc1d5) };
    let side = grid.width as f32 + 2.0 * RIM;
    paint.round([-RIM, -RIM, side, side], 0.22, tray);
    for cell in 0..grid.area() {
        paint.round(square(point(grid.xy(cell)), 0.06), 0.13, hollow);
    }
}

pub fn tile(paint: &Paint, power: Power, at: Point, size: f32) {
    paint.sprite(power.into(), at, size, draw_tile);
}

fn draw_tile(paint: &Paint, id: u32) {
    let power = id as Power;
    let face = colour(power);
    paint.round([5.0, 11.0, 90.0, 87.0], 15.0, fade(BLACK, 0.16));
    paint.round([5.0, 8.0, 90.0, 87.0], 14.0, shade(face, -0.26));
    paint.round([5.0, 4.0, 90.0, 84.0], 14.0, shade(face, 0.4));
    paint.blend([5.0, 5.5, 90.0, 82.5], 14.0, &[shade(face, 0.13), face]);
    // Seven digits would be too small to read on a phone.
    let text = match power {
        ..20 => tile_value(power).to_string(),
        20..30 => format!("{}M", 1u64 << (power - 20)),
        _ => format!("{}G", 1u64 << (power - 30)),
    };
    let size = (108.0 / text.len() as f32).min(48.0);
    if power > 4 {
        paint.text(&text, (50.0, 48.5), size, fade(BLACK, 0.25), None);
    }
    let ink = match power {
        ..=4 => INK,
        5..=16 => WHITE,
        _ => GOLD,
    };
    paint.text(&text, (50.0, 46.5), size, ink, None);
}
