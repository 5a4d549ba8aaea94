//! The table, driven as the page drives it.

pub mod achievements;
pub mod coaching;
pub mod computer;
pub mod dailies;
pub mod devices;
pub mod friends;
pub mod lessons;
pub mod made;
pub mod monkey;
pub mod next_game;
pub mod phases;
pub mod races;
pub mod replays;
pub mod results;
pub mod studies;
pub mod turns;
