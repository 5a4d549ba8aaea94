//! Snake.

pub mod duel;
pub mod garden;
pub mod rules;
