//! Five classic games on one static site.
//!
//! Imports run one way: `site` → `games` → `stage` → `engine`.

pub mod engine;
pub mod games;
pub mod site;
pub mod stage;
