//! What a duel adds to the garden: the round's time, the leader's crown, and the name tags.

use super::rules::{Duel, GRID, ROUND_TICKS};
use crate::{
    engine::{game::seat::Side, log::clock::TICKS_PER_SECOND},
    games::snake::{
        art::{self, DOT, DOTS, Dot, Picture},
        creature::Coat,
        game::Snake,
    },
    stage::{
        motion::Point,
        paint::{Area, BLACK, CORAL, Colour, GOLD, Paint, shade},
        seating::Seating,
        seats::seat_name,
    },
};

/// The time from which the clock warns.
pub const LAST_TICKS: u32 = 5 * TICKS_PER_SECOND;

const SIDE: i32 = GRID.width as i32 * DOTS;
/// The height of the strip for the time, in dots.
const STRIP: i32 = 6;
const TEXT: f32 = 0.8;
const CROWN: Picture = "#...#...#/p#.#p#.#p/pp#ppp#pp/ppppppppp/vvvvvvvvv/#########";

pub fn bounds() -> Area {
    let ([left, top, width, height], strip) = (art::bounds(GRID), STRIP as f32 * DOT);
    [left, top - strip, width, height + strip]
}

pub fn ground(paint: &Paint, dark: bool) {
    paint.rect(bounds(), art::BORDER);
    art::ground(paint, &Snake::new(GRID, 0, 0), dark);
}

fn in_cells((x, y): Dot) -> Point {
    (x as f32 * DOT, y as f32 * DOT)
}

/// It burns down from both ends, so it reads the same from either side of the table.
pub fn time(paint: &Paint, game: &Duel) {
    let ticks = game.ticks_left();
    let half = (SIDE as u32 / 2 * ticks).div_ceil(ROUND_TICKS) as i32;
    let colour = if ticks <= LAST_TICKS { CORAL } else { art::CREAM };
    art::fill(paint, (0, 1 - STRIP), SIDE, 3, shade(art::BORDER, 0.14));
    art::fill(paint, (SIDE / 2 - half, 1 - STRIP), 2 * half, 3, colour);
}

/// On the snake that would take the round if time ran out now.
pub fn crown(paint: &Paint, (x, y): Dot) {
    art::tinted(paint, CROWN, GOLD, &art::from((x, y - 7)));
}

/// A seat's name, pointing at its snake from that seat's own edge.
pub fn tag(paint: &Paint, game: &Duel, side: Side, seating: Seating) {
    let ((x, y), outwards) = (art::corner(GRID, game.snakes[side].head()), [1, -1][side]);
    let (x, y, colour) = (
        x + DOTS / 2,
        y + DOTS / 2 + 15 * outwards,
        Coat::of_seat(side, paint.skin.get().look).skin,
    );
    let label = |grown: i32, colour: Colour| {
        art::fill(paint, (x - 17 - grown, y - 5 - grown), 34 + 2 * grown, 10 + 2 * grown, colour);
        for row in 0..3 {
            let (half, top) = (3 - row + grown, y - outwards * (5 + row + grown) - [1, 0][side]);
            art::fill(paint, (x - half, top), 2 * half, 1, colour);
        }
    };
    label(1, art::INK);
    label(0, colour);
    paint.placed(in_cells((x, y)), 1.0, seating.turns(side), &|| {
        paint.text(seat_name(game.opponent, side), (0.0, 0.0), TEXT, BLACK, None);
    });
}
