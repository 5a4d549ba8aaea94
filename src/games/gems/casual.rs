//! How a casual player plays, who never looks further than the move in hand.

use super::{
    board::Gem,
    cascade::{Cause, Wave},
    journey::position::Position,
    rules::Gems,
};
use crate::engine::game::rules::Action;
use std::cmp::Reverse;

/// The swap that clears the most gems at once, or else the lowest, which stirs the most.
pub fn swap(game: &Gems) -> Option<Action> {
    let cleared = |swap| {
        let mut board = game.board;
        let (a, b) = board.swapped_cells(swap)?;
        board.gems.swap(a, b);
        Some(Wave::find(&board, Cause::Swap(a, b), game.with_specials).cleared.count_ones())
    };
    // Swaps are numbered from the top.
    game.board.legal_swaps().max_by_key(|&swap| (cleared(swap), swap))
}

/// The swap that does most for the goals at once; of equal ones, as in any game of Gems.
pub fn serve_goals(now: &Position) -> Option<Action> {
    let outcome = |swap| {
        let mut after = *now;
        let (a, b) = after.swap(swap)?;
        let strike = after.strike(after.next_wave(Cause::Swap(a, b)))?;
        after.fill(&mut || Gem::BLANK, &mut |_| {});
        let left: u32 = after.goals().map(|goal| goal.share_left(&after.field)).sum();
        Some((Reverse(left), (strike.wave.cleared | strike.struck).count_ones()))
    };
    now.field.legal_swaps().max_by_key(|&swap| (outcome(swap), swap))
}
