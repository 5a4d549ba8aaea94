//! The levels of a numbered mode, each with its stars: a course, a street, or trails in chapters.

use crate::{
    engine::game::{mode::Kind, rules::ALL_STARS, setup::Setup},
    profile::{records::Record, store::Store},
    site::{buttons, labels},
    stage::{
        dom::{El, el, find},
        view::Game,
        words::{count, fill, lookup, word},
    },
    ui::{
        action::{SheetAction, UiAction},
        names,
    },
};
use std::slice::Chunks;

struct Stop {
    number: u8,
    stars: u64,
    is_chosen: bool,
}

/// Each button chooses a value of the mode's first option, which is its level.
pub(super) fn render(parent: &El, game: &Game, chosen: &Setup, store: &mut Store) {
    let first = Setup::new(chosen.spec, chosen.mode);
    let stop = |level: Setup| Stop {
        number: level.option("level").unwrap_or(1),
        stars: Record::load(store, &level).stars,
        is_chosen: level.same_rules(chosen),
    };
    let stops: Vec<Stop> =
        std::iter::successors(Some(first), Setup::next_level).map(stop).collect();
    if chosen.mode.kind == Kind::Lesson {
        let course = add_group(parent, "choices course", word("mode.lessons"));
        for stop in &stops {
            stop.add_to(&course, Some(names::lesson(game, stop.number, "title")));
        }
    } else if let Some(length) = chosen.mode.chapter_length() {
        render_chapters(&parent.add("div", "chapters"), chosen, stops.chunks(length.into()));
    } else {
        parent.add("h3", "").word("option.level");
        let street = add_group(parent, "choices map", word("option.level"));
        stops.iter().for_each(|stop| stop.add_to(&street, None));
    }
}

/// Only the chosen level's chapter starts open, so that the modes after it stay in reach.
fn render_chapters(parent: &El, chosen: &Setup, chapters: Chunks<Stop>) {
    for (stops, number) in chapters.zip(1u64..) {
        let (chapter, title) = (parent.add("details", "chapter"), count("chapter", number));
        chapter.toggle("open", stops.iter().any(|stop| stop.is_chosen));
        let name = lookup(&format!("chapter.{}.{number}", chosen.spec.id)).unwrap_or_default();
        let heading = chapter.add("summary", "");
        labels::add_names(&heading, name, &title);
        let earned: u64 = stops.iter().map(|stop| stop.stars).sum();
        let [earned, all] =
            [earned, u64::from(ALL_STARS) * stops.len() as u64].map(|it| it.to_string());
        let tally = heading.add("span", "tally");
        tally.set("role", "img").set("aria-label", &fill("chapter.stars", &[&earned, &all]));
        tally.text(&format!("{earned}/{all}")).add_icon("star").set("viewBox", "0 0 24 24");
        let trail = add_group(&chapter, "trail", &title);
        stops.iter().for_each(|stop| stop.add_to(&trail, None));
    }
}

/// On a low screen, a late chapter would start out of sight.
pub(super) fn reveal_chapter() {
    let bottom = |element: &El| element.area()[1] + element.area()[3];
    if let Some(open) = find(".chapter[open]").filter(|it| bottom(it) > bottom(&el("dialog"))) {
        open.0.scroll_into_view_with_bool(false);
    }
}

fn add_group(parent: &El, class: &str, label: &str) -> El {
    let group = parent.add("div", class);
    group.set("role", "group").set("aria-label", label);
    group
}

impl Stop {
    fn add_to(&self, group: &El, name: Option<&str>) {
        let number = u64::from(self.number).to_string();
        let button =
            buttons::add(group, &number, UiAction::InSheet(SheetAction::Choice(0, self.number)));
        button.set_state("aria-pressed", self.is_chosen);
        if let Some(name) = name {
            button.add("span", "names").text(name);
        }
        labels::render_stars(&button.add("span", "stars"), self.stars);
    }
}
