//! The word lists and the music.

pub mod tunes;
pub mod words;
