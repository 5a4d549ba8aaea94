//! The parts of the site that need no browser: routes, saves, records, backups and word lists.

#[allow(dead_code, reason = "the rules' tests use the rest")]
#[path = "../rules/support.rs"]
mod games;
mod support;

mod achievements;
mod backups;
mod challenges;
mod cost;
mod dailies;
mod fuzz;
mod history;
mod merging;
mod opening;
mod records;
mod released;
mod routes;
mod saves;
mod shelf;
mod storage;
mod words;
