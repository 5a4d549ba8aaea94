//! The lessons of Gems. A picture is written as a practice position is.

use super::{
    board::{Board, Power},
    rules::Gems,
};
use crate::engine::game::lesson::Course;

pub(super) static COURSE: Course<Gems> = Course {
    lay: |game, level, _| Board::parse(&level.position()).ok().map(|board| game.board = board),
    goals: &[
        ("bomb", |game, _| holds(game, Power::Bomb)),
        ("cross", |game, _| holds(game, Power::Cross)),
        ("prism", |game, _| holds(game, Power::Prism)),
        ("cascade", |game, steps| (game.longest_cascade >= steps).then_some(true)),
        ("gems", |game, gems| (game.cleared >= gems).then_some(true)),
    ],
    openings: &[],
};

fn holds(game: &Gems, power: Power) -> Option<bool> {
    (game.board.select(&|gem| gem.power == power) != 0).then_some(true)
}
