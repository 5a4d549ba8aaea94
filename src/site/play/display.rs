//! A game's view on a canvas, sharp at any size and pixel ratio.

use crate::{
    engine::rules::Rules,
    stage::{
        dom::{self, El},
        input::Pointer,
        motion::Point,
        paint::{Area, Paint},
        view::{AnyView, Cues, Game, Scene},
    },
};
use wasm_bindgen::JsCast;

/// Beyond this many device pixels a side, a canvas costs more than an eye can see.
const MAX_PIXELS: f32 = 3000.0;

pub struct Display {
    pub view: Box<dyn AnyView>,
    canvas: El,
    paint: Option<Paint>,
    pub bounds: Area,
    /// CSS pixels a unit, and device pixels a CSS pixel.
    pub unit: f32,
    ratio: f32,
}

impl Display {
    pub fn new(game: &Game, canvas: El) -> Self {
        Self {
            view: (game.new_view)(),
            canvas,
            paint: None,
            bounds: [1.0; 4],
            unit: 1.0,
            ratio: 1.0,
        }
    }

    /// Makes the canvas as large as fits in `room`. Returns whether that wiped it.
    pub fn fit(&mut self, game: &dyn Rules, room: Point, upright: bool) -> bool {
        let bounds @ [_, _, width, height] = self.view.bounds(game, upright);
        let unit = (room.0 / width).min(room.1 / height).max(0.5);
        let ratio = dom::window().device_pixel_ratio() as f32;
        let ratio = ratio.min(MAX_PIXELS / (unit * width.max(height))).max(ratio.min(1.0));
        if self.paint.is_some() && (bounds, unit, ratio) == (self.bounds, self.unit, self.ratio) {
            return false;
        }
        let paint = Paint::new(self.canvas.0.clone().unchecked_into(), bounds, unit * ratio);
        self.canvas.style("--width", paint.canvas.width() as f32 / ratio);
        self.canvas.style("--height", paint.canvas.height() as f32 / ratio);
        (self.paint, self.bounds, self.unit, self.ratio) = (Some(paint), bounds, unit, ratio);
        true
    }

    /// Cached sprites do not survive the loss of a graphics context. `fit` must follow.
    pub fn forget_pictures(&mut self) {
        self.paint = None;
    }

    /// Returns whether anything is still moving.
    pub fn draw(&mut self, game: &dyn Rules, scene: &Scene, cues: &mut Cues) -> bool {
        self.paint.as_ref().is_some_and(|paint| {
            paint.begin();
            self.view.draw(game, paint, scene, cues)
        })
    }

    /// Draws a small picture in which nothing moves.
    pub fn draw_still(&mut self, game: &dyn Rules, room: Point, scene: &Scene) {
        self.fit(game, room, true);
        self.draw(game, scene, &mut Cues::default());
    }

    /// A point of the window, in the view's units.
    pub fn pointer(&self, (x, y): Point, time_ms: f64) -> Pointer {
        let [left, top, ..] = self.canvas.area();
        let at = (self.bounds[0] + (x - left) / self.unit, self.bounds[1] + (y - top) / self.unit);
        Pointer { at, pixels: self.unit, time_ms }
    }
}
