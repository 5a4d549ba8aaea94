//! The lessons of Broken Windows. A picture is written as a practice position is.

use super::{house::House, rules::BrokenWindows, solver};
use crate::engine::level::{Course, Level};

pub(super) static COURSE: Course<BrokenWindows> = Course {
    file: include_str!("lessons.txt"),
    lay,
    goals: &[("break", |game, _| (game.house.intact == 0).then_some(true))],
};

fn lay(game: &mut BrokenWindows, level: &Level) -> Option<()> {
    game.house = House::parse(&level.picture).ok()?;
    let par = solver::shortest(&game.house)?.count_ones();
    (game.par, game.spare_presses) = (Some(par), level.turns.checked_sub(par));
    Some(())
}
