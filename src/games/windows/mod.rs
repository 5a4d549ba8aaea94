//! Broken Windows: each press flips a window and its neighbours; break them all.

mod art;
pub mod coach;
pub mod deal;
pub mod feats;
pub mod house;
mod lessons;
mod medals;
pub mod modes;
mod pencil;
pub mod rules;
pub mod shape;
pub mod solver;
pub mod view;

use super::cast::ItsView;
use crate::stage::view::Game;

pub static GAME: Game = Game {
    is_puzzle: true,
    pace_ms: 650.0,
    ..Game::new(&modes::SPEC, |mode| modes::cast(mode, ItsView), view::BUTTONS)
};
