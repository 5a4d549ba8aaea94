//! One game being played, watched or coached: commands in, cues and a HUD out. Nothing here
//! touches the browser.

mod command;
mod exhibit;
mod gauges;
mod handle;
mod hud;
mod keeper;
mod moves;
mod opposition;
mod pace;
mod racing;
mod rival;
mod sequel;
mod state;
mod study;

pub use command::{Command, Now};
pub use gauges::Split;
pub use hud::{Hud, Note, Report, State};
pub use rival::{Gap, Ghost, Rival, Standing};
pub use sequel::{Next, Onward, Sequel};
pub use state::{Driver, Phase, Table};
pub use study::{Page, Prompt, Stage, Study};
