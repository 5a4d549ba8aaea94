//! The screens. Each owns its state, and fills in its section of `index.html`.

pub mod check;
pub mod daily;
pub mod doors;
pub mod hub;
pub mod play;
pub mod problem;
mod puzzles;
pub mod settings;
pub mod shelf;
mod stats;

use super::{
    downloads::File,
    player::Player,
    workshop::{Card, Editor},
};
use crate::{engine::phrase::Phrase, stage::view::Game};

pub enum Screen {
    /// Before the first route.
    Blank,
    Hub(hub::Hub),
    Daily(daily::Daily),
    Door(doors::Behind),
    Stats,
    /// What `#/puzzles` shows when none is due.
    NoPuzzles,
    Settings,
    Shelf(shelf::Shelf),
    Check(Box<check::Checking>),
    /// The address needs files that are on their way.
    Fetching {
        files: Vec<File>,
        /// Whether the page was loaded at this address.
        is_first: bool,
    },
    Play(Box<play::Play>),
    Maker(Box<Editor>),
    /// A made level, before it is played.
    Level(Box<Card>),
    /// With the game that the link named, if any.
    Problem(Phrase, Option<&'static Game>),
}

impl Screen {
    /// The id of its section.
    pub fn id(&self) -> &'static str {
        match self {
            Screen::Blank | Screen::Hub(_) => "hub",
            Screen::Daily(_) => "daily",
            Screen::Door(_) => "behind",
            Screen::Stats => "stats",
            Screen::NoPuzzles => "puzzles",
            Screen::Settings => "settings",
            Screen::Shelf(_) => "shelf",
            Screen::Check(_) => "checking",
            Screen::Fetching { .. } => "fetching",
            Screen::Play(_) => "play",
            Screen::Maker(_) => "maker",
            Screen::Level(_) => "level",
            Screen::Problem(..) => "problem",
        }
    }

    /// The game in whose world it is set.
    pub fn game(&self) -> Option<&'static Game> {
        match self {
            Screen::Play(play) => Some(play.table.game),
            Screen::Door(door) => Some(door.game),
            Screen::Maker(editor) => Some(editor.game),
            Screen::Level(card) => Some(card.game),
            _ => None,
        }
    }

    pub fn play(&mut self) -> Option<&mut play::Play> {
        if let Screen::Play(play) = self { Some(play) } else { None }
    }

    /// Writes a screen of the menus' part afresh.
    pub fn render_menu(&mut self, player: &mut Player) {
        match self {
            Screen::Daily(daily) => daily.render(&mut player.store),
            Screen::Door(door) => door.render(player),
            Screen::Stats => stats::render(player),
            Screen::NoPuzzles => puzzles::render(&mut player.store),
            Screen::Settings => settings::render(player),
            Screen::Shelf(shelf) => shelf.render(player),
            _ => {}
        }
    }
}
