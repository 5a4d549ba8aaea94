//! 2048: slide tiles together to double them.

pub mod rules;
