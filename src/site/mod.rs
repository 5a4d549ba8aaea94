//! The shell round the games: routes, screens, dialogs, input and storage.
//!
//! Every browser event goes through [`with_app`]. Handlers only change state; what that state
//! calls for (saving, sound, figures, a frame) is then done in one place, [`App::settle`].

mod appearance;
mod browser;
mod coach;
mod commands;
pub mod data;
mod dialogs;
mod input;
mod navigation;
pub mod open;
mod pages;
mod play;
pub mod route;

use crate::stage::{
    dom::{self, el},
    words::word,
};
use data::{settings::Settings, store::Store};
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ResizeObserver, StorageEvent};

const TOAST_MS: u32 = 7000;

/// What is known about the player.
#[derive(Default)]
struct Profile {
    store: Store,
    settings: Settings,
    /// Whether the latest input came from a finger.
    touching: bool,
}

#[derive(Default)]
struct App {
    profile: Profile,
    /// The id of the section on show; empty before the first route.
    screen: &'static str,
    play: Option<play::Play>,
    check: Option<navigation::Check>,
    coach: coach::Coach,
    dialog: dialogs::Dialog,
    input: input::Devices,
    /// The word lists that are on their way.
    fetching: Vec<String>,
    /// The storage troubles that the player has been told of.
    told: Vec<&'static str>,
    toast: Option<Timeout>,
    on_frame: Option<js_sys::Function>,
    frame_requested: bool,
}

thread_local! {
    static APP: RefCell<App> = RefCell::default();
}

/// Runs a handler. Events that the handler itself sets off are ignored.
fn with_app(handler: impl FnOnce(&mut App)) {
    fn run(handler: &mut dyn FnMut(&mut App)) {
        APP.with(|app| {
            if let Ok(mut app) = app.try_borrow_mut() {
                handler(&mut app);
                app.settle();
            }
        });
    }
    let mut handler = Some(handler);
    run(&mut |app| handler.take().map_or((), |handler| handler(app)));
}

pub fn start() {
    let (window, document) = (dom::window(), dom::document());
    dom::listen(&window, "hashchange", |_| with_app(App::navigate));
    dom::listen(&window, "blur", |_| with_app(App::look_away));
    dom::listen(&window, "pagehide", |_| with_app(App::look_away));
    dom::listen(&document, "visibilitychange", |_| {
        with_app(if dom::document().hidden() { App::look_away } else { App::come_back });
    });
    // The back/forward cache brings back the whole heap, stale view of storage and all.
    dom::listen(&window, "pageshow", |_| with_app(App::come_back));
    dom::listen(&window, "storage", |event| {
        let key = event.unchecked_into::<StorageEvent>().key();
        if key.is_none_or(|key| key.starts_with(data::store::PREFIX)) && !dom::document().hidden() {
            with_app(App::catch_up);
        }
    });
    dom::listen(&window, "resize", |_| with_app(App::fit));
    dom::listen(&el("canvas").0, "contextrestored", |_| with_app(App::come_back));
    if let Ok(observer) = ResizeObserver::new(&dom::lasting(|_: JsValue| with_app(App::fit))) {
        observer.observe(&el("stage").0);
    }
    appearance::install();
    commands::install();
    input::install();
    with_app(|app| {
        let mut store = Store::new(browser::disk());
        let (settings, touching) = (Settings::load(&mut store), dom::media("(pointer: coarse)"));
        app.profile = Profile { store, settings, touching };
        app.on_frame = Some(dom::lasting(|time: JsValue| with_app(|app| app.frame(&time))));
        app.apply_settings();
    });
}

impl App {
    fn settle(&mut self) {
        self.consult();
        if let Some(play) = &mut self.play {
            play.settle(&mut self.profile);
            if play.wants_frame()
                && !self.frame_requested
                && let Some(on_frame) = &self.on_frame
            {
                self.frame_requested = dom::window().request_animation_frame(on_frame).is_ok();
            }
        }
        if !self.screen.is_empty()
            && let Some(trouble) = self.profile.store.trouble.take()
            && !self.told.contains(&trouble)
        {
            self.told.push(trouble);
            self.notify(trouble);
        }
    }

    fn frame(&mut self, time: &JsValue) {
        self.frame_requested = false;
        if let Some(play) = &mut self.play {
            play.frame(&mut self.profile, time.as_f64().unwrap_or_default());
        }
    }

    fn fit(&mut self) {
        if let Some(play) = &mut self.play {
            play.fit(&self.profile);
        }
    }

    /// Keys that are let go while the page is not looking are never reported.
    fn look_away(&mut self) {
        self.input.forget_held();
        if let Some(play) = &mut self.play {
            play.pause(&mut self.profile);
        }
    }

    /// While the page was away its canvas may have been wiped, and storage changed.
    fn come_back(&mut self) {
        self.catch_up();
        if let Some(play) = &mut self.play {
            play.repaint(&self.profile);
        }
    }

    /// Takes in what another tab has stored.
    fn catch_up(&mut self) {
        let settings = Settings::load(&mut self.profile.store);
        if settings != self.profile.settings {
            self.profile.settings = settings;
            self.apply_settings();
        }
        match &mut self.play {
            Some(play) => play.catch_up(&mut self.profile),
            // Another day may have begun. Settings are left alone, as a slider may be in use.
            None if self.screen != "settings" && !self.screen.is_empty() => self.render_page(),
            None => {}
        }
    }

    /// Shows a passing message.
    fn notify(&mut self, key: &str) {
        el("toast").text(word(key));
        self.toast = Some(dom::after(TOAST_MS, Box::new(|| _ = el("toast").empty())));
    }
}
