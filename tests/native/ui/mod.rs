//! What the screens say, and what a press leads to.

mod history;
mod inquiry;
mod play_screen;
mod presses;
mod results;
