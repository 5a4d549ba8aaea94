//! The medals of Snake: a row for each size, scaled by how hard the mode and the options are.

use super::rules::{STOPS, Variant};
use crate::engine::game::setup::Setup;

/// Less food than this can be stumbled on.
const LEAST: u64 = 10;
/// A peaceful game cannot be lost, so its medals take these percentages of the whole board.
const PEACEFUL: [u64; 3] = [30, 60, 90];

pub(super) fn needed(setup: &Setup, variant: Variant) -> Option<[u64; 3]> {
    let side = u64::from(setup.option("size")?);
    let food = match side {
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
    let food = match setup.option("crash")? {
        STOPS => PEACEFUL.map(|it| side * side * it * variant.medal_percent.min(100) / 10_000),
        _ => food.map(|food| (food * percents / 1_000_000).min(side * side * 9 / 10)),
    };
    // To the nearest five.
    Some(food.map(|food| ((food + 2) / 5 * 5).max(LEAST)))
}
