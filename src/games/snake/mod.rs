//! Snake: eat, grow, and keep out of your own way.

mod art;
pub mod coach;
mod creature;
mod lessons;
pub mod maze;
mod medals;
pub mod rules;
pub mod view;
