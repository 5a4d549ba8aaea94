//! The blocks, the well and its side panels. Row 0 is the top row in view, and y runs down.

use super::{
    looks::{self, LOOKS},
    piece::{Piece, Shape},
    rules::{Blocks, GARBAGE},
    well::{VISIBLE_ROWS, WIDTH},
};
use crate::stage::{
    motion::{Point, point, unit},
    paint::{Area, BLACK, Colour, Paint, fade, mix, shade},
    skin::Skin,
    words::word,
};

const GARBAGE_COLOUR: Colour = 0x69728f;
const DANGER: Colour = 0xff2d46;
/// Where the sprite numbers of the ghosts and of the haloes start.
const GHOSTS: u32 = 16;
const HALOES: u32 = 32;
/// The hue of each level's light, in degrees. None is red, which is kept for danger.
const HUES: [u16; 6] = [190, 275, 155, 315, 225, 35];

const WIDE: f32 = WIDTH as f32;
const DEEP: f32 = VISIBLE_ROWS as f32;
/// The rows shown above the well's rim.
const HEADROOM: f32 = 1.5;
pub const WELL: Area = [0.0, -HEADROOM, WIDE, DEEP + HEADROOM];
/// The neon's path, just outside the well, and how far its glow reaches beyond that.
const FRAME: Area = [-0.08, -HEADROOM - 0.08, WIDE + 0.16, DEEP + HEADROOM + 0.16];
const GLOW: f32 = 0.2;
const WALL: f32 = 0.08 + GLOW;
const GAP: f32 = 0.15;
/// The height of a piece's row in a panel, as a part of the panel's width.
const PANEL_ROW: f32 = 0.68;

pub fn colour(skin: Skin, number: u8) -> Colour {
    skin.palette.get(usize::from(number.saturating_sub(1))).copied().unwrap_or(GARBAGE_COLOUR)
}

/// The city takes its light from this too.
pub fn hue(level: u32) -> f32 {
    HUES[level.saturating_sub(1) as usize % HUES.len()].into()
}

/// The neon colour of a level.
pub fn light(level: u32) -> Colour {
    let channel = |peak: f32| {
        let away = (((hue(level) - peak + 540.0) / 360.0).fract() - 0.5).abs() * 360.0;
        (70.0 + 185.0 * unit(2.0 - away / 60.0)) as u32
    };
    channel(0.0) << 16 | channel(120.0) << 8 | channel(240.0)
}

/// The corner of one of the rules' cells, whose y runs up.
pub fn corner((x, y): (i8, i8)) -> Point {
    (x.into(), DEEP - 1.0 - f32::from(y))
}

fn panel_width(upright: bool) -> f32 {
    if upright { 3.1 } else { 4.2 }
}

/// An upright screen has one side panel, which leaves more width for the well.
pub fn bounds(has_panels: bool, upright: bool) -> Area {
    let panel = if has_panels { panel_width(upright) + GAP + 0.05 } else { 0.0 };
    let left = WALL + if upright { 0.0 } else { panel };
    [-left, -HEADROOM - WALL, left + WIDE + WALL + panel, DEEP + HEADROOM + 2.0 * WALL]
}

pub fn block(paint: &Paint, number: u8, at: Point, size: f32) {
    paint.sprite(number.into(), at, size, |paint, id| {
        let face = colour(paint.skin.get(), id as u8);
        if id == u32::from(GARBAGE) {
            looks::slab(paint, face);
            paint.path("M26 54 54 26M46 72 74 44", 7.0, fade(BLACK, 0.28));
        } else {
            LOOKS.of(paint)(paint, face);
        }
    });
}

pub fn sample(paint: &Paint) {
    for (cell, number) in (0..).zip([3, 3, 3, 6, 3, 2, 6, 6, 2]) {
        block(paint, number, point((cell % 3, cell / 3)), 1.0);
    }
}

/// The light that one cell of the falling piece sheds.
pub fn halo(paint: &Paint, number: u8, at: Point) {
    paint.sprite(HALOES + u32::from(number), at, 2.6, |paint, id| {
        paint.glow((50.0, 50.0), 50.0, colour(paint.skin.get(), (id - HALOES) as u8), 0.3);
    });
}

/// One cell of where the falling piece would land.
pub fn ghost_block(paint: &Paint, number: u8, at: Point) {
    paint.sprite(GHOSTS + u32::from(number), at, 1.0, |paint, id| {
        let (area, colour) =
            ([8.0, 8.0, 84.0, 84.0], colour(paint.skin.get(), (id - GHOSTS) as u8));
        paint.round(area, 12.0, fade(colour, 0.16));
        paint.outline(area, 12.0, 7.0, fade(colour, 0.75));
    });
}

/// A tube of neon round an area.
fn neon(paint: &Paint, area: Area, colour: Colour) {
    paint.outline(area, 0.3, 2.0 * GLOW, fade(colour, 0.18));
    paint.outline(area, 0.3, 0.24, fade(colour, 0.35));
    paint.outline(area, 0.3, 0.14, colour);
    paint.outline(area, 0.3, 0.045, shade(colour, 0.65));
}

fn night(dark: bool) -> Colour {
    if dark { 0x080a1a } else { 0x141838 }
}

/// The empty well and panels, in the level's light.
pub fn furniture(paint: &Paint, game: &Blocks, upright: bool, dark: bool) {
    empty_well(paint, light(game.level()), dark);
    if game.modern {
        empty_panels(paint, light(game.level()), upright, dark);
    }
}

pub fn empty_well(paint: &Paint, light: Colour, dark: bool) {
    let night = night(dark);
    paint.blend(FRAME, 0.3, &[night, night, mix(night, light, 0.04), mix(night, light, 0.2)]);
    paint.line((0.0, 0.0), (WIDE, 0.0), 0.04, fade(light, 0.6));
    if paint.skin.get().grid {
        for x in 1..WIDTH {
            paint.line((x as f32, 0.0), (x as f32, DEEP), 0.04, fade(light, 0.1));
        }
        for y in 1..VISIBLE_ROWS {
            paint.line((0.0, y as f32), (WIDE, y as f32), 0.04, fade(light, 0.08));
        }
    }
    paint.clipped(FRAME, 0.3, &|| {
        for spill in 1..8 {
            paint.outline(FRAME, 0.3, 0.25 * spill as f32, fade(light, 0.03));
        }
    });
    neon(paint, FRAME, light);
}

pub fn empty_panels(paint: &Paint, light: Colour, upright: bool, dark: bool) {
    let night = night(dark);
    for (area @ [x, y, width, _], title) in
        panels(upright).into_iter().zip(["blocks.hold", "blocks.next"])
    {
        paint.blend(area, 0.35, &[mix(night, light, 0.16), night, night]);
        paint.outline(area, 0.35, 0.06, mix(night, light, 0.55));
        paint.text(word(title), (x + width / 2.0, y + 0.65), 0.62, shade(light, 0.65), None);
    }
}

/// `danger` runs up to 1 as the stack nears the rim.
pub fn warning(paint: &Paint, danger: f32) {
    paint.blend(
        [0.0, -HEADROOM, WIDE, 8.0],
        0.2,
        &[fade(DANGER, 0.45 * danger), fade(DANGER, 0.0)],
    );
    neon(paint, FRAME, DANGER);
    // Hazard stripes, so that the warning does not rest on colour.
    for x in 0..WIDTH {
        let x = x as f32;
        let stripe = [(x, 0.0), (x + 0.4, -0.4), (x + 0.9, -0.4), (x + 0.5, 0.0)];
        paint.polygon(&stripe, fade(DANGER, 0.4 + 0.6 * danger));
    }
}

/// The panels of the held piece and of the queue.
fn panels(upright: bool) -> [Area; 2] {
    let (width, right) = (panel_width(upright), WIDE + WALL + GAP);
    let (top, row) = (FRAME[1], width * PANEL_ROW);
    [
        [if upright { right } else { -WALL - GAP - width }, top, width, 1.2 + row],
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
