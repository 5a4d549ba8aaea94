//! A game's lessons, and the other ways in which the coach helps.

use super::add_stop;
use crate::{
    engine::game::setup::Setup,
    profile::{notebook, records::Record},
    site::{browser, labels, player::Player},
    stage::{
        dom::El,
        view::Game,
        words::{count, word},
    },
    ui::names,
};

pub(super) fn render(body: &El, game: &Game, next: &Setup, player: &mut Player) {
    player.downloads.want_topic("lessons");
    body.add("p", "lead").word(&format!("about.{}.lessons", game.spec.id));
    let course = body.add("div", "course");
    for (number, lesson) in (1..).zip(Setup::new(next.spec, next.mode).levels_on()) {
        let record = Record::load(&mut player.store, &lesson);
        let is_next = lesson.same_rules(next) && record.wins == 0;
        let link = add_stop(&course, &lesson, is_next);
        link.add("b", "number").text(&names::number(number.into()));
        link.add("span", "names").text(names::lesson(game, number, "title"));
        labels::add_standing(&link, record.stars, is_next);
    }
    let coach = body.add("div", "panel coaching");
    coach.add("h2", "").word("learn.coach");
    for (icon, name, about) in [
        ("hint", "hint", "learn.hint"),
        ("auto", "autoplay", "learn.autoplay"),
        ("review", "review", "learn.review"),
    ] {
        let row = coach.add("p", "");
        row.add_icon(icon);
        labels::add_names(&row, word(name), word(about));
    }
    let due = notebook::due_puzzles(&mut player.store, browser::today()).len() as u64;
    if due > 0 {
        labels::add_names(
            &coach.add_link("", "puzzles"),
            word("puzzles"),
            &count("puzzles.count", due),
        );
    }
}
