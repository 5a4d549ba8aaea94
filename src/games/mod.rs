//! The catalog. Each game's folder provides the items that the lists here are made of.

use crate::engine::{coach::NewCoach, feat::Feat, setup::Spec};
use crate::stage::view::Game;

// The lists are separate so that the page links no coach, and the coach's worker no view.
macro_rules! catalog {
    ($($game:ident),*) => {
        pub static SPECS: &[&Spec] = &[$(&$game::rules::SPEC),*];
        pub static GAMES: &[&Game] = &[$(&$game::view::GAME),*];
        pub static FEATS: &[(&Spec, &[Feat])] = &[$((&$game::rules::SPEC, $game::feats::FEATS)),*];
        pub static COACHES: &[NewCoach] = &[$($game::coach::new),*];
    };
}

pub mod blocks;
pub mod gems;
pub mod snake;
pub mod twenty48;
pub mod windows;

catalog![twenty48, blocks, gems, windows, snake];

pub fn spec(id: &str) -> Option<&'static Spec> {
    SPECS.iter().copied().find(|spec| spec.id == id)
}

pub fn game(id: &str) -> Option<&'static Game> {
    GAMES.iter().copied().find(|game| game.spec.id == id)
}
