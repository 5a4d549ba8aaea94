//! A tap belongs to what was under the finger when the player began it.

use crate::stage::{input::heading, motion::Point};

/// A tap this soon after another, and in its place, was begun before its effect could be seen.
const DOUBLE_MS: f64 = 400.0;
/// How far each strays between the halves of a double tap, in CSS pixels.
pub const FINGER_SLIP: f32 = 32.0;
pub const MOUSE_SLIP: f32 = 5.0;

/// `Thing` is what can be tapped. Two are equal if tapping them means the same.
pub struct Taps<Thing> {
    /// The latest that counted: when, where, and on what.
    last: Option<(f64, Point, Thing)>,
    is_stray: bool,
}

impl<Thing: PartialEq> Taps<Thing> {
    pub const fn new() -> Self {
        Self { last: None, is_stray: false }
    }

    /// Returns whether a press counts. It does not if it is the second of a double tap, and
    /// something else has taken the place of what the first one hit.
    pub fn press(
        &mut self,
        time_ms: f64,
        at: Point,
        slip: f32,
        thing_at: impl Fn(Point) -> Thing,
    ) -> bool {
        self.is_stray = self.last.as_ref().is_some_and(|(then, there, thing)| {
            time_ms - then < DOUBLE_MS
                && heading((at.0 - there.0, at.1 - there.1)).1 < slip
                && thing_at(*there) != *thing
        });
        if !self.is_stray {
            self.last = Some((time_ms, at, thing_at(at)));
        }
        !self.is_stray
    }

    /// Returns whether the click that ends the latest press counts. It does not if something else
    /// has come under the finger meanwhile.
    pub fn lift(&self, thing_at: impl Fn(Point) -> Thing) -> bool {
        !self.is_stray
            && self.last.as_ref().is_none_or(|(_, there, thing)| thing_at(*there) == *thing)
    }
}

impl<Thing: PartialEq> Default for Taps<Thing> {
    fn default() -> Self {
        Self::new()
    }
}
