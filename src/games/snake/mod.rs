//! Snake: eat, grow, and keep out of your own way.

mod art;
pub mod maze;
pub mod rules;
pub mod view;
