//! 2048: slide tiles together to double them.

mod art;
pub mod coach;
pub mod feats;
mod lessons;
mod medals;
pub mod modes;
pub mod rules;
pub mod view;

use super::cast::ItsView;
use crate::stage::input::ARROWS;
use crate::stage::view::Game;

pub static GAME: Game = Game {
    pictures: include_str!("pictures.txt"),
    ..Game::new(&modes::SPEC, |mode| modes::cast(mode, ItsView), ARROWS)
};
