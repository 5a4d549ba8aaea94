//! A level as it is written: a heading, and the rows of a picture. Campaigns and lessons alike are
//! read into this, and each game says what its words and letters mean.

use super::grid::Grid;

pub struct Level {
    /// 0 for one that is in no file.
    pub number: u8,
    /// Empty if it has none.
    pub heading: String,
    /// From the top.
    pub rows: Vec<String>,
}

/// Why a level cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelFault {
    /// Its word is `fault.<name>`.
    pub name: &'static str,
    pub cell: Option<usize>,
}

impl LevelFault {
    /// For a text that the maker would never write.
    pub const UNREADABLE: Self = Self::new("unreadable");

    pub const fn new(name: &'static str) -> Self {
        Self { name, cell: None }
    }

    pub const fn at(name: &'static str, cell: usize) -> Self {
        Self { name, cell: Some(cell) }
    }
}

impl Level {
    /// The first line is a heading if it has a space or an `=` in it, which no row does.
    pub fn read(number: u8, text: &str) -> Self {
        let mut lines = text.split('\n').map(String::from).peekable();
        let heading = lines.next_if(|line| line.contains([' ', '='])).unwrap_or_default();
        Self { number, heading, rows: lines.collect() }
    }

    /// Its picture as a practice position is written.
    pub fn position(&self) -> String {
        self.rows.join("/")
    }

    /// Its picture in reading order, if that is a rectangle with a letter for each cell.
    pub fn letters(&self) -> Option<(Grid, Vec<u8>)> {
        let grid = Grid::new(self.rows.first()?.len(), self.rows.len());
        let is_even = self.rows.iter().all(|row| row.len() == grid.width);
        is_even.then(|| (grid, self.rows.concat().into_bytes()))
    }
}
