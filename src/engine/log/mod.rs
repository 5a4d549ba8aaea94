//! A game as a log of inputs, and what is read from one.

pub mod clock;
pub mod entry;
pub mod gauge;
mod packing;
pub mod position;
pub mod replay;
pub mod run;
pub mod step;
