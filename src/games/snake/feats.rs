//! The achievements of Snake.

use crate::engine::game::feat::{Feat, Proof::*};

pub static FEATS: &[&Feat] = &[&FIFTY, &HUNDRED, &FULL, &STARS, &GARDENS];

pub(super) static FIFTY: Feat = Feat::new("snake.fifty", 50, &[Score("classic")]);
pub(super) static HUNDRED: Feat = Feat::new("snake.hundred", 100, &[Score("classic")]);
pub(super) static FULL: Feat = Feat::new("snake.full", 1, &[Won("classic")]);
pub(super) static STARS: Feat = Feat::new("snake.stars", 10, &[Mastered("levels")]);
pub(super) static GARDENS: Feat = Feat::new("snake.gardens", 40, &[Levels("levels")]);
