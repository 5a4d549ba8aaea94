//! Broken Windows: each press flips a window and its neighbours; break them all.

mod art;
pub mod coach;
pub mod deal;
pub mod house;
pub mod rules;
pub mod solver;
pub mod view;
