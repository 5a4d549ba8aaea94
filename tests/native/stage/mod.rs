//! The word lists.

pub mod words;
