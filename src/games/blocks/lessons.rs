//! The lessons of Blocks. A heading ends with the first pieces, and a picture has the rows of a
//! [`Position`].

use super::{position::Position, rules::Blocks};
use crate::engine::game::{
    lesson::{Course, Task},
    level::Level,
};

pub(super) static COURSE: Course<Blocks> = Course {
    lay,
    goals: &[("clear", |game, _| (game.garbage_left() == 0).then_some(true))],
    openings: &[],
};

fn lay(game: &mut Blocks, level: &Level, task: &Task) -> Option<()> {
    let position = Position::read(&[&*level.position(), ":", &task.extra].concat()).ok()?;
    game.set_colours(position.colours);
    game.queue = position.queue;
    game.spawn_next();
    Some(())
}
