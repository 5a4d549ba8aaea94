//! The screens behind a game's doors. They share one section, with a tab for each.

mod controls;
mod ladder;
mod lessons;
pub mod looks;
mod map;

use super::{settings, stats};
use crate::{
    engine::game::setup::Setup,
    links::{door::Door, route},
    profile::choice::{self, Card},
    site::{board::Board, browser, buttons, player::Player},
    stage::{
        dom::{El, el},
        view::Game,
        words::{fill, named},
    },
    ui::action::UiAction,
};

pub struct Behind {
    pub door: Door,
    pub game: &'static Game,
    /// Its canvases, which are wiped when these go.
    pictures: Vec<Board>,
    is_new: bool,
}

impl Behind {
    pub fn new(door: Door, game: &'static Game) -> Self {
        Self { door, game, pictures: Vec::new(), is_new: true }
    }

    pub fn render(&mut self, player: &mut Player) {
        let (body, foot) = (el("behind-body"), el("behind-foot"));
        let scroll = body.0.scroll_top();
        self.render_head(player);
        settings::redraw(|| {
            foot.empty();
            self.pictures = self.render_body(&body, &foot, player);
        });
        let is_new = std::mem::take(&mut self.is_new);
        body.0.set_scroll_top(if is_new { map::scroll_to_player(&body) } else { scroll });
    }

    fn render_head(&self, player: &mut Player) {
        let (game, tabs) = (self.game, el("behind-tabs"));
        el("behind").set("data-door", self.door.name());
        let title = [named("game", game.spec.id), named("door", self.door.name())];
        el("behind-title").text(&fill("door.title", &title));
        let card = Card::of(&mut player.store, &player.settings, game, browser::is_narrow());
        el("behind-play").set("href", &["#/", &card.route].concat());
        tabs.empty();
        for door in Door::ALL.into_iter().filter(|door| door.is_in(game.spec)) {
            let (route, tab) = (door.route(game.spec), tabs.add("a", "icon-button"));
            tab.set("href", &["#/", &route].concat()).set_state("aria-current", door == self.door);
            tab.add_icon(door.name());
            tab.add("span", "").text(named("door", door.name()));
            buttons::attach(&tab, UiAction::Go(route));
        }
    }

    fn render_body(&self, body: &El, foot: &El, player: &mut Player) -> Vec<Board> {
        let (game, mode) = (self.game, self.door.mode_in(self.game.spec));
        let narrow = browser::is_narrow();
        let next = mode.map(|mode| choice::as_last_played(&mut player.store, game, mode, narrow));
        match (self.door, next) {
            (Door::Map, Some(next)) => return map::render(body, foot, game, &next, player),
            (Door::Versus, Some(next)) => ladder::render(body, &next, &mut player.store),
            (Door::Learn, Some(next)) => lessons::render(body, game, &next, player),
            (Door::Looks, _) => return looks::render(body, game, player),
            (Door::Controls, _) => controls::render(body, game, player),
            _ => stats::render_one(body, game, player),
        }
        Vec::new()
    }
}

/// Appends a link to a level, a lesson or a match. `is_next` marks the one to play now.
fn add_stop(parent: &El, setup: &Setup, is_next: bool) -> El {
    let link = parent.add_link("", &route::mode_link(setup));
    link.set_state("aria-current", is_next);
    link
}
