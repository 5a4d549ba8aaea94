//! A match: one set of rules with two seats, and one log of both seats' inputs.
//!
//! The rules report a match as the first seat sees it, so `won` and `score` are that seat's.

pub mod contender;
pub mod opponent;
pub mod rounds;
