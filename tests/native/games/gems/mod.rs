//! Gems.

pub mod duel;
pub mod journey;
pub mod rules;
pub mod specials;
