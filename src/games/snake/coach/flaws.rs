//! Why a step left the snake no way out.

use super::{escape::room, field::Field};
use crate::{
    engine::{coaching::coach::Flaw, game::grid::Dir, phrase::Phrase},
    games::snake::game::Tile,
};

// The lessons.
pub const WALL: u8 = 1;
pub const BODY: u8 = 2;
pub const POCKET: u8 = 3;
const TAIL: u8 = 4;
const PACK: u8 = 5;
const PATIENCE: u8 = 6;

/// `played` is the turns that were queued, and `better` the first step of a way out.
pub fn of(field: &Field, played: &[Dir], better: Dir) -> Option<Flaw> {
    let (game, mut after) = (field.game, field.clone());
    let flaw = |lesson, key, dir: Dir, numbers: &[u64]| {
        Some(Flaw::new(
            lesson,
            Phrase::new(key).with_word(dir.word()).with_word(better.word()),
            numbers,
        ))
    };
    if let Some(&dir) = played.iter().find(|&&dir| !after.step(dir)) {
        return match game.next_cell(after.pose.head, dir).map(|cell| game.tiles[cell]) {
            None | Some(Tile::Wall) => flaw(WALL, "coach.snake.hit_wall", dir, &[]),
            _ => flaw(BODY, "coach.snake.bit", dir, &[]),
        };
    }
    let (dir, length) = (*played.first()?, game.length() as u64);
    let (before, cells) = (room(field).cells as u64, room(&after).cells as u64);
    let has_food = |food: &u16| room(&after).holds[usize::from(*food)];
    let lured = after.pose.has_eaten() || game.food.iter().any(has_food);
    match (cells < length, before < length) {
        (true, _) if lured => flaw(PATIENCE, "coach.snake.lured", dir, &[length, cells]),
        (true, false) => flaw(POCKET, "coach.snake.pocket", dir, &[length, cells]),
        (true, true) => flaw(PACK, "coach.snake.wasted", dir, &[before, cells]),
        (false, _) => flaw(TAIL, "coach.snake.cut_off", dir, &[]),
    }
}
