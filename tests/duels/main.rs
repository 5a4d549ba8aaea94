//! The duels of Snake and Gems: their rules, their tables, their coaches and their rivals.

#[allow(dead_code, reason = "the rules' tests use the rest")]
#[path = "../rules/support.rs"]
mod games;
#[allow(dead_code, reason = "the table's tests use the rest")]
#[path = "../table/seat.rs"]
mod seat;
#[allow(dead_code, reason = "the site's tests use the rest")]
#[path = "../site/support.rs"]
mod support;

mod coaching;
mod gems;
mod play;
mod rivals;
mod snake;
