//! Gems: swap neighbours to line up three or more.

mod animation;
mod announce;
mod art;
mod blasts;
pub mod board;
pub mod cascade;
pub mod casual;
pub mod coach;
mod controls;
pub mod duel;
pub mod event;
pub mod feats;
pub mod journey;
pub mod kit;
mod lessons;
pub mod looks;
mod medals;
pub mod modes;
mod pose;
pub mod rules;
mod selection;
mod tray;
pub mod view;

use super::{cast::ItsView, part::GamePart};
use crate::stage::{
    input::ARROWS_AND_PICK,
    view::{Game, GameSetting},
};

pub static GAME: Game = Game {
    pace_ms: 700.0,
    turn_ms: 1200.0,
    settings: &[GameSetting::Nudge],
    suit_screen: |setup, narrow| _ = setup.set_option("size", if narrow { "8x8" } else { "16x8" }),
    ..Game::new(&modes::SPEC, ARROWS_AND_PICK)
};

pub(super) static PART: GamePart = GamePart {
    start: modes::start,
    new_view: |mode| modes::cast(mode, ItsView),
    read_notation: None,
    check_level: Some(|level| journey::level::Plan::read(level).err()),
    pictures: "",
    wardrobe: looks::LOOKS.wardrobe(art::sample),
};
