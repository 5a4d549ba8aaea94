//! The coach of Blocks.

mod reach;
mod search;
mod stack;
mod steering;

use super::{action::*, rules::Blocks, well::Spin};
use crate::engine::{
    advice::{Advice, Mark, PER_MILLE, Review, Step},
    coach::{Coach, Effort, Verdict, per_mille},
    phrase::Phrase,
    rules::Rules,
};
use reach::Key;
use search::{Choice, Search};
use stack::Stack;
use steering::Rehearsal;

/// The drop in a line's worth that counts as a total loss: about three new holes.
const TOTAL_LOSS: f32 = 400.0;
/// The flaws of a stack that stands at half.
const HALF_RUINED: f32 = 600.0;

pub fn new() -> Box<dyn Coach> {
    Box::new(BlocksCoach)
}

struct BlocksCoach;

/// The best move that can still be steered, and all its inputs.
fn plan(game: &Blocks, effort: Effort) -> Option<(Choice, Vec<Step>)> {
    let mut ready = Rehearsal::new(game);
    if game.soft_drop > 0 {
        ready.press(SOFT_DROP);
    }
    ready.wait(game.drop_guard.into());
    if let Some(choice) = ready.made {
        return Some((choice, ready.steps));
    }
    let search = Search::new(&ready.game, effort);
    let mut openings = search.openings();
    loop {
        let choice = search.best(openings.clone())?.first;
        let keys = search.reach(choice.holds)?.route(choice.placement)?;
        if let Some(steps) = steering::steer(&ready.game, choice, &keys, search.handling.heavy) {
            return Some((choice, [ready.steps, steps].concat()));
        }
        openings.retain(|line| !same_choice(line.first, choice));
    }
}

fn same_choice(a: Choice, b: Choice) -> bool {
    a.holds == b.holds && a.placement.same_as(b.placement)
}

fn mark(choice: Choice) -> Mark {
    let action = if choice.holds { HOLD } else { HARD_DROP };
    Mark { action, cells: choice.placement.cells().into() }
}

fn reason(game: &Blocks, choice: Choice) -> Phrase {
    let line = Search::new(game, Effort::QUICK).opening(choice);
    let (holes_before, holes) = (Stack::of(&game.well).holes(), line.stack.holes());
    let why = match line.clear.lines {
        _ if line.clear.perfect => "coach.blocks.perfect",
        _ if line.clear.spin != Spin::None => "coach.blocks.spin",
        1 => "coach.blocks.single",
        2 => "coach.blocks.double",
        3 => "coach.blocks.triple",
        4 => "coach.blocks.four",
        _ if holes < holes_before => "coach.blocks.fills",
        _ if holes == holes_before => "coach.blocks.clean",
        _ => "coach.blocks.covers",
    };
    let facings = [
        "coach.blocks.unturned",
        "coach.blocks.clockwise",
        "coach.blocks.half_turned",
        if game.modern { "coach.blocks.anticlockwise" } else { "coach.blocks.thrice" },
    ];
    let piece = choice.placement.piece;
    let left = piece.cells().iter().fold(i8::MAX, |left, cell| left.min(cell.0));
    Phrase::new(if choice.holds { "coach.blocks.hold" } else { "coach.blocks.place" })
        .with(piece.shape.letter())
        .with_word(facings[usize::from(piece.facing)])
        .with_number(left as u64 + 1)
        .with_word(why)
}

/// Shifts and turns beyond the fewest. Tucks, spins and pieces that land at once are not counted.
fn wasted_presses(search: &Search, made: Choice, played: &[Step]) -> Option<u32> {
    let keys = search.reach(made.holds)?.route(made.placement)?;
    let steers = |step: &&Step| matches!(step.action, Some(LEFT | RIGHT | TURN_CW | TURN_CCW));
    let wasted = played.iter().filter(steers).count().saturating_sub(keys.len());
    (!search.handling.heavy && !keys.contains(&Key::Sink)).then_some(wasted as u32)
}

impl Coach for BlocksCoach {
    fn advise(&mut self, game: &dyn Rules, effort: Effort) -> Option<Advice> {
        let game = game.downcast::<Blocks>()?;
        let (choice, steps) = plan(game, effort)?;
        Some(Advice { steps, mark: mark(choice), reason: reason(game, choice) })
    }

    fn judge(&mut self, game: &dyn Rules, played: &[Step], effort: Effort) -> Option<Verdict> {
        let game = game.downcast::<Blocks>()?;
        let mut rehearsal = Rehearsal::new(game);
        played.iter().for_each(|&step| rehearsal.play(step));
        let (made, best) = (rehearsal.made?, plan(game, effort)?.0);
        // Each move gets a whole beam to itself, so that the two are looked into equally.
        let search = Search::new(game, effort);
        let worth = |choice| Some(search.best(vec![search.opening(choice)])?.worth);
        let lost = if same_choice(made, best) { 0 } else { worth(best)? - worth(made)? };
        Some(Verdict {
            loss: per_mille(lost as f32, TOTAL_LOSS),
            played: mark(made),
            better: mark(best),
            reason: reason(game, best),
            wasted_presses: wasted_presses(&search, made, played).unwrap_or(0),
        })
    }

    fn standing(&mut self, game: &dyn Rules) -> Option<u32> {
        let game = game.downcast::<Blocks>()?;
        let flaws = Search::new(game, Effort::QUICK).flaws().max(0) as f32;
        Some(match game.topped_out {
            true => 0,
            false if game.ended() => PER_MILLE,
            false => per_mille(HALF_RUINED, HALF_RUINED + flaws),
        })
    }

    fn conclude(&self, review: &mut Review, end: &dyn Rules, wasted_presses: u32) {
        let note = Phrase::new("coach.blocks.finesse").with_number(wasted_presses.into());
        review.notes.push(note.with_number(end.turns().into()));
    }
}
