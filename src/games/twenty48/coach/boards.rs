//! Boards made for searching: a fast one for the usual game, and a plain one for all the rest.
//! Both are happiest with their largest tiles at the top left.

use crate::{
    engine::coaching::coach::hash,
    games::twenty48::rules::{Power, tile_value},
};

/// How many times over a tile's excess counts against it when it lies behind a smaller one.
const DISORDER: f64 = 5.0;
/// The bonus for equal neighbours, in their values. Merging them gains 8, so it must stay below.
const PAIRING: f64 = 6.0;

pub trait Boards {
    type Board: Copy + PartialEq;
    /// What a node costs, in nodes of the fast board.
    const NODE_COST: usize;

    fn board(&self, tiles: &[Power]) -> Self::Board;
    /// The board after a slide each way, in the order of `Dir::ALL`.
    fn slides(&self, board: Self::Board) -> [Self::Board; 4];
    /// For each empty cell, the board with a 2 there and with a 4.
    fn spawns(&self, board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]>;
    /// The sum of `line_worth` over the rows and columns.
    fn worth(&self, board: Self::Board) -> f64;
    fn key(&self, board: Self::Board) -> u64;
}

/// It more than doubles with each power, so merging always gains.
pub fn tile_worth(power: Power) -> f64 {
    (i64::from(power) * tile_value(power) as i64) as f64
}

/// A line is worth most when it falls away from its start.
fn line_worth(line: &[Power]) -> f64 {
    let pair = |pair: &[Power]| {
        let (near, far) = (tile_worth(pair[0]), tile_worth(pair[1]));
        match pair[0].cmp(&pair[1]) {
            std::cmp::Ordering::Greater => near + far,
            std::cmp::Ordering::Equal => near + far + PAIRING * tile_value(pair[0]) as f64,
            std::cmp::Ordering::Less => DISORDER * (near - far),
        }
    };
    tile_worth(line[0]) + line.windows(2).map(pair).sum::<f64>()
}

/// Slides a line towards its start. Empty cells at the far end change nothing.
fn slid<const SIDE: usize>(line: impl Iterator<Item = Power>) -> [Power; SIDE] {
    let (mut after, mut filled, mut mergeable) = ([0; SIDE], 0, 0);
    for power in line.filter(|&power| power != 0) {
        let merges = power == mergeable;
        filled += usize::from(!merges);
        after[filled - 1] = power + u8::from(merges);
        mergeable = if merges { 0 } else { power };
    }
    after
}

/// 4×4 boards at four bits a tile, with every possible row worked out beforehand.
pub struct Packed {
    /// Each row after a slide to the left, and to the right.
    slides: Box<[[u16; 2]; 1 << 16]>,
    worths: Box<[f32; 1 << 16]>,
}

impl Packed {
    /// Whether the tiles fit, and will for as long as any search looks.
    pub fn holds(tiles: &[Power]) -> bool {
        tiles.len() == 16 && tiles.iter().map(|&power| tile_value(power)).sum::<u64>() < 65_400
    }

    pub fn new() -> Option<Packed> {
        let line = |row: u16| [0, 4, 8, 12].map(|shift| (row >> shift & 15) as Power);
        let row = |line: [Power; 4]| line.iter().rfold(0, |row, &p| row << 4 | u16::from(p & 15));
        let slides = |[a, b, c, d]: [Power; 4]| {
            let [w, x, y, z] = slid([d, c, b, a].into_iter());
            [row(slid([a, b, c, d].into_iter())), row([z, y, x, w])]
        };
        let lines = (0..=u16::MAX).map(line);
        let worths = lines.clone().map(|line| line_worth(&line) as f32);
        Some(Packed {
            slides: lines.map(slides).collect::<Vec<_>>().try_into().ok()?,
            worths: worths.collect::<Vec<_>>().try_into().ok()?,
        })
    }

    #[inline(always)]
    fn left_and_right(&self, board: u64) -> [u64; 2] {
        let mut both = [0; 2];
        for shift in [0, 16, 32, 48] {
            let [left, right] = self.slides[usize::from((board >> shift) as u16)];
            both = [both[0] | u64::from(left) << shift, both[1] | u64::from(right) << shift];
        }
        both
    }
}

/// Swaps tiles within each 2×2 quarter, then the quarters.
fn transposed(board: u64) -> u64 {
    let swap = |bits: u64, mask: u64, distance: u32| {
        let differing = (bits ^ bits >> distance) & mask;
        bits ^ differing ^ differing << distance
    };
    swap(swap(board, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}

impl Boards for Packed {
    type Board = u64;
    const NODE_COST: usize = 1;

    fn board(&self, tiles: &[Power]) -> u64 {
        tiles.iter().rfold(0, |board, &power| board << 4 | u64::from(power))
    }

    #[inline(always)]
    fn slides(&self, board: u64) -> [u64; 4] {
        let [left, right] = self.left_and_right(board);
        let [up, down] = self.left_and_right(transposed(board));
        [transposed(up), right, transposed(down), left]
    }

    fn spawns(&self, board: u64) -> impl Iterator<Item = [u64; 2]> {
        let filled = board | board >> 1;
        let mut empty = !(filled | filled >> 2) & 0x1111_1111_1111_1111;
        std::iter::from_fn(move || {
            let two = empty & empty.wrapping_neg();
            empty ^= two;
            (two != 0).then_some([board | two, board | two << 1])
        })
    }

    #[inline(always)]
    fn worth(&self, board: u64) -> f64 {
        let row = |rows: u64, shift: u32| self.worths[usize::from((rows >> shift) as u16)];
        let all = |rows| (row(rows, 0) + row(rows, 16)) + (row(rows, 32) + row(rows, 48));
        (all(board) + all(transposed(board))).into()
    }

    fn key(&self, board: u64) -> u64 {
        board
    }
}

/// Boards of any size and any tiles.
pub struct Plain<const SIDE: usize>;

fn column<const SIDE: usize>(board: &[[Power; SIDE]; SIDE], x: usize) -> [Power; SIDE] {
    std::array::from_fn(|y| board[y][x])
}

impl<const SIDE: usize> Boards for Plain<SIDE> {
    type Board = [[Power; SIDE]; SIDE];
    const NODE_COST: usize = SIDE * SIDE * 2 / 3;

    fn board(&self, tiles: &[Power]) -> Self::Board {
        std::array::from_fn(|y| std::array::from_fn(|x| tiles[y * SIDE + x]))
    }

    #[inline(never)]
    fn slides(&self, board: Self::Board) -> [Self::Board; 4] {
        let [mut up, mut right, mut down, mut left] = [board; 4];
        for line in 0..SIDE {
            let (row, column) = (board[line].into_iter(), column(&board, line).into_iter());
            let [to_top, to_right, to_bottom, to_left]: [[Power; SIDE]; 4] =
                [slid(column.clone()), slid(row.clone().rev()), slid(column.rev()), slid(row)];
            left[line] = to_left;
            for depth in 0..SIDE {
                up[depth][line] = to_top[depth];
                right[line][SIDE - 1 - depth] = to_right[depth];
                down[SIDE - 1 - depth][line] = to_bottom[depth];
            }
        }
        [up, right, down, left]
    }

    fn spawns(&self, board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]> {
        let empty = (0..SIDE * SIDE).filter(move |&cell| board.as_flattened()[cell] == 0);
        empty.map(move |cell| {
            [1, 2].map(|power| {
                let mut spawned = board;
                spawned.as_flattened_mut()[cell] = power;
                spawned
            })
        })
    }

    #[inline(never)]
    fn worth(&self, board: Self::Board) -> f64 {
        (0..SIDE).map(|line| line_worth(&board[line]) + line_worth(&column(&board, line))).sum()
    }

    fn key(&self, board: Self::Board) -> u64 {
        hash(board.as_flattened().iter().copied())
    }
}
