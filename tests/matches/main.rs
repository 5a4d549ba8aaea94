//! Matches: the table with two seats, Blocks versus, and the benchmark of the ladder.

#[allow(dead_code, reason = "the rules' tests use the rest")]
#[path = "../rules/support.rs"]
mod games;
#[allow(dead_code, reason = "the table's tests use the rest")]
#[path = "../table/seat.rs"]
mod seat;
#[allow(dead_code, reason = "the site's tests use the rest")]
#[path = "../site/support.rs"]
mod support;

mod bench;
mod computer;
mod friends;
mod versus;
