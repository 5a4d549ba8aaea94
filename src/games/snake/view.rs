//! Snake on screen.

pub use super::garden::Garden;
use super::{duel::view::Arena, rules::SPEC};
use crate::stage::{
    input::ARROWS,
    view::{Either, Game},
};

pub static GAME: Game = Game {
    new_view: || Box::<Either<Arena, Garden>>::default(),
    has_pad: true,
    is_steered: true,
    ..Game::new::<Garden>(&SPEC, ARROWS)
};
