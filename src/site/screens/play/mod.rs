//! The play screen: a table, its picture, and the text round it.

mod cache;
mod ending;
mod feedback;
mod gauges;
mod invitation;
mod panel;
mod parts;
mod reading;
mod screen;
mod study;
mod tally;

pub use screen::{Play, focus_board};
