//! The table, driven as the page drives it.

#[allow(dead_code, reason = "the rules' tests use the rest")]
#[path = "../rules/support.rs"]
mod games;
mod seat;
#[allow(dead_code, reason = "the site's tests use the rest")]
#[path = "../site/support.rs"]
mod support;

mod achievements;
mod coaching;
mod dailies;
mod devices;
mod lessons;
mod monkey;
mod phases;
mod races;
mod replays;
mod results;
mod sequels;
mod studies;
