//! Blocks: fit falling pieces into full rows.

pub mod action;
pub mod falling;
pub mod piece;
pub mod rules;
pub mod scoring;
pub mod well;
