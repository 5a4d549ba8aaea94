//! What the style sheets are told, and the words that `index.html` names.

use crate::stage::{
    dom::{self, el, find_all},
    view::{Game, Scene},
    words::word,
};

pub const DARK: &str = "(prefers-color-scheme: dark)";
pub const CALM: &str = "(prefers-reduced-motion: reduce)";

pub fn set_theme(scene: &Scene, left_handed: bool) {
    let root = el("root");
    root.set("data-theme", if scene.dark { "dark" } else { "light" });
    root.toggle("data-calm", scene.calm).toggle("data-left-handed", left_handed);
}

/// Gives the page, and the browser's own bars, the colours of a game's world or of the site.
/// Only a board has scenery round it.
pub fn set_world(game: Option<&Game>, has_board: bool) {
    let root = el("root");
    match game {
        Some(game) => root.set("data-world", game.spec.id),
        None => root.toggle("data-world", false),
    };
    if !has_board {
        root.toggle("data-scenic", false);
    }
    let style = dom::window().get_computed_style(&root.0).ok().flatten();
    let colour = style.and_then(|style| style.get_property_value("--bg").ok()).unwrap_or_default();
    find_all("meta[name=theme-color]").iter().for_each(|meta| _ = meta.set("content", &colour));
}

/// Fills in the screen on show, and the sheet's frame.
pub fn fill_in_words() {
    for element in find_all(":is(section:not([hidden]), dialog) [data-word]") {
        element.word(&element.get("data-word"));
    }
    for element in find_all(":is(section:not([hidden]), dialog) [data-label]") {
        let label = word(&element.get("data-label")).to_string();
        element.set("aria-label", &label).set("title", &label);
    }
}
