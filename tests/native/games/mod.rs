//! The rules and the coaches of the five games.

pub mod blocks;
pub mod coaches;
pub mod gems;
pub mod golden;
pub mod invariants;
pub mod made;
pub mod medals;
pub mod snake;
pub mod twenty48;
pub mod windows;
