//! The medals of 2048.

use super::rules::Variant;

pub(super) fn needed(variant: Variant) -> [u64; 3] {
    let scores: [u32; 3] = match variant.side {
        3 => [500, 1_000, 2_000],
        4 => [3_000, 12_000, 40_000],
        5 => [20_000, 75_000, 200_000],
        _ => [200_000, 500_000, 1_000_000],
    };
    scores.map(u64::from)
}
