//! Drills against the clock: targets for finesse, and perfect clears to find.

pub mod coach;
pub mod rules;
pub mod task;
pub mod view;
