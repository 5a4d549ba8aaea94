//! The well as columns of bits, and how good a stack looks.

use crate::games::blocks::{
    piece::Piece,
    well::{ROWS, WIDTH, Well},
};

// What each flaw costs.
const HOLE: i32 = 14;
const ROW_WITH_HOLE: i32 = 24;
const CELL_OVER_HOLE: i32 = 3;
const SIDE_EDGE: i32 = 7;
const ROOF: i32 = 30;
const PIT_CELL: i32 = 7;
/// Above this height, each further row costs more than the last.
const SAFE_HEIGHT: u32 = 9;
const DANGER: i32 = 4;
/// What a hump costs when pieces cannot be lifted over it.
const CLIMB: i32 = 12;

/// Bit `y` of a column is set where it is filled.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Stack {
    pub columns: [u32; WIDTH],
}

/// What is asked of a stack.
#[derive(Clone, Copy)]
pub struct Taste {
    /// Whether the lowest column may be kept open for a four.
    pub keeps_shaft: bool,
    /// Whether pieces land at once, and so must slide from the middle to their place.
    pub heavy: bool,
}

pub fn height(column: u32) -> u32 {
    u32::BITS - column.leading_zeros()
}

/// The lowest `count` bits.
pub fn below(count: u32) -> u32 {
    (1 << count) - 1
}

impl Stack {
    pub fn of(well: &Well) -> Stack {
        let column = |x| well.rows.iter().rfold(0, |bits, row| bits << 1 | u32::from(row >> x & 1));
        Stack { columns: std::array::from_fn(column) }
    }

    /// Fills the piece's cells and removes full rows. Returns those rows, one bit each.
    pub fn lock(&mut self, piece: Piece) -> u32 {
        for (x, y) in piece.cells().into_iter().filter(|cell| (cell.1 as usize) < ROWS) {
            self.columns[x as usize] |= 1 << y;
        }
        let full = self.columns.iter().fold(u32::MAX, |full, column| full & column);
        let mut left = full;
        while left != 0 {
            let under = below(height(left) - 1);
            self.columns = self.columns.map(|column| column & under | column >> 1 & !under);
            left &= under;
        }
        full
    }

    pub fn height(&self) -> u32 {
        height(self.columns.iter().fold(0, |all, column| all | column))
    }

    /// Empty cells with something above them.
    pub fn holes(&self) -> u32 {
        self.columns.iter().map(|&column| height(column) - column.count_ones()).sum()
    }

    /// The cost of all that is wrong with this stack.
    pub fn flaws(&self, taste: Taste) -> i32 {
        let count = |cells: u32| cells.count_ones() as i32;
        let heights = self.columns.map(height);
        let (mut cost, mut holed_rows) = (0, 0);
        for (&column, &top) in self.columns.iter().zip(&heights) {
            let holes = below(top) & !column;
            if holes != 0 {
                holed_rows |= holes;
                cost += HOLE * count(holes) + ROOF * count(holes << 1 & column);
                cost += CELL_OVER_HOLE * count(column >> holes.trailing_zeros());
            }
        }
        let excess = self.height().saturating_sub(SAFE_HEIGHT) as i32;
        cost += ROW_WITH_HOLE * count(holed_rows) + DANGER * excess * excess;
        cost + self.roughness(&heights, taste) + if taste.heavy { climbs(&heights) } else { 0 }
    }

    fn roughness(&self, heights: &[u32; WIDTH], taste: Taste) -> i32 {
        let mut walled = [below(ROWS as u32); WIDTH + 2];
        walled[1..=WIDTH].copy_from_slice(&self.columns);
        if taste.keeps_shaft {
            let x = (0..WIDTH).min_by_key(|&x| heights[x]).unwrap_or(0);
            walled[x + 1] |= walled[x] & walled[x + 2] & !below(heights[x]);
        }
        let edges: u32 = walled.windows(2).map(|pair| (pair[0] ^ pair[1]).count_ones()).sum();
        let pit = |trio: &[u32]| {
            let depth = (trio[0] & trio[2] & !below(height(trio[1]))).count_ones();
            depth * (depth + 1) / 2
        };
        let pit_cells: u32 = walled.windows(3).map(pit).sum();
        SIDE_EDGE * (edges as i32 - 2 * ROWS as i32) + PIT_CELL * pit_cells as i32
    }
}

/// The cost of the steps up that a piece meets on its way from the middle to either wall.
fn climbs(heights: &[u32; WIDTH]) -> i32 {
    let rise = |from: usize, to: usize| heights[to].saturating_sub(heights[from]) as i32;
    CLIMB * (1..WIDTH / 2).map(|x| rise(x, x - 1) + rise(WIDTH - 1 - x, WIDTH - x)).sum::<i32>()
}
