//! The duel: two snakes in one garden.

mod art;
pub mod coach;
pub mod rules;
pub(super) mod view;
