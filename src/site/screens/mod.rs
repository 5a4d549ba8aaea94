//! The screens. Each owns its state, and fills in its section of `index.html`.

pub mod check;
pub mod daily;
pub mod hub;
pub mod play;
mod puzzles;
pub mod settings;
pub mod shelf;
mod stats;

use super::{hosting, player::Player};
use crate::{
    engine::{game::level_files, phrase::Phrase},
    stage::{dom::el, view::Game, words::say},
};

pub enum Screen {
    /// Before the first route.
    Blank,
    Hub(hub::Hub),
    Daily(daily::Daily),
    Stats,
    /// What `#/puzzles` shows when none is due.
    NoPuzzles,
    Settings,
    Shelf(shelf::Shelf),
    Check(Box<check::Checking>),
    /// The address names a level whose file is on its way.
    Fetching {
        game: &'static Game,
        /// Whether the page was loaded at this address.
        is_first: bool,
    },
    Play(Box<play::Play>),
    /// With the game that the link named, if any.
    Problem(Phrase, Option<&'static Game>),
}

impl Screen {
    /// The id of its section.
    pub fn id(&self) -> &'static str {
        match self {
            Screen::Blank | Screen::Hub(_) => "hub",
            Screen::Daily(_) => "daily",
            Screen::Stats => "stats",
            Screen::NoPuzzles => "puzzles",
            Screen::Settings => "settings",
            Screen::Shelf(_) => "shelf",
            Screen::Check(_) => "checking",
            Screen::Fetching { .. } => "fetching",
            Screen::Play(_) => "play",
            Screen::Problem(..) => "problem",
        }
    }

    pub fn play(&mut self) -> Option<&mut play::Play> {
        if let Screen::Play(play) = self { Some(play) } else { None }
    }

    /// Writes everything afresh, as on arrival or after a change of settings.
    pub fn render(&mut self, player: &mut Player) {
        match self {
            Screen::Blank | Screen::Check(_) | Screen::Fetching { .. } => {}
            Screen::Hub(hub) => hub.render(player),
            Screen::Daily(daily) => daily.render(&mut player.store),
            Screen::Stats => stats::render(&mut player.store),
            Screen::NoPuzzles => puzzles::render(&mut player.store),
            Screen::Settings => settings::render(player),
            Screen::Shelf(shelf) => shelf.render(player),
            Screen::Play(play) => play.render(player),
            Screen::Problem(problem, game) => {
                // A bare route may lead to the same levels again.
                let lacks_levels = problem.key == level_files::MISSING;
                let route = game.map_or(String::new(), |game| match lacks_levels {
                    true => format!("{}?mode={}", game.spec.id, game.spec.modes[0].id),
                    false => game.spec.id.into(),
                });
                el("problem-retry").show(lacks_levels);
                // In an embedded page, any route leads to its game.
                el("problem-game")
                    .show(game.is_some() || hosting::is_embedded())
                    .set("href", &format!("#/{route}"));
                el("problem-text").text(&say(problem));
            }
        }
    }
}
