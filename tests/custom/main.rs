//! The custom game of Broken Windows, and pencil marks.

mod coaching;
mod deals;
mod pencil;
mod shapes;

#[allow(dead_code, reason = "the rules' tests use the rest")]
#[path = "../rules/support.rs"]
mod games;
#[allow(dead_code, reason = "the table's tests use the rest")]
#[path = "../table/seat.rs"]
mod seat;
#[allow(dead_code, reason = "the site's tests use the rest")]
#[path = "../site/support.rs"]
mod support;

use fivefold::engine::{rules::Action, setup::Setup};
use fivefold::games::windows::{
    house::{Windows, holds},
    shape::Shape,
};

fn custom(columns: usize, rows: usize, locks: usize, shape: Shape) -> Setup {
    let mut setup = games::setup("windows", "custom");
    for (name, value) in [("columns", columns), ("rows", rows), ("locks", locks)] {
        setup = games::with_option(setup, name, &value.to_string());
    }
    games::with_option(setup, "shape", &format!("{shape:?}").to_lowercase())
}

fn practice(shape: Shape, board: &str) -> Setup {
    Setup { board: board.into(), ..custom(5, 5, 0, shape) }
}

fn presses(set: Windows) -> Vec<Action> {
    (0..100).filter(|&cell| holds(set, cell.into())).collect()
}
