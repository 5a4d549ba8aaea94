//! What a duel adds to the garden: two coats, a plate for each seat, and the snakes' name tags.

use super::rules::{Duel, GRID, ROUND_TICKS};
use crate::{
    engine::{
        game::{grid::Dir, seat::Side},
        log::clock::{TICKS_PER_SECOND, countdown_text},
    },
    games::snake::{
        art::{self, DOT, DOTS, Dot, Picture},
        creature::{Coat, Markings},
        game::Snake,
    },
    stage::{
        motion::Point,
        paint::{Area, BLACK, CORAL, Colour, GOLD, Paint, WHITE, shade},
        seating::{Seating, with_plates},
        seats::{SEAT_COLOURS, seat_name},
    },
};

/// The first is spotted. The second has bands, and horns.
pub const COATS: [Coat; 2] = [
    Coat { skin: SEAT_COLOURS[0], belly: 0x1c78d6, ..Coat::USUAL },
    Coat { skin: SEAT_COLOURS[1], markings: Markings::Bands, crest: "cc#/#cc#/.##", ..Coat::USUAL },
];
/// The time from which the clock warns.
pub const LAST_TICKS: u32 = 5 * TICKS_PER_SECOND;

const SIDE: i32 = GRID.width as i32 * DOTS;
/// The height of a seat's plate.
const PLATE: f32 = 12.0 * DOT;
const TEXT: f32 = 0.8;
const CROWN: Picture = "p..p..p/pp.p.pp/ppppppp/ppppppp/vvvvvvv";

pub fn bounds() -> Area {
    with_plates(art::bounds(GRID), PLATE)
}

pub fn ground(paint: &Paint, dark: bool) {
    paint.rect(bounds(), art::BORDER);
    art::ground(paint, &Snake::new(GRID, 0, 0), dark);
}

fn in_cells((x, y): Dot) -> Point {
    (x as f32 * DOT, y as f32 * DOT)
}

/// Along a seat's own edge: its snake, name and apples, and the time that is left.
pub fn plates(paint: &Paint, game: &Duel, seating: Seating) {
    let text = |text: &str, x, colour| paint.text(text, in_cells((x, 0)), TEXT, colour, None);
    seating.draw_plates(paint, art::bounds(GRID), PLATE, &|side| {
        let [own, other] = [side, side.other()].map(|side| u64::from(game.snakes[side].eaten));
        art::fill(paint, (-SIDE / 2, -4), 4, 8, art::INK);
        art::fill(paint, (-SIDE / 2, -3), 4, 6, COATS[side].skin);
        COATS[side].draw_portrait(paint, (-60, -4), Dir::Right);
        text(seat_name(game.opponent, side), -33, shade(SEAT_COLOURS[side], 0.35));
        art::stamp(paint, art::FRUIT, (-14, -4));
        text(&own.to_string(), 0, WHITE);
        if own > other {
            art::tinted(paint, CROWN, GOLD, &art::from((6, -3)));
        }
        let ticks = game.ticks_left();
        let colour = if ticks <= LAST_TICKS { CORAL } else { art::CREAM };
        art::fill(paint, (17, -2), 27, 4, shade(art::BORDER, 0.14));
        art::fill(paint, (17, -2), (27 * ticks).div_ceil(ROUND_TICKS) as i32, 4, colour);
        text(&countdown_text(ticks), 54, colour);
    });
}

/// A seat's name, pointing at its snake from that seat's own edge.
pub fn tag(paint: &Paint, game: &Duel, side: Side, seating: Seating) {
    let ((x, y), outwards) = (art::corner(GRID, game.snakes[side].head()), [1, -1][side]);
    let (x, y, colour) = (x + DOTS / 2, y + DOTS / 2 + 15 * outwards, SEAT_COLOURS[side]);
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
