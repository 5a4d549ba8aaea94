//! The coach of Gems.

mod flaws;
mod search;

use super::{
    board::Power,
    rules::{Gems, Limit},
};
use crate::engine::{
    advice::{Advice, Mark, Step},
    coach::{Coach, Effort, Verdict, only_action, per_mille},
    phrase::Phrase,
    rules::{Action, Rules},
};
use flaws::Sure;
use search::{best, kept_worth, openings};

/// The ticks that a swap takes when there is a clock.
const SWAP_TICKS: u32 = 45;

pub fn new() -> Box<dyn Coach> {
    Box::new(GemsCoach)
}

struct GemsCoach;

/// Its reason says only what happens whatever falls in.
fn advice(game: &Gems, swap: Action) -> Option<Advice> {
    let ((a, b), sure) = (game.board.swapped_cells(swap)?, sure(game, swap)?);
    let key = match sure.made {
        _ if sure.is_pair => "coach.gems.pair",
        Power::Prism => "coach.gems.prism",
        Power::Cross => "coach.gems.cross",
        Power::Bomb => "coach.gems.bomb",
        Power::Plain if sure.blasts => "coach.gems.blast",
        Power::Plain if sure.in_all > sure.at_once => "coach.gems.cascade",
        Power::Plain => "coach.gems.line",
    };
    let partner = if b == a + 1 { "coach.gems.right" } else { "coach.gems.below" };
    let reason = Phrase::new(key).with_cell(game.board.grid, a).with_word(partner);
    let wait = if matches!(game.limit, Limit::Ticks(_)) { SWAP_TICKS } else { 0 };
    let (steps, mark) = (vec![Step::press(swap, wait)], Mark::of(swap));
    Some(Advice { steps, mark, reason: reason.with_number(sure.at_once) })
}

fn sure(game: &Gems, swap: Action) -> Option<Sure> {
    Sure::of(&game.board, swap, game.with_specials)
}

/// The points that a good player makes with a swap.
fn good_pace(game: &Gems) -> f32 {
    if game.with_specials { 150.0 } else { 90.0 }
}

impl Coach for GemsCoach {
    fn advise(&mut self, game: &dyn Rules, effort: Effort) -> Option<Advice> {
        let game = game.downcast::<Gems>()?;
        advice(game, best(game, openings(game, effort), effort)?.first)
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
        let flaw = flaws::between(&sure(game, played)?, &sure(game, better)?, game.with_specials);
        let loss = per_mille(lost, 3.0 * good_pace(game));
        Some(Verdict { flaw, ..Verdict::new(loss, Mark::of(played), advice(game, better)?) })
    }

    /// Most of the coach's lead comes from seeing five swaps ahead, which crowds people at the bottom.
    fn grade_curve(&self) -> f32 {
        0.7
    }

    /// Half while the score, with the specials in hand, keeps a good player's pace.
    fn standing(&mut self, game: &dyn Rules) -> Option<u32> {
        let game = game.downcast::<Gems>()?;
        // A head start of three swaps keeps the first few from swinging the graph.
        let own = game.score() as f32 + kept_worth(&game.board) + 3.0 * good_pace(game);
        Some(per_mille(own, own + (game.turns() as f32 + 3.0) * good_pace(game)))
    }
}
