//! The lessons of Blocks. A heading ends with the first pieces. In a picture, `X` is garbage and a
//! shape's letter is a block of its colour.

use super::{
    piece::Shape,
    rules::{Blocks, Colours, GARBAGE},
};
use crate::engine::level::{Course, Level};

pub(super) static COURSE: Course<Blocks> = Course {
    file: include_str!("lessons.txt"),
    lay,
    goals: &[("clear", |game, _| (game.garbage_left() == 0).then_some(true))],
};

fn shape(letter: char) -> Option<Shape> {
    Shape::ALL.into_iter().find(|shape| shape.letter().starts_with(letter))
}

fn lay(game: &mut Blocks, level: &Level) -> Option<()> {
    let mut colours = Colours::default();
    for (row, letters) in colours.iter_mut().zip(level.picture.rsplit('/')) {
        for (colour, letter) in row.iter_mut().zip(letters.chars()) {
            let other = if letter == 'X' { GARBAGE } else { 0 };
            *colour = shape(letter).map_or(other, |shape| shape as u8 + 1);
        }
    }
    game.set_colours(colours);
    game.queue = level.extra.chars().map(shape).collect::<Option<_>>()?;
    game.spawn_next();
    Some(())
}
