//! Drawing on a canvas, in a view's own units.

use super::{
    dom,
    motion::{Point, lerp, unit},
    skin::Skin,
};
use std::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

/// `0xTTRRGGBB`, where `TT` is transparency, so that a plain `0xRRGGBB` is opaque.
pub type Colour = u32;
/// Left, top, width and height.
pub type Area = [f32; 4];

pub const WHITE: Colour = 0xffffff;
pub const BLACK: Colour = 0x0b0c14;
pub const GOLD: Colour = 0xffd76a;
pub const MINT: Colour = 0x5ef2c0;
pub const CORAL: Colour = 0xff8f7a;
/// Sprites and paths are drawn in a square of this side.
const ART_SIDE: f32 = 100.0;
const FONT: &str = "800 100px system-ui, Inter, 'Segoe UI', Roboto, sans-serif";

pub fn fade(colour: Colour, opacity: f32) -> Colour {
    colour & WHITE | ((255.0 * (1.0 - unit(opacity))) as u32) << 24
}

pub fn mix(from: Colour, to: Colour, t: f32) -> Colour {
    let channel = |colour: Colour, shift: u32| (colour >> shift & 255) as f32;
    let mixed = |shift| (lerp(channel(from, shift), channel(to, shift), unit(t)) as u32) << shift;
    mixed(16) | mixed(8) | mixed(0)
}

/// Lighter above 0 and darker below, reaching white at 1 and black at −1.
pub fn shade(colour: Colour, light: f32) -> Colour {
    mix(colour, if light > 0.0 { WHITE } else { BLACK }, light.abs())
}

/// The square of a cell, drawn in by `inset` on every side.
pub fn square((x, y): Point, inset: f32) -> Area {
    [x + inset, y + inset, 1.0 - 2.0 * inset, 1.0 - 2.0 * inset]
}

/// The square that reaches this far from its middle.
pub fn around((x, y): Point, reach: f32) -> Area {
    [x - reach, y - reach, 2.0 * reach, 2.0 * reach]
}

fn css(colour: Colour) -> String {
    let (rgba, mut text) = ((colour ^ 0xff00_0000).rotate_left(8), String::with_capacity(9));
    text.push('#');
    for digit in (0..8).rev() {
        text.push(b"0123456789abcdef"[(rgba >> (4 * digit) & 15) as usize].into());
    }
    text
}

fn size_in_pixels([_, _, width, height]: Area, scale: f32) -> Point {
    ((width * scale).round().max(1.0), (height * scale).round().max(1.0))
}

/// A picture that is kept off the page, to be copied.
struct Sheet {
    id: u32,
    canvas: HtmlCanvasElement,
}

impl Sheet {
    fn new(id: u32, bounds: Area, scale: f32, skin: Skin, art: &dyn Fn(&Paint)) -> Self {
        let paint = Paint::new(dom::create("canvas").0.unchecked_into(), bounds, scale);
        paint.skin.set(skin);
        art(&paint);
        Self { id, canvas: paint.canvas }
    }
}

impl Drop for Sheet {
    /// Safari counts a canvas against its memory limit until it is collected, which can be late.
    fn drop(&mut self) {
        self.canvas.set_width(0);
        self.canvas.set_height(0);
    }
}

pub struct Paint {
    pub canvas: HtmlCanvasElement,
    /// Its sprites and its backdrop are drawn once, so another skin needs a new `Paint`.
    pub skin: Cell<Skin>,
    context: CanvasRenderingContext2d,
    /// Device pixels a unit, and the pixel at which the view's origin lies.
    scale: f32,
    origin: Point,
    /// Setting the fill is slow, and most shapes share the one before.
    fill: Cell<Option<Colour>>,
    sprites: RefCell<Vec<Sheet>>,
    bounds: Area,
    backdrop: RefCell<Option<Sheet>>,
}

impl Paint {
    /// Sizes a canvas to show `bounds` at `scale` device pixels a unit.
    pub fn new(canvas: HtmlCanvasElement, bounds: Area, scale: f32) -> Self {
        let (width, height) = size_in_pixels(bounds, scale);
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        let context = canvas.get_context("2d").ok().flatten().unwrap_throw().unchecked_into();
        let origin = ((-bounds[0] * scale).round(), (-bounds[1] * scale).round());
        let (skin, fill, sprites, backdrop) = Default::default();
        let paint = Self { canvas, skin, context, scale, origin, fill, sprites, bounds, backdrop };
        paint.set_up();
        paint
    }

    /// A lost context forgets this state, and then needs a new `Paint`.
    fn set_up(&self) {
        let (context, scale) = (&self.context, f64::from(self.scale));
        let _ = context.translate(self.origin.0.into(), self.origin.1.into());
        let _ = context.scale(scale, scale);
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_font(FONT);
        context.set_text_align("center");
    }

    /// Starts a picture.
    pub fn begin(&self) {
        // A unit wider on every side, as the canvas is rounded to whole pixels.
        let [x, y, width, height] = self.bounds.map(f64::from);
        self.context.clear_rect(x - 1.0, y - 1.0, width + 2.0, height + 2.0);
    }

    /// A rectangle on whole pixels, so that neighbours meet without a seam.
    pub fn rect(&self, [x, y, width, height]: Area, colour: Colour) {
        self.set_fill(colour);
        let (left, top) = (self.snap(x), self.snap(y));
        self.context.fill_rect(left, top, self.snap(x + width) - left, self.snap(y + height) - top);
    }

    pub fn round(&self, area: Area, radius: f32, colour: Colour) {
        self.set_fill(colour);
        self.trace(area, radius);
        self.context.fill();
    }

    pub fn disc(&self, at: Point, radius: f32, colour: Colour) {
        self.round(around(at, radius), radius, colour);
    }

    /// A rounded rectangle that blends through `colours` from top to bottom.
    pub fn blend(&self, area: Area, radius: f32, colours: &[Colour]) {
        let (top, bottom) = (area[1].into(), (area[1] + area[3]).into());
        self.set_gradient(&self.context.create_linear_gradient(0.0, top, 0.0, bottom), colours);
        self.trace(area, radius);
        self.context.fill();
    }

    /// A pool of light that is brightest in the middle and gone at `radius`.
    pub fn glow(&self, at: Point, radius: f32, colour: Colour, opacity: f32) {
        let (x, y) = (at.0.into(), at.1.into());
        if let Ok(gradient) = self.context.create_radial_gradient(x, y, 0.0, x, y, radius.into()) {
            let colours = [fade(colour, opacity), fade(colour, 0.55 * opacity), fade(colour, 0.0)];
            self.set_gradient(&gradient, &colours);
            self.trace(around(at, radius), 0.0);
            self.context.fill();
        }
    }

    /// Darkens what has been drawn so far, and leaves the clear parts of the canvas clear.
    pub fn dim(&self, opacity: f32) {
        self.composed("source-atop", &|| self.rect(self.bounds, fade(BLACK, opacity)));
    }

    /// Draws as light, which adds to what lies beneath.
    pub fn shining(&self, draw: &dyn Fn()) {
        self.composed("lighter", draw);
    }

    pub fn outline(&self, area: Area, radius: f32, width: f32, colour: Colour) {
        self.set_stroke(width, colour);
        self.trace(area, radius);
        self.context.stroke();
    }

    /// A bright ring with a dark edge, which shows on any ground.
    pub fn ring(&self, area: Area, colour: Colour) {
        self.outline(area, 0.2, 0.12, fade(BLACK, 0.7));
        self.outline(area, 0.2, 0.065, colour);
    }

    pub fn line(&self, from: Point, to: Point, width: f32, colour: Colour) {
        self.set_stroke(width, colour);
        self.join(&[from, to]);
        self.context.stroke();
    }

    pub fn polygon(&self, corners: &[Point], colour: Colour) {
        self.set_fill(colour);
        self.join(corners);
        self.context.fill();
    }

    /// Fills SVG path data, or strokes it if `width` is above 0.
    pub fn path(&self, data: &str, width: f32, colour: Colour) {
        let Ok(path) = Path2d::new_with_path_string(data) else { return };
        if width > 0.0 {
            self.set_stroke(width, colour);
            self.context.stroke_with_path(&path);
        } else {
            self.set_fill(colour);
            self.context.fill_with_path_2d(&path);
        }
    }

    /// Centred text, edged in `edge` if there is one.
    pub fn text(&self, text: &str, at: Point, size: f32, colour: Colour, edge: Option<Colour>) {
        // Browsers refuse or round tiny font sizes, so one big font is scaled down.
        self.placed(at, size / ART_SIDE, 0.0, &|| {
            if let Some(edge) = edge {
                self.set_stroke(20.0, edge);
                let _ = self.context.stroke_text(text, 0.0, 36.0);
            }
            self.set_fill(colour);
            let _ = self.context.fill_text(text, 0.0, 36.0);
        });
    }

    /// Draws with the origin moved to `at`, scaled, and turned by `turns` whole turns.
    pub fn placed(&self, at: Point, scale: f32, turns: f32, draw: &dyn Fn()) {
        self.context.save();
        let _ = self.context.translate(at.0.into(), at.1.into());
        let _ = self.context.scale(scale.into(), scale.into());
        if turns != 0.0 {
            let _ = self.context.rotate(f64::from(turns) * std::f64::consts::TAU);
        }
        draw();
        self.restore();
    }

    /// Draws moved by whole pixels, which keeps sprites sharp and quick to copy.
    pub fn shifted(&self, by: Point, draw: &dyn Fn()) {
        if by == (0.0, 0.0) {
            return draw();
        }
        self.placed((self.snap(by.0) as f32, self.snap(by.1) as f32), 1.0, 0.0, draw);
    }

    pub fn clipped(&self, area: Area, radius: f32, draw: &dyn Fn()) {
        self.context.save();
        self.trace(area, radius);
        self.context.clip();
        draw();
        self.restore();
    }

    /// Shows sprite `id` in the cell at `at`, scaled about its middle. `art` draws it, once,
    /// in a square of side 100.
    pub fn sprite(&self, id: u32, at: Point, size: f32, art: fn(&Paint, u32)) {
        self.squashed_sprite(id, at, size, 0.0, art);
    }

    /// A sprite that is pressed down onto its foot, by `squash` of its height.
    pub fn squashed_sprite(
        &self,
        id: u32,
        at: Point,
        size: f32,
        squash: f32,
        art: fn(&Paint, u32),
    ) {
        let pixels = self.scale.ceil();
        let mut sprites = self.sprites.borrow_mut();
        let index = sprites.iter().position(|sprite| sprite.id == id).unwrap_or_else(|| {
            let (bounds, skin) = ([0.0, 0.0, ART_SIDE, ART_SIDE], self.skin.get());
            sprites.push(Sheet::new(id, bounds, pixels / ART_SIDE, skin, &|paint| art(paint, id)));
            sprites.len() - 1
        });
        let (side, inset) = (size * pixels / self.scale, (1.0 - size) / 2.0);
        let (x, y, sag) = (at.0 + inset, at.1 + inset, side * squash);
        self.image(&sprites[index].canvas, [x - sag / 2.0, y + sag, side + sag, side - sag]);
    }

    /// Shows the empty board. `art` draws it once for each size and theme.
    pub fn backdrop(&self, art: &dyn Fn(&Paint)) {
        self.changing_backdrop(0, art);
    }

    /// A backdrop that is drawn anew whenever `id` changes.
    pub fn changing_backdrop(&self, id: u32, art: &dyn Fn(&Paint)) {
        if self.backdrop.borrow().as_ref().is_none_or(|sheet| sheet.id != id) {
            self.backdrop.replace(Some(Sheet::new(
                id,
                self.bounds,
                self.scale,
                self.skin.get(),
                art,
            )));
        }
        self.copy_backdrop();
    }

    /// Shows another canvas, or an image, which a canvas takes in the same way.
    pub fn image(&self, image: &HtmlCanvasElement, [x, y, width, height]: Area) {
        let (x, y, width, height) = (self.snap(x), self.snap(y), width.into(), height.into());
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(image, x, y, width, height);
    }

    /// Takes all but the backdrop off the picture that has just been drawn.
    pub fn veil(&self) {
        self.begin();
        self.copy_backdrop();
    }

    fn copy_backdrop(&self) {
        if let Some(sheet) = &*self.backdrop.borrow() {
            let (width, height) = size_in_pixels(self.bounds, self.scale);
            let area = [-self.origin.0, -self.origin.1, width, height];
            self.image(&sheet.canvas, area.map(|pixels| pixels / self.scale));
        }
    }

    fn composed(&self, operation: &str, draw: &dyn Fn()) {
        self.context.save();
        let _ = self.context.set_global_composite_operation(operation);
        draw();
        self.restore();
    }

    fn snap(&self, length: f32) -> f64 {
        f64::from((length * self.scale + 0.5).floor()) / f64::from(self.scale)
    }

    fn restore(&self) {
        self.context.restore();
        self.fill.set(None);
    }

    fn set_fill(&self, colour: Colour) {
        if self.fill.replace(Some(colour)) != Some(colour) {
            self.context.set_fill_style_str(&css(colour));
        }
    }

    fn set_gradient(&self, gradient: &CanvasGradient, colours: &[Colour]) {
        for (index, &colour) in colours.iter().enumerate() {
            let _ =
                gradient.add_color_stop(index as f32 / (colours.len() - 1) as f32, &css(colour));
        }
        self.context.set_fill_style_canvas_gradient(gradient);
        self.fill.set(None);
    }

    fn set_stroke(&self, width: f32, colour: Colour) {
        self.context.set_line_width(width.into());
        self.context.set_stroke_style_str(&css(colour));
    }

    fn trace(&self, [x, y, width, height]: Area, radius: f32) {
        self.context.begin_path();
        let (x, y, radius) = (x.into(), y.into(), f64::from(radius.max(0.0)));
        // A plain rectangle is far cheaper to clip to.
        if radius == 0.0 {
            return self.context.rect(x, y, width.into(), height.into());
        }
        let _ = self.context.round_rect_with_f64(x, y, width.into(), height.into(), radius);
    }

    fn join(&self, points: &[Point]) {
        self.context.begin_path();
        for &(x, y) in points {
            self.context.line_to(x.into(), y.into());
        }
    }
}
