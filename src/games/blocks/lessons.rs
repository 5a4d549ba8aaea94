//! The lessons of Blocks, and its made levels. A heading ends with the first pieces, and a picture has the rows of a
//! [`Position`].

use super::{
    position::Position,
    rules::{Blocks, Goal},
};
use crate::engine::game::{
    lesson::{Course, Task},
    level::Level,
    rules::Rules,
};

pub(super) static COURSE: Course<Blocks> =
    Course { lay, goals: &[("clear", is_dug)], openings: &[] };

pub(super) static MADE_LEVELS: Course<Blocks> = Course {
    lay: lay_made,
    goals: &[
        ("clear", is_dug),
        ("lines", |game, lines| (game.lines >= lines).then_some(true)),
        ("perfect", |game, _| (game.turns() > 0 && game.well.height() == 0).then_some(true)),
    ],
    openings: &[],
};

fn is_dug(game: &Blocks, _: u32) -> Option<bool> {
    (game.garbage_left() == 0).then_some(true)
}

fn position(level: &Level, task: &Task) -> Option<Position> {
    Position::read(&[&*level.position(), ":", &task.extra].concat()).ok()
}

/// The well's own goal is what the coach plays for.
fn lay_made(game: &mut Blocks, level: &Level, task: &Task) -> Option<()> {
    game.goal = match task.goal.as_str() {
        "clear" => Goal::ClearGarbage,
        "lines" => Goal::Lines(task.amount.clamp(1, 999)),
        _ => Goal::Lines(999),
    };
    position(level, task).map(|position| game.take_up(position))
}

fn lay(game: &mut Blocks, level: &Level, task: &Task) -> Option<()> {
    let position = position(level, task)?;
    game.set_colours(position.colours);
    game.queue = position.queue;
    game.spawn_next();
    Some(())
}
