//! Gems: swap neighbours to line up three or more.

mod art;
mod blasts;
pub mod board;
pub mod cascade;
pub mod coach;
mod controls;
pub mod duel;
pub(super) mod feats;
mod hand;
pub mod journey;
mod lessons;
mod medals;
pub mod rules;
mod story;
mod tray;
pub mod view;
