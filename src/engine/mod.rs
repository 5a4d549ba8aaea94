//! What every game stands on. Nothing here touches the browser.

pub mod advice;
pub mod atlas;
pub mod clip;
pub mod clock;
pub mod coach;
pub mod contender;
pub mod contest;
pub mod date;
pub mod desk;
pub mod envelope;
pub mod feat;
pub mod gauge;
mod grading;
pub mod grid;
pub mod json;
pub mod level;
pub mod medal;
mod packing;
pub mod phrase;
pub mod replay;
pub mod review;
pub mod rng;
pub mod rules;
pub mod run;
mod seat;
pub mod setup;
pub mod tape;
