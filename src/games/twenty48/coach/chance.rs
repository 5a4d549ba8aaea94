//! The chance that the coach makes the next big tile, from a slide on.

use super::Twenty48Coach;
use crate::{
    engine::{
        coaching::coach::{Effort, at_full_effort},
        game::{
            grid::Dir,
            rules::{Action, Rules},
        },
    },
    games::twenty48::rules::{Power, Twenty48},
};

/// A quick coach plays this many trial games, for this many moves: enough to get out of any fix.
const TRIALS: u64 = 32;
const MOVES: usize = 40;
const QUICK: Effort = Effort(2);
const TRIES: f32 = 1.4;
/// No smaller tile is a big one.
const LEAST: Power = 7;

pub fn next_big_tile(game: &Twenty48) -> Power {
    (game.highest() + 1).max(LEAST)
}

/// How often the coach makes a tile, once it has the one before and is out of danger. It falls
/// off a cliff as the board runs out of cells for the chain.
fn usual_chance(side: usize, tile: Power) -> f32 {
    match (side, tile) {
        (3, 8) => 0.99,
        (3, 9) => 0.8,
        (3, 10..) | (4, 16..) => 0.02,
        (4, 14) => 0.94,
        (4, 15) => 0.09,
        _ => 1.0,
    }
}

pub fn after(coach: &mut Twenty48Coach, game: &Twenty48, first: Dir) -> f32 {
    let tile = next_big_tile(game);
    let trial = |seed| {
        let mut game = game.with_luck(seed);
        game.act(first as Action);
        for _ in 0..MOVES {
            match coach.look(&game, None, QUICK) {
                _ if game.highest() >= tile => return 1.0,
                Some(outlook) => game.act(outlook.best as Action),
                None => return 0.0,
            };
        }
        usual_chance(game.grid.width, tile)
    };
    let lasting: Vec<f32> = (1..=TRIALS).map(trial).filter(|&chance| chance > 0.0).collect();
    let (count, sum) = (lasting.len() as f32, lasting.iter().sum::<f32>());
    at_full_effort(count / TRIALS as f32, TRIES) * sum / count.max(1.0)
}
