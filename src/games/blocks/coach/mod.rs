//! The coach of Blocks.

pub(super) mod finesse;
pub(super) mod flaws;
pub(super) mod reach;
pub(super) mod search;
pub(super) mod stack;
pub(super) mod steering;

use super::{
    action::*,
    piece::{CLOCKWISE, Shape},
    rules::Blocks,
    well::Spin,
};
use crate::engine::{
    coaching::{
        advice::{Advice, Mark, PER_MILLE, Review},
        coach::{Coach, Effort, ReviewStyle, Verdict, per_mille},
    },
    game::rules::Rules,
    log::step::Step,
    phrase::Phrase,
};
use reach::Key;
use search::{Choice, Search};
use stack::Stack;
use steering::Rehearsal;

/// The drop in a line's worth that counts as a total loss: about three new holes.
const TOTAL_LOSS: f32 = 400.0;
/// The flaws of a stack that stands at half.
const HALF_RUINED: f32 = 600.0;

#[derive(Default)]
pub struct BlocksCoach;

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

pub(super) fn mark(choice: Choice) -> Mark {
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
    // From where the piece is now, unless holding brings a new one.
    let facing = if choice.holds { 0 } else { game.falling.piece.facing };
    let key = if choice.holds { "coach.blocks.hold" } else { "coach.blocks.place" };
    placing(key, game, choice, facing).with_word(why)
}

/// Fills three gaps: the shape, its turn from `facing`, and its leftmost column.
fn placing(key: &str, game: &Blocks, choice: Choice, facing: u8) -> Phrase {
    let turns = [
        "coach.blocks.unturned",
        "coach.blocks.clockwise",
        "coach.blocks.half_turned",
        if game.modern { "coach.blocks.anticlockwise" } else { "coach.blocks.thrice" },
    ];
    let piece = choice.placement.piece;
    let turn = if piece.shape == Shape::O { 0 } else { (piece.facing + 4 - facing) % 4 };
    let left = piece.cells().iter().fold(i8::MAX, |left, cell| left.min(cell.0));
    let phrase = Phrase::new(key).with(piece.shape.letter());
    phrase.with_word(turns[usize::from(turn)]).with_number(left as u64 + 1)
}

/// Shifts and turns beyond the fewest, with the shorter way.
fn fumble(game: &Blocks, search: &Search, made: Choice, played: &[Step]) -> Option<(u32, Phrase)> {
    let keys = search.reach(made.holds)?.route(made.placement)?;
    let steered = played.iter().filter_map(|step| step.action).map(finesse::steering).sum();
    let wasted = Some(finesse::wasted(steered, &keys, search.handling)).filter(|&it| it > 0)?;
    let name = |key: &Key| match *key {
        Key::Shift(-1) => "coach.blocks.tap_left",
        Key::Shift(_) => "coach.blocks.tap_right",
        Key::Slide(-1) => "coach.blocks.hold_left",
        Key::Slide(_) => "coach.blocks.hold_right",
        Key::Turn(CLOCKWISE) => "coach.blocks.turn_right",
        Key::Turn(_) | Key::Sink => "coach.blocks.turn_left",
    };
    let way: Vec<&str> = keys.iter().map(name).chain(["coach.blocks.drop"]).collect();
    Some((wasted, placing("coach.blocks.fumble", game, made, 0).with_words(&way)))
}

impl Coach<Blocks> for BlocksCoach {
    fn advise(&mut self, game: &Blocks, effort: Effort) -> Option<Advice> {
        let (choice, steps) = plan(game, effort)?;
        Some(Advice { steps, mark: mark(choice), reason: reason(game, choice) })
    }

    fn judge(&mut self, game: &Blocks, played: &[Step], effort: Effort) -> Option<Verdict> {
        let mut rehearsal = Rehearsal::new(game);
        played.iter().for_each(|&step| rehearsal.play(step));
        let (made, (best, steps)) = (rehearsal.made?, plan(game, effort)?);
        // Each move gets a whole beam to itself, so that the two are looked into equally.
        let search = Search::new(game, effort);
        let worth = |choice| Some(search.best(vec![search.opening(choice)])?.worth);
        let lost = if same_choice(made, best) { 0 } else { worth(best)? - worth(made)? };
        let flaw =
            flaws::between(&Stack::of(&game.well), &search.opening(made), &search.opening(best));
        let (wasted, fumble) = fumble(game, &search, made, played).unzip();
        let advice = Advice { steps, mark: mark(best), reason: reason(game, best) };
        let verdict = Verdict::new(per_mille(lost as f32, TOTAL_LOSS), mark(made), advice);
        Some(Verdict { flaw, wasted_presses: wasted.unwrap_or(0), fumble, ..verdict })
    }

    fn review_style(&self) -> ReviewStyle {
        ReviewStyle { aftermath: 3, ..ReviewStyle::USUAL }
    }

    fn standing(&mut self, game: &Blocks) -> Option<u32> {
        let flaws = Search::new(game, Effort::QUICK).flaws().max(0) as f32;
        Some(match game.topped_out {
            true => 0,
            false if game.ended() => PER_MILLE,
            false => per_mille(HALF_RUINED, HALF_RUINED + flaws),
        })
    }

    fn conclude(&self, review: &mut Review, end: &Blocks, wasted_presses: u32) {
        review.notes.push(finesse_note(wasted_presses, end.turns()));
    }
}

pub(super) fn finesse_note(wasted_presses: u32, pieces: u32) -> Phrase {
    Phrase::new("coach.blocks.finesse")
        .with_number(wasted_presses.into())
        .with_number(pieces.into())
}
