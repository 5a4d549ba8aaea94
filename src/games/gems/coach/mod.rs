//! The coach of Gems.

mod search;

use super::{
    board::Power,
    cascade::{Cause, Wave},
    rules::{Gems, Limit},
};
use crate::engine::{
    advice::{Advice, Mark, Step},
    coach::{Coach, Effort, Verdict, only_action, per_mille},
    phrase::Phrase,
    rules::{Action, Rules},
};
use search::{UNKNOWN, best, kept_worth, openings};

/// The ticks that a swap takes when there is a clock.
const SWAP_TICKS: u32 = 45;

pub fn new() -> Box<dyn Coach> {
    Box::new(GemsCoach)
}

struct GemsCoach;

/// Says only what happens whatever falls in.
fn reason(game: &Gems, swap: Action) -> Option<Phrase> {
    let mut board = game.board;
    let (a, b) = board.swapped_cells(swap)?;
    board.gems.swap(a, b);
    let both_special = board.gems[a].is_special() && board.gems[b].is_special();
    let wave = Wave::find(&board, Cause::Swap(a, b), game.with_specials);
    wave.collapse(&mut board, &mut || UNKNOWN);
    let key = match wave.made.iter().map(|made| made.1.power).max() {
        _ if both_special => "coach.gems.pair",
        Some(Power::Prism) => "coach.gems.prism",
        Some(Power::Cross) => "coach.gems.cross",
        Some(_) => "coach.gems.bomb",
        None if !wave.blasts.is_empty() => "coach.gems.blast",
        None if Wave::find(&board, Cause::Falling, false).cleared != 0 => "coach.gems.cascade",
        None => "coach.gems.line",
    };
    let partner = if b == a + 1 { "coach.gems.right" } else { "coach.gems.below" };
    let cleared = wave.cleared.count_ones().into();
    Some(Phrase::new(key).with_cell(board.grid, a).with_word(partner).with_number(cleared))
}

/// The points that a good player makes with a swap.
fn good_pace(game: &Gems) -> f32 {
    if game.with_specials { 150.0 } else { 90.0 }
}

impl Coach for GemsCoach {
    fn advise(&mut self, game: &dyn Rules, effort: Effort) -> Option<Advice> {
        let game = game.downcast::<Gems>()?;
        let swap = best(game, openings(game, effort), effort)?.first;
        let wait = if matches!(game.limit, Limit::Ticks(_)) { SWAP_TICKS } else { 0 };
        let steps = vec![Step::press(swap, wait)];
        Some(Advice { steps, mark: Mark::of(swap), reason: reason(game, swap)? })
    }

    fn judge(&mut self, game: &dyn Rules, played: &[Step], effort: Effort) -> Option<Verdict> {
        let (game, played) = (game.downcast::<Gems>()?, only_action(played)?);
        let openings = openings(game, effort);
        let better = best(game, openings.clone(), effort)?.first;
        // Each swap gets a whole beam to itself, so that the two are looked into equally.
        let worth = |swap| {
            let opening = openings.iter().find(|plan| plan.first == swap)?;
            Some(best(game, vec![*opening], effort)?.worth)
        };
        let lost = if played == better { 0.0 } else { worth(better)? - worth(played)? };
        Some(Verdict {
            loss: per_mille(lost, 3.0 * good_pace(game)),
            played: Mark::of(played),
            better: Mark::of(better),
            reason: reason(game, better)?,
            wasted_presses: 0,
        })
    }

    /// Half while the score, with the specials in hand, keeps a good player's pace.
    fn standing(&mut self, game: &dyn Rules) -> Option<u32> {
        let game = game.downcast::<Gems>()?;
        // A head start of three swaps keeps the first few from swinging the graph.
        let own = game.score() as f32 + kept_worth(&game.board) + 3.0 * good_pace(game);
        Some(per_mille(own, own + (game.turns() as f32 + 3.0) * good_pace(game)))
    }
}
