//! The journey: drawn levels with goals and obstacles. Lines and specials are those of Gems.

mod art;
mod banner;
pub mod field;
pub mod goals;
pub mod gravity;
pub mod level;
pub mod position;
pub mod rules;
mod story;
pub(super) mod view;
