//! Data as bytes and as text.

pub mod envelope;
pub mod json;
pub mod tape;
