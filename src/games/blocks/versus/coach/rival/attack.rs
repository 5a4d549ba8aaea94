//! A beam search for the move that sends the most garbage in the long run, and survives.

use super::{
    landings::Mould,
    worth::{self, Prospects},
};
use crate::games::blocks::{
    coach::{search::Choice, stack::Stack},
    piece::{Piece, Shape},
    rules::Blocks,
    scoring::Clear,
    well::{ROWS, Spin, VISIBLE_ROWS},
};
use std::cmp::Reverse;

/// The cost of topping out. Each piece by which it is put off takes one part off it.
const DEATH: i32 = 100_000;

/// How much a rival sees.
#[derive(Clone, Copy)]
pub struct Sight {
    pub previews: usize,
    /// How many lines of play it keeps after each piece.
    pub beam: usize,
    /// Whether it tucks pieces under others, and builds for T-spins.
    pub spins: bool,
}

#[derive(Clone, Copy)]
struct Line {
    /// Its first move, by its place among the choices.
    first: u16,
    stack: Stack,
    held: Option<Shape>,
    /// How many of the shapes in view it has taken.
    taken: u8,
    streak: u8,
    last_clear_difficult: bool,
    /// Garbage that waits; and garbage that has risen, which only lifts the stack, as nobody
    /// knows yet where its holes will be.
    incoming: u8,
    risen: u8,
    is_dead: bool,
    /// What its moves have earned; and that with the worth of its stack.
    banked: i32,
    worth: i32,
}

struct Attack {
    sight: Sight,
    /// The falling shape, then the previews.
    shapes: Vec<Shape>,
    moulds: [Mould; 7],
}

/// The place of the best of `choices`.
pub fn best(game: &Blocks, choices: &[Choice], sight: Sight) -> Option<usize> {
    let shapes = [&[game.falling.piece.shape], &game.queue[..]].concat();
    let attack = Attack { sight, shapes, moulds: Shape::ALL.map(Mould::new) };
    let start = Line {
        first: 0,
        stack: Stack::of(&game.well),
        held: game.held,
        taken: 0,
        streak: game.streak.min(100) as u8,
        last_clear_difficult: game.last_clear_difficult,
        incoming: game.incoming.rows().min(ROWS as u32) as u8,
        risen: 0,
        is_dead: false,
        banked: 0,
        worth: 0,
    };
    let opening = |(choice, first): (&Choice, u16)| {
        let Choice { holds, placement } = *choice;
        Line { first, ..attack.extend(&start, holds, placement.piece, placement.spin) }
    };
    let (mut lines, mut kept): (Vec<_>, _) =
        (choices.iter().zip(0..).map(opening).collect(), Vec::new());
    for _ in 0..sight.previews {
        narrow(&lines, sight.beam, &mut kept);
        lines.clear();
        kept.iter().for_each(|line| attack.branch(line, &mut lines));
    }
    lines.iter().max_by_key(|line| line.worth).map(|line| line.first.into())
}

/// Keeps the best lines, and one of any that have come to the same thing.
fn narrow(lines: &[Line], beam: usize, kept: &mut Vec<Line>) {
    let mut ranking: Vec<_> = lines.iter().map(|line| Reverse(line.worth)).zip(0_u32..).collect();
    // Many are the same pieces in another order, so more are ranked than will be kept.
    if ranking.len() > 3 * beam {
        ranking.select_nth_unstable(3 * beam);
        ranking.truncate(3 * beam);
    }
    ranking.sort_unstable();
    kept.clear();
    for line in ranking.into_iter().map(|(_, place)| &lines[place as usize]) {
        let is_twin = |other: &Line| other.stack == line.stack && other.held == line.held;
        let alike = |other: &&Line| other.worth - other.banked == line.worth - line.banked;
        if kept.len() < beam && !kept.iter().filter(alike).any(is_twin) {
            kept.push(*line);
        }
    }
}

impl Attack {
    fn branch(&self, line: &Line, longer: &mut Vec<Line>) {
        if line.is_dead {
            return longer.push(Line { worth: line.worth - DEATH, ..*line });
        }
        let in_view = |ahead| self.shapes.get(usize::from(line.taken) + ahead).copied();
        let (next, swapped) = (in_view(0), line.held.or(in_view(1)));
        for (holds, shape) in [(false, next), (true, swapped.filter(|_| swapped != next))] {
            let Some(shape) = shape else { continue };
            self.moulds[shape as usize].landings(&line.stack, self.sight.spins, |piece, spin| {
                longer.push(self.extend(line, holds, piece, spin));
            });
        }
    }

    fn extend(&self, line: &Line, holds: bool, piece: Piece, spin: Spin) -> Line {
        let mut next = *line;
        if holds {
            next.held = self.shapes.get(usize::from(line.taken)).copied();
        }
        next.taken += 1 + u8::from(holds && line.held.is_none());
        let lines = next.stack.lock(piece).count_ones();
        let mut clear = Clear { lines, spin, ..Clear::default() };
        if lines > 0 {
            let is_empty = next.stack.height() == 0 && next.risen == 0;
            clear.chain(line.streak.into(), &mut next.last_clear_difficult, is_empty);
            next.streak += 1;
            next.incoming = line.incoming.saturating_sub(clear.attack() as u8);
        } else {
            (next.streak, next.incoming, next.risen) = (0, 0, line.risen + line.incoming);
        }
        // New pieces enter over the middle columns.
        let middle = next.stack.columns[3..7].iter().fold(0, |all, column| all | column);
        next.is_dead = u64::from(middle | 1) << next.risen >> VISIBLE_ROWS != 0
            || piece.y + line.risen as i8 > VISIBLE_ROWS as i8
            || next.stack.height() + u32::from(next.risen) > ROWS as u32;
        next.banked += worth::of_move(clear, piece.shape) - if next.is_dead { DEATH } else { 0 };
        next.worth = next.banked + worth::of_stack(&next.stack, self.prospects(&next));
        next
    }

    fn prospects(&self, line: &Line) -> Prospects {
        let coming = self.shapes.get(usize::from(line.taken)..).unwrap_or_default();
        Prospects {
            lift: (line.risen + line.incoming).into(),
            spins: self.sight.spins,
            has_t: line.held == Some(Shape::T) || coming.contains(&Shape::T),
            held: line.held,
            back_to_back: line.last_clear_difficult,
            streak: line.streak.into(),
        }
    }
}
