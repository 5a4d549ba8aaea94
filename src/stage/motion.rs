//! The arithmetic of animation. Progress runs from 0 to 1.

pub type Point = (f32, f32);

/// `clamp` would pull float printing into the page for the sake of its panic message.
pub fn within(value: f32, lowest: f32, highest: f32) -> f32 {
    value.max(lowest).min(highest)
}

pub fn unit(value: f32) -> f32 {
    within(value, 0.0, 1.0)
}

/// The progress of something that starts at `start_ms` and takes `length_ms`.
pub fn progress(age_ms: f32, start_ms: f32, length_ms: f32) -> f32 {
    unit((age_ms - start_ms) / length_ms)
}

pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t) * (1.0 - t) * (1.0 - t)
}

/// Rises to 1 half way, and returns.
pub fn arch(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}

/// Passes 1 on its way there, as a spring does.
pub fn overshoot(t: f32) -> f32 {
    ease_out(t) + 0.17 * arch(t)
}

/// A number from 0 to 1 that looks random, and is always the same for the same `seed`.
pub fn scatter(seed: u32) -> f32 {
    let mixed = (seed + 1).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65536.0
}

pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

pub fn between(from: Point, to: Point, t: f32) -> Point {
    (lerp(from.0, to.0, t), lerp(from.1, to.1, t))
}

/// A cell's top left corner, from `Grid::xy` or `Dir::offset`.
pub fn point((x, y): (i32, i32)) -> Point {
    (x as f32, y as f32)
}

pub fn centre((x, y): Point) -> Point {
    (x + 0.5, y + 0.5)
}
