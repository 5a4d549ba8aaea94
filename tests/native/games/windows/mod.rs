//! Broken Windows.

pub mod coach;
pub mod custom;
pub mod deals;
pub mod pencil;
pub mod rules;
pub mod shapes;

use crate::support::runs;
use fivefold::{
    engine::game::{grid::holds, rules::Action, setup::Setup},
    games::windows::{house::Windows, shape::Shape},
};

fn custom(columns: usize, rows: usize, locks: usize, shape: Shape) -> Setup {
    let mut setup = runs::setup("windows", "custom");
    for (name, value) in [("columns", columns), ("rows", rows), ("locks", locks)] {
        setup = runs::with_option(setup, name, &value.to_string());
    }
    runs::with_option(setup, "shape", &format!("{shape:?}").to_lowercase())
}

fn practice(shape: Shape, board: &str) -> Setup {
    Setup { board: board.into(), ..custom(5, 5, 0, shape) }
}

fn presses(set: Windows) -> Vec<Action> {
    (0..100).filter(|&cell| holds(set, cell.into())).collect()
}
