//! Snake: eat, grow, and keep out of your own way.

mod art;
pub mod casual;
pub mod coach;
mod creature;
pub mod duel;
pub mod feats;
pub mod game;
pub mod garden;
pub mod kit;
mod lessons;
pub mod looks;
pub mod maze;
mod medals;
pub mod modes;
mod narration;
pub mod rules;
pub mod view;

use super::{cast::ItsView, part::GamePart};
use crate::stage::input::ARROWS;
use crate::stage::view::{Game, GameSetting};

pub static GAME: Game = Game {
    is_steered: true,
    settings: &[GameSetting::Reflexes],
    ..Game::new(&modes::SPEC, ARROWS)
};

pub(super) static PART: GamePart = GamePart {
    start: modes::start,
    new_view: |mode| modes::cast(mode, ItsView),
    read_notation: None,
    check_level: Some(|level| garden::rules::Plot::read(level).err()),
    pictures: include_str!("pictures.txt"),
    wardrobe: looks::LOOKS.wardrobe(creature::sample),
};
