//! The duel: two seats take turns at one board.

mod art;
pub mod coach;
pub mod rules;
pub(super) mod view;
