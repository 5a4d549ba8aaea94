//! What one slide does worse than another. All of it is true before the new tile appears.

use super::{is_cornered, is_risky, largest_merge, next_merge, slid};
use crate::{
    engine::{coaching::coach::Flaw, game::grid::Dir, phrase::Phrase},
    games::twenty48::rules::{Event, Power, Twenty48, tile_value},
};

// The lessons.
const CORNER: u8 = 1;
const CHAIN: u8 = 2;
const FULL_ROW: u8 = 3;
const LINE_UP: u8 = 4;
const WEDGE: u8 = 5;
const ROOM: u8 = 6;

/// From 8 up, a tile is worth a word.
const NOTABLE: Power = 3;

pub fn between(game: &Twenty48, played: Dir, better: Dir) -> Option<Flaw> {
    let (mine, best) = (slid(game, played)?, slid(game, better)?);
    let flaw = |holds: bool, lesson, key, numbers: &[u64]| {
        let phrase = || Phrase::new(key).with_word(played.word()).with_word(better.word());
        holds.then(|| Flaw::new(lesson, phrase(), numbers))
    };
    let both = |measure: fn(&Twenty48) -> u64| (measure(&mine), measure(&best));
    let notable = tile_value(NOTABLE);
    let (chains, moved, wedged) = (both(chain), both(largest_moved), both(wedged));
    let (merges, next, room) = (both(largest_merge), both(next_merge), both(empty_cells));
    let (kin, ways) = (both(kindred_pairs), both(steady_slides));
    let (stray, top) = match is_cornered(game) {
        true => ("coach.2048.uncornered", tile_value(game.highest())),
        false => ("coach.2048.astray", tile_value(best.highest())),
    };
    let unchained = |holds| {
        flaw(holds && chains.0 < chains.1, CHAIN, "coach.2048.unchained", &[chains.0, chains.1])
    };
    let unaligned = |holds| flaw(holds, LINE_UP, "coach.2048.unaligned", &[next.1 / 2]);
    let is_parted = merges.1 > merges.0.max(next.0).max(notable);
    Flaw::gravest([
        flaw(is_risky(&mine) && !is_risky(&best), ROOM, "coach.2048.risked", &[]),
        flaw(!is_cornered(&mine) && is_cornered(&best), CORNER, stray, &[top]),
        flaw(is_parted, LINE_UP, "coach.2048.parted", &[merges.1 / 2, merges.1]),
        unchained(merges.0 <= merges.1.max(notable)),
        unaligned(next.1 > next.0.max(merges.0).max(notable)),
        flaw(moved.0 > moved.1.max(notable), FULL_ROW, "coach.2048.dragged", &[moved.0]),
        flaw(wedged.0 > wedged.1, WEDGE, "coach.2048.wedged", &[wedged.0, wedged.1]),
        flaw(room.0 < room.1, ROOM, "coach.2048.cramped", &[room.0, room.1]),
        unchained(true),
        unaligned(next.0 < next.1),
        flaw(kin.0 < kin.1, CHAIN, "coach.2048.scattered", &[kin.0, kin.1]),
        flaw(ways.0 < ways.1, FULL_ROW, "coach.2048.forced", &[ways.0, ways.1]),
    ])
}

fn neighbours(game: &Twenty48, cell: usize) -> impl Iterator<Item = usize> {
    Dir::ALL.into_iter().filter_map(move |dir| game.grid.neighbour(cell, dir))
}

/// How many of the largest tiles lie in order, each beside the one before.
fn chain(game: &Twenty48) -> u64 {
    let mut powers: Vec<Power> = game.tiles.iter().copied().filter(|&power| power > 0).collect();
    powers.sort_unstable_by(|a, b| b.cmp(a));
    // A board full of equal tiles has too many paths to follow to the end.
    powers.truncate(8);
    let starts = (0..game.tiles.len()).map(|cell| chain_from(game, cell, &powers, 0));
    starts.max().unwrap_or(0)
}

fn chain_from(game: &Twenty48, cell: usize, powers: &[Power], used: u64) -> u64 {
    match powers {
        [first, rest @ ..] if *first == game.tiles[cell] && used >> cell & 1 == 0 => {
            let onward = |next| chain_from(game, next, rest, used | 1 << cell);
            1 + neighbours(game, cell).map(onward).max().unwrap_or(0)
        }
        _ => 0,
    }
}

/// From 0 to 1: three parts for the share of the tiles' sum that the chain holds, halved if it starts
/// in no corner, and one for the room that is left.
pub fn order(game: &Twenty48) -> f32 {
    let mut values: Vec<u64> = game.tiles.iter().map(|&power| tile_value(power)).collect();
    values.sort_unstable_by(|a, b| b.cmp(a));
    let chained = values.iter().take(chain(game) as usize).sum::<u64>() as f32
        / values.iter().sum::<u64>() as f32;
    let room = (3.0 * empty_cells(game) as f32 / values.len() as f32).min(1.0);
    0.75 * chained * if is_cornered(game) { 1.0 } else { 0.5 } + 0.25 * room
}

/// The largest tile that the latest slide moved.
fn largest_moved(after: &Twenty48) -> u64 {
    let moved = |event: &Event| match *event {
        Event::Slid { from, to, power } if from != to => tile_value(power),
        _ => 0,
    };
    after.events.iter().map(moved).max().unwrap_or(0)
}

/// The tiles with a bigger one on every side.
fn wedged(game: &Twenty48) -> u64 {
    let is_wedged = |&cell: &usize| {
        let power = game.tiles[cell];
        power > 0 && neighbours(game, cell).all(|next| game.tiles[next] > power)
    };
    (0..game.tiles.len()).filter(is_wedged).count() as u64
}

/// The pairs of neighbours that are equal, or of which one is double the other.
fn kindred_pairs(game: &Twenty48) -> u64 {
    let tiles = (0..game.tiles.len()).filter(|&cell| game.tiles[cell] > 0);
    let pairs = tiles.flat_map(|cell| neighbours(game, cell).map(move |next| (cell, next)));
    let is_kin = |&(a, b): &(usize, usize)| {
        a < b && game.tiles[b] > 0 && game.tiles[a].abs_diff(game.tiles[b]) <= 1
    };
    pairs.filter(is_kin).count() as u64
}

/// The slides that leave the biggest tile where it is.
fn steady_slides(game: &Twenty48) -> u64 {
    let slides = Dir::ALL.into_iter().filter_map(|dir| slid(game, dir));
    slides.filter(|after| largest_moved(after) < tile_value(game.highest())).count() as u64
}

fn empty_cells(game: &Twenty48) -> u64 {
    game.tiles.iter().filter(|&&power| power == 0).count() as u64
}
