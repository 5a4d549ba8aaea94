//! Snake: eat, grow, and keep out of your own way.

mod art;
pub mod coach;
mod creature;
pub mod duel;
pub(super) mod feats;
mod game;
mod garden;
mod garden_art;
mod lessons;
pub mod maze;
mod medals;
mod narration;
mod plot;
pub mod rules;
pub mod view;
