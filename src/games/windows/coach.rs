//! The coach of Broken Windows. It knows the shortest solution, so effort changes nothing.

use super::{house::House, rules::BrokenWindows, shape::Shape};
use crate::engine::{
    coaching::{
        advice::{Advice, Mark, PER_MILLE, Review},
        coach::{Appraisal, Coach, Effort, Flaw, ReviewStyle, Verdict, only_action},
    },
    game::{
        grid::{Dir, holds},
        rules::{Action, Rules},
    },
    log::step::Step,
    phrase::Phrase,
};
use crate::{engine::game::rng::Rng, games::windows::casual};

/// The ticks that a press takes when there is a clock.
const PRESS_TICKS: u32 = 30;
/// The losses of presses that are off the shortest way and earn no mark: one that chases a row,
/// and any other once the game is lost.
const CHASE: u32 = 60;
const AIMLESS: u32 = 240;

// The lessons.
const SHAPES: u8 = 1;
const OVERLAP: u8 = 2;
const CHASING: u8 = 4;
const LAST_ROW: u8 = 5;
const LOCKS: u8 = 6;

#[derive(Default)]
pub struct WindowsCoach;

fn presses_left(game: &BrokenWindows) -> Option<u32> {
    Some(game.solution()?.count_ones())
}

fn pressed(game: &BrokenWindows, cell: Action) -> BrokenWindows {
    let mut after = game.clone();
    after.act(cell);
    after
}

/// Whether chasing could break a window: there is one to press below it.
fn is_chaseable(house: &House, cell: usize) -> bool {
    let below = house.grid.neighbour(cell, Dir::Down);
    holds(house.intact, cell) && below.is_some_and(|below| holds(house.unlocked(), below))
}

/// Whether a press lies below a window of the highest row that is left to chase.
fn chases(house: &House, cell: usize) -> bool {
    let first = (0..house.grid.area()).find(|&cell| is_chaseable(house, cell));
    let above = house.grid.neighbour(cell, Dir::Up).filter(|&above| is_chaseable(house, above));
    above.zip(first).is_some_and(|(a, b)| a / house.grid.width == b / house.grid.width)
}

/// For a press that made the solution longer.
fn flaw(game: &BrokenWindows, played: Action, better: Action) -> Option<Flaw> {
    let (house, after) = (game.house, pressed(game, played));
    let (best, mine) = (presses_left(game)? - 1, presses_left(&after)?);
    let lit = |game: &BrokenWindows| game.house.intact.count_ones();
    let whole_shape = House { locked: 0, ..house }.flips(game.shape, played.into());
    let can_chase = game.shape == Shape::Plus;
    let (lesson, key) = match game.press_limit().map(|limit| limit - game.turns() - 1) {
        Some(left) if mine > left => {
            let numbers = [left, best, mine].map(u64::from);
            return Some(Flaw::new(CHASING, Phrase::new("coach.windows.doomed"), &numbers));
        }
        _ if best == 0 => (SHAPES, "coach.windows.unseen"),
        _ if can_chase && !(0..house.grid.area()).any(|cell| is_chaseable(&house, cell)) => {
            (LAST_ROW, "coach.windows.guessed")
        }
        _ if lit(&after) < lit(&pressed(game, better)) => (OVERLAP, "coach.windows.greedy"),
        _ if whole_shape & house.locked != 0 => (LOCKS, "coach.windows.locked"),
        _ if can_chase => (CHASING, "coach.windows.longer"),
        _ => (SHAPES, "custom.longer"),
    };
    Some(Flaw::new(lesson, Phrase::new(key), &[best.into(), mine.into()]))
}

impl Coach<BrokenWindows> for WindowsCoach {
    fn advise(&mut self, game: &BrokenWindows, _: Effort) -> Option<Advice> {
        let presses = game.solution().filter(|&presses| presses != 0)?;
        let (cell, count) = (presses.trailing_zeros() as usize, presses.count_ones());
        let press = |key| Phrase::new(key).with_cell(game.house.grid, cell);
        let reason = match (game.press_limit().filter(|_| game.is_lost()), count) {
            (Some(limit), _) => Phrase::new("coach.windows.lost")
                .with_number(count.into())
                .with_number(limit.saturating_sub(game.turns()).into()),
            (_, 1) => press("coach.windows.last"),
            _ => press("coach.windows.shortest").with_number(count.into()),
        };
        let wait = if game.ticks_left().is_some() { PRESS_TICKS } else { 0 };
        let action = cell as Action;
        Some(Advice { steps: vec![Step::press(action, wait)], mark: Mark::of(action), reason })
    }

    fn judge(&mut self, game: &BrokenWindows, played: &[Step], effort: Effort) -> Option<Verdict> {
        let Advice { mut mark, mut reason, mut steps } = self.advise(game, effort)?;
        let action = only_action(played)?;
        let needed = presses_left(game)?;
        let wasted_presses = presses_left(&pressed(game, action))? + 1 - needed;
        let flaw = (wasted_presses > 0 && !game.is_lost()).then(|| flaw(game, action, mark.action));
        let mut flaw = flaw.flatten();
        let is_fatal =
            game.press_limit().is_some_and(|it| game.turns() + needed + wasted_presses > it);
        // Only the plus flips one window of the row above, which is what chasing rests on.
        let is_chase = game.shape == Shape::Plus && chases(&game.house, action.into());
        flaw.take_if(|_| is_chase && !is_fatal);
        let loss = match (wasted_presses, &flaw) {
            (0, _) => 0,
            (_, None) if is_chase => CHASE,
            (_, None) => AIMLESS,
            _ => PER_MILLE,
        };
        // The presses of a solution go in any order, so each is as good as the coach's.
        if wasted_presses == 0 && !game.is_lost() && needed > 1 {
            let press =
                Phrase::new("coach.windows.shortest").with_cell(game.house.grid, action.into());
            (mark, reason, steps) =
                (Mark::of(action), press.with_number(needed.into()), vec![Step::press(action, 0)]);
        }
        let verdict = Verdict::new(loss, Mark::of(action), Advice { steps, mark, reason });
        Some(Verdict { flaw, wasted_presses, ..verdict })
    }

    fn habit(&self, game: &BrokenWindows, rng: &mut Rng) -> Option<Vec<Step>> {
        Some(vec![Step::press(casual::chase(game, rng)?, 0)])
    }

    fn moves(&mut self, game: &BrokenWindows) -> Vec<Vec<Step>> {
        let mut cells: Vec<Action> = (0..game.house.grid.area())
            .filter(|&cell| game.flips(cell) != 0)
            .map(|cell| cell as Action)
            .collect();
        cells.sort_by_cached_key(|&cell| presses_left(&pressed(game, cell)));
        cells.into_iter().map(|cell| vec![Step::press(cell, 0)]).collect()
    }

    fn appraise(&mut self, game: &BrokenWindows, steps: &[Step]) -> Option<Appraisal> {
        let cell = only_action(steps)?;
        let name = Phrase::new("coach.windows.press").with_cell(game.house.grid, cell.into());
        let figure = match presses_left(&pressed(game, cell))? {
            0 => Phrase::new("coach.wins"),
            left => Phrase::new("coach.windows.left").with_number(left.into()),
        };
        Some(Appraisal::new(Mark::of(cell), name, figure))
    }

    /// Half at par presses from the goal, and full at the goal.
    fn standing(&mut self, game: &BrokenWindows) -> Option<u32> {
        let par = game.par?.max(1);
        Some(PER_MILLE * par / (par + presses_left(game)?))
    }

    /// As many as an answer can carry.
    fn review_style(&self) -> ReviewStyle {
        ReviewStyle { most_turning_points: 4000, ..ReviewStyle::USUAL }
    }

    fn conclude(&self, review: &mut Review, _: &BrokenWindows, wasted_presses: u32) {
        for point in &mut review.turning_points {
            point.title = Phrase::new("coach.windows.astray");
        }
        let note = match (wasted_presses, review.turning_points.is_empty()) {
            (0, _) => Phrase::new("coach.windows.flawless"),
            (_, true) => Phrase::new("coach.windows.chased"),
            (_, false) => Phrase::new("coach.windows.wasted"),
        };
        review.notes.push(note.with_number(wasted_presses.into()));
    }
}
