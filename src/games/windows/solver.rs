//! The exact shortest solution, by linear algebra over GF(2).
//!
//! Presses commute and undo themselves, so a solution is a set of presses whose flips add up to
//! the intact windows. All solutions differ by *quiet* sets, which flip nothing.

use super::{
    house::{House, Windows},
    shape::Shape,
};
use crate::engine::game::grid::holds;

/// The smallest set of presses that breaks every window, if any does.
pub fn shortest(shape: Shape, house: &House) -> Option<Windows> {
    let mut pivots = Vec::new();
    let mut quiet: Vec<Windows> = Vec::new();
    for cell in (0..house.grid.area()).filter(|&cell| !holds(house.locked, cell)) {
        let (flips, mut presses) = reduce(&pivots, house.flips(shape, cell), 1 << cell);
        if flips != 0 {
            pivots.push((flips, presses));
            continue;
        }
        // No two quiet sets end on the same cell. Making their first cells differ too gives
        // each the shortest possible span.
        while let Some(earlier) = quiet.iter().find(|set| first(**set) == first(presses)) {
            presses ^= earlier;
        }
        quiet.push(presses);
    }
    let (left_intact, presses) = reduce(&pivots, house.intact, 0);
    (left_intact == 0).then(|| lightest(presses, &quiet, house.grid.area()))
}

/// Cancels as much of `flips` as the pivots can, and tracks the presses that this takes.
fn reduce(
    pivots: &[(Windows, Windows)],
    mut flips: Windows,
    mut presses: Windows,
) -> (Windows, Windows) {
    for &(pivot_flips, pivot_presses) in pivots {
        if holds(flips, first(pivot_flips)) {
            flips ^= pivot_flips;
            presses ^= pivot_presses;
        }
    }
    (flips, presses)
}

/// The smallest of `solution` plus any choice of quiet sets.
///
/// Locks can leave dozens of quiet sets, too many to try every choice. So this sweeps the cells
/// in order, and keeps one candidate for each choice among the sets that span the current cell:
/// about one set a column at most, as every shape is symmetric and reaches one row. Two
/// candidates that differ only in a finished set agree on every later cell, so the larger can
/// never win and is dropped.
fn lightest(solution: Windows, quiet: &[Windows], area: usize) -> Windows {
    let mut spanning: Vec<Windows> = Vec::new();
    // Bit `n` of a candidate's index says whether it includes `spanning[n]`.
    let mut candidates = vec![solution];
    for cell in 0..area {
        if let Some(&set) = quiet.iter().find(|&&set| first(set) == cell) {
            spanning.push(set);
            for index in 0..candidates.len() {
                candidates.push(candidates[index] ^ set);
            }
        }
        if let Some(finished) = spanning.iter().position(|set| set >> cell == 1) {
            spanning.remove(finished);
            let mut kept = Vec::new();
            for index in (0..candidates.len()).filter(|index| index >> finished & 1 == 0) {
                let (without, with) = (candidates[index], candidates[index | 1 << finished]);
                kept.push(if with.count_ones() < without.count_ones() { with } else { without });
            }
            candidates = kept;
        }
    }
    candidates[0]
}

fn first(set: Windows) -> usize {
    set.trailing_zeros() as usize
}
