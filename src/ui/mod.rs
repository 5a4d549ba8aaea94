//! What the screens say and what a press leads to, worked out as data. `site` only writes it into
//! the page.

pub mod action;
pub mod history;
pub mod inquiry;
pub mod maker;
pub mod names;
pub mod pads;
pub mod result_card;
pub mod situation;
pub mod taps;
