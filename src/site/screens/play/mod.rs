//! The play screen: a table, its picture, and the text round it.

mod cache;
mod drawing;
mod ending;
mod feedback;
mod gauges;
mod invitation;
mod lines;
pub mod overlay;
mod pager;
mod panel;
mod reading;
mod screen;
mod study;
mod tally;
mod visibility;

pub use screen::{HINT_COST, Play, focus_board};
