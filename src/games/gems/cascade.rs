//! One step of a cascade: lines vanish, specials go off, and the rest falls.

use super::board::{Board, Cells, Gem, HEIGHT, KINDS, MAX_CELLS, Power};
use crate::engine::game::grid::holds;

pub const POINTS_PER_GEM: u64 = 10;

/// What a special clears when it goes off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blast {
    /// The square that reaches this far from the centre.
    Square(i32),
    /// The rows and columns within this distance of the centre.
    Cross(i32),
    /// The row, the column and both diagonals.
    Star,
    Kind(u8),
    Everything,
}

/// What starts a wave, beside the lines on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// These two cells have just been swapped.
    Swap(usize, usize),
    Falling,
    /// The game is ending, and every special goes off.
    Finale,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wave {
    pub cleared: Cells,
    /// Those of them that stood in lines.
    pub lined: Cells,
    /// Each blast, with the cell it came from.
    pub blasts: Vec<(usize, Blast)>,
    /// Specials left behind, each in one of the cleared cells.
    pub made: Vec<(usize, Gem)>,
    /// The plain gems that a prism has lent its partner's power, and that power.
    pub lent: Option<(Cells, Power)>,
    /// The specials that have gone off. None does so twice.
    spent: Cells,
}

impl Wave {
    /// Works out what vanishes next. `cleared` is empty if the board is at rest.
    pub fn find(board: &Board, cause: Cause, with_specials: bool) -> Wave {
        let mut wave = Wave::default();
        wave.clear_lines(board, cause, with_specials);
        wave.lined = wave.cleared;
        match cause {
            Cause::Swap(a, b) if board.pairs_up(a, b) => wave.fire_pair(board, a, b),
            Cause::Finale => wave.cleared |= board.select(&Gem::is_special),
            _ => {}
        }
        let specials = board.select(&Gem::is_special);
        while let caught @ 1.. = wave.cleared & specials & !wave.spent {
            let cell = caught.trailing_zeros() as usize;
            let blast = wave.own_blast(board, board.gems[cell].power);
            wave.fire(board, cell, blast);
        }
        wave
    }

    /// Removes the cleared gems and lets the rest fall, filling up from `refill`.
    /// Returns how many rows the gem now in each cell has fallen.
    pub fn collapse(&self, board: &mut Board, refill: &mut dyn FnMut() -> Gem) -> [u8; MAX_CELLS] {
        let (width, mut gone) = (board.grid.width, self.cleared);
        for &(cell, gem) in &self.made {
            board.gems[cell] = gem;
            gone &= !(1 << cell);
        }
        let mut fallen = [0; MAX_CELLS];
        for x in 0..width {
            let mut gap = 0;
            for cell in (0..HEIGHT).rev().map(|y| y * width + x) {
                if holds(gone, cell) {
                    gap += 1;
                } else {
                    board.gems[cell + gap * width] = board.gems[cell];
                    fallen[cell + gap * width] = gap as u8;
                }
            }
            for cell in (0..gap).rev().map(|y| y * width + x) {
                (board.gems[cell], fallen[cell]) = (refill(), gap as u8);
            }
        }
        fallen
    }

    fn clear_lines(&mut self, board: &Board, cause: Cause, with_specials: bool) {
        for cell in 0..board.grid.area() {
            if !board.starts_line(cell) || holds(self.cleared, cell) {
                continue;
            }
            let group = Group::around(board, cell);
            self.cleared |= group.cells;
            if with_specials && group.power != Power::Plain {
                // A special appears under the player's hand if it can.
                let home = match cause {
                    Cause::Swap(a, _) if holds(group.cells, a) => a,
                    Cause::Swap(_, b) if holds(group.cells, b) => b,
                    _ => group.heart,
                };
                let gem = Gem { kind: board.gems[cell].kind, power: group.power };
                self.made.push((home, if gem.power == Power::Prism { Gem::PRISM } else { gem }));
            }
        }
    }

    /// The joint effect of two swapped gems. It spreads from the stronger, or else from `b`.
    fn fire_pair(&mut self, board: &Board, a: usize, b: usize) {
        let (weak, strong) =
            if board.gems[a].power > board.gems[b].power { (b, a) } else { (a, b) };
        let Gem { kind, power } = board.gems[weak];
        let blast = match (power, board.gems[strong].power) {
            (Power::Prism, _) => Blast::Everything,
            (_, Power::Prism) => Blast::Kind(kind),
            (Power::Bomb, Power::Bomb) => Blast::Square(2),
            (Power::Bomb, _) => Blast::Cross(1),
            _ => Blast::Star,
        };
        self.spent |= 1 << weak;
        self.fire(board, strong, blast);
        if blast == Blast::Kind(kind) && power != Power::Plain {
            // Every gem of that kind takes on its partner's power. Other specials keep theirs.
            let lent = self.own_blast(board, power);
            self.lent = Some((board.select(&|gem| gem == Gem::plain(kind)), power));
            for cell in 0..board.grid.area() {
                if cell == weak || board.gems[cell] == Gem::plain(kind) {
                    self.fire(board, cell, lent);
                }
            }
        }
    }

    /// What a special does alone. A prism takes the commonest kind still standing.
    fn own_blast(&self, board: &Board, power: Power) -> Blast {
        let standing = |kind| (board.select(&|gem| gem.kind == kind) & !self.cleared).count_ones();
        match power {
            Power::Cross => Blast::Cross(0),
            Power::Prism => Blast::Kind((0..KINDS).max_by_key(|&kind| standing(kind)).unwrap_or(0)),
            _ => Blast::Square(1),
        }
    }

    fn fire(&mut self, board: &Board, from: usize, blast: Blast) {
        let (centre_x, centre_y) = board.grid.xy(from);
        for cell in 0..board.grid.area() {
            let (x, y) = board.grid.xy(cell);
            let (dx, dy) = ((x - centre_x).abs(), (y - centre_y).abs());
            let hit = match blast {
                Blast::Square(reach) => dx.max(dy) <= reach,
                Blast::Cross(reach) => dx.min(dy) <= reach,
                Blast::Star => dx.min(dy) == 0 || dx == dy,
                Blast::Kind(kind) => cell == from || board.gems[cell].kind == kind,
                Blast::Everything => true,
            };
            self.cleared |= Cells::from(hit) << cell;
        }
        self.spent |= 1 << from;
        self.blasts.push((from, blast));
    }
}

/// Lines that share gems, and the special that they earn.
struct Group {
    cells: Cells,
    power: Power,
    /// Where the lines cross, or the middle of the longest.
    heart: usize,
}

impl Group {
    fn around(board: &Board, start: usize) -> Group {
        let mut group = Group { cells: 1 << start, power: Power::Plain, heart: start };
        let mut visited: Cells = 0;
        while let waiting @ 1.. = group.cells & !visited {
            let cell = waiting.trailing_zeros() as usize;
            visited |= 1 << cell;
            let mut lines = 0;
            for (across, stride) in [(true, 1), (false, board.grid.width)] {
                let (before, after) = board.reach(cell, across);
                let (first, length) = (cell - before * stride, before + after + 1);
                if length < 3 {
                    continue;
                }
                lines += 1;
                group.cells |= (0..length).fold(0, |line, n| line | 1 << (first + n * stride));
                let middle = first + length / 2 * stride;
                let (power, heart) = match (length, lines) {
                    (5.., _) => (Power::Prism, middle),
                    (_, 2) => (Power::Cross, cell),
                    (4, _) => (Power::Bomb, middle),
                    _ => continue,
                };
                if power > group.power {
                    (group.power, group.heart) = (power, heart);
                }
            }
        }
        group
    }
}
