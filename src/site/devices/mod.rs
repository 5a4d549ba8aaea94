//! Keys, fingers, mice and gamepads, each turning its events into actions.

mod gamepad;
mod keyboard;
mod pointer;
mod shared;

pub use gamepad::Gamepads;
pub use keyboard::Keyboard;
pub use pointer::Pointers;
