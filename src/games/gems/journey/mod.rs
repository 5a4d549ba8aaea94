//! The journey: drawn levels with goals and obstacles. Lines and specials are those of Gems.

pub(super) mod art;
mod banner;
pub mod coach;
pub mod field;
pub mod goals;
pub mod gravity;
pub mod level;
mod outlook;
pub mod position;
pub mod rules;
mod tray;
