//! A plate on each side of the board: whose it is, their points and swaps, and whose turn it is.

use super::rules::{Duel, SWAPS_EACH};
use crate::{
    engine::{
        game::{grid::Grid, rules::Rules, seat::Side},
        matches::opponent::Opponent,
    },
    games::gems::art::{RIM, bounds as tray_bounds},
    stage::{
        paint::{Area, BLACK, Paint, WHITE, fade, shade},
        seating::with_plates,
        seats::{SEAT_COLOURS, seat_name},
        view::Scene,
        words::{count, word},
    },
};

const WIDTH: f32 = 8.0;
const HEIGHT: f32 = 0.7;
const GAP: f32 = 0.09;
const CLOTH: u32 = 0x1c1033;
const TEXT: f32 = 0.33;
/// The line of the text, from the plate's middle. The swaps are a row of beads above it.
const LINE: f32 = 0.08;

/// What the plates say. It is kept, so that they can wait for the gems to come to rest.
#[derive(Clone, Copy, PartialEq)]
pub struct Plates {
    opponent: Opponent,
    points: [u64; 2],
    swaps: [u8; 2],
    /// `None` once the match is over.
    pub mover: Option<Side>,
    pub goes_again: bool,
}

pub fn bounds(grid: Grid) -> Area {
    with_plates(spaced(grid), HEIGHT)
}

/// The tray, and the gaps above and below it.
fn spaced(grid: Grid) -> Area {
    with_plates(tray_bounds(grid), GAP)
}

impl Plates {
    pub fn of(game: &Duel) -> Self {
        Self {
            opponent: game.opponent,
            points: game.points,
            swaps: Side::BOTH.map(|side| game.swaps_left(side)),
            mover: Some(game.mover()).filter(|_| !game.ended()),
            goes_again: game.goes_again(),
        }
    }

    pub fn draw(&self, paint: &Paint, grid: Grid, scene: &Scene) {
        if let Some(mover) = self.mover {
            let [left, top, width, height] = tray_bounds(grid);
            let frame = [left + RIM / 2.0, top + RIM / 2.0, width - RIM, height - RIM];
            paint.outline(frame, 0.26, RIM, SEAT_COLOURS[mover]);
        }
        scene
            .seating
            .draw_plates(paint, spaced(grid), HEIGHT, &|side| self.draw_plate(paint, side, scene));
    }

    /// About its middle.
    fn draw_plate(&self, paint: &Paint, side: Side, scene: &Scene) {
        let (colour, is_moving) = (SEAT_COLOURS[side], self.mover == Some(side));
        let area = [-WIDTH / 2.0 - RIM, -HEIGHT / 2.0, WIDTH + 2.0 * RIM, HEIGHT];
        let (ink, accent) = if is_moving { (BLACK, BLACK) } else { (WHITE, shade(colour, 0.25)) };
        if is_moving {
            paint.blend(area, 0.22, &[shade(colour, 0.4), colour]);
            paint.round([-0.45, LINE - 0.22, 2.45, 0.44], 0.22, BLACK);
            paint.text(word(self.call(side, scene)), (0.775, LINE), TEXT, WHITE, None);
        } else {
            paint.blend(area, 0.22, &[shade(CLOTH, 0.08), CLOTH]);
        }
        paint.text(seat_name(self.opponent, side), (-3.05, LINE), TEXT, accent, None);
        paint.text(&self.points[side].to_string(), (-1.35, LINE), 0.4, ink, None);
        let left = self.swaps[side];
        paint.text(&count("duel.gems.left", left.into()), (3.05, LINE), TEXT, ink, None);
        let pitch = (WIDTH - 0.2) / f32::from(SWAPS_EACH);
        for bead in 0..SWAPS_EACH {
            let area = [0.14 - WIDTH / 2.0 + pitch * f32::from(bead), -0.28, pitch - 0.08, 0.08];
            paint.round(area, 0.04, fade(accent, if bead < left { 0.9 } else { 0.16 }));
        }
    }

    /// The key of what the mover's plate calls out.
    fn call(&self, side: Side, scene: &Scene) -> &'static str {
        match (side, self.opponent) {
            _ if scene.misses_rival => "duel.gems.waiting",
            (Side::Second, Opponent::Computer(_)) => "duel.gems.thinking",
            // The plate may be the far friend's.
            (_, Opponent::Afar) => "duel.gems.to-move",
            _ if self.goes_again => "duel.gems.again",
            _ => "duel.gems.turn",
        }
    }
}
