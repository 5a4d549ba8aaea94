//! What the gems are made of. Every look keeps each kind's colour and silhouette.

use super::{
    art::{corners, lit},
    board::KINDS,
};
use crate::stage::{
    effects::sparkle,
    look::Looks,
    motion::{Point, between},
    paint::{BLACK, Colour, GOLD, Paint, WHITE, fade},
};

/// Draws a gem of a kind, in a square of side 100.
type Material = fn(&Paint, usize);

pub static LOOKS: Looks<Material> =
    Looks([(0, cut), (6, sweet), (45, paper), (130, neon), (260, crown_jewel)]);

fn middle(corners: &[Point]) -> Point {
    (49.0, corners.iter().map(|corner| corner.1).sum::<f32>() / corners.len() as f32)
}

/// A kind's corners, drawn in to `size` of their reach.
fn shrunk(kind: usize, size: f32) -> Vec<Point> {
    let corners = corners(kind);
    corners.iter().map(|&corner| between(middle(&corners), corner, size)).collect()
}

fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

fn trace(paint: &Paint, corners: &[Point], width: f32, colour: Colour) {
    edges(corners).for_each(|(a, b)| paint.line(a, b, width, colour));
}

/// Filled, and grown by half of `width`, which rounds its corners.
fn plump(paint: &Paint, corners: &[Point], width: f32, colour: Colour) {
    paint.polygon(corners, colour);
    trace(paint, corners, width, colour);
}

/// How much an edge faces the top left, from −1 to 1.
fn light_on(a: Point, b: Point) -> f32 {
    let (dx, dy) = (b.0 - a.0, b.1 - a.1);
    (0.72 * dx - 0.4 * dy) / (dx * dx + dy * dy).sqrt()
}

/// Each edge gets a facet. `tint` gives the kind whose colour that has.
fn facets(paint: &Paint, kind: usize, tint: &dyn Fn(usize) -> usize) {
    let (corners, table) = (corners(kind), shrunk(kind, 0.54));
    paint.placed((0.0, 5.0), 1.0, 0.0, &|| paint.polygon(&corners, fade(BLACK, 0.55)));
    trace(paint, &corners, 3.0, lit(kind, -0.9));
    paint.polygon(&corners, lit(kind, 0.0));
    for (index, ((a, b), (inner_a, inner_b))) in edges(&corners).zip(edges(&table)).enumerate() {
        let (light, kind) = (light_on(a, b), tint(index));
        paint.polygon(&[a, b, inner_b, inner_a], lit(kind, light - 0.15));
        paint.polygon(&[between(a, b, 0.5), inner_b, inner_a], lit(kind, light + 0.2));
        // Seen through the table, the facets behind are lit from the other side.
        paint.polygon(&[inner_a, inner_b, middle(&corners)], lit(kind, 0.18 - 0.35 * light));
        paint.line(inner_a, inner_b, 1.2, fade(WHITE, 0.4 + 0.4 * light));
    }
    sparkle(paint, table[table.len() - 1], 12.0, WHITE);
}

/// It is the same in every look.
pub(super) fn prism(paint: &Paint) {
    paint.glow((50.0, 52.0), 50.0, WHITE, 1.0);
    facets(paint, KINDS.into(), &|edge| edge / 2);
    paint.glow((49.0, 49.0), 26.0, WHITE, 1.0);
    sparkle(paint, (49.0, 49.0), 30.0, WHITE);
}

fn cut(paint: &Paint, kind: usize) {
    facets(paint, kind, &|_| kind);
}

fn sweet(paint: &Paint, kind: usize) {
    let (x, y) = middle(&corners(kind));
    paint
        .placed((0.0, 4.0), 1.0, 0.0, &|| plump(paint, &shrunk(kind, 0.82), 15.0, lit(kind, -0.8)));
    plump(paint, &shrunk(kind, 0.82), 15.0, lit(kind, -0.1));
    plump(paint, &shrunk(kind, 0.62), 15.0, lit(kind, 0.2));
    paint.placed((x, y), 1.0, 0.0, &|| {
        paint.path("M0 0c4-4 9 2 5 7-5 6-16 2-16-7 0-13 18-17 25-6", 4.5, fade(WHITE, 0.85));
    });
}

/// Folded to a point.
fn paper(paint: &Paint, kind: usize) {
    let corners = corners(kind);
    paint.placed((3.0, 4.0), 1.0, 0.0, &|| paint.polygon(&corners, fade(BLACK, 0.5)));
    paint.polygon(&corners, lit(kind, 0.2));
    for (a, b) in edges(&corners) {
        let (half, light) = (between(a, b, 0.5), 0.3 * light_on(a, b));
        paint.polygon(&[a, half, middle(&corners)], lit(kind, light + 0.45));
        paint.polygon(&[half, b, middle(&corners)], lit(kind, light - 0.05));
    }
}

fn neon(paint: &Paint, kind: usize) {
    let tube = shrunk(kind, 0.86);
    plump(paint, &tube, 14.0, lit(kind, -0.75));
    trace(paint, &tube, 9.0, lit(kind, 0.1));
    trace(paint, &tube, 3.0, lit(kind, 1.0));
    plump(paint, &shrunk(kind, 0.3), 5.0, lit(kind, 0.3));
}

fn crown_jewel(paint: &Paint, kind: usize) {
    let setting = shrunk(kind, 0.94);
    plump(paint, &setting, 10.0, 0x6a4010);
    trace(paint, &setting, 6.5, GOLD);
    let (x, y) = middle(&setting);
    paint.placed((0.14 * x, 0.14 * y), 0.86, 0.0, &|| cut(paint, kind));
    setting.iter().for_each(|&corner| paint.disc(corner, 4.2, 0xfff8e0));
}
