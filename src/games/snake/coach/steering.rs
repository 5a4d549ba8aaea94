//! Between paths, which the coach thinks in, and inputs.

use crate::{
    engine::{
        game::{
            grid::Dir,
            rules::{Action, Rules},
        },
        log::step::Step,
    },
    games::snake::game::Snake,
};

/// One step shows too little of where it leads.
pub const STEPS_SHOWN: usize = 12;

/// The input that takes one step.
pub fn first_step(game: &Snake, dir: Dir) -> Step {
    let turns = game.queued.is_empty() && (dir != game.heading || game.is_waiting());
    Step { action: turns.then_some(dir as Action), wait: game.step_ticks() }
}

/// A move for each way that the snake can still be sent.
pub fn choices(game: &Snake) -> Vec<Vec<Step>> {
    let is_open =
        |dir: &Dir| game.queued.first().map_or(*dir != game.heading.opposite(), |it| it == dir);
    // A snake that has stopped takes no turn into what is in its way.
    let is_taken = |&dir: &Dir| !game.is_waiting() || game.ahead(dir).is_some();
    Dir::ALL
        .into_iter()
        .filter(is_open)
        .filter(is_taken)
        .map(|dir| vec![first_step(game, dir)])
        .collect()
}

/// The inputs that take the first steps of a path, as far as the food.
pub fn steering(game: &Snake, path: &[Dir]) -> Vec<Step> {
    let (mut snake, mut steps) = (game.clone(), Vec::new());
    for &dir in path.iter().take(STEPS_SHOWN) {
        let action = Some(dir as Action).filter(|&it| snake.queued.is_empty() && snake.act(it));
        let wait = snake.step_ticks();
        steps.push(Step { action, wait });
        (0..wait).for_each(|_| snake.tick());
        if snake.ended() || snake.score() > game.score() {
            break;
        }
    }
    steps
}

/// The steps that a turn commits the snake to, at least one. Turns that are queued cannot be taken
/// back, so they all count as this move.
pub fn steered(game: &Snake, played: &[Step]) -> Vec<Dir> {
    let mut snake = game.clone();
    played.iter().filter_map(|step| step.action).for_each(|action| _ = snake.act(action));
    if snake.queued.is_empty() { vec![game.heading] } else { snake.queued }
}
