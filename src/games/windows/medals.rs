//! The medals of Broken Windows. Silver and gold follow the deal's par, as the score does.

use super::rules::{self, BrokenWindows, NEAR_PAR, Variant};
use crate::engine::game::{medal::Medal, rules::Rules, setup::Setup};

pub(super) fn needed(setup: &Setup, variant: Variant) -> Option<[u64; 3]> {
    let par = u64::from(rules::start(setup, variant).ok()?.par?);
    // The scores at par and at four presses over, which earn three stars and two.
    let gold = 100 * par;
    let silver = gold.saturating_sub(100).max(10 * par);
    // Only a freak classic deal, nearly all locks, has a par low enough to push bronze down.
    Some([variant.bronze?.min(silver.saturating_sub(1)), silver, gold])
}

/// The better of gold and silver that a win could still earn, and the presses that it allows.
pub(super) fn in_reach(game: &BrokenWindows) -> Option<(Medal, u64)> {
    let limits = [(Medal::Gold, game.par?), (Medal::Silver, game.par? + NEAR_PAR)];
    let least = game.turns() + game.solution()?.count_ones();
    let (medal, presses) = limits.into_iter().find(|limit| least <= limit.1)?;
    (!game.ended()).then_some((medal, presses.into()))
}
