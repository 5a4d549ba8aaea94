//! The achievements of Broken Windows.

use crate::engine::game::feat::{Feat, Proof::*};

pub static FEATS: &[&Feat] = &[&HARD, &PAR, &LARGE, &STARS, &STREET];

pub(super) static HARD: Feat = Feat::new("windows.hard", 1, &[Won("hard")]);
pub(super) static PAR: Feat = Feat::new("windows.par", 14, &[]);
pub(super) static LARGE: Feat = Feat::new("windows.large", 100, &[]);
pub(super) static STARS: Feat = Feat::new("windows.stars", 20, &[Mastered("levels")]);
static STREET: Feat = Feat::new("windows.street", 60, &[Levels("levels")]);
