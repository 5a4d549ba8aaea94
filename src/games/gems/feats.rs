//! The achievements of Gems.

use crate::engine::game::feat::{Feat, Proof::*};

pub static FEATS: &[&Feat] = &[&PRISM, &PRISMS, &CASCADE, &SCORE, &CHAPTER, &JOURNEY];

pub(super) static PRISM: Feat = Feat::new("gems.prism", 1, &[]);
pub(super) static PRISMS: Feat = Feat::new("gems.prisms", 1, &[]);
pub(super) static CASCADE: Feat = Feat::new("gems.cascade", 6, &[]);
static SCORE: Feat = Feat::new("gems.score", 5000, &[Score("moves")]);
static CHAPTER: Feat = Feat::new("gems.chapter", 20, &[Levels("levels")]);
pub(super) static JOURNEY: Feat = Feat::new("gems.journey", 100, &[Levels("levels")]);
