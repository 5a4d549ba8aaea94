//! The achievements of Blocks.

use crate::engine::game::feat::{Feat, Proof::*};

pub static FEATS: &[&Feat] = &[&FOUR, &SPIN, &COMBO, &PERFECT, &LINES, &SPRINT];

pub(super) static FOUR: Feat = Feat::new("blocks.four", 4, &[]);
pub(super) static SPIN: Feat = Feat::new("blocks.spin", 2, &[]);
pub(super) static COMBO: Feat = Feat::new("blocks.combo", 6, &[]);
pub(super) static PERFECT: Feat = Feat::new("blocks.perfect", 1, &[]);
pub(super) static LINES: Feat = Feat::new("blocks.lines", 150, &[Won("marathon")]);
static SPRINT: Feat = Feat::new("blocks.sprint", 1, &[WonWithin("sprint", 120)]);
