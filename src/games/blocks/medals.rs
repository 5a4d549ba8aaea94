//! The medals of Blocks.

use super::rules::{Goal, Variant};
use crate::engine::{clock::TICKS_PER_SECOND, setup::Setup};

const SECOND: u64 = TICKS_PER_SECOND as u64;

pub(super) fn needed(setup: &Setup) -> Option<[u64; 3]> {
    let variant: &Variant = setup.variant().ok()?;
    // A higher start multiplies every clear. Bronze stays put, as it also shortens a first game.
    let skipped = u64::from(setup.option("level").unwrap_or(1).saturating_sub(1));
    Some(match variant.goal {
        Goal::Milestone(_) => [10_000, 100_000 + 10_000 * skipped, 250_000 + 25_000 * skipped],
        Goal::Lines(_) => [300 * SECOND, 120 * SECOND, 60 * SECOND],
        Goal::Ticks(_) => [3_000, 15_000, 50_000],
        Goal::ClearGarbage => [180 * SECOND, 60 * SECOND, 30 * SECOND],
        Goal::Endless => [2_000, 10_000, 30_000],
        Goal::Outlast => return None,
    })
}
