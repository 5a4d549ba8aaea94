//! Gems on screen.

pub use super::tray::Tray;
use super::{duel::view::Contest, journey::view::Trail, rules::SPEC};
use crate::stage::{
    input::ARROWS_AND_PICK,
    view::{Either, Game},
};

pub static GAME: Game = Game {
    new_view: || Box::<Either<Trail, Either<Contest, Tray>>>::default(),
    pace_ms: 700.0,
    suit_screen: |setup, narrow| _ = setup.set_option("size", if narrow { "8x8" } else { "16x8" }),
    ..Game::new::<Tray>(&SPEC, ARROWS_AND_PICK)
};
