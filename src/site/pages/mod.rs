//! The screens that are not games. Each fills in its section of `index.html`.

pub mod daily;
pub mod hub;
pub mod settings;
pub mod stats;

use crate::{
    engine::setup::Setup,
    stage::{
        dom::El,
        words::{count, named},
    },
};

/// An option's value in words: `fast`, `8×8`, or `Level 3`.
pub fn option_name(option: &str, value: &str) -> String {
    match (option, value.parse::<u64>()) {
        ("level", Ok(level)) => count("level", level),
        (_, Ok(_)) => [value, "×", value].concat(),
        _ => named("value", value).into(),
    }
}

/// A mode with its options, such as `Classic · 16×16 · Fast`.
pub fn mode_name(setup: &Setup) -> String {
    let options = setup.named_options();
    let mut parts: Vec<String> = options.iter().map(|(name, it)| option_name(name, it)).collect();
    if !setup.mode.fixed_deal {
        parts.insert(0, named("mode", setup.mode.id).into());
    }
    parts.iter().map(String::as_str).collect::<Vec<_>>().join(" · ")
}

/// Three stars, of which `earned` are filled.
pub fn render_stars(parent: &El, earned: u64) {
    parent.set("role", "img").set("aria-label", &count("stars", earned));
    parent.set("data-count", &earned.to_string());
    for star in 0..3 {
        parent.add_icon("star").toggle("data-earned", star < earned);
    }
}

/// Adds a labelled figure to a `<dl>`.
fn add_figure(list: &El, key: &str, value: &str) {
    let item = list.add("div", "");
    item.add("dt", "").word(key);
    item.add("dd", "").text(value);
}
