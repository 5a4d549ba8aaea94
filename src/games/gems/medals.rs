//! The medals of Gems.

use super::rules::{Limit, Variant};
use crate::engine::setup::Setup;

pub(super) fn needed(setup: &Setup) -> Option<[u64; 3]> {
    let variant: &Variant = setup.variant().ok()?;
    let wide = setup.option("size")? > 8;
    let scores: [u16; 3] = match (variant.limit, wide) {
        (Limit::Swaps(_), false) => [3_500, 4_500, 5_500],
        (Limit::Swaps(_), true) => [3_500, 5_000, 7_000],
        (Limit::Ticks(_), false) => [5_000, 7_000, 9_000],
        (Limit::Ticks(_), true) => [5_000, 7_500, 10_000],
        // Any play gets there in the end, so these are only milestones.
        (Limit::None, _) => [5_000, 20_000, 50_000],
    };
    Some(scores.map(u64::from))
}
