//! What a well has only in a match: its meter, its name plate, and the bolts that it sends.

use super::rules::Versus;
use crate::{
    engine::{game::seat::Side, log::gauge::per_minute},
    games::blocks::{incoming::Incoming, well::VISIBLE_ROWS},
    stage::{
        motion::{Point, arch, between},
        paint::{Area, BLACK, Colour, GOLD, Paint, WHITE, fade, mix, shade},
        seats::{SEAT_COLOURS, seat_name},
        words::word,
    },
};

const FLOOR: f32 = VISIBLE_ROWS as f32;
/// The meter stops short of the held piece's panel.
const METER_ROWS: f32 = 17.0;
const METER: Area = [-0.76, FLOOR - METER_ROWS, 0.46, METER_ROWS];
pub const METER_FOOT: Point = (-0.53, FLOOR - 1.0);
const THREAT: Colour = 0xff2d46;
const PLATE: Area = [-4.63, FLOOR - 6.4, 3.7, 6.48];

pub fn empty_meter(paint: &Paint) {
    paint.round(METER, 0.2, fade(BLACK, 0.75));
    paint.outline(METER, 0.2, 0.04, fade(WHITE, 0.25));
}

/// A bar for each attack, as tall as the rows that it will raise.
pub fn meter(paint: &Paint, incoming: &Incoming) {
    let ([x, top, width, _], mut foot) = (METER, FLOOR);
    for &rows in incoming.attacks().iter().rev() {
        let head = (foot - rows as f32).max(top);
        if head < foot {
            paint.blend([x, head + 0.06, width, foot - head - 0.06], 0.18, &[GOLD, THREAT, THREAT]);
        }
        foot = head;
    }
    if incoming.rows() > 0 {
        let at = (x + width / 2.0 + 0.25, foot - 0.6);
        paint.text(&u64::from(incoming.rows()).to_string(), at, 0.9, WHITE, Some(BLACK));
    }
}

/// The seat's name, the rounds that it has won, and its attack a minute.
pub fn plate(paint: &Paint, game: &Versus, side: Side, ticks: u32) {
    let ([x, y, width, _], colour) = (PLATE, SEAT_COLOURS[side]);
    let middle = x + width / 2.0;
    paint.round(PLATE, 0.35, mix(BLACK, colour, 0.14));
    paint.outline(PLATE, 0.35, 0.06, mix(BLACK, colour, 0.6));
    paint.text(seat_name(game.opponent, side), (middle, y + 0.9), 0.74, shade(colour, 0.5), None);
    let (wins, needed) = (game.rounds.bout([0; 2]).tally[side], game.rounds.needed());
    for round in 0..needed {
        let at = (middle + 1.3 * (f32::from(round) - f32::from(needed - 1) / 2.0), y + 2.3);
        paint.disc(at, 0.48, colour);
        if u64::from(round) >= wins {
            paint.disc(at, 0.38, BLACK);
        }
    }
    paint.text(word("figure.apm"), (middle, y + 4.0), 0.52, shade(colour, 0.65), None);
    paint.text(
        &u64::from(per_minute(game.attack[side], ticks)).to_string(),
        (middle, y + 5.3),
        1.4,
        WHITE,
        None,
    );
}

/// An attack on its way, `t` of the way along its arc.
pub fn bolt(paint: &Paint, from: Point, to: Point, t: f32, rows: u32, colour: Colour) {
    let size = 0.5 + 0.12 * rows.min(8) as f32;
    for behind in (0..5).rev() {
        let (t, strength) = ((t - 0.05 * behind as f32).max(0.0), 1.0 - 0.18 * behind as f32);
        let (x, y) = between(from, to, t * t);
        let at = (x, y - 3.0 * arch(t));
        paint.glow(at, 2.0 * size * strength, colour, 0.8 * strength);
        paint.disc(at, 0.4 * size * strength, fade(WHITE, strength));
    }
}
