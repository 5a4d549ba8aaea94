//! Fetches word lists and levels when they are first needed.

use super::{
    browser,
    bus::{Message, send},
};
use crate::stage::dom;
use crate::{engine::game::level_files, stage::words};
use wasm_bindgen::JsCast;
use web_sys::Node;

#[derive(Default)]
pub struct WordLists {
    /// The names of those that are on their way.
    fetching: Vec<String>,
}

impl WordLists {
    /// Whether a list, such as `zh`, is here. If not, it comes as [`Message::Words`].
    pub fn want(&mut self, name: String) -> bool {
        let here = words::has(&name);
        if !here && !self.fetching.contains(&name) {
            self.fetching.push(name.clone());
            browser::fetch_text(
                &format!("words/{name}.txt"),
                Box::new(|list| send(Message::Words(name, list))),
            );
        }
        here
    }

    /// The same for a topic, such as `help`, in the current language.
    pub fn want_topic(&mut self, topic: &str) -> bool {
        self.want(format!("{topic}.{}", words::language()))
    }

    /// The same for a game's levels, which come as [`Message::Levels`].
    pub fn want_levels(&mut self, game: &'static str) -> bool {
        if !level_files::has(game) && !self.fetching.iter().any(|name| name == game) {
            self.fetching.push(game.into());
            let done = Box::new(move |file| send(Message::Levels(game, file)));
            browser::fetch_text(&format!("levels/{game}.txt"), done);
        }
        level_files::has(game)
    }

    pub fn receive_levels(&mut self, game: &'static str, file: Option<String>) -> bool {
        self.accept(game, file).map(|file| level_files::add(game, &file)).is_some()
    }

    /// Returns whether it is a list.
    pub fn receive(&mut self, name: &str, list: Option<String>) -> bool {
        self.accept(name, list).map(|list| words::add(name, list.leak())).is_some()
    }

    /// Some hosts answer for a missing file with their front page.
    fn accept(&mut self, name: &str, text: Option<String>) -> Option<String> {
        self.fetching.retain(|other| other != name);
        text.filter(|text| text.starts_with('#'))
    }
}

/// The page's own language lies in the HTML, which arrives while the wasm is still on its way.
pub fn add_own() {
    let list = dom::el("words");
    let content = dom::property(&list.0, "content").map(Node::unchecked_from_js);
    words::add(
        &list.get("data-list"),
        content.and_then(|it| it.text_content()).unwrap_or_default().leak(),
    );
}
