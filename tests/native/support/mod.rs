//! What the tests share.

pub mod browser;
#[path = "../../../src/bin/bench/casual.rs"]
pub mod casual;
pub mod duels;
pub mod runs;
pub mod seat;
pub mod sprinter;
