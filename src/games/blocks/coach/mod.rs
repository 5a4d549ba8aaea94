//! The coach of Blocks.

pub(super) mod finesse;
pub(super) mod flaws;
pub(super) mod reach;
pub(super) mod search;
pub(super) mod stack;
pub(super) mod steering;

use super::{action::*, piece::Shape, rules::Blocks, well::Spin};
use crate::engine::{
    coaching::{
        advice::{Advice, MISTAKE, Mark, PER_MILLE, Review},
        coach::{Appraisal, Coach, Effort, ReviewStyle, Verdict, best_first, cures, per_mille},
    },
    game::rules::Rules,
    log::step::Step,
    phrase::Phrase,
};
use crate::{engine::game::rng::Rng, games::blocks::casual};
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
    let ready = Rehearsal::ready(game);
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
    naming(game, choice).with_word(why)
}

/// Where a piece goes. Its last gap is left for the reason.
pub(super) fn naming(game: &Blocks, choice: Choice) -> Phrase {
    // From where the piece is now, unless holding brings a new one.
    let facing = if choice.holds { 0 } else { game.falling.piece.facing };
    placing(
        if choice.holds { "coach.blocks.hold" } else { "coach.blocks.place" },
        game,
        choice,
        facing,
    )
}

/// Whether shifting, turning and dropping the piece in hand can make the best move, or cure a flaw.
fn has_plain_cure(search: &Search, best: Choice, rank: Option<u8>) -> bool {
    let (Some(reach), best) = (search.reach(false), search.opening(best)) else { return false };
    reach.placements().any(|placement| {
        let line = search.opening(Choice { holds: false, placement });
        let own_rank = flaws::between(&search.stack(), &line, &best).and_then(|flaw| flaw.rank);
        (same_choice(line.first, best.first) || cures(rank, own_rank))
            && reach.route(placement).is_some_and(|keys| !keys.contains(&Key::Sink))
    })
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
    Some((wasted, short_way("coach.blocks.fumble", game, made, &keys)))
}

/// Fills four gaps: where a new piece goes, and the keys that take it there.
pub(super) fn short_way(key: &str, game: &Blocks, choice: Choice, keys: &[Key]) -> Phrase {
    let way: Vec<&str> = keys.iter().map(|key| key.word()).chain(["blocks.key.drop"]).collect();
    placing(key, game, choice, 0).with_words(&way)
}

impl Coach<Blocks> for BlocksCoach {
    fn advise(&mut self, game: &Blocks, effort: Effort) -> Option<Advice> {
        let (choice, steps) = plan(game, effort)?;
        Some(Advice { steps, mark: mark(choice), reason: reason(game, choice) })
    }

    fn judge(&mut self, game: &Blocks, played: &[Step], effort: Effort) -> Option<Verdict> {
        let (made, (best, steps)) = (Rehearsal::choice_of(game, played)?, plan(game, effort)?);
        // Each move gets a whole beam to itself, so that the two are looked into equally.
        let search = Search::new(game, effort);
        let worth = |choice| Some(search.best(vec![search.opening(choice)])?.worth);
        let lost = if same_choice(made, best) { 0 } else { worth(best)? - worth(made)? };
        let flaw =
            flaws::between(&Stack::of(&game.well), &search.opening(made), &search.opening(best));
        let (wasted, fumble) = fumble(game, &search, made, played).unzip();
        let advice = Advice { steps, mark: mark(best), reason: reason(game, best) };
        let (loss, rank) =
            (per_mille(lost as f32, TOTAL_LOSS), flaw.as_ref().and_then(|it| it.rank));
        let needs_skill = loss >= MISTAKE && !has_plain_cure(&search, best, rank);
        let verdict = Verdict::new(loss, mark(made), advice);
        Some(Verdict { flaw, needs_skill, wasted_presses: wasted.unwrap_or(0), fumble, ..verdict })
    }

    fn habit(&self, game: &Blocks, rng: &mut Rng) -> Option<Vec<Step>> {
        let presses = casual::steer_piece(game, rng)?.into_iter().chain([HARD_DROP]);
        Some(presses.map(|action| Step::press(action, 0)).collect())
    }

    fn moves(&mut self, game: &Blocks) -> Vec<Vec<Step>> {
        let ready = Rehearsal::ready(game);
        let search = Search::new(&ready.game, Effort::QUICK);
        let (openings, reaches) =
            (search.openings(), [false, true].map(|holds| search.reach(holds)));
        let steer = |choice: Choice| {
            let keys = reaches[usize::from(choice.holds)].as_ref()?.route(choice.placement)?;
            let steps = steering::steer(&ready.game, choice, &keys, search.handling.heavy)?;
            Some([&ready.steps[..], &steps].concat())
        };
        best_first(&openings, |line| line.worth.into())
            .filter_map(|line| steer(line.first))
            .collect()
    }

    fn appraise(&mut self, game: &Blocks, steps: &[Step]) -> Option<Appraisal> {
        let choice = Rehearsal::choice_of(game, steps)?;
        let line = Search::new(game, Effort::QUICK).opening(choice);
        let (key, number) = match line.clear.lines {
            0 => ("coach.blocks.leaves", line.stack.height()),
            lines => ("coach.blocks.clears", lines),
        };
        let figure =
            Phrase::new(key).with_number(number.into()).with_number(line.stack.holes().into());
        Some(Appraisal::new(mark(choice), naming(game, choice).with(""), figure))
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
        review.notes.extend(finesse_note(wasted_presses, end.turns()));
    }
}

pub(super) fn finesse_note(wasted_presses: u32, pieces: u32) -> Option<Phrase> {
    let note = Phrase::new("coach.blocks.finesse").with_number(wasted_presses.into());
    (wasted_presses > 0).then(|| note.with_number(pieces.into()))
}
