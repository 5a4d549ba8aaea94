//! What a game gives the maker of levels: its brushes and its settings. It all works on a level's
//! text, so the maker names no game's rules.

use crate::engine::game::{
    grid::Grid,
    level::{Level, LevelFault},
};
use std::ops::RangeInclusive;

pub struct Kit {
    /// Each by its letter in a picture, the empty one first. Its word is `brush.<game>.<place>`.
    pub brushes: &'static [u8],
    /// A level to begin from.
    pub blank: &'static str,
    /// Levels that between them show every brush that fills a cell.
    pub samples: &'static [&'static str],
    pub widths: RangeInclusive<usize>,
    /// `None` if it is square.
    pub heights: Option<RangeInclusive<usize>>,
    pub settings: &'static [Setting],
    /// Between a level and a sketch. A value that is missing or out of range is mended afterwards.
    pub read: fn(&Level) -> Sketch,
    pub write: fn(&Sketch) -> String,
    /// Turns a position on the table, as the game or its notation writes it, into a level's text.
    pub adopt: fn(&str) -> String,
    /// Puts a brush to a cell.
    pub paint: fn(&mut Sketch, usize, u8),
    /// Why it cannot start, unless the game's [own reader](super::part::GamePart::check_level) says.
    pub fault: fn(&Sketch) -> Option<LevelFault>,
    /// Whether counting alone shows that there are too few turns.
    pub is_impossible: fn(&Sketch) -> bool,
    /// Takes in the most turns for a win, for two stars and for three.
    pub set_limits: fn(&mut Sketch, [u32; 3]),
}

pub struct Setting {
    /// Its word is `make.<name>`.
    pub name: &'static str,
    pub range: Range,
    pub applies: fn(&Sketch) -> bool,
}

pub enum Range {
    Numbers(u32, u32),
    /// The group of their words, and their names.
    Names(&'static str, &'static [&'static str]),
    /// Up to so many of these letters.
    Letters(usize, &'static str),
}

/// A level as it is being made. It need not be playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub grid: Grid,
    /// A brush's letter for each.
    pub cells: Vec<u8>,
    /// One for each setting.
    pub values: Vec<String>,
}

impl Setting {
    pub const fn new(name: &'static str, range: Range) -> Self {
        Self { name, range, applies: |_| true }
    }

    /// The limit and the stars of a level that is laid over a game, in turns.
    pub const TURNS: [Setting; 3] = [
        Self::new("turns", Range::Numbers(1, 999)),
        Self::new("turns-two", Range::Numbers(1, 999)),
        Self::new("turns-three", Range::Numbers(1, 999)),
    ];
}

impl Range {
    /// The nearest value that it allows.
    pub fn mend(&self, value: &str) -> String {
        match *self {
            Range::Numbers(least, most) => {
                value.parse().unwrap_or(least).clamp(least, most).to_string()
            }
            Range::Names(_, names) => {
                (*names.iter().find(|&&name| name == value).unwrap_or(&names[0])).into()
            }
            Range::Letters(most, letters) => value
                .chars()
                .map(|it| it.to_ascii_uppercase())
                .filter(|&it| letters.contains(it))
                .take(most)
                .collect(),
        }
    }
}

impl Sketch {
    /// A picture that is no rectangle counts as empty.
    pub fn of(level: &Level, values: &[&str]) -> Self {
        let (grid, cells) = level.letters().unwrap_or((Grid::new(0, 0), Vec::new()));
        Self { grid, cells, values: values.iter().map(|&it| it.into()).collect() }
    }

    pub fn put(&mut self, cell: usize, letter: u8) {
        self.cells[cell] = letter;
    }

    pub fn number(&self, setting: usize) -> u32 {
        self.values[setting].parse().unwrap_or(0)
    }

    /// Sets some settings in a row.
    pub fn set_numbers(&mut self, first: usize, numbers: &[u32]) {
        self.values[first..]
            .iter_mut()
            .zip(numbers)
            .for_each(|(value, number)| *value = number.to_string());
    }

    /// The cells that have one of these letters.
    pub fn cells_of<'a>(&'a self, letters: &'a [u8]) -> impl Iterator<Item = usize> + 'a {
        (0..self.cells.len()).filter(|&cell| letters.contains(&self.cells[cell]))
    }

    pub fn has(&self, letters: &[u8]) -> bool {
        self.cells_of(letters).next().is_some()
    }

    pub fn picture(&self) -> String {
        let rows = self.cells.chunks(self.grid.width.max(1)).map(String::from_utf8_lossy);
        rows.collect::<Vec<_>>().join("\n")
    }

    /// The [`Setting::TURNS`] that begin at a setting, as a heading has them: in falling order.
    pub fn turn_limits(&self, first: usize) -> String {
        let [limit, two, three] = [0, 1, 2].map(|place| self.number(first + place));
        format!("{limit},{},{}", two.min(limit), three.min(two).min(limit))
    }
}

/// Makes sure that there is a word at each place that a reader looks.
pub fn words_of<const N: usize>(heading: &str) -> [&str; N] {
    let mut words = heading.split([' ', ',', ':']);
    std::array::from_fn(|_| words.next().unwrap_or_default())
}
