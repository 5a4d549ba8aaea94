//! Keys, fingers, mice and gamepads, each turning its events into actions.

mod gamepad;
mod keyboard;
mod pad_menus;
mod pointer;
mod shared;
pub mod stray;

pub use gamepad::{Gamepads, Listener};
pub use keyboard::Keyboard;
pub use pointer::Pointers;
