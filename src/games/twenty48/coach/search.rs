//! Expectimax: the best slide against the average new tile.
//!
//! The horizon is a sum of tiles, not a count of moves, so a 4 brings it twice as near as a 2. A
//! board then has one value however it was reached, and the memo catches every transposition.

use super::boards::{Boards, tile_worth};
use crate::{
    engine::{
        coaching::coach::{Effort, best_first},
        game::grid::Dir,
    },
    games::twenty48::rules::Twenty48,
};

/// The nodes that one decision may use.
const NODES: usize = 100_000;
const DEEPEST: i32 = 24;
/// A slide that looks worse than the best by this share of the stake is put aside.
const HOPELESS: f64 = 0.1;
/// A ceiling on the memo, at 16 bytes a slot.
const MOST_SLOTS: usize = 1 << 22;
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;

/// Values found in one pass of a search.
#[derive(Default)]
pub struct Memo {
    slots: Vec<(u64, f64)>,
    /// Mixed into every key, which puts earlier passes out of reach without clearing them.
    pass: u64,
}

pub struct Outlook {
    pub best: Dir,
    /// How far below the best slide the one that was asked about falls, as a share of the stake.
    pub shortfall: f64,
}

struct Search<'a, B> {
    boards: &'a B,
    memo: &'a mut Memo,
    slot_mask: usize,
    four_chance: f64,
    /// The value of a lost game.
    lost: f64,
    margin: f64,
    nodes: usize,
}

/// Searches with the board mirrored so that the player's own corner is at the top left.
pub fn outlook<B: Boards>(
    boards: &B,
    memo: &mut Memo,
    game: &Twenty48,
    asked: Option<Dir>,
    effort: Effort,
) -> Option<Outlook> {
    let (board, dirs) = facing_home(boards, game)?;
    let slides = dirs.into_iter().zip(boards.slides(board)).filter(|slide| slide.1 != board);
    let mut slides: Vec<_> = slides.map(|(dir, after)| (dir, after, boards.worth(after))).collect();
    let asked = slides.iter().find(|slide| Some(slide.0) == asked).copied();

    // What these tiles are worth in perfect order. The goal's share keeps small boards calm.
    let ideal = 4.0 * game.tiles.iter().map(|&power| tile_worth(power)).sum::<f64>();
    let stake = ideal + tile_worth(game.goal());
    let budget = effort.of(NODES) / B::NODE_COST;
    let slots = (budget / 4).next_power_of_two().min(MOST_SLOTS);
    memo.slots.resize(memo.slots.len().max(slots), (0, 0.0));
    let mut search = Search {
        boards,
        memo,
        slot_mask: slots - 1,
        four_chance: game.four_percent as f64 / 100.0,
        lost: slides.iter().map(|slide| slide.2).reduce(f64::max)? - stake,
        margin: HOPELESS * stake,
        nodes: 0,
    };
    let horizon = search.deepen(&mut slides, budget);
    let (best, _, value) = slides[0];
    let other = asked.filter(|slide| slide.0 != best);
    let shortfall = other.map_or(0.0, |slide| value - search.expected(slide.1, horizon)) / stake;
    Some(Outlook { best, shortfall })
}

/// The best of the four mirror images, and what up, right, down and left are on the real board.
fn facing_home<B: Boards>(boards: &B, game: &Twenty48) -> Option<(B::Board, [Dir; 4])> {
    let image = |(flip_x, flip_y): (bool, bool)| {
        let (mut tiles, mut dirs) = (game.tiles.clone(), Dir::ALL);
        if flip_y {
            tiles.reverse();
            dirs = dirs.map(Dir::opposite);
        }
        if flip_x != flip_y {
            tiles.chunks_mut(game.grid.width).for_each(<[_]>::reverse);
            dirs.swap(Dir::Left as usize, Dir::Right as usize);
        }
        (boards.board(&tiles), dirs)
    };
    let images = [(true, true), (false, true), (true, false), (false, false)].map(image);
    images.into_iter().max_by(|a, b| boards.worth(a.0).total_cmp(&boards.worth(b.0)))
}

impl<B: Boards> Search<'_, B> {
    /// Looks further and further while the next pass is likely to fit the budget. Leaves the
    /// slides with their values, the best first, and returns the horizon reached.
    fn deepen(&mut self, slides: &mut Vec<(Dir, B::Board, f64)>, budget: usize) -> i32 {
        let (mut horizon, mut last_cost) = (0, slides.len());
        loop {
            horizon += 1;
            self.memo.pass = self.memo.pass.wrapping_add(SCRAMBLE);
            let before = self.nodes;
            for slide in slides.iter_mut() {
                slide.2 = self.expected(slide.1, horizon);
            }
            *slides = best_first(slides, |slide| slide.2).copied().collect();
            let (cost, floor) = (self.nodes - before, slides[0].2 - self.margin);
            slides.retain(|slide| horizon < 3 || slide.2 >= floor);
            let next_cost = (cost as u64).pow(2) / last_cost.max(1) as u64;
            if slides.len() == 1
                || horizon == DEEPEST
                || self.nodes as u64 + next_cost > budget as u64
            {
                return horizon;
            }
            last_cost = cost;
        }
    }

    /// The value of a board that is waiting for its new tile.
    fn expected(&mut self, board: B::Board, horizon: i32) -> f64 {
        let key = self.boards.key(board);
        let slot = (key.wrapping_mul(SCRAMBLE) >> 42) as usize & self.slot_mask;
        let (stored_key, stored) = self.memo.slots[slot];
        if stored_key == key ^ self.memo.pass {
            return stored;
        }
        let (mut twos, mut fours, mut cells) = (0.0, 0.0, 0.0);
        for [two, four] in self.boards.spawns(board) {
            twos += self.best(two, horizon - 1);
            fours += self.best(four, horizon - 2);
            cells += 1.0;
        }
        let value = (twos + (fours - twos) * self.four_chance) / cells;
        self.memo.slots[slot] = (key ^ self.memo.pass, value);
        value
    }

    /// The value of a board that is waiting for a slide.
    #[inline(always)]
    fn best(&mut self, board: B::Board, horizon: i32) -> f64 {
        self.nodes += 1;
        let slides = self.boards.slides(board);
        let mut looks = [f64::MIN; 4];
        for (look, &after) in looks.iter_mut().zip(&slides) {
            if after != board {
                *look = self.boards.worth(after);
            }
        }
        let best_look = looks.into_iter().fold(f64::MIN, larger);
        if horizon <= 0 || best_look == f64::MIN {
            return larger(best_look, self.lost);
        }
        let (mut best, promising) = (self.lost, best_look - self.margin);
        for (&look, &after) in looks.iter().zip(&slides) {
            if look >= promising {
                best = larger(best, self.expected(after, horizon));
            }
        }
        // If the promising slides turn out badly, the others get their chance.
        for (&look, &after) in looks.iter().zip(&slides) {
            if look < promising && look > best {
                best = larger(best, self.expected(after, horizon));
            }
        }
        best
    }
}

/// Quicker than `f64::max`, which must mind NaN.
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
