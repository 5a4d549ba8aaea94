//! A beam search through the pieces in view.

use super::{
    reach::{Handling, Placement, Reach},
    stack::{Stack, Taste, below},
};
use crate::{
    engine::coaching::coach::{Effort, best_first},
    games::blocks::{
        piece::Shape,
        rules::{Blocks, Goal},
        scoring::Clear,
        well::tops_out,
    },
};
use std::cmp::Reverse;

/// How many lines of play are kept after each piece.
const BEAM: usize = 24;
/// The worth of finishing; the cost of topping out.
const DECISIVE: i32 = 100_000;
/// The cost of each piece used before a finish.
const PIECE: i32 = 60;
const LINE: i32 = 20;
const GARBAGE_LINE: i32 = 40;
const POINTS_PER_UNIT: i32 = 12;
/// Flaws on the way count for this fraction of those at the end.
const PASSING_FLAWS: i32 = 4;
/// With this few lines to go, a sprint stops keeping a shaft.
const HOME_STRETCH: u32 = 12;

/// A move with the falling piece.
#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub holds: bool,
    pub placement: Placement,
}

/// A line of play.
#[derive(Clone, Copy)]
pub struct Line {
    pub first: Choice,
    pub stack: Stack,
    /// What its latest piece achieved.
    pub clear: Clear,
    pub worth: i32,
    held: Option<Shape>,
    /// How many of the shapes in view it has taken.
    taken: usize,
    lines: u32,
    garbage: u32,
    streak: u32,
    last_clear_difficult: bool,
    /// The part of its worth that later pieces cannot change.
    banked: i32,
    over: bool,
}

pub struct Search<'a> {
    game: &'a Blocks,
    pub handling: Handling,
    taste: Taste,
    /// The falling shape, then the previews.
    shapes: Vec<Shape>,
    start: Line,
    beam: usize,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Blocks, effort: Effort) -> Self {
        let handling = Handling::of(game);
        let keeps_shaft = match game.goal {
            Goal::Milestone(_) | Goal::Ticks(_) | Goal::Outlast | Goal::Practise { .. } => true,
            Goal::Lines(lines) => game.lines + HOME_STRETCH < lines,
            Goal::Endless | Goal::ClearGarbage | Goal::Survive => false,
        };
        let start = Line {
            first: Choice::default(),
            stack: Stack::of(&game.well),
            clear: Clear::default(),
            worth: 0,
            held: game.held,
            taken: 0,
            lines: game.lines,
            garbage: game.garbage_left() as u32,
            streak: game.streak,
            last_clear_difficult: game.last_clear_difficult,
            banked: 0,
            over: false,
        };
        Self {
            game,
            handling,
            taste: Taste { keeps_shaft, heavy: handling.heavy },
            shapes: [&[game.falling.piece.shape], &game.queue[..]].concat(),
            start,
            beam: effort.of(BEAM),
        }
    }

    pub fn stack(&self) -> Stack {
        self.start.stack
    }

    /// The cost of the flaws in the stack as it stands.
    pub fn flaws(&self) -> i32 {
        self.start.stack.flaws(self.taste)
    }

    /// Where the falling piece can go, or the one that holding brings.
    pub fn reach(&self, holds: bool) -> Option<Reach> {
        let (stack, falling) = (&self.start.stack, self.game.falling);
        if !holds {
            return Some(Reach::of_falling(stack, falling.piece, falling.spin, self.handling));
        }
        let allowed = self.game.modern && !self.game.hold_used;
        let shape = self.swapped(&self.start).filter(|_| allowed)?;
        Some(Reach::of_new(stack, shape, self.handling))
    }

    /// Every move that can be made now, as a line of one piece.
    pub fn openings(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for holds in [false, true] {
            for placement in self.reach(holds).iter().flat_map(Reach::placements) {
                lines.push(self.opening(Choice { holds, placement }));
            }
        }
        lines
    }

    pub fn opening(&self, first: Choice) -> Line {
        Line { first, ..self.extend(&self.start, first) }
    }

    /// The best line that starts with one of `lines`.
    pub fn best(&self, mut lines: Vec<Line>) -> Option<Line> {
        // The last preview is left for holding to bring.
        for _ in 2..self.shapes.len() {
            self.narrow(&mut lines);
            let mut longer = Vec::with_capacity(lines.len() * 80);
            for line in &lines {
                self.branch(line, &mut longer);
            }
            lines = longer;
        }
        self.narrow(&mut lines);
        if !self.game.modern {
            for line in lines.iter_mut().filter(|line| !line.over) {
                line.worth = self.mean_of_next(line);
            }
        }
        lines.into_iter().min_by_key(|line| Reverse(line.worth))
    }

    /// Keeps the best lines, the best first, and one of any that have come to the same thing.
    fn narrow(&self, lines: &mut Vec<Line>) {
        let mut kept: Vec<Line> = Vec::new();
        for line in best_first(lines, |line| line.worth.into()) {
            if kept.len() == self.beam {
                break;
            } else if !kept.iter().any(|other| other.stack == line.stack && other.held == line.held)
            {
                kept.push(*line);
            }
        }
        *lines = kept;
    }

    fn branch(&self, line: &Line, longer: &mut Vec<Line>) {
        if line.over {
            return longer.push(*line);
        }
        let (count, next) = (longer.len(), self.shapes.get(line.taken).copied());
        let swapped = self.swapped(line).filter(|&shape| Some(shape) != next);
        for (holds, shape) in [(false, next), (true, swapped)] {
            let Some(shape) = shape else { continue };
            for placement in Reach::of_new(&line.stack, shape, self.handling).placements() {
                longer.push(self.extend(line, Choice { holds, placement }));
            }
        }
        if longer.len() == count {
            longer.push(Line { worth: line.worth - DECISIVE, over: true, ..*line });
        }
    }

    /// Without a preview, any shape may come next.
    fn mean_of_next(&self, line: &Line) -> i32 {
        let best = |shape| {
            let reach = Reach::of_new(&line.stack, shape, self.handling);
            let worth = |placement| self.extend(line, Choice { holds: false, placement }).worth;
            reach.placements().map(worth).max().unwrap_or(-DECISIVE)
        };
        Shape::ALL.into_iter().map(best).sum::<i32>() / Shape::ALL.len() as i32
    }

    /// The shape that holding would bring.
    fn swapped(&self, line: &Line) -> Option<Shape> {
        line.held.or(self.shapes.get(line.taken + 1).copied())
    }

    fn extend(&self, line: &Line, Choice { holds, placement }: Choice) -> Line {
        let mut next = *line;
        if holds {
            next.held = self.shapes.get(line.taken).copied();
        }
        next.taken += 1 + usize::from(holds && line.held.is_none());
        let rows = next.stack.lock(placement.piece);
        next.clear = Clear { lines: rows.count_ones(), spin: placement.spin, ..Clear::default() };
        next.streak = 0;
        if rows != 0 {
            next.clear.chain(line.streak, &mut next.last_clear_difficult, next.stack.height() == 0);
            next.streak = line.streak + 1;
            next.lines += next.clear.lines;
            next.garbage -= (rows & below(line.garbage)).count_ones();
        }
        let (reward, finished) = self.reward(line, &next);
        let topped_out =
            tops_out(self.game.modern, placement.piece, || next.stack.height() as usize);
        let flaws = if finished { -DECISIVE } else { next.stack.flaws(self.taste) };
        next.worth = line.banked + reward - flaws - if topped_out { DECISIVE } else { 0 };
        next.banked += reward - flaws / PASSING_FLAWS;
        next.over = finished || topped_out;
        next
    }

    /// What the mode pays for the piece between two lines, and whether it ends the game.
    fn reward(&self, before: &Line, after: &Line) -> (i32, bool) {
        let lines = after.clear.lines as i32;
        match self.game.goal {
            Goal::Endless => (LINE * lines, false),
            Goal::Lines(goal) => (LINE * lines - PIECE, after.lines >= goal),
            goal @ (Goal::ClearGarbage | Goal::Survive) => {
                let dug = (before.garbage - after.garbage) as i32;
                let is_last = goal == Goal::ClearGarbage && self.game.quarry.buried() == 0;
                (GARBAGE_LINE * dug + LINE * lines - PIECE, is_last && after.garbage == 0)
            }
            // A line spent on few points could have been part of a four.
            Goal::Milestone(_) | Goal::Ticks(_) | Goal::Outlast | Goal::Practise { .. } => (
                after.clear.points().min(10_000) as i32 / POINTS_PER_UNIT - LINE * lines / 2,
                false,
            ),
        }
    }
}
