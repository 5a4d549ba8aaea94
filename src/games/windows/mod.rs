//! Broken Windows: each press flips a window and its neighbours; break them all.

mod art;
pub mod casual;
pub mod coach;
pub mod deal;
pub mod feats;
pub mod house;
pub mod kit;
mod lessons;
pub mod looks;
mod medals;
pub mod modes;
mod pencil;
pub mod rules;
pub mod shape;
pub mod solver;
pub mod view;

use super::{cast::ItsView, part::GamePart};
use crate::stage::view::Game;

pub static GAME: Game = Game {
    is_puzzle: true,
    pace_ms: 650.0,
    turn_ms: 650.0,
    ..Game::new(&modes::SPEC, view::BUTTONS)
};

pub(super) static PART: GamePart = GamePart {
    start: modes::start,
    new_view: |mode| modes::cast(mode, ItsView),
    read_notation: None,
    check_level: None,
    pictures: "",
    wardrobe: looks::LOOKS.wardrobe(art::sample),
};
