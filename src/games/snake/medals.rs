//! The medals of Snake: a row for each size, scaled by how hard the mode and the options are.

use super::rules::{STOPS, Variant};
use crate::engine::setup::Setup;

/// Less food than this can be stumbled on.
const LEAST: u64 = 10;

pub(super) fn needed(setup: &Setup) -> Option<[u64; 3]> {
    let variant: &Variant =
        setup.variant().ok().filter(|_| setup.option("crash") != Some(STOPS))?;
    let side = u64::from(setup.option("size")?);
    let food: [u8; 3] = match side {
        ..16 => [10, 30, 60],
        16 => [15, 50, 100],
        _ => [20, 70, 150],
    };
    let speed_percent = match setup.option("speed")? {
        ..150 => 120,
        150 => 100,
        _ => 80,
    };
    // With more to choose from, each food takes fewer steps, and so fewer risks.
    let plenty_percent = 95 + 5 * u64::from(setup.option("foods")?);
    let percents = variant.medal_percent * speed_percent * plenty_percent;
    let scaled = |food| (u64::from(food) * percents / 1_000_000).min(side * side * 9 / 10);
    // To the nearest five.
    Some(food.map(|food| ((scaled(food) + 2) / 5 * 5).max(LEAST)))
}
