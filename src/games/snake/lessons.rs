//! The lessons of Snake. In a picture, `H` is the head and `*` the food, and each segment is an
//! arrow that points to the one ahead of it.

use super::{
    game::{Snake, Tile},
    garden::rules::ARROWS,
};
use crate::engine::game::{
    grid::Dir,
    lesson::{Course, Task},
    level::Level,
    rules::Rules,
};

/// Two and a half cells a second: time to think.
const SPEED: u32 = 50;

pub(super) static COURSE: Course<Snake> = Course {
    lay,
    goals: &[
        ("food", |game, food| (game.score() >= food.into()).then_some(true)),
        ("steps", |game, steps| (game.turns() >= steps).then_some(!game.crashed)),
    ],
    openings: &[
        (2, Dir::Down as u8),
        (3, Dir::Right as u8),
        (4, Dir::Left as u8),
        (5, Dir::Right as u8),
    ],
};

fn lay(snake: &mut Snake, level: &Level, _: &Task) -> Option<()> {
    let (grid, letters) = level.letters()?;
    let find = |letter| letters.iter().position(|&it| it == letter);
    let behind = |cell| {
        Dir::ALL.into_iter().find_map(|dir| {
            let from = grid.neighbour(cell, dir.opposite())?;
            (letters[from] == ARROWS[dir as usize]).then_some((from, dir))
        })
    };
    let head = find(b'H')?;
    let body = std::iter::successors(Some(head), |&cell| Some(behind(cell)?.0));
    snake.body = body.map(|cell| cell as u16).collect();
    snake.tiles = vec![Tile::Free; grid.area()];
    snake.body.iter().for_each(|&cell| snake.tiles[usize::from(cell)] = Tile::Body);
    (snake.grid, snake.heading, snake.food) = (grid, behind(head)?.1, vec![find(b'*')? as u16]);
    (snake.folded, snake.base_speed) = (0, SPEED);
    Some(())
}
