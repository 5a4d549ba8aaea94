//! What every game stands on. Nothing here touches the browser.

pub mod coaching;
pub mod date;
pub mod encoding;
pub mod game;
pub mod log;
pub mod matches;
pub mod order;
pub mod phrase;
