//! What a made level's link opens on: its name, its maker and one button to play.

use crate::{
    engine::{game::setup::Setup, log::run::Run, phrase::Phrase},
    games,
    links::{challenge::clean_name, route},
    profile::workshop::{self, Kept},
    site::{board::Still, browser, labels, player::Player},
    stage::{
        dom::{El, el},
        view::Game,
        words::{fill, lookup, say},
    },
    ui::names,
};

const PICTURE_PIXELS: (f32, f32) = (230.0, 220.0);

pub struct Card {
    pub game: &'static Game,
    /// On a deal of its own.
    run: Run,
    kept: Kept,
    picture: Option<Still>,
}

impl Card {
    pub(super) fn new(setup: Setup, player: &mut Player) -> Result<Self, Phrase> {
        let damaged = || Phrase::new("error.level.damaged");
        let (game, made) = games::game(setup.spec.id).zip(setup.made()).ok_or_else(damaged)?;
        let run = Run::new(setup.seeded(browser::occasion(false).seed)).map_err(|_| damaged())?;
        let kept = workshop::receive(&mut player.store, game.spec, &made, browser::now().unix_us);
        Ok(Self { game, run, kept, picture: None })
    }

    pub(super) fn render(&mut self, player: &mut Player) {
        let (setup, maker) = (&self.run.setup, self.run.setup.made().unwrap_or_default().maker);
        el("level-name").text(&names::mode_name(setup));
        let (maker, game) = (clean_name(&maker), names::game_name(setup));
        el("level-maker")
            .text(&fill(if maker.is_empty() { "made.of" } else { "made.by" }, &[game, &maker]));
        let aim =
            self.run.game().as_level().map(|it| it.aim()).filter(|aim| lookup(&aim.key).is_some());
        el("level-aim").text(&aim.as_ref().map(say).unwrap_or_default());
        self.picture = None;
        self.picture = Still::add(
            el("level-picture").empty(),
            &self.run,
            PICTURE_PIXELS,
            &player.scene_in(self.game),
        );
        add_best(el("level-best").empty(), &self.kept);
        el("level-play").set("href", &["#/", &route::resume_link(setup)].concat());
        el("level-make").set("href", &["#/", &route::maker_link(setup.spec)].concat());
    }
}

pub(super) fn add_best(parent: &El, kept: &Kept) {
    if kept.stars > 0 {
        labels::render_stars(&parent.add("span", "stars"), kept.stars.into());
    }
    if kept.best > 0 {
        parent.add("strong", "").text(&names::number(kept.best));
    }
}
