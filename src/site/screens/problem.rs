//! Why a link leads nowhere, and the ways on.

use crate::{
    engine::{game::level_files, phrase::Phrase},
    games::part,
    site::hosting,
    stage::{dom::el, view::Game, words::say},
};

pub fn render(problem: &Phrase, game: Option<&Game>) {
    // A bare route may lead to the same levels again.
    let (lacks_levels, lacks_part) =
        (problem.key == level_files::MISSING, problem.key == part::MISSING);
    let route = game.map_or(String::new(), |game| match lacks_levels {
        true => format!("{}?mode={}", game.spec.id, game.spec.modes[0].id),
        false => game.spec.id.into(),
    });
    el("problem-title").word(if is_passing(problem) { "problem.download" } else { "problem" });
    el("problem-retry").show(is_passing(problem));
    // In an embedded page, any route leads to its game.
    let leads_on = !lacks_part && (game.is_some() || hosting::is_embedded());
    el("problem-game").show(leads_on).set("href", &format!("#/{route}"));
    el("problem-text").text(&say(problem));
}

/// Whether it is a download that has failed, and not the link.
pub fn is_passing(problem: &Phrase) -> bool {
    [level_files::MISSING, part::MISSING].contains(&problem.key.as_str())
}
