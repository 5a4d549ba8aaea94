//! Theme, motion and language, and the word lists that a language needs.

use super::{App, Profile, browser, with_app};
use crate::stage::{
    dom::{self, find_all},
    view::Scene,
    words::{self, word},
};
use wasm_bindgen::JsCast;
use web_sys::{Event, MediaQueryList};

const DARK: &str = "(prefers-color-scheme: dark)";
const CALM: &str = "(prefers-reduced-motion: reduce)";

pub fn install() {
    for query in [DARK, CALM] {
        if let Ok(Some(list)) = dom::window().match_media(query) {
            dom::listen(&list, "change", |_| with_app(App::apply_settings));
        }
    }
    watch_pixel_ratio();
}

/// Moving to another screen changes the pixel ratio without a resize.
fn watch_pixel_ratio() {
    let ratio = dom::number_text(dom::window().device_pixel_ratio());
    if let Ok(Some(list)) = dom::window().match_media(&["(resolution: ", &ratio, "dppx)"].concat())
    {
        list.set_onchange(Some(&dom::lasting(|event: Event| {
            if let Some(outdated) = event.target() {
                outdated.unchecked_into::<MediaQueryList>().set_onchange(None);
            }
            with_app(App::fit);
            watch_pixel_ratio();
        })));
    }
}

/// Puts the words that `index.html` names into the screen on show, and into the dialog.
pub fn fill_in_words() {
    for element in find_all("section:not([hidden]) [data-word]") {
        element.word(&element.get("data-word"));
    }
    for element in find_all(":is(section:not([hidden]), dialog) [data-label]") {
        element.set("aria-label", word(&element.get("data-label")));
    }
}

impl Profile {
    /// A scene in the player's theme, with nothing going on.
    pub(super) fn scene(&self) -> Scene<'static> {
        let follows = |name, value, query| match self.settings.choice(name) {
            "system" => dom::media(query),
            chosen => chosen == value,
        };
        let (dark, calm) = (follows("theme", "dark", DARK), follows("motion", "reduced", CALM));
        Scene { dark, calm, ..Scene::default() }
    }

    fn language(&self) -> &'static str {
        let preferred = dom::window().navigator().language().unwrap_or_default();
        match self.settings.choice("language") {
            "system" if preferred.starts_with("zh") => "zh",
            "system" => "en",
            chosen => chosen,
        }
    }
}

impl App {
    pub(super) fn apply_settings(&mut self) {
        let (scene, language) = (self.profile.scene(), self.profile.language());
        let root = dom::el("root");
        root.set("data-theme", if scene.dark { "dark" } else { "light" });
        root.toggle("data-calm", scene.calm);
        root.toggle("data-left-handed", self.profile.settings.is_on("left-handed"));
        // Until a language arrives the page stays as it is, rather than flash English.
        if self.want_list(language.into()) {
            words::set_language(language);
            self.render_all();
        }
    }

    /// Whether a topic's words, such as `help`, are here in the current language. If not, they
    /// are sent for.
    pub(super) fn want_words(&mut self, topic: &str) -> bool {
        self.want_list([topic, ".", words::language()].concat())
    }

    fn want_list(&mut self, name: String) -> bool {
        let here = words::has(&name);
        if !here && !self.fetching.contains(&name) {
            self.fetching.push(name.clone());
            let url = ["words/", &name, ".txt"].concat();
            browser::fetch_text(
                &url,
                Box::new(|list| with_app(|app| app.receive_list(name, list))),
            );
        }
        here
    }

    fn receive_list(&mut self, name: String, list: Option<String>) {
        self.fetching.retain(|other| *other != name);
        // Some hosts answer for a missing file with their front page.
        match list.filter(|list| list.starts_with('#')) {
            Some(list) => {
                words::add(&name, list.leak());
                self.apply_settings();
            }
            None if name.starts_with("coach") => self.coach_failed(),
            None => {
                self.close_dialog();
                self.render_all();
                self.notify("error.words");
            }
        }
    }

    fn render_all(&mut self) {
        dom::el("root").set("lang", word("language.tag"));
        if self.screen.is_empty() {
            return self.navigate();
        }
        self.render_page();
        self.render_dialog();
    }
}
