//! What any game is shown with: canvas, motion, sound, words, and the shape of a view.

pub mod cursor;
pub mod dom;
pub mod effects;
pub mod input;
pub mod locale;
pub mod look;
pub mod motion;
pub mod paint;
pub mod round_sign;
pub mod seating;
pub mod seats;
pub mod skin;
pub mod sound;
pub mod synth;
pub mod tune;
pub mod view;
pub mod words;
