//! Rectangular boards, with cells numbered in reading order.

use crate::engine::phrase::Phrase;

/// The numbers are actions in 2048 and Snake, so they are part of the replay format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dir {
    #[default]
    Up = 0,
    Right = 1,
    Down = 2,
    Left = 3,
}

impl Dir {
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

    pub fn from_number(number: u8) -> Option<Dir> {
        Dir::ALL.get(usize::from(number)).copied()
    }

    pub fn opposite(self) -> Dir {
        Dir::ALL[(self as usize + 2) % 4]
    }

    /// One step this way, with y growing downwards.
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// The key of this direction's name in the word lists.
    pub fn word(self) -> &'static str {
        ["dir.up", "dir.right", "dir.down", "dir.left"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub const fn area(self) -> usize {
        self.width * self.height
    }

    pub fn xy(self, cell: usize) -> (i32, i32) {
        ((cell % self.width) as i32, (cell / self.width) as i32)
    }

    pub fn cell(self, x: i32, y: i32) -> Option<usize> {
        let inside = (x as usize) < self.width && (y as usize) < self.height;
        inside.then(|| y as usize * self.width + x as usize)
    }

    pub fn neighbour(self, cell: usize, dir: Dir) -> Option<usize> {
        let ((x, y), (dx, dy)) = (self.xy(cell), dir.offset());
        self.cell(x + dx, y + dy)
    }

    /// Writes a position: rows from the top, joined by `/`.
    pub fn position(self, write_cell: &dyn Fn(usize, &mut String)) -> String {
        let mut text = String::new();
        for cell in 0..self.area() {
            if cell > 0 && cell % self.width == 0 {
                text.push('/');
            }
            write_cell(cell, &mut text);
        }
        text
    }

    /// Reads a position. `read_row` turns one row's text into its cells.
    pub fn parse(
        position: &str,
        read_row: fn(&str) -> Result<Vec<u8>, Phrase>,
    ) -> Result<(Grid, Vec<u8>), Phrase> {
        let (mut grid, mut cells) = (Grid::default(), Vec::new());
        for text in position.split('/') {
            let row = read_row(text)?;
            grid.height += 1;
            if row.is_empty() || (grid.height > 1 && row.len() != grid.width) {
                return Err(Phrase::new("error.board.row").with_number(grid.height as u64));
            }
            grid.width = row.len();
            cells.extend_from_slice(&row);
        }
        Ok((grid, cells))
    }

    /// The complaint about a position of this size. `allowed` describes the sizes that work.
    pub fn wrong_size(self, allowed: &str) -> Phrase {
        let size = format!("{}×{}", self.width, self.height);
        Phrase::new("error.board.size").with(&size).with(allowed)
    }
}

/// Whether a set of cells, one bit each, has this one.
pub fn holds(cells: u128, cell: usize) -> bool {
    cells >> cell & 1 == 1
}

/// The complaint about a cell that a position may not hold.
pub fn wrong_cell(text: &str) -> Phrase {
    Phrase::new("error.board.cell").quoting(text)
}
