//! The lessons of Broken Windows. A picture is written as a practice position is.

use super::rules::BrokenWindows;
use crate::engine::game::{
    lesson::{Course, Task},
    level::Level,
};

pub(super) static COURSE: Course<BrokenWindows> = Course {
    lay,
    goals: &[("break", |game, _| (game.house.intact == 0).then_some(true))],
    openings: &[],
};

fn lay(game: &mut BrokenWindows, _: &Level, task: &Task) -> Option<()> {
    game.spare_presses = task.turns.checked_sub(game.par?);
    Some(())
}
