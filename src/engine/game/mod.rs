//! What a game is: its modes, its levels and its rules.

pub mod ending;
pub mod feat;
pub mod grid;
pub mod lesson;
pub mod level;
pub mod level_files;
pub mod made;
pub mod medal;
pub mod mode;
pub mod rng;
pub mod rules;
pub mod seat;
pub mod setup;
