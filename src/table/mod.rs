//! One game being played, watched or coached: commands in, cues and a HUD out. Nothing here
//! touches the browser.

mod autosave;
mod command;
mod comparison;
mod computer;
mod exhibit;
mod gauges;
mod ghost;
mod handle;
mod hud;
mod moves;
mod next_game;
mod opposition;
mod pace;
mod picture;
mod race;
mod readings;
mod result_action;
mod state;
mod study;
mod summary;
mod turns;

pub use command::{Command, Now};
pub use comparison::Comparison;
pub use gauges::Split;
pub use ghost::{Gap, Ghost, Standing};
pub use hud::{Hud, Note, Report, State};
pub use next_game::NextGame;
pub use race::Parcel;
pub use result_action::ResultAction;
pub use state::{Phase, Table};
pub use study::{Page, Prompt, Study, TryState};
