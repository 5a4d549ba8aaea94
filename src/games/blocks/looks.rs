//! What the blocks are made of. Their colours are the player's own, whatever the look.

use crate::stage::{
    effects::sparkle,
    look::Looks,
    paint::{BLACK, Colour, GOLD, Paint, WHITE, fade, shade},
};

/// Draws a block of a colour, in a square of side 100.
type Material = fn(&Paint, Colour);

pub static LOOKS: Looks<Material> =
    Looks([(0, glass), (1, jelly), (12, bricks), (30, neon), (50, jewel)]);

pub(super) fn slab(paint: &Paint, face: Colour) {
    paint.blend([2.0, 2.0, 96.0, 96.0], 14.0, &[shade(face, 0.55), face, shade(face, -0.45)]);
    paint.blend([7.0, 8.0, 86.0, 82.0], 10.0, &[shade(face, 0.05), shade(face, -0.22)]);
}

/// With a lamp inside.
fn glass(paint: &Paint, face: Colour) {
    slab(paint, face);
    paint.blend([22.0, 23.0, 56.0, 54.0], 8.0, &[face, shade(face, 0.38)]);
    paint.path("M15 34V22Q15 16 21 16H36", 6.0, fade(WHITE, 0.6));
}

fn jelly(paint: &Paint, face: Colour) {
    paint.blend([1.0, 1.0, 98.0, 98.0], 34.0, &[shade(face, -0.1), face, shade(face, 0.4)]);
    paint.blend([16.0, 8.0, 68.0, 36.0], 18.0, &[fade(WHITE, 0.8), fade(WHITE, 0.05)]);
    paint.path("M28 82Q50 92 72 82", 6.0, fade(WHITE, 0.5));
}

fn bricks(paint: &Paint, face: Colour) {
    paint.rect([1.0, 1.0, 98.0, 98.0], shade(face, -0.5));
    for area in [
        [4.0, 4.0, 58.0, 43.0],
        [68.0, 4.0, 28.0, 43.0],
        [4.0, 53.0, 28.0, 43.0],
        [38.0, 53.0, 58.0, 43.0],
    ] {
        paint.blend(area, 3.0, &[shade(face, 0.45), face, face, shade(face, -0.15)]);
    }
}

fn neon(paint: &Paint, face: Colour) {
    let tube = [13.0, 13.0, 74.0, 74.0];
    paint.round([1.0, 1.0, 98.0, 98.0], 24.0, shade(face, -0.5));
    for (width, colour) in [(21.0, fade(face, 0.55)), (13.0, face), (4.5, shade(face, 0.8))] {
        paint.outline(tube, 14.0, width, colour);
    }
    paint.disc((50.0, 50.0), 9.0, shade(face, 0.4));
}

/// Set in gold.
fn jewel(paint: &Paint, face: Colour) {
    paint.blend([1.0, 1.0, 98.0, 98.0], 8.0, &[0xfff2c0, GOLD, 0xa06818]);
    paint.round([7.0, 7.0, 86.0, 86.0], 4.0, fade(BLACK, 0.6));
    let facets = [
        ("M9 9H91L50 50Z", 0.55),
        ("M9 9V91L50 50Z", 0.2),
        ("M91 9V91L50 50Z", -0.2),
        ("M9 91H91L50 50Z", -0.42),
    ];
    facets.iter().for_each(|&(facet, light)| paint.path(facet, 0.0, shade(face, light)));
    paint.blend([28.0, 28.0, 44.0, 44.0], 0.0, &[face, shade(face, 0.3)]);
    sparkle(paint, (28.0, 28.0), 16.0, WHITE);
}
