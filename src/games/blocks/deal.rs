//! How a game of Blocks begins, by its mode and options.

use super::{
    digging::SURVIVAL_ROWS,
    position::Position,
    quarry::DIG_ROWS,
    rules::{Blocks, Goal},
};
use crate::engine::{
    game::{
        mode::{Choice, Values},
        setup::Setup,
    },
    phrase::Phrase,
};

pub(super) const SPRINT_LINES: u8 = 40;

pub(super) const START_LEVEL: Choice =
    Choice { name: "level", values: Values::UpTo(20), default: 1 };
pub(super) const LINES: Choice = Choice {
    name: "lines",
    values: Values::Named(&[("20", 20), ("40", SPRINT_LINES), ("100", 100)]),
    default: SPRINT_LINES,
};
pub(super) const ROWS_TO_DIG: Choice = Choice {
    name: "rows",
    values: Values::Named(&[("10", DIG_ROWS), ("18", 18), ("100", 100)]),
    default: DIG_ROWS,
};
pub(super) const GRAVITY: Choice =
    Choice { name: "gravity", values: Values::Named(&[("off", 0), ("on", 1)]), default: 0 };

#[derive(Clone, Copy)]
pub(super) struct Variant {
    pub modern: bool,
    /// With the mode's default options.
    pub goal: Goal,
}

impl Variant {
    /// As a setup's options have it.
    pub fn goal(&self, setup: &Setup) -> Goal {
        match (setup.option(LINES.name), setup.option(GRAVITY.name)) {
            (Some(lines), _) => Goal::Lines(lines.into()),
            (_, Some(gravity)) => Goal::Practise { gravity: gravity != 0 },
            _ => self.goal,
        }
    }
}

pub(super) fn dig_rows(setup: &Setup) -> u8 {
    setup.option(ROWS_TO_DIG.name).unwrap_or(DIG_ROWS)
}

pub(super) fn start(setup: &Setup, variant: Variant) -> Result<Blocks, Phrase> {
    let (goal, level) = (variant.goal(setup), setup.option(START_LEVEL.name).unwrap_or(1));
    let mut game = Blocks::empty(variant.modern, goal, level.into(), setup.seed);
    if setup.board.is_empty() {
        match goal {
            Goal::ClearGarbage => game.lay_garbage(dig_rows(setup)),
            Goal::Survive => game.lay_garbage(SURVIVAL_ROWS),
            _ => {}
        }
        game.spawn_next();
    } else if variant.modern {
        game.take_up(Position::read(&setup.board)?);
    } else {
        return Err(Phrase::new("error.board.unsupported"));
    }
    Ok(game)
}
