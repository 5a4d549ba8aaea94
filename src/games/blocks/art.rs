//! The blocks, the well and its side panels. Row 0 is the top row in view, and y runs down.

use super::{
    piece::{Piece, Shape},
    rules::{Blocks, GARBAGE},
    well::{VISIBLE_ROWS, WIDTH},
};
use crate::stage::{
    motion::Point,
    paint::{Area, BLACK, Colour, Paint, WHITE, fade, shade},
    words::word,
};

/// The seven pieces' colours, then garbage.
const COLOURS: [Colour; GARBAGE as usize] =
    [0xf26d5b, 0x2fc4b2, 0xf5b041, 0x9f7aea, 0x4aa8f0, 0xf06fb0, 0xa5d64c, 0x7c849c];
const DANGER: Colour = 0xff4d5e;
/// Where the ghosts' sprite numbers start.
const GHOSTS: u32 = 16;

const WIDE: f32 = WIDTH as f32;
const DEEP: f32 = VISIBLE_ROWS as f32;
/// The rows shown above the well's rim.
pub const HEADROOM: f32 = 1.5;
pub const WELL: Area = [0.0, -HEADROOM, WIDE, DEEP + HEADROOM];
const WALL: f32 = 0.22;
/// The height of a piece's row in a panel, as a part of the panel's width.
const PANEL_ROW: f32 = 0.68;

pub fn colour(number: u8) -> Colour {
    COLOURS[usize::from(number.saturating_sub(1)) % COLOURS.len()]
}

/// The corner of one of the rules' cells, whose y runs up.
pub fn corner((x, y): (i8, i8)) -> Point {
    (x.into(), DEEP - 1.0 - f32::from(y))
}

fn panel_width(upright: bool) -> f32 {
    if upright { 3.1 } else { 4.2 }
}

/// An upright screen has one side panel, which leaves more width for the well.
pub fn bounds(game: &Blocks, upright: bool) -> Area {
    let panel = if game.modern { panel_width(upright) + 0.3 } else { 0.0 };
    let left = WALL + if upright { 0.0 } else { panel };
    [-left, -HEADROOM - WALL, left + WIDE + WALL + panel, DEEP + HEADROOM + 2.0 * WALL + 0.1]
}

pub fn block(paint: &Paint, number: u8, at: Point, size: f32) {
    paint.sprite(number.into(), at, size, |paint, id| {
        let face = colour(id as u8);
        paint.round([2.0, 2.0, 96.0, 96.0], 10.0, shade(face, -0.38));
        paint.path(
            "M12 2H88Q93 2 95 5L80 20H20V80L5 95Q2 93 2 88V12Q2 2 12 2Z",
            0.0,
            shade(face, 0.2),
        );
        paint.path("M12 2H88Q93 2 95 5L80 20H20L5 5Q7 2 12 2Z", 0.0, shade(face, 0.48));
        paint.blend([16.0, 16.0, 68.0, 68.0], 5.0, &[shade(face, 0.1), shade(face, -0.1)]);
        if id == u32::from(GARBAGE) {
            paint.path("M36 64 64 36", 7.0, fade(BLACK, 0.3));
        }
    });
}

/// One cell of where the falling piece would land.
pub fn ghost_block(paint: &Paint, number: u8, at: Point) {
    paint.sprite(GHOSTS + u32::from(number), at, 1.0, |paint, id| {
        let (area, colour) = ([8.0, 8.0, 84.0, 84.0], colour((id - GHOSTS) as u8));
        paint.round(area, 12.0, fade(colour, 0.16));
        paint.outline(area, 12.0, 7.0, fade(colour, 0.75));
    });
}

/// The empty well and panels.
pub fn furniture(paint: &Paint, game: &Blocks, upright: bool, dark: bool) {
    let frame = [-WALL, -HEADROOM - WALL, WIDE + 2.0 * WALL, DEEP + HEADROOM + 2.0 * WALL];
    paint.round(frame, 0.45, if dark { 0x343b55 } else { 0xb9bfd6 });
    paint.blend(WELL, 0.25, &[0x0c0e18, 0x141829, 0x1d2440]);
    for x in (0..WIDTH).step_by(2) {
        paint.rect([x as f32, 0.0, 1.0, DEEP], fade(WHITE, 0.025));
    }
    for y in 1..VISIBLE_ROWS {
        paint.rect([0.0, y as f32, WIDE, 0.04], fade(WHITE, 0.035));
    }
    paint.rect([0.0, -0.04, WIDE, 0.07], fade(WHITE, 0.22));
    for (area @ [x, y, width, _], title) in
        panels(upright).into_iter().zip(["blocks.hold", "blocks.next"])
    {
        if game.modern {
            paint.round(area, 0.45, if dark { 0x1f2436 } else { 0x232942 });
            paint.text(word(title), (x + width / 2.0, y + 0.65), 0.5, 0xaab2cf, None);
        }
    }
}

/// `danger` runs up to 1 as the stack nears the rim.
pub fn warning(paint: &Paint, danger: f32) {
    paint.blend([0.0, 0.0, WIDE, 6.0], 0.0, &[fade(DANGER, 0.4 * danger), fade(DANGER, 0.0)]);
    // Hazard stripes, so that the warning does not rest on colour.
    for x in 0..WIDTH {
        let x = x as f32;
        let stripe = [(x, 0.0), (x + 0.4, -0.4), (x + 0.9, -0.4), (x + 0.5, 0.0)];
        paint.polygon(&stripe, fade(DANGER, 0.4 + 0.6 * danger));
    }
}

/// The panels of the held piece and of the queue.
fn panels(upright: bool) -> [Area; 2] {
    let (width, right) = (panel_width(upright), WIDE + WALL + 0.3);
    let (top, row) = (-HEADROOM - WALL, width * PANEL_ROW);
    [
        [if upright { right } else { -WALL - 0.3 - width }, top, width, 1.2 + row],
        [right, if upright { top + row + 1.5 } else { top }, width, 1.2 + 5.0 * row],
    ]
}

pub fn waiting_pieces(paint: &Paint, game: &Blocks, upright: bool) {
    let [hold, queue @ [_, _, width, _]] = panels(upright);
    let middle = |[x, y, ..]: Area, place: usize| {
        (x + width / 2.0, y + 1.05 + (place as f32 + 0.5) * width * PANEL_ROW)
    };
    if let Some(shape) = game.held {
        let number = if game.hold_used { GARBAGE } else { shape as u8 + 1 };
        small_piece(paint, shape, number, middle(hold, 0), width / 5.0);
    }
    for (place, &shape) in game.queue.iter().enumerate() {
        let size = width / if place == 0 { 5.0 } else { 6.0 };
        small_piece(paint, shape, shape as u8 + 1, middle(queue, place), size);
    }
}

fn small_piece(paint: &Paint, shape: Shape, number: u8, middle: Point, size: f32) {
    let (left, top) = match shape {
        Shape::I => (-1.0, -0.5),
        Shape::O => (-1.0, 0.0),
        _ => (-0.5, 0.0),
    };
    for (x, y) in (Piece { shape, ..Piece::default() }).cells() {
        let at = |centre: f32, cells: f32| centre + (cells + 0.5) * size - 0.5;
        let at = (at(middle.0, left + f32::from(x)), at(middle.1, top - f32::from(y)));
        block(paint, number, at, size);
    }
}
