//! 2048: slide tiles together to double them.

mod art;
pub mod casual;
pub mod coach;
pub mod feats;
pub mod kit;
mod lessons;
pub mod looks;
mod medals;
pub mod modes;
pub mod rules;
pub mod view;

use super::{cast::ItsView, part::GamePart};
use crate::stage::input::ARROWS;
use crate::stage::view::Game;

pub static GAME: Game = Game::new(&modes::SPEC, ARROWS);

pub(super) static PART: GamePart = GamePart {
    start: modes::start,
    new_view: |mode| modes::cast(mode, ItsView),
    read_notation: None,
    check_level: None,
    pictures: include_str!("pictures.txt"),
    wardrobe: looks::LOOKS.wardrobe(art::sample),
};
