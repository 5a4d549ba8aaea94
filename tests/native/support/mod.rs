//! What the tests share.

pub mod browser;
pub mod duels;
pub mod runs;
pub mod seat;
pub mod sprinter;
