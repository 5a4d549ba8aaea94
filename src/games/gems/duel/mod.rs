//! The duel: two seats take turns at one board.

mod plate;
pub mod rules;
pub(super) mod view;
