//! Snake: eat, grow, and keep out of your own way.

pub mod maze;
pub mod rules;
