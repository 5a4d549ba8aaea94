//! Flourishes that any board can throw: shards, ripples, rising labels, a shake, and hint arrows.

use super::{
    motion::{Point, arch, ease_out, overshoot, progress, scatter},
    paint::{BLACK, Colour, Paint, WHITE, around, fade},
    view::Scene,
};
use crate::engine::game::grid::Dir;

const MAX_SHARDS: usize = 100;
const SHARD_MS: f32 = 650.0;
/// The same for every label, so that a stack of them stays apart.
const LABEL_RISE: f32 = 0.22;
const SHAKE_MS: f32 = 170.0;
const RIPPLE_MS: f32 = 420.0;

/// What a spray is made of.
#[derive(Clone, Copy)]
pub enum Grain {
    Splinter,
    Spark,
    /// Squares that keep to a grid of their own size, for pixel art.
    Dot,
}

struct Shard {
    grain: Grain,
    from: Point,
    /// The distance covered in a lifetime, before gravity.
    throw: Point,
    size: f32,
    colour: Colour,
    age: f32,
}

struct Ripple {
    at: Point,
    radius: f32,
    colour: Colour,
    age: f32,
}

struct Label {
    text: String,
    at: Point,
    size: f32,
    colour: Colour,
    age: f32,
    life: f32,
}

#[derive(Default)]
pub struct Effects {
    shards: Vec<Shard>,
    ripples: Vec<Ripple>,
    labels: Vec<Label>,
    shake: Point,
    shake_left: f32,
    /// Seeds the scatter, which should not depend on the game's own random draws.
    throws: u16,
}

impl Effects {
    pub fn burst(&mut self, from: Point, count: usize, size: f32, colour: Colour) {
        self.spray(Grain::Splinter, from, count, size, colour);
    }

    pub fn spray(&mut self, grain: Grain, from: Point, count: usize, size: f32, colour: Colour) {
        for _ in 0..count.min(MAX_SHARDS - self.shards.len()) {
            let throw = (self.scatter() * size * 14.0, (self.scatter() - 0.8) * size * 12.0);
            self.shards.push(Shard { grain, from, throw, size, colour, age: 0.0 });
        }
    }

    pub fn ripple(&mut self, at: Point, radius: f32, colour: Colour) {
        if self.ripples.len() < 8 {
            self.ripples.push(Ripple { at, radius, colour, age: 0.0 });
        }
    }

    /// A word or number that pops up and drifts away. Longer texts stay longer.
    pub fn label(&mut self, text: &str, at: Point, size: f32, colour: Colour) {
        if self.labels.len() >= 8 {
            self.labels.remove(0);
        }
        self.labels.push(Label { text: text.into(), at, size, colour, age: 0.0, life: 0.0 });
        // Labels that come together are read together, and so leave together.
        let mut life = 450.0 + 55.0 * text.len() as f32;
        for label in self.labels.iter_mut().filter(|label| label.age == 0.0) {
            life = life.max(label.life);
            label.life = life;
        }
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
        self.ripples.retain_mut(|ripple| {
            ripple.age += scene.elapsed;
            let alive = ripple.age < RIPPLE_MS && !scene.calm;
            if alive {
                shock(paint, ripple.at, ripple.radius, ripple.age / RIPPLE_MS, ripple.colour);
            }
            alive
        });
        self.labels.retain_mut(|label| {
            label.age += scene.elapsed;
            label.draw(paint, scene.calm)
        });
        self.shake_left > 0.0 || self.shards.len() + self.ripples.len() + self.labels.len() > 0
    }

    /// A number from −1 to 1.
    fn scatter(&mut self) -> f32 {
        self.throws = self.throws.wrapping_add(1);
        2.0 * scatter(self.throws.into()) - 1.0
    }
}

impl Shard {
    fn draw(&self, paint: &Paint) {
        let t = self.age / SHARD_MS;
        let flown = 0.15 + 0.85 * ease_out(t);
        let x = self.from.0 + self.throw.0 * flown;
        let y = self.from.1 + self.throw.1 * flown + self.size * 22.0 * t * t;
        let quirk = (self.throw.0.abs() * 9.0).fract();
        let size = self.size * (0.6 + quirk) * (1.0 - t * t);
        match self.grain {
            Grain::Splinter => {
                // Narrowing and widening looks like tumbling, and costs no rotation.
                let lean = size * (2.0 * arch((t * 2.0 + quirk).fract()) - 1.0);
                let corners = [(x - lean, y - size), (x + size, y), (x - size / 2.0, y + lean)];
                paint.polygon(&corners, self.colour);
            }
            Grain::Spark => sparkle(paint, (x, y), 1.6 * size, self.colour),
            Grain::Dot => {
                let dots = |length: f32| (length / self.size).round() * self.size;
                let side = dots(1.5 * size);
                paint.rect([dots(x), dots(y), side, side], self.colour);
            }
        }
    }
}

impl Label {
    fn draw(&self, paint: &Paint, calm: bool) -> bool {
        let opacity = 1.0 - progress(self.age, self.life - 220.0, 220.0);
        let grown = if calm { 1.0 } else { 0.4 + 0.6 * overshoot(progress(self.age, 0.0, 220.0)) };
        let rise = if calm { 0.0 } else { LABEL_RISE * ease_out(progress(self.age, 0.0, 700.0)) };
        let (at, edge) = ((self.at.0, self.at.1 - rise), fade(BLACK, 0.85 * opacity * opacity));
        paint.text(&self.text, at, self.size * grown, fade(self.colour, opacity), Some(edge));
        self.age < self.life
    }
}

/// A ring of light that has spread `t` of the way to `radius`, thinning as it goes.
pub fn shock(paint: &Paint, at: Point, radius: f32, t: f32, colour: Colour) {
    let (reach, width) = (radius * (0.3 + 0.7 * ease_out(t)), 0.12 * radius * (1.01 - t));
    for (width, opacity) in [(1.8 * width, 0.15), (width, 0.25), (0.3 * width, 0.9)] {
        paint.outline(around(at, reach), reach, width, fade(colour, opacity * (1.0 - t * t)));
    }
}

/// A four-pointed glint that reaches `size` from its middle.
pub fn sparkle(paint: &Paint, at: Point, size: f32, colour: Colour) {
    paint.placed(at, size / 10.0, 0.0, &|| {
        paint.path("M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10", 0.0, colour);
    });
}

/// The coach's arrow, `length` units long.
pub fn arrow(paint: &Paint, at: Point, dir: Dir, length: f32, colour: Colour) {
    const ARROW: &str = "M0-48 38-6H15V46H-15V-6H-38Z";
    paint.placed(at, length / 100.0, f32::from(dir as u8) / 4.0, &|| {
        paint.path(ARROW, 14.0, fade(BLACK, 0.8));
        paint.path(ARROW, 5.0, colour);
        paint.path(ARROW, 0.0, colour);
        paint.path("M-26-13 0-41", 4.0, fade(WHITE, 0.7));
    });
}

/// A tick or a cross, so that a mark is told from any piece, and without colour.
pub fn sign(paint: &Paint, at: Point, size: f32, scene: &Scene) {
    let sign = if scene.mistaken { "M-22-22 22 22M22-22-22 22" } else { "M-26 2-8 20 26-20" };
    paint.disc(at, size / 2.0, fade(BLACK, 0.85));
    paint.placed(at, size / 100.0, 0.0, &|| paint.path(sign, 15.0, scene.mark_colour()));
}
