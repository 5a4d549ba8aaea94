//! Blocks: fit falling pieces into full rows.

pub mod action;
mod art;
pub mod casual;
pub mod coach;
pub mod controls;
mod deal;
mod digging;
pub mod drills;
pub mod event;
pub mod falling;
pub mod feats;
mod figures;
mod fumen;
mod garbage;
mod gravity;
pub mod incoming;
pub mod kit;
mod lessons;
pub mod looks;
mod medals;
pub mod modes;
pub mod piece;
pub mod position;
mod quarry;
pub mod rules;
pub mod scoring;
pub mod versus;
pub mod view;
pub mod well;

use super::{cast::ItsView, part::GamePart};
use crate::stage::view::{Game, GameSetting};

pub static GAME: Game = Game {
    absent_buttons: modes::absent_buttons,
    holdable: controls::HOLDABLE,
    is_two_handed: true,
    settings: &[GameSetting::Reflexes, GameSetting::Handling],
    ..Game::new(&modes::SPEC, controls::BUTTONS)
};

pub(super) static PART: GamePart = GamePart {
    start: modes::start,
    new_view: |mode| modes::cast(mode, ItsView),
    read_notation: Some(|text, page| {
        position::Position::read_page(text, page).map(|(position, pages)| (position.text(), pages))
    }),
    check_level: None,
    pictures: include_str!("pictures.txt"),
    wardrobe: looks::LOOKS.wardrobe(art::sample),
};
