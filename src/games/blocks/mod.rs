//! Blocks: fit falling pieces into full rows.

pub mod action;
mod art;
pub mod coach;
pub mod controls;
pub mod falling;
pub(super) mod feats;
pub mod garbage;
mod lessons;
mod medals;
pub mod piece;
pub mod rules;
pub mod scoring;
pub mod versus;
pub mod view;
pub mod well;
