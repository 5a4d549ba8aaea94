//! The app: the screen on show, the sheet over it, and what each message does to them.

mod actions;
mod arrivals;
mod coaching;
mod loading;
mod menu_actions;
mod menus;
mod messages;
mod navigation;
mod shell;

pub use messages::App;
pub use shell::{Shell, WorkshopPart};
