//! The achievements of Broken Windows.

use super::{deal::LEVELS, rules::BrokenWindows};
use crate::engine::{
    feat::{Feat, Proof::*},
    run::Run,
};

pub static FEATS: &[Feat] = &[
    Feat::new("windows.hard", 1, &[Won("hard")]),
    Feat::new("windows.par", 14, &[Play(par_met)]),
    Feat::new("windows.large", 100, &[Play(|run| Some(won(run)?.house.grid.area() as u64))]),
    Feat::new("windows.stars", 20, &[Mastered("levels")]),
    Feat::new("windows.street", LEVELS as u64, &[Levels("levels")]),
];

fn won(run: &Run) -> Option<&BrokenWindows> {
    run.game().downcast().filter(|_| run.game().won())
}

fn par_met(run: &Run) -> Option<u64> {
    won(run)?.par.filter(|&par| par == run.game().turns()).map(u64::from)
}
