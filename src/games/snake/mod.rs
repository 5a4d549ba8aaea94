//! Snake: eat, grow, and keep out of your own way.

mod art;
pub mod coach;
pub mod maze;
pub mod rules;
pub mod view;
