//! The app: the screen on show, the sheet over it, and what each message does to them.

mod actions;
mod coaching;
mod messages;
mod shell;

pub use messages::App;
