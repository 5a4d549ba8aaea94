//! The light of a special going off. Each kind of blast has a shape of its own.

use super::{
    art,
    board::{Board, Gem, KINDS},
    cascade::Blast,
};
use crate::stage::{
    effects::{shock, sparkle},
    motion::{Point, arch, between, centre, ease_out, point, progress, scatter},
    paint::{Colour, GOLD, Paint, WHITE, fade},
};

const FIRE: Colour = 0xff7a1a;
/// Past this many, more blasts only add glare.
const MAX_BLASTS: usize = 10;

/// Draws a wave's blasts, `t` of the way through their time.
pub fn draw(paint: &Paint, board: &Board, blasts: &[(usize, Blast)], t: f32) {
    let middle = |cell| centre(point(board.grid.xy(cell)));
    for &(cell, blast) in blasts.iter().take(MAX_BLASTS) {
        let at @ (x, y) = middle(cell);
        match blast {
            Blast::Square(reach) => {
                let radius = reach as f32 + 1.0;
                paint.glow(at, radius * (0.5 + ease_out(t)), FIRE, 1.0 - t);
                paint.glow(at, radius * (0.7 - 0.4 * t), GOLD, 1.0 - t);
                for ring in 0..reach {
                    shock(paint, at, 1.2 * (radius - ring as f32), t, GOLD);
                }
            }
            Blast::Cross(reach) => {
                let colour = if reach == 0 { art::colour(board.gems[cell]) } else { FIRE };
                for lane in (-reach..=reach).map(|lane| lane as f32) {
                    beam(paint, (x, y + lane), (1.0, 0.0), t, colour);
                    beam(paint, (x + lane, y), (0.0, 1.0), t, colour);
                }
                sparkle(paint, at, 1.2 * arch(t), WHITE);
            }
            Blast::Star => {
                for way in [(1.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, -1.0)] {
                    beam(paint, at, way, t, 0x6fdcff);
                }
                paint
                    .placed(at, 1.0, t / 4.0, &|| sparkle(paint, (0.0, 0.0), 2.2 * arch(t), WHITE));
            }
            Blast::Kind(kind) => {
                let colour = art::colour(Gem::plain(kind));
                for hit in (0..board.grid.area()).filter(|&hit| board.gems[hit].kind == kind) {
                    lightning(paint, at, middle(hit), hit as u32, t, colour);
                }
                paint.glow(at, 1.4, WHITE, 1.0 - t);
            }
            Blast::Everything => {
                for kind in 0..KINDS {
                    let spread = progress(t, 0.05 * f32::from(kind), 0.7);
                    shock(paint, at, 9.0 - f32::from(kind), spread, art::colour(Gem::plain(kind)));
                }
                paint.glow(at, 3.0, WHITE, 1.0 - t);
            }
        }
    }
}

/// A beam with a white core, which shoots out both ways and then thins.
fn beam(paint: &Paint, (x, y): Point, way: Point, t: f32, colour: Colour) {
    let (dx, dy) = (way.0 * 40.0 * t, way.1 * 40.0 * t);
    for (width, colour) in [(0.9, fade(colour, 0.3)), (0.4, fade(colour, 0.6)), (0.12, WHITE)] {
        paint.line((x - dx, y - dy), (x + dx, y + dy), width * (1.01 - t * t), colour);
    }
}

fn lightning(paint: &Paint, from: Point, to: Point, seed: u32, t: f32, colour: Colour) {
    const KINKS: u32 = 5;
    let kink = |number: u32| {
        let along = number as f32 / KINKS as f32;
        let (x, y) = between(from, to, along * ease_out(progress(t, 0.0, 0.4)));
        let stray = |seed| 0.7 * arch(along) * (scatter(seed + number) - 0.5);
        (x + stray(16 * seed), y + stray(16 * seed + 8))
    };
    for (width, colour) in [(0.2, colour), (0.07, WHITE)] {
        for number in 0..KINKS {
            paint.line(kink(number), kink(number + 1), width * (1.01 - t * t), colour);
        }
    }
    shock(paint, to, 0.7, t, colour);
}
