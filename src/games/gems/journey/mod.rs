//! The journey: drawn levels with goals and obstacles. Lines and specials are those of Gems.

pub mod field;
pub mod goals;
pub mod gravity;
pub mod level;
pub mod position;
pub mod rules;
