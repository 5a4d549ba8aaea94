//! The obstacles of maze mode.
//!
//! Walls are laid on a grid of 2×2 blocks. Every free cell then has two free neighbours in its
//! own block, so there is no dead end; and a tour of all cells exists, so the board can be filled.

use crate::engine::game::{
    grid::{Dir, Grid},
    rng::Rng,
};

/// Which cells are walls. The row that the snake starts on is left clear.
pub fn walls(grid: Grid, start: usize, rng: &mut Rng) -> Vec<bool> {
    let blocks = Grid::new(grid.width / 2, grid.height / 2);
    let block_of = |cell: usize| cell / grid.width / 2 * blocks.width + cell % grid.width / 2;
    let start_row = block_of(start) / blocks.width;
    let mut walled = vec![false; blocks.area()];
    let mut wanted = blocks.area() / 6;
    // A bounded number of tries: a few walls short is still a maze.
    for _ in 0..blocks.area() * 4 {
        let dir = Dir::ALL[rng.below(4)];
        let mut next = Some(rng.below(blocks.area()));
        for _ in 0..1 + rng.below(3) {
            let Some(block) = next.filter(|&block| !walled[block] && wanted > 0) else { break };
            walled[block] = true;
            if block / blocks.width == start_row || !connected(blocks, &walled, block_of(start)) {
                walled[block] = false;
                break;
            }
            wanted -= 1;
            next = blocks.neighbour(block, dir);
        }
    }
    (0..grid.area()).map(|cell| walled[block_of(cell)]).collect()
}

fn connected(grid: Grid, walled: &[bool], start: usize) -> bool {
    let mut settled = walled.to_vec();
    let mut frontier = vec![start];
    while let Some(cell) = frontier.pop() {
        if !std::mem::replace(&mut settled[cell], true) {
            frontier.extend(Dir::ALL.iter().filter_map(|&dir| grid.neighbour(cell, dir)));
        }
    }
    !settled.contains(&false)
}
