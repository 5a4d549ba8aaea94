//! The coach of Snake. It keeps to lanes on which the board can be filled, and where it cannot,
//! it goes for the food whenever there is a way out afterwards.

pub(super) mod escape;
pub(super) mod field;
pub(super) mod flaws;
pub(super) mod lanes;
pub(super) mod steering;

use super::game::{Snake, Tile};
use crate::engine::{
    coaching::{
        advice::{Advice, MISTAKE, Mark, PER_MILLE, Review},
        coach::{Appraisal, Coach, Effort, ReviewStyle, Verdict, best_first, per_mille},
    },
    game::{
        grid::Dir,
        rules::{Action, Rules},
    },
    log::step::Step,
    phrase::Phrase,
};
use escape::{Escape, escape, room, shortest_path};
use field::Field;
use lanes::{Drive, Lanes};
use steering::{STEPS_SHOWN, choices, first_step, steered, steering};

/// The paths tried along the lanes, and the cells flooded in looking for one way out.
const LANE_NODES: usize = 6_000;
const ESCAPE_CELLS: usize = 8_000;
/// A review may look this many times harder for a way out, to prove that there was none.
const PROOF: usize = 50;
/// Under one part in this many of the board, a snake has no need to join the lanes.
const SHORT: usize = 8;
/// The loss of a safe step that is neither the coach's nor towards the food.
pub(super) const DETOUR: u32 = 200;

#[derive(Default)]
pub struct SnakeCoach {
    /// Those of the board last asked about.
    lanes: Option<Lanes>,
}

struct Plan {
    /// Never empty.
    path: Vec<Dir>,
    /// The word key of the reason.
    why: &'static str,
}

impl Plan {
    fn reason(&self) -> Phrase {
        Phrase::new(self.why).with_word(self.path[0].word()).with_number(self.path.len() as u64)
    }
}

fn mark(field: &Field, path: &[Dir]) -> Mark {
    Mark { action: path[0] as Action, cells: field.cells_along(path) }
}

/// Whether there is a way out after these steps.
fn escape_after(field: &Field, path: &[Dir], cells: usize) -> Escape {
    field.after(path).map_or(Escape::Doomed, |field| escape(field, cells))
}

impl SnakeCoach {
    fn plan(&mut self, field: &Field, effort: Effort) -> Plan {
        let (queued, cells) = (&field.game.queued, effort.of(ESCAPE_CELLS));
        if !queued.is_empty() {
            let path = way_out(field, queued, cells).unwrap_or_else(|| queued.clone());
            return Plan { path, why: "coach.snake.queued" };
        }
        (self.drive(field, effort).or_else(|| feed(field, cells)))
            .unwrap_or_else(|| stall(field, cells))
    }

    fn drive(&mut self, field: &Field, effort: Effort) -> Option<Plan> {
        let game = field.game;
        let is_short = game.length() * SHORT < game.grid.area();
        if game.portals || (game.wraps && is_short) {
            return None;
        }
        self.lanes.take_if(|lanes| !lanes.fit(game));
        let lanes = self.lanes.get_or_insert_with(|| Lanes::new(game));
        let mut drive = Drive::new(lanes, field, effort.of(LANE_NODES).max(LANE_NODES));
        let why = match drive.is_settled() {
            true => "coach.snake.fill",
            false if is_short => return None,
            false => "coach.snake.food",
        };
        let fed = drive.reach_food().map(|path| Plan { path, why });
        fed.or_else(|| Some(Plan { path: drive.reach_safety()?, why: "coach.snake.wait" }))
    }
}

/// These steps, and then those that lead to safety.
fn way_out(field: &Field, first: &[Dir], cells: usize) -> Option<Vec<Dir>> {
    let Escape::Found(rest) = escape_after(field, first, cells) else { return None };
    Some([first, &rest].concat())
}

/// The shortest way to food that has a way out after it.
fn feed(field: &Field, cells: usize) -> Option<Plan> {
    let mut paths = Vec::new();
    for dir in Dir::ALL {
        let Some(next) = field.after(&[dir]) else { continue };
        if next.pose.has_eaten() {
            paths.push(vec![dir]);
            continue;
        }
        for &food in &field.game.food {
            let rest = shortest_path(&next, &|cell| cell == usize::from(food));
            paths.extend(rest.map(|rest| [vec![dir], rest].concat()));
        }
    }
    // Going straight on breaks ties, which makes for fewer turns.
    let cost = |path: &Vec<Dir>| 2 * path.len() + usize::from(path[0] != field.pose.heading);
    let mut paths = best_first(&paths, |path| -(cost(path) as f64));
    let path = paths.find(|path| way_out(field, path, cells).is_some())?.clone();
    Some(Plan { path, why: "coach.snake.food" })
}

/// Stays alive until food is safe to eat.
fn stall(field: &Field, cells: usize) -> Plan {
    // Taking ties differently on each step keeps the snake from circling in one rut.
    let mut dirs = Dir::ALL;
    dirs.rotate_left((field.game.turns().wrapping_mul(0x9e37_79b9) >> 30) as usize);
    let ways = dirs.into_iter().filter_map(|dir| way_out(field, &[dir], cells));
    if let Some(path) = ways.max_by_key(Vec::len) {
        return Plan { path, why: "coach.snake.wait" };
    }
    let space = |&dir: &Dir| field.after(&[dir]).map(|next| room(&next).cells);
    match dirs.into_iter().filter(|&dir| field.ahead(dir).is_some()).max_by_key(space) {
        Some(dir) => Plan { path: vec![dir], why: "coach.snake.cramped" },
        None => Plan { path: vec![field.pose.heading], why: "coach.snake.trapped" },
    }
}

fn steps_to_food(field: &Field) -> Option<usize> {
    let path = shortest_path(field, &|cell| field.is_food(cell));
    path.map(|path| path.len()).or(field.pose.has_eaten().then_some(0))
}

impl Coach<Snake> for SnakeCoach {
    fn advise(&mut self, game: &Snake, effort: Effort) -> Option<Advice> {
        let field = Field::new(game);
        let plan = self.plan(&field, effort);
        let steps = vec![first_step(game, plan.path[0])];
        Some(Advice { steps, mark: mark(&field, &plan.path), reason: plan.reason() })
    }

    fn judge(&mut self, game: &Snake, played: &[Step], effort: Effort) -> Option<Verdict> {
        let path = steered(game, played);
        let (field, cells) = (Field::new(game), effort.of(ESCAPE_CELLS * PROOF));
        let mut plan = self.plan(&field, effort);
        let loss = match escape_after(&field, &path, cells) {
            Escape::Found(_) => {
                let nearer = steps_to_food(&field.after(&path[..1])?) < steps_to_food(&field);
                if nearer || plan.path[0] == path[0] { 0 } else { DETOUR }
            }
            _ if plan.path.starts_with(&path) => 0,
            _ if game.peaceful && field.after(&path).is_none() => DETOUR,
            trouble => {
                let path = way_out(&field, &game.queued, cells).filter(|path| !path.is_empty())?;
                plan = Plan { path, why: "coach.snake.escape" };
                if matches!(trouble, Escape::Doomed) { PER_MILLE } else { MISTAKE }
            }
        };
        let flaw = (loss == PER_MILLE).then(|| flaws::of(&field, &path, plan.path[0])).flatten();
        let (steps, reason) = (steering(game, &plan.path), plan.reason());
        let advice = Advice { steps, mark: mark(&field, &plan.path), reason };
        Some(Verdict { flaw, ..Verdict::new(loss, mark(&field, &path), advice) })
    }

    fn moves(&mut self, game: &Snake) -> Vec<Vec<Step>> {
        choices(game)
    }

    fn appraise(&mut self, game: &Snake, steps: &[Step]) -> Option<Appraisal> {
        let (field, path) = (Field::new(game), steered(game, steps));
        let figure = match (field.after(&path), escape_after(&field, &path, ESCAPE_CELLS * PROOF)) {
            (None, _) => Phrase::new("coach.snake.crashes"),
            (_, Escape::Doomed) => Phrase::new("coach.snake.shut_in"),
            (Some(after), _) => match steps_to_food(&after).filter(|_| !after.pose.has_eaten()) {
                Some(more) => {
                    Phrase::new("coach.snake.food_in").with_number((path.len() + more) as u64)
                }
                None if after.pose.has_eaten() => Phrase::new("coach.snake.eats"),
                None => Phrase::new("coach.snake.room").with_number(room(&after).cells as u64),
            },
        };
        Some(Appraisal::new(mark(&field, &path), Phrase::new(path[0].word()), figure))
    }

    fn review_style(&self) -> ReviewStyle {
        ReviewStyle { turns_shown: STEPS_SHOWN, ..ReviewStyle::USUAL }
    }

    fn grade_kept(&self, review: &Review, end: &Snake) -> f32 {
        grade_kept(review, end, end.eaten as f32 / end.grid.area() as f32)
    }

    /// Half is for the share of the free cells that is in reach, and half for length.
    fn standing(&mut self, game: &Snake) -> Option<u32> {
        let field = Field::new(game);
        if game.won() {
            return Some(PER_MILLE);
        } else if game.crashed || matches!(escape_after(&field, &[], ESCAPE_CELLS), Escape::Doomed)
        {
            return Some(0);
        }
        let free = game.tiles.iter().filter(|&&tile| tile == Tile::Free).count() as f32;
        let length = game.body.len() as f32;
        // Cells shut in for now are no great loss to a snake that has a way out.
        let in_reach = per_mille(free + room(&field).cells as f32, 2.0 * free);
        Some((in_reach + per_mille(length, length + free)) / 2)
    }

    fn conclude(&self, review: &mut Review, end: &Snake, _: u32) {
        name_last_way_out(review, end);
    }
}

/// A snake can take a thousand good steps for each fatal one, so a crash that could have been
/// avoided costs by the share of the game that was still to be `done`.
pub(super) fn grade_kept(review: &Review, end: &Snake, done: f32) -> f32 {
    let is_own_fault = review.turning_points.iter().any(|point| point.loss == PER_MILLE);
    if end.crashed && is_own_fault { done.sqrt().sqrt() } else { 1.0 }
}

pub(super) fn name_last_way_out(review: &mut Review, end: &Snake) {
    let last = review.turning_points.last_mut();
    if let Some(point) = last.filter(|point| end.crashed && point.title.key == "coach.blunder") {
        point.title = Phrase::new("coach.snake.last_way_out");
        let steps = end.turns().saturating_sub(point.turn + 1);
        review.notes.push(match steps {
            0 => Phrase::new("coach.snake.sudden"),
            _ => Phrase::new("coach.snake.sealed").with_number(steps.into()),
        });
    }
}
