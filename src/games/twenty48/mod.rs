//! 2048: slide tiles together to double them.

mod art;
pub mod coach;
pub(super) mod feats;
mod lessons;
mod medals;
pub mod rules;
pub mod view;
