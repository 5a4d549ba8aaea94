//! The medals of Broken Windows. Silver and gold follow the deal's par, as the score does.

use super::rules::{BrokenWindows, Variant};
use crate::engine::setup::Setup;

/// The least that a win can score.
const ANY_WIN: u64 = 10;

pub(super) fn needed(setup: &Setup) -> Option<[u64; 3]> {
    let variant: &Variant = setup.variant().ok()?;
    let game = setup.start().ok()?;
    let game = game.downcast::<BrokenWindows>()?;
    let par = u64::from(game.par?);
    // The scores at par and at four presses over, which earn three stars and two.
    let gold = 100 * par;
    let silver = gold.saturating_sub(100).max(10 * par);
    // An untouched front takes a beginner hundreds of presses, and luck does not break it.
    let untouched = game.house.intact == game.house.unlocked();
    let bronze = if untouched { ANY_WIN } else { variant.bronze? };
    // Only a freak classic deal, nearly all locks, has a par low enough to push bronze down.
    Some([bronze.min(silver.saturating_sub(1)), silver, gold])
}
