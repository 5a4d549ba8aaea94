//! The medals of Blocks.

use super::{
    deal::{SPRINT_LINES, Variant, dig_rows},
    drills::rules::Kind,
    quarry::DIG_ROWS,
    rules::Goal,
};
use crate::engine::{game::setup::Setup, log::clock::TICKS_PER_SECOND};

const SECOND: u64 = TICKS_PER_SECOND as u64;

pub(super) fn needed(setup: &Setup, variant: Variant) -> Option<[u64; 3]> {
    // A higher start multiplies every clear. Bronze stays put, as it also shortens a first game.
    let skipped = u64::from(setup.option("level").unwrap_or(1).saturating_sub(1));
    // Every length of a race asks for the same pace.
    let paced = |seconds: [u64; 3], length: u64, usual: u8| {
        seconds.map(|seconds| seconds * SECOND * length / u64::from(usual))
    };
    Some(match variant.goal(setup) {
        Goal::Milestone(_) => [10_000, 100_000 + 10_000 * skipped, 250_000 + 25_000 * skipped],
        Goal::Lines(lines) => paced([300, 120, 60], lines.into(), SPRINT_LINES),
        Goal::Ticks(_) => [3_000, 15_000, 50_000],
        Goal::ClearGarbage => paced([180, 60, 30], dig_rows(setup).into(), DIG_ROWS),
        Goal::Survive => [60 * SECOND, 120 * SECOND, 210 * SECOND],
        Goal::Endless => [2_000, 10_000, 30_000],
        Goal::Outlast | Goal::Practise { .. } => return None,
    })
}

/// Every length of a perfect clear asks for the same time for each piece.
pub(super) fn for_drill(kind: Kind) -> [u64; 3] {
    match kind {
        Kind::Finesse => [90, 40, 20].map(|seconds| seconds * SECOND),
        Kind::Clear(pieces) => [60, 25, 12].map(|seconds| seconds * SECOND * u64::from(pieces)),
    }
}
