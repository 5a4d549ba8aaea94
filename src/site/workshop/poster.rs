//! A picture to post: the board in its world, with the result and the site's name.

use crate::{
    site::{
        app::Shell,
        board::{Board, Still},
        browser, hosting,
        sheets::share::report,
    },
    stage::{
        dom::{self, El, el},
        motion::Point,
        paint::{Area, BLACK, Colour, GOLD, Paint, WHITE, fade},
        words::{named, word},
    },
    table::Table,
    ui::names,
};
use js_sys::{Array, Error, Promise};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Blob, File, FilePropertyBag, HtmlImageElement, ShareData};

const BOUNDS: Area = [0.0, 0.0, 100.0, 125.0];
/// The middle of the board, and the room that it has.
const MIDDLE: Point = (50.0, 70.0);
const ROOM: Point = (88.0, 86.0);
const PICTURE_PIXELS: f32 = 1200.0;

pub(super) struct Poster {
    pub paint: Paint,
    pixels: f32,
    sky: Vec<Colour>,
    props: Vec<(El, Area)>,
    title: String,
    pub file_name: String,
}

impl Poster {
    /// The style sheet gives each world's `--poster`: the colours of its sky, and then each of its
    /// pictures with its area.
    pub fn new(table: &Table, pixels: f32) -> Self {
        let style = dom::window().get_computed_style(&el("root").0).ok().flatten();
        let world = style.and_then(|it| it.get_property_value("--poster").ok()).unwrap_or_default();
        let mut layers = world.trim_matches([' ', '"']).split(',');
        let sky = layers
            .next()
            .unwrap_or_default()
            .split(' ')
            .filter_map(|it| u32::from_str_radix(it, 16).ok());
        let prop = |layer: &str| {
            let (mut words, picture) = (layer.split_whitespace(), dom::create("img"));
            picture.set("src", &hosting::file(&format!("scenery/{}.svg", words.next()?)));
            Some((
                picture,
                [(); 4].map(|()| {
                    words.next().and_then(|it| it.parse::<i16>().ok()).unwrap_or(0).into()
                }),
            ))
        };
        let (setup, purpose) = (table.setup(), table.session().attempt.purpose);
        let kind = if table.is_watching() {
            names::mode_name(setup)
        } else {
            names::kind_name(setup, purpose)
        };
        Self {
            paint: Paint::new(dom::create("canvas").0.unchecked_into(), BOUNDS, pixels / BOUNDS[2]),
            pixels,
            sky: sky.collect(),
            props: layers.filter_map(prop).collect(),
            title: format!("{} · {kind}", names::game_name(setup)),
            file_name: format!("fivefold-{}-{}", setup.spec.id, browser::today().text()),
        }
    }

    /// A picture that cannot be had is left out.
    pub fn when_ready(&self, go_on: Box<dyn FnOnce()>) {
        let decoded =
            self.props.iter().map(|prop| prop.0.0.unchecked_ref::<HtmlImageElement>().decode());
        dom::settle(&Promise::all_settled(&decoded.collect::<Array>()), Box::new(|_| go_on()));
    }

    /// For a board, in CSS pixels.
    pub fn room(&self) -> Point {
        let scale = self.pixels / BOUNDS[2] / dom::window().device_pixel_ratio() as f32;
        (ROOM.0 * scale, ROOM.1 * scale)
    }

    pub fn draw(&self, board: &Board, result: &str) {
        let paint = &self.paint;
        paint.backdrop(&|paint| {
            paint.blend(
                BOUNDS,
                0.0,
                &[&self.sky[..], &[BLACK; 2][self.sky.len().min(2)..]].concat(),
            );
            self.props
                .iter()
                .for_each(|(picture, area)| paint.image(picture.0.unchecked_ref(), *area));
            paint.round([6.0, 4.0, 88.0, 19.0], 4.0, fade(BLACK, 0.8));
            paint.round([20.0, 115.5, 60.0, 7.0], 3.5, fade(BLACK, 0.8));
            write(paint, &self.title, 9.0, 4.2, WHITE);
            write(paint, word("site.name"), 119.0, 4.0, WHITE);
        });
        let [_, _, width, height] = board.bounds();
        let scale = (ROOM.0 / width).min(ROOM.1 / height);
        let (width, height) = (width * scale, height * scale);
        board.stamp(paint, [MIDDLE.0 - width / 2.0, MIDDLE.1 - height / 2.0, width, height]);
        write(paint, result, 16.7, 8.0, GOLD);
    }
}

/// A long line is written smaller. A letter outside ASCII is taken to be twice as wide.
fn write(paint: &Paint, text: &str, y: f32, size: f32, colour: Colour) {
    let width: f32 = text.chars().map(|letter| if letter.is_ascii() { 0.65 } else { 1.0 }).sum();
    paint.text(text, (MIDDLE.0, y), size.min(82.0 / width), colour, None);
}

/// The tally, or the score or time so far, with any stars.
pub(super) fn result_of(table: &Table) -> String {
    let (session, game) = (table.session(), table.session().run.game());
    let value =
        if table.setup().mode.is_timed() { session.run.now().ticks.into() } else { game.score() };
    let stars = session.stars_earned().filter(|_| game.won() && table.setup().mode.is_starred());
    let facts = table.facts();
    let figure =
        match (table.bout(), facts.figures.iter().find(|it| facts.headline.contains(&it.0))) {
            (Some(bout), _) => names::tally(bout),
            // A puzzle has no score until it is solved.
            (_, Some((id, figure))) if value == 0 => format!("{} {figure}", named("figure", id)),
            _ => names::value(table.setup(), value),
        };
    format!("{figure} {}", "★".repeat(stars.unwrap_or(0).into())).trim_end().into()
}

pub(super) fn save(shell: &mut Shell) {
    let Some(table) = shell.table() else { return };
    let (poster, scene) =
        (std::rc::Rc::new(Poster::new(table, PICTURE_PIXELS)), shell.player.scene_in(table.game));
    let still = Still::add(&dom::create("div"), &table.session().run, poster.room(), &scene);
    let (ready, result) = (poster.clone(), result_of(table));
    poster.when_ready(Box::new(move || {
        still.inspect(|still| ready.draw(&still.board, &result));
        let name = ready.file_name.clone() + ".png";
        let done = Closure::once_into_js(move |blob: JsValue| match blob.dyn_into() {
            Ok(blob) => send_or_save(name, blob),
            Err(_) => report("post.failed"),
        });
        let _ = ready.paint.canvas.to_blob(done.unchecked_ref());
    }));
}

/// To the share sheet where there is one that takes files.
fn send_or_save(name: String, blob: Blob) {
    let (options, data, navigator) =
        (FilePropertyBag::new(), ShareData::new(), dom::window().navigator());
    options.set_type(&blob.type_());
    let file = File::new_with_blob_sequence_and_options(&Array::of1(&blob), &name, &options);
    data.set_files(&file.iter().collect::<Array>());
    let save = move || {
        browser::save_file(&name, &blob);
        report("post.saved");
    };
    if !dom::supports("canShare") || !navigator.can_share_with_data(&data) {
        return save();
    }
    // Closing the share sheet is the player's no.
    let is_declined = |error: &JsValue| error.unchecked_ref::<Error>().name() == "AbortError";
    let sent = move |sent: Result<JsValue, JsValue>| match sent {
        Err(error) if !is_declined(&error) => save(),
        _ => report(""),
    };
    dom::settle(&navigator.share_with_data(&data), Box::new(sent));
}
