//! Gems: swap neighbours to line up three or more.

pub mod board;
pub mod cascade;
pub mod rules;
