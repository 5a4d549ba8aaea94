//! Short paths, and whether a snake can live on.
//!
//! A snake that can reach a cell of its body after the tail has left it has a closed loop to run
//! round for ever. One shut in a space too small to wait in for an opening is doomed.

use super::field::Field;
use crate::engine::{coaching::coach::best_first, game::grid::Dir};

/// A step, or the start of a flood, costs about as much as flooding this many cells.
const STEP_COST: usize = 6;

pub enum Escape {
    /// These steps lead to safety.
    Found(Vec<Dir>),
    Doomed,
    /// The budget ran out.
    Unknown,
}

/// The shortest path to a goal. It passes no food, and body cells only once they are vacated.
pub fn shortest_path(field: &Field, is_goal: &dyn Fn(usize) -> bool) -> Option<Vec<Dir>> {
    let head = field.pose.head;
    let mut came_from: Vec<Option<(u16, Dir)>> = vec![None; field.entered.len()];
    let (mut queue, mut next) = (vec![(head, 0)], 0);
    while let Some(&(from, distance)) = queue.get(next) {
        next += 1;
        for (dir, cell) in field.neighbours(from) {
            let reverses = distance == 0 && field.ahead(dir).is_none();
            let seen = cell == head || came_from[cell].is_some();
            if reverses || seen || field.opens_in(cell) > distance + 1 {
                continue;
            }
            came_from[cell] = Some((from as u16, dir));
            if is_goal(cell) {
                let back =
                    std::iter::successors(came_from[cell], |way| came_from[usize::from(way.0)]);
                let mut path: Vec<Dir> = back.map(|way| way.1).collect();
                path.reverse();
                return Some(path);
            } else if !field.is_food(cell) {
                queue.push((cell, distance + 1));
            }
        }
    }
    None
}

/// The free space that the head is in.
pub struct Room {
    pub cells: i32,
    /// For each cell of the board, whether it is one of them.
    pub holds: Vec<bool>,
    /// In how many steps its border first opens, or a portal could be taken.
    opens_in: i32,
}

pub fn room(field: &Field) -> Room {
    let mut room = Room { cells: 0, holds: vec![false; field.entered.len()], opens_in: i32::MAX };
    let mut waiting = vec![field.pose.head];
    while let Some(from) = waiting.pop() {
        for (_, cell) in field.neighbours(from) {
            if field.opens_in(cell) > 0 {
                room.opens_in = room.opens_in.min(field.opens_in(cell));
            } else if !std::mem::replace(&mut room.holds[cell], true) {
                room.cells += 1;
                waiting.push(cell);
                if field.game.portals && field.is_food(cell) {
                    room.opens_in = 0;
                }
            }
        }
    }
    room
}

/// Searches depth first, until it has looked at `budget` cells.
pub fn escape(mut field: Field, budget: usize) -> Escape {
    let safe_at = field.pose.time + 2 * field.pose.length;
    let mut found = search(&mut field, safe_at, &mut { budget });
    if let Escape::Found(path) = &mut found {
        path.reverse();
    }
    found
}

/// Paths are returned last step first.
fn search(field: &mut Field, safe_at: i32, budget: &mut usize) -> Escape {
    if field.pose.time > safe_at || field.is_full() {
        return Escape::Found(Vec::new());
    }
    // Tight cells first: hugging the edges wastes the least space.
    let freedom = |cell| field.neighbours(cell).filter(|next| field.opens_in(next.1) <= 0).count();
    let cost = |cell| (freedom(cell) + 4 * usize::from(field.is_food(cell))) as f64;
    let dirs = best_first(&Dir::ALL, |&dir| field.ahead(dir).map_or(0.0, |cell| -cost(cell)));
    let open: Vec<Dir> = dirs.copied().filter(|&dir| field.ahead(dir).is_some()).collect();
    // A body with a gap in it seldom closes a loop, so a survey waits until one step has failed.
    let survey_at = usize::from(field.pose.tail_time() < field.pose.whole_since);
    for (tried, dir) in open.into_iter().enumerate() {
        if let Some(found) = (tried == survey_at).then(|| survey(field, budget)).flatten() {
            return found;
        }
        *budget = budget.saturating_sub(STEP_COST);
        field.step(dir);
        let mut found = search(field, safe_at, budget);
        field.step_back();
        match &mut found {
            Escape::Found(path) => path.push(dir),
            Escape::Doomed => continue,
            Escape::Unknown => {}
        }
        return found;
    }
    Escape::Doomed
}

/// Settles a position by flooding it, where that is enough or the budget is spent.
fn survey(field: &Field, budget: &mut usize) -> Option<Escape> {
    let room = room(field);
    *budget = budget.saturating_sub(room.cells as usize + STEP_COST);
    if room.cells + 1 < room.opens_in {
        return Some(Escape::Doomed);
    }
    let loop_start = field.pose.tail_time().max(field.pose.whole_since);
    match shortest_path(field, &|cell| field.entered[cell] >= loop_start) {
        Some(path) => Some(Escape::Found(path.into_iter().rev().collect())),
        None => (*budget == 0).then_some(Escape::Unknown),
    }
}
