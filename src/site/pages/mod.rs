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

// Browsers compile a function when it is first called. Inlined, all this would delay a game.
#[inline(never)]
pub(super) fn render(screen: &str, profile: &mut super::Profile) {
    match screen {
        "hub" => hub::render(profile),
        "daily" => daily::render(profile),
        "stats" => stats::render(profile),
        "settings" => settings::render(profile),
        _ => {}
    }
}

/// An option's value in words: `fast`, `8×8`, or `Level 3`.
pub fn option_name(option: &str, value: &str) -> String {
    match (option, value.parse::<u64>()) {
        ("level", Ok(level)) => count("level", level),
        (_, Ok(_)) => [value, "×", value].concat(),
        _ => named("value", value).into(),
    }
}

/// A mode with the options that are not its defaults, such as `Classic · Fast`; or a level.
pub fn mode_name(setup: &Setup) -> String {
    let mut name = String::from(named("mode", setup.mode.id));
    for (choice, (option, value)) in setup.mode.options.iter().zip(setup.named_options()) {
        if setup.mode.fixed_deal {
            name = option_name(option, &value);
        } else if setup.option(option) != Some(choice.default) {
            name = [&name, " · ", &option_name(option, &value)].concat();
        }
    }
    name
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
