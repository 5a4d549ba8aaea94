//! The achievements of 2048.

use crate::engine::game::feat::{Feat, Proof::*};

pub static FEATS: &[&Feat] = &[&TILE, &DOUBLE, &QUADRUPLE, &SMALL, &MERGES];

pub(super) static TILE: Feat = Feat::new("2048.tile", 2048, &[Won("standard"), Won("classic")]);
pub(super) static DOUBLE: Feat = Feat::new("2048.double", 4096, &[]);
pub(super) static QUADRUPLE: Feat = Feat::new("2048.quadruple", 8192, &[]);
pub(super) static SMALL: Feat = Feat::new("2048.small", 512, &[]);
pub(super) static MERGES: Feat = Feat::new("2048.merges", 6, &[]);
