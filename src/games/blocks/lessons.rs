//! The lessons of Blocks. A heading ends with the first pieces, and a picture has the rows of a
//! [`Position`].

use super::{position::Position, rules::Blocks};
use crate::engine::level::{Course, Level};

pub(super) static COURSE: Course<Blocks> = Course {
    file: include_str!("lessons.txt"),
    lay,
    goals: &[("clear", |game, _| (game.garbage_left() == 0).then_some(true))],
};

fn lay(game: &mut Blocks, level: &Level) -> Option<()> {
    let position = Position::read(&[&level.picture, ":", &level.extra].concat()).ok()?;
    game.set_colours(position.colours);
    game.queue = position.queue;
    game.spawn_next();
    Some(())
}
