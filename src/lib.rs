//! Five classic games on one static site.
//!
//! Imports run one way: `site` → `ui` → `table` → `profile` → `links` → `games` → `stage` →
//! `engine`.

pub mod engine;
pub mod games;
pub mod links;
pub mod profile;
pub mod site;
pub mod stage;
pub mod table;
pub mod ui;
