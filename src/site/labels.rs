//! The badges, figures and lists that several screens share.

use super::player::Player;
use crate::{
    engine::{
        game::{medal::Medal, seat::Side, setup::Setup},
        matches::opponent::Opponent,
    },
    profile::{
        keys::{Control, hands},
        records::value_text,
    },
    stage::{
        dom::El,
        seats::seat_name,
        view::{Game, is_shared},
        words::{count, fill, named, word},
    },
    ui::names::number,
};

/// Shows a number in groups. Its text stays plain digits, which scripts rely on, and the style
/// sheet draws the separators.
pub fn render_number(parent: &El, value: u64) {
    let text = number(value);
    let separator: String = text.chars().filter(|letter| !letter.is_numeric()).take(1).collect();
    parent.empty();
    for group in text.split(|letter: char| !letter.is_numeric()) {
        parent.add("span", "").text(group).set("data-separator", &separator);
    }
}

/// Shows a score in that way, or a time.
pub fn render_value(parent: &El, setup: &Setup, value: u64) {
    if setup.mode.is_timed() {
        parent.text(&value_text(setup, value));
    } else {
        render_number(parent, value);
    }
}

/// The style sheet picks the face from `art/rivals.svg`.
pub fn set_portrait(portrait: &El, opponent: Opponent) {
    let face = if let Opponent::Computer(rung) = opponent { rung } else { 0 };
    portrait.style("--face", face.into());
}

/// Three stars, of which `earned` are filled.
pub fn render_stars(parent: &El, earned: u64) {
    parent.set("role", "img").set("aria-label", &count("stars", earned));
    parent.set("data-count", &earned.to_string());
    for star in 0..3 {
        parent.add_icon("star").set("viewBox", "0 0 24 24").toggle("data-earned", star < earned);
    }
}

/// Appends the stars that something has earned; or an invitation, if it is the next to play.
pub fn add_standing(parent: &El, stars: u64, is_next: bool) {
    if is_next {
        parent.add("span", "card-action").word("play").toggle("data-resumes", true);
    } else {
        render_stars(&parent.add("span", "stars"), stars);
    }
}

/// Appends a count of stars, such as `12/60`.
pub fn add_tally(parent: &El, earned: u64, all: u64) {
    let ([earned, all], tally) = ([earned, all].map(number), parent.add("span", "tally"));
    tally.set("role", "img").set("aria-label", &fill("chapter.stars", &[&earned, &all]));
    tally.text(&format!("{earned}/{all}")).add_icon("star").set("viewBox", "0 0 24 24");
}

/// A medal, with one to three bars so that it needs no colour.
pub fn add_medal(parent: &El, medal: Medal) -> El {
    let badge = parent.add("span", "medal");
    badge
        .set("data-medal", medal.name())
        .set("role", "img")
        .set("aria-label", named("medal", medal.name()));
    badge.add_icon(medal.name()).set("viewBox", "0 0 24 24");
    badge
}

/// Adds a labelled figure to a `<dl>`, and returns its value's element.
pub fn add_figure(list: &El, key: &str, value: &str) -> El {
    let item = list.add("div", "");
    item.add("dt", "").word(key);
    let figure = item.add("dd", "");
    figure.text(value);
    figure
}

/// Adds a name over its explanation.
pub fn add_names(parent: &El, name: &str, about: &str) -> El {
    let names = parent.add("span", "names");
    names.add("b", "").text(name);
    names.add("small", "").text(about);
    names
}

/// Lists the keys that work in a setup's mode.
pub fn render_keys(list: &El, game: &Game, setup: &Setup, player: &Player) {
    let row = |label: &str, seats: &[Vec<String>]| {
        let row = list.add("div", "");
        row.add("dt", "").text(label);
        for names in seats {
            let keys = row.add("dd", "");
            names
                .iter()
                .filter(|name| !name.is_empty())
                .for_each(|name| _ = keys.add("kbd", "").text(name));
        }
    };
    let (mut taken, is_shared) = (Vec::new(), is_shared(setup));
    list.empty().toggle("data-pairs", is_shared);
    if is_shared {
        let heading = list.add("div", "seats");
        heading.add("dt", "").word("seat.keys");
        for side in Side::BOTH {
            heading.add("dd", "").text(seat_name(Opponent::Friend, side));
        }
    }
    for (_, button) in game.buttons_in(setup) {
        let keys = |&friend| player.settings.keys_of(Control { game, button, friend });
        let seats: Vec<_> = hands(is_shared).iter().map(|it| player.key_names(keys(it))).collect();
        row(named("button", button.name), &seats);
        taken.extend(seats.concat());
    }
    for (name, letter, offered) in [
        ("undo", "U", setup.has_undo()),
        ("redo", "Y", setup.has_undo()),
        ("pause", "P", setup.mode.clocked),
        ("hint", "H", !is_shared),
        (if game.is_puzzle { "restart" } else { "new" }, "R", !is_shared),
        ("setting.muted", "M", !is_shared),
    ] {
        if offered && !taken.iter().any(|name| name == letter) {
            row(word(name), &[vec![letter.into()]]);
        }
    }
}

/// Adds the row of buttons that ends a sheet. Each is a word key and an action.
pub fn add_buttons(parent: &El, buttons: &[(&str, &str)]) -> El {
    let row = parent.add("div", "buttons");
    buttons.iter().for_each(|(key, action)| _ = row.add_button(word(key), action));
    row
}
