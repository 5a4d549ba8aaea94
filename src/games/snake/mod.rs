//! Snake: eat, grow, and keep out of your own way.

mod art;
pub mod coach;
mod creature;
pub(super) mod feats;
mod lessons;
pub mod maze;
mod medals;
pub mod rules;
pub mod view;
