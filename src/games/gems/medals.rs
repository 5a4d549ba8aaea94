//! The medals of Gems.

use super::rules::{Limit, Variant};
use crate::engine::game::setup::Setup;

pub(super) fn needed(setup: &Setup, variant: Variant) -> Option<[u64; 3]> {
    let wide = setup.option("size")? > 8;
    let scores: [u32; 3] = match (variant.limit, wide) {
        (Limit::Swaps(_), false) => [3_200, 4_200, 5_500],
        (Limit::Swaps(_), true) => [4_000, 5_500, 7_500],
        (Limit::Ticks(_), false) => [4_500, 6_500, 9_000],
        (Limit::Ticks(_), true) => [5_500, 8_000, 11_000],
        // Any play gets there in the end, so these are only milestones.
        (Limit::None, _) => [10_000, 30_000, 100_000],
    };
    Some(scores.map(u64::from))
}
