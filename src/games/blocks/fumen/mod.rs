//! A fumen: the code, in version 115, in which players pass set-ups around.
//!
//! The `fumen` crate panics on a damaged code whose piece lies outside the field. That would stop
//! the whole site, so the format is written out here.

mod quiz;
mod reading;
mod writing;

pub use quiz::{Quiz, shapes};
pub use reading::{Fumen, Page, read};
pub use writing::write;

use super::well::WIDTH;

const VERSION: &str = "115";
/// Numbers are in base 64, the lowest digit first.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The field runs from the top, and ends with one more row, which lies under the floor.
const FIELD_ROWS: usize = 23;
const CELLS: usize = (FIELD_ROWS + 1) * WIDTH;
/// Our colour for each of a fumen's: empty, I, L, O, Z, T, J, S and grey.
const COLOURS: [u8; 9] = [0, 1, 7, 2, 5, 3, 6, 4, 8];
/// A run of cells gives its change from the page before, plus this.
const UNCHANGED: usize = 8;
/// A page's flags are the multiples of this. What lies below places a piece.
const FLAG: usize = 32 * CELLS;
const RISES: usize = 1;
const MIRRORS: usize = 2;
const IN_COLOUR: usize = 4;
const HAS_COMMENT: usize = 8;
const FLOATS: usize = 16;
/// A comment is printable ASCII in base 96, four letters to five digits.
const LETTERS: usize = 96;
