//! Saves, records, dailies and backups.

pub mod achievements;
pub mod backups;
pub mod cost;
pub mod dailies;
pub mod fuzz;
pub mod history;
pub mod legacy;
pub mod merging;
pub mod opening;
pub mod progress;
pub mod records;
pub mod saves;
pub mod shelf;
pub mod stars;
pub mod storage;
