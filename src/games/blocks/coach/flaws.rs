//! What one placement does worse than another.

use super::{
    search::Line,
    stack::{Stack, height},
};
use crate::{
    engine::{coaching::coach::Flaw, phrase::Phrase},
    games::blocks::well::{Spin, VISIBLE_ROWS, WIDTH},
};

// The lessons.
const HOLES: u8 = 1;
const FLAT: u8 = 2;
const WELL: u8 = 3;
const HOLD: u8 = 4;
const DIG: u8 = 5;
const SPIN: u8 = 6;

/// From this depth, only an I fills a shaft.
const DEEP: u32 = 3;

pub fn between(before: &Stack, mine: &Line, best: &Line) -> Option<Flaw> {
    let letters = [mine, best].map(|line| line.first.placement.piece.shape.letter());
    let flaw = |holds: bool, lesson, key, numbers: &[u32]| {
        let numbers: Vec<u64> = numbers.iter().map(|&number| number.into()).collect();
        holds.then(|| {
            Flaw::new(lesson, Phrase::new(key).with(letters[0]).with(letters[1]), &numbers)
        })
    };
    let both = |measure: fn(&Stack) -> u32| (measure(&mine.stack), measure(&best.stack));
    let (holes, shafts, tops) = (both(Stack::holes), both(shafts), both(Stack::height));
    let (cover, steps) = (both(cover), both(steps));
    let roofs = |line: &Line, x: usize| has_hole(&line.stack, x) && !has_hole(before, x);
    let blocks_well = |x| shaft_depth(before, x) >= DEEP && roofs(mine, x) && !roofs(best, x);
    let (lesson, holed) = match best.first.holds && !mine.first.holds {
        true => (HOLD, "coach.blocks.unheld"),
        false => (HOLES, "coach.blocks.holed"),
    };
    let (lines, clears_more) = (best.clear.lines, best.clear.lines > mine.clear.lines);
    let towering =
        |holds| flaw(holds && tops.0 > tops.1, FLAT, "coach.blocks.towering", &[tops.0, tops.1]);
    Flaw::gravest([
        flaw(best.clear.spin == Spin::Full && clears_more, SPIN, "coach.blocks.unspun", &[lines]),
        flaw((0..WIDTH).any(blocks_well), WELL, "coach.blocks.blocked", &[]),
        flaw(
            holes.0 > holes.1.max(before.holes()),
            lesson,
            holed,
            &[holes.0.saturating_sub(before.holes())],
        ),
        flaw(clears_more, DIG, "coach.blocks.uncleared", &[lines]),
        flaw(holes.0 > holes.1, DIG, "coach.blocks.unopened", &[holes.0, holes.1]),
        towering(tops.0 + 4 >= VISIBLE_ROWS as u32),
        flaw(shafts.0 > shafts.1.max(self::shafts(before)), FLAT, "coach.blocks.pitted", &[]),
        flaw(cover.0 > cover.1, DIG, "coach.blocks.buried", &[cover.0, cover.1]),
        flaw(steps.0 > steps.1, FLAT, "coach.blocks.bumpy", &[steps.0, steps.1]),
        towering(true),
    ])
}

fn has_hole(stack: &Stack, x: usize) -> bool {
    height(stack.columns[x]) > stack.columns[x].count_ones()
}

/// How far a column lies below both of its neighbours. The walls have no top.
fn shaft_depth(stack: &Stack, x: usize) -> u32 {
    let beside = |x: usize| stack.columns.get(x).map_or(u32::MAX, |&column| height(column));
    beside(x.wrapping_sub(1)).min(beside(x + 1)).saturating_sub(height(stack.columns[x]))
}

fn shafts(stack: &Stack) -> u32 {
    (0..WIDTH).filter(|&x| shaft_depth(stack, x) >= DEEP).count() as u32
}

/// The blocks that lie over holes.
fn cover(stack: &Stack) -> u32 {
    stack.columns.iter().map(|column| column.count_ones() - column.trailing_ones()).sum()
}

/// The ups and downs along the top.
fn steps(stack: &Stack) -> u32 {
    stack.columns.windows(2).map(|pair| height(pair[0]).abs_diff(height(pair[1]))).sum()
}
