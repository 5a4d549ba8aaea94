//! What moves and stacks are worth in a match. A row sent is worth about 100.

use crate::games::blocks::{
    coach::stack::{Stack, below, height},
    piece::{Piece, Shape},
    scoring::Clear,
    well::{Spin, WIDTH},
};

const ROW_SENT: i32 = 100;
/// Beside what they send: plain clears of one to four rows, and the lesser spins. Each uses rows
/// that could have been part of something better.
const PLAIN: [i32; 4] = [-100, -170, -230, -100];
const SPIN_SINGLE: i32 = -100;
const MINI: i32 = -80;
const WASTED_T: i32 = -90;

// What is in hand for later.
const BACK_TO_BACK: i32 = 80;
const STREAK: i32 = 20;
const HELD_T: i32 = 30;
const HELD_I: i32 = 20;
/// For each row that an I would clear in the lowest column.
const SHAFT_ROW: i32 = 25;
/// A shaft at or by a wall makes poorer slots than one in the middle.
const SHAFT_AT_WALL: i32 = -10;
const SHAFT_BY_WALL: i32 = -30;
const NOTCH: i32 = 20;
/// For a T's slot, by the rows that it would clear.
const SLOT: [i32; 4] = [10, 80, 220, 300];
const SLOT_WITHOUT_T: i32 = -30;

// Flaws.
const HEIGHT: i32 = -15;
const DANGER: i32 = -8;
const HOLE: i32 = -50;
const ROOF: i32 = -60;
const ROW_WITH_HOLE: i32 = -30;
const COVER: i32 = -10;
const SIDE_EDGE: i32 = -10;
const STEP: i32 = -5;
const STEP_SQUARED: i32 = -2;

/// Above this height, each further row costs more than the last.
const SAFE_HEIGHT: u32 = 9;
/// Blocks further than this above a hole do not make it worse.
const DEEPEST_COVER: u32 = 6;
const DEEPEST_SHAFT: u32 = 8;

/// What a stack's worth depends on, besides itself.
#[derive(Clone, Copy)]
pub struct Prospects {
    /// The rows of garbage that are, or soon will be, under it.
    pub lift: u32,
    pub spins: bool,
    /// Whether a T is held or in view.
    pub has_t: bool,
    pub held: Option<Shape>,
    pub back_to_back: bool,
    pub streak: u32,
}

pub fn of_move(clear: Clear, shape: Shape) -> i32 {
    let kind = match (clear.spin, clear.lines) {
        (_, 0) => 0,
        (Spin::None, lines) => PLAIN[lines.min(4) as usize - 1],
        (Spin::Mini, _) => MINI,
        (Spin::Full, 1) => SPIN_SINGLE,
        (Spin::Full, _) => 0,
    };
    let wastes_t = shape == Shape::T && (clear.spin != Spin::Full || clear.lines == 0);
    ROW_SENT * clear.attack() as i32 + kind + WASTED_T * i32::from(wastes_t)
}

pub fn of_stack(stack: &Stack, prospects: Prospects) -> i32 {
    let (mut stack, mut heights) = (*stack, stack.columns.map(height));
    let top = stack.height() + prospects.lift;
    let excess = top.saturating_sub(SAFE_HEIGHT) as i32;
    let mut worth = HEIGHT * top as i32 + DANGER * excess * excess + of_hand(prospects);
    if let Some(slot) = prospects.spins.then(|| t_slot(&stack, &heights)).flatten() {
        let mut after = stack;
        let lines = after.lock(slot).count_ones();
        worth += SLOT[lines.min(3) as usize];
        worth += if prospects.has_t { 0 } else { SLOT_WITHOUT_T };
        // The roof of a slot that is ready is no flaw, so the stack is judged as the T will leave it.
        if lines >= 2 {
            (stack, heights) = (after, after.columns.map(height));
        }
    }
    worth + of_holes(&stack, &heights) + of_surface(&stack, &heights, prospects.spins)
}

fn of_hand(prospects: Prospects) -> i32 {
    let held = match prospects.held {
        Some(Shape::T) => HELD_T,
        Some(Shape::I) => HELD_I,
        _ => 0,
    };
    held + BACK_TO_BACK * i32::from(prospects.back_to_back)
        + STREAK * prospects.streak.min(6) as i32
}

fn count(cells: u32) -> i32 {
    cells.count_ones() as i32
}

fn of_holes(stack: &Stack, heights: &[u32; WIDTH]) -> i32 {
    let (mut worth, mut holed_rows) = (0, 0);
    for (&column, &top) in stack.columns.iter().zip(heights) {
        let holes = below(top) & !column;
        if holes != 0 {
            holed_rows |= holes;
            worth += HOLE * count(holes) + ROOF * count(holes << 1 & column);
            worth += COVER * (top - height(holes)).min(DEEPEST_COVER) as i32;
        }
    }
    worth + ROW_WITH_HOLE * count(holed_rows)
}

/// The lowest column is a shaft for a four, and no flaw.
fn of_surface(stack: &Stack, heights: &[u32; WIDTH], spins: bool) -> i32 {
    let (columns, shaft) = (&stack.columns, (0..WIDTH).min_by_key(|&x| heights[x]).unwrap_or(0));
    let (mut worth, mut ready_rows, mut previous) = (0, u32::MAX, None);
    for x in (0..WIDTH).filter(|&x| x != shaft) {
        ready_rows &= columns[x];
        let step = previous.replace(heights[x]).map_or(0, |it| heights[x].abs_diff(it)) as i32;
        worth += STEP * step + STEP_SQUARED * step * step;
    }
    worth += SHAFT_ROW * (ready_rows >> heights[shaft]).trailing_ones().min(DEEPEST_SHAFT) as i32;
    worth += match shaft.min(WIDTH - 1 - shaft) {
        0 => SHAFT_AT_WALL,
        1 => SHAFT_BY_WALL,
        // One block on the higher side would make it a slot.
        _ => NOTCH * i32::from(spins && heights[shaft - 1].abs_diff(heights[shaft + 1]) <= 2),
    };
    let edges: i32 = columns.windows(2).map(|pair| count(pair[0] ^ pair[1])).sum();
    worth + SIDE_EDGE * (edges - count(columns[0]) - count(columns[WIDTH - 1]))
}

/// A T where a turn would spin it in: pointing down under a roof, or upright in a slot for three.
fn t_slot(stack: &Stack, heights: &[u32; WIDTH]) -> Option<Piece> {
    let column = |x: usize| stack.columns.get(x).copied().unwrap_or(u32::MAX);
    // The lowest `rows` cells of a column from `y` up, the lowest in the last bit.
    let cells = |x: usize, y: u32, rows: u32| column(x) >> y & below(rows);
    let t = |facing, x: usize, y: u32| Piece { shape: Shape::T, facing, x: x as i8, y: y as i8 };
    for x in 1..WIDTH - 1 {
        for (open, roofed, upright) in [(x - 1, x + 1, 3), (x + 1, x - 1, 1)] {
            let y = heights[open];
            if heights[x] < y && cells(roofed, y - 1, 3) == 0b101 {
                return Some(t(2, x, y));
            }
            // The T lies on `x`, slides under the roof, and is kicked two rows down beneath it.
            let Some(y) = heights[x].checked_sub(3).filter(|_| heights[open] <= heights[x]) else {
                continue;
            };
            let wall = (2 * roofed).wrapping_sub(x);
            if (cells(x, y, 3), cells(roofed, y, 5)) == (0b101, 0b10000)
                && cells(wall, y, 3) & 0b101 == 0b101
            {
                return Some(t(upright, roofed, y + 1));
            }
        }
    }
    None
}
