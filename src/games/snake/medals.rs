//! The medals of Snake: a row for each size, scaled by how hard the mode and the speed are.

use super::rules::Variant;
use crate::engine::setup::Setup;

/// Less food than this can be stumbled on.
const LEAST: u64 = 10;

pub(super) fn needed(setup: &Setup) -> Option<[u64; 3]> {
    let variant: &Variant = setup.variant().ok()?;
    let food: [u8; 3] = match setup.option("size")? {
        ..16 => [10, 30, 60],
        16 => [15, 50, 100],
        _ => [20, 70, 150],
    };
    let speed_percent = match setup.option("speed")? {
        ..150 => 120,
        150 => 100,
        _ => 80,
    };
    let scaled = |food| u64::from(food) * variant.medal_percent * speed_percent / 10_000;
    // To the nearest five.
    Some(food.map(|food| ((scaled(food) + 2) / 5 * 5).max(LEAST)))
}
