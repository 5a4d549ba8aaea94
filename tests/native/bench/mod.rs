//! The benchmark of the coach and the rivals.

pub mod coach;

pub mod ladder;
