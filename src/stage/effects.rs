//! Flourishes that any board can throw: shards, rising labels, a shake, and hint arrows.

use super::{
    motion::{Point, arch, ease_out, progress},
    paint::{BLACK, Colour, Paint, fade},
    view::Scene,
};
use crate::engine::grid::Dir;

const MAX_SHARDS: usize = 100;
const SHARD_MS: f32 = 650.0;
/// The same for every label, so that a stack of them stays apart.
const LABEL_RISE: f32 = 0.22;
const SHAKE_MS: f32 = 170.0;

struct Shard {
    from: Point,
    /// The distance covered in a lifetime, before gravity.
    throw: Point,
    size: f32,
    colour: Colour,
    age: f32,
}

struct Label {
    text: String,
    at: Point,
    size: f32,
    colour: Colour,
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    shards: Vec<Shard>,
    labels: Vec<Label>,
    shake: Point,
    shake_left: f32,
    /// Scatter needs no quality, but should not depend on the game's own random draws.
    noise: u32,
}

impl Effects {
    pub fn burst(&mut self, from: Point, count: usize, size: f32, colour: Colour) {
        for _ in 0..count.min(MAX_SHARDS - self.shards.len()) {
            let throw = (self.scatter() * size * 14.0, (self.scatter() - 0.8) * size * 12.0);
            let size = size * (1.0 + 0.5 * self.scatter());
            self.shards.push(Shard { from, throw, size, colour, age: 0.0 });
        }
    }

    /// A word or number that pops up and drifts away. Longer texts stay longer.
    pub fn label(&mut self, text: &str, at: Point, size: f32, colour: Colour) {
        if self.labels.len() >= 8 {
            self.labels.remove(0);
        }
        self.labels.push(Label { text: text.into(), at, size, colour, age: 0.0 });
    }

    /// For when what they point at has moved.
    pub fn drop_labels(&mut self) {
        self.labels.clear();
    }

    /// Knocks the board this far, and lets it spring back.
    pub fn shake(&mut self, by: Point) {
        (self.shake, self.shake_left) = (by, SHAKE_MS);
    }

    /// Where the shake has the board in this frame.
    pub fn offset(&self, scene: &Scene) -> Point {
        let t = progress(self.shake_left - scene.elapsed, 0.0, SHAKE_MS);
        let reach = if scene.calm { 0.0 } else { arch(t * t) };
        (self.shake.0 * reach, self.shake.1 * reach)
    }

    /// Returns whether anything is still moving.
    pub fn draw(&mut self, paint: &Paint, scene: &Scene) -> bool {
        self.shake_left = (self.shake_left - scene.elapsed).max(0.0);
        self.shards.retain_mut(|shard| {
            shard.age += scene.elapsed;
            let alive = shard.age < SHARD_MS && !scene.calm;
            if alive {
                shard.draw(paint);
            }
            alive
        });
        self.labels.retain_mut(|label| {
            label.age += scene.elapsed;
            label.draw(paint, scene.calm)
        });
        self.shake_left > 0.0 || !self.shards.is_empty() || !self.labels.is_empty()
    }

    /// A number from −1 to 1.
    fn scatter(&mut self) -> f32 {
        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.noise >> 16) as f32 / 32768.0 - 1.0
    }
}

impl Shard {
    fn draw(&self, paint: &Paint) {
        let t = self.age / SHARD_MS;
        let flown = 0.15 + 0.85 * ease_out(t);
        let x = self.from.0 + self.throw.0 * flown;
        let y = self.from.1 + self.throw.1 * flown + self.size * 22.0 * t * t;
        // Narrowing and widening looks like tumbling, and costs no rotation.
        let size = self.size * (1.0 - t * t);
        let lean = size * (2.0 * arch((t * 2.0 + self.throw.0.abs() * 9.0).fract()) - 1.0);
        paint.polygon(
            &[(x - lean, y - size), (x + size, y), (x - size / 2.0, y + lean)],
            self.colour,
        );
    }
}

impl Label {
    fn draw(&self, paint: &Paint, calm: bool) -> bool {
        let life = 450.0 + 55.0 * self.text.len() as f32;
        let opacity = 1.0 - progress(self.age, life - 220.0, 220.0);
        let grown = if calm { 1.0 } else { 0.6 + 0.4 * ease_out(progress(self.age, 0.0, 140.0)) };
        let rise = if calm { 0.0 } else { LABEL_RISE * ease_out(progress(self.age, 0.0, 700.0)) };
        let (at, edge) = ((self.at.0, self.at.1 - rise), fade(BLACK, 0.75 * opacity * opacity));
        paint.text(&self.text, at, self.size * grown, fade(self.colour, opacity), Some(edge));
        self.age < life
    }
}

/// The coach's arrow, `length` units long.
pub fn arrow(paint: &Paint, at: Point, dir: Dir, length: f32, colour: Colour) {
    const ARROW: &str = "M0-48 38-6H15V46H-15V-6H-38Z";
    paint.placed(at, length / 100.0, f32::from(dir as u8) / 4.0, &|| {
        paint.path(ARROW, 14.0, fade(BLACK, 0.8));
        paint.path(ARROW, 5.0, colour);
        paint.path(ARROW, 0.0, colour);
    });
}
