//! Broken Windows: each press flips a window and its neighbours; break them all.

mod art;
pub mod coach;
pub mod deal;
pub(super) mod feats;
pub mod house;
mod lessons;
mod medals;
mod pencil;
pub mod rules;
pub mod shape;
pub mod solver;
pub mod view;
