//! Everything that is kept between visits. Nothing here touches the browser.

pub mod achievements;
pub mod answers;
pub mod attempt;
pub mod backup;
pub mod choice;
pub mod daily;
mod device;
pub mod erase;
pub mod history;
pub mod keys;
pub mod label;
pub mod legacy;
pub mod notebook;
pub mod open;
pub mod outcome;
pub mod recording;
pub mod records;
pub mod save;
pub mod session;
pub mod settings;
pub mod shelf;
pub mod stars;
pub mod store;
mod streak;
pub mod turns;
pub mod workshop;
