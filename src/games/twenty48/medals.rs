//! The medals of 2048.

use super::rules::Variant;
use crate::engine::setup::Setup;

pub(super) fn needed(setup: &Setup) -> Option<[u64; 3]> {
    let variant: &Variant = setup.variant().ok()?;
    let scores: [u32; 3] = match variant.side {
        3 => [600, 1_500, 3_000],
        4 => [3_000, 20_000, 50_000],
        5 => [20_000, 100_000, 250_000],
        _ => [200_000, 500_000, 1_000_000],
    };
    Some(scores.map(u64::from))
}
