//! What any game is shown with: canvas, motion, sound, words, and the shape of a view.

pub mod cursor;
pub mod dom;
pub mod effects;
pub mod input;
pub mod locale;
pub mod motion;
pub mod paint;
pub mod seats;
pub mod skin;
pub mod sound;
pub mod view;
pub mod words;
