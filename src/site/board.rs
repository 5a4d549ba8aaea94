//! A game's picture on any canvas, sharp at any size and pixel ratio.

use crate::{
    engine::{
        game::{rules::Rules, setup::Setup},
        log::run::Run,
    },
    games,
    stage::{
        dom::{self, El},
        input::Pointer,
        look::SAMPLE,
        motion::Point,
        paint::{Area, Paint},
        skin::Skin,
        view::{AnyView, Cues, Game, Scene},
    },
};
use wasm_bindgen::JsCast;

/// Beyond this many device pixels a side, a canvas costs more than an eye can see.
const MAX_PIXELS: f32 = 3000.0;

pub struct Board {
    canvas: El,
    paint: Option<Paint>,
    bounds: Area,
    /// CSS pixels a unit, and device pixels a CSS pixel.
    unit: f32,
    ratio: f32,
}

impl Board {
    pub fn mount(canvas: El) -> Self {
        Self { canvas, paint: None, bounds: [1.0; 4], unit: 1.0, ratio: 1.0 }
    }

    /// CSS pixels a unit of the view.
    pub fn unit(&self) -> f32 {
        self.unit
    }

    pub fn bounds(&self) -> Area {
        self.bounds
    }

    /// Copies its picture into an area of another.
    pub fn stamp(&self, onto: &Paint, area: Area) {
        onto.image(self.canvas.0.unchecked_ref(), area);
    }

    /// Appends a picture of one cell, which is `side` CSS pixels across.
    pub fn cut_out(&self, parent: &El, (x, y): Point, side: f32) -> Board {
        let mut cell = Board::mount(parent.add("canvas", ""));
        cell.fit([x, y, 1.0, 1.0], (side, side));
        cell.paint.iter().for_each(|paint| self.stamp(paint, self.bounds));
        cell
    }

    /// Makes the canvas as large as fits in `room`. Returns whether that wiped it.
    pub fn fit(&mut self, bounds: Area, room: Point) -> bool {
        let [_, _, width, height] = bounds;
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
    pub fn draw(
        &self,
        view: &mut AnyView,
        game: &dyn Rules,
        scene: &Scene,
        cues: &mut Cues,
    ) -> bool {
        self.paint.as_ref().is_some_and(|paint| {
            paint.skin.set(scene.skin);
            paint.begin();
            view.draw(game, paint, scene, cues)
        })
    }

    /// Takes the pieces off the picture.
    pub fn veil(&self) {
        self.paint.iter().for_each(Paint::veil);
    }

    /// A point of the window, in the view's units.
    pub fn pointer(&self, (x, y): Point, time_ms: f64) -> Pointer {
        let [left, top, ..] = self.canvas.area();
        let at = (self.bounds[0] + (x - left) / self.unit, self.bounds[1] + (y - top) / self.unit);
        Pointer { at, pixels: self.unit, time_ms, finger: 0 }
    }
}

impl Drop for Board {
    /// Safari counts a canvas against its memory limit until it is collected, which can be late.
    fn drop(&mut self) {
        self.canvas.set("width", "0").set("height", "0");
    }
}

/// Appends a picture of a few of a game's pieces, which is `side` CSS pixels across.
pub fn add_sample(parent: &El, game: &Game, skin: Skin, side: f32) -> Option<Board> {
    let mut board = Board::mount(parent.add("canvas", ""));
    board.fit(SAMPLE, (side, side));
    let paint = board.paint.take()?;
    paint.skin.set(skin);
    (games::part_of(game.spec)?.wardrobe.draw_sample)(&paint);
    Some(board)
}

/// A small picture in which nothing moves.
pub struct Still {
    pub board: Board,
    view: Box<AnyView>,
}

impl Still {
    pub fn mount(setup: &Setup, canvas: El) -> Option<Self> {
        let view = (games::part_of(setup.spec)?.new_view)(setup.mode);
        Some(Self { board: Board::mount(canvas), view })
    }

    /// Appends a canvas to `parent`, and draws on it once.
    pub fn add(parent: &El, run: &Run, room: Point, scene: &Scene) -> Option<Self> {
        let mut still = Self::mount(&run.setup, parent.add("canvas", ""))?;
        still.draw(run.game(), room, scene);
        still.board.forget_pictures();
        Some(still)
    }

    pub fn draw(&mut self, rules: &dyn Rules, room: Point, scene: &Scene) {
        self.board.fit(self.view.bounds(rules, true), room);
        self.board.draw(
            &mut *self.view,
            rules,
            &Scene { calm: true, is_picture: true, ..*scene },
            &mut Cues::default(),
        );
    }

    /// For a game that may have another backdrop than the last.
    pub fn draw_anew(&mut self, rules: &dyn Rules, room: Point, scene: &Scene) {
        self.board.forget_pictures();
        self.view.jumped();
        self.draw(rules, room, scene);
    }

    pub fn veil(&self) {
        self.board.veil();
    }
}
