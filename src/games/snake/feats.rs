//! The achievements of Snake.

use crate::engine::{
    feat::{Feat, Proof::*},
    run::Run,
};

pub static FEATS: &[Feat] = &[
    Feat::new("snake.fifty", 50, &[Play(meals), Score("classic")]),
    Feat::new("snake.hundred", 100, &[Play(meals), Score("classic")]),
    Feat::new("snake.full", 1, &[Play(is_full), Won("classic")]),
    Feat::new("snake.stars", 10, &[Mastered("levels")]),
    Feat::new("snake.gardens", 40, &[Levels("levels")]),
];

fn meals(run: &Run) -> Option<u64> {
    (!run.setup.mode.is_starred()).then(|| run.game().score())
}

fn is_full(run: &Run) -> Option<u64> {
    meals(run).map(|_| run.game().won().into())
}
