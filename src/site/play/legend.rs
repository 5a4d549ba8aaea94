//! A game's buttons, as a list of keys and as an on-screen pad.

use crate::{
    site::data::settings::Settings,
    stage::{
        dom::{El, el},
        view::Game,
        words::{named, word},
    },
};

/// Key codes as they are printed on keys.
pub fn key_names(codes: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for code in codes.split(' ') {
        let short = ["Key", "Digit"].iter().find_map(|prefix| code.strip_prefix(prefix));
        let name = short.unwrap_or(named("key", code));
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

pub fn render_keys(list: &El, game: &Game, settings: &Settings) {
    let row = |label: &str, codes: &str| {
        let row = list.add("div", "");
        row.add("dt", "").text(label);
        let keys = row.add("dd", "");
        key_names(codes).iter().for_each(|name| _ = keys.add("kbd", "").text(name));
    };
    list.empty();
    for button in game.buttons {
        row(named("button", button.name), settings.keys(game, button));
    }
    let (undoes, pauses) = (game.spec.has_undo, game.spec.modes.iter().any(|mode| mode.clocked));
    let anew = if game.is_puzzle { "restart" } else { "new" };
    for (name, code, offered) in [
        ("undo", "KeyU", undoes),
        ("redo", "KeyY", undoes),
        ("pause", "KeyP", pauses),
        ("hint", "KeyH", true),
        (anew, "KeyR", true),
        ("setting.muted", "KeyM", true),
    ] {
        if offered && settings.button_of(game, code).is_none() {
            row(word(name), code);
        }
    }
}

pub fn render_pad(game: &Game) {
    let pad = el("pad");
    pad.empty();
    for (number, button) in game.buttons.iter().enumerate() {
        let key = pad.add("button", &["pad-", button.name].concat());
        key.set("data-button", &(number as u64).to_string());
        key.set("aria-label", named("button", button.name)).add_icon(button.name);
    }
}
