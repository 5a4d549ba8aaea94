//! Blocks: fit falling pieces into full rows.

pub mod action;
mod art;
pub mod coach;
pub mod controls;
mod digging;
mod event;
pub mod falling;
pub(super) mod feats;
mod figures;
mod fumen;
pub mod garbage;
mod lessons;
mod medals;
mod modes;
pub mod piece;
pub mod position;
pub mod rules;
pub mod scoring;
pub mod versus;
pub mod view;
pub mod well;
