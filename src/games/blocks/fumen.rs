//! The first page of a fumen: the code, in version 115, in which players pass set-ups around.
//!
//! The `fumen` crate reads every page, and panics on a damaged code whose piece lies outside the
//! field. That would stop the whole site, so the little that is needed is written here.

use super::{
    piece::Shape,
    well::{Colours, WIDTH},
};
use crate::engine::phrase::Phrase;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode, utf8_percent_encode};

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
/// A page's flags are the multiples of this. What lies below places a piece, which is not used.
const FLAG: usize = 32 * CELLS;
const IN_COLOUR: usize = 4;
const HAS_COMMENT: usize = 8;
/// A comment is printable ASCII in base 96, four letters to five digits.
const LETTERS: usize = 96;
const QUIZ: &str = "#Q=";

pub struct Page {
    pub colours: Colours,
    /// From its quiz comment: the pieces to play, the current one first, and the held one.
    pub queue: Vec<Shape>,
    pub held: Option<Shape>,
}

/// Finds the code in a text, such as an address. Whatever follows the first page is ignored.
pub fn read(text: &str) -> Result<Page, Phrase> {
    let version_at = |at: usize| {
        let version = text.get(at.checked_sub(VERSION.len())?..at)?;
        version.bytes().all(|it| it.is_ascii_digit()).then(|| (version, &text[at + 1..]))
    };
    match text.match_indices('@').find_map(|(at, _)| version_at(at)) {
        // A space is a line's end, unless a form has turned a `+` into it.
        Some((VERSION, code)) => {
            first_page(code).or_else(|fault| first_page(&code.replace(' ', "+")).map_err(|_| fault))
        }
        Some((version, _)) => Err(Phrase::new("error.fumen.version").with(version)),
        None => Err(Phrase::new("error.fumen.missing")),
    }
}

fn first_page(code: &str) -> Result<Page, Phrase> {
    let mut digits = code.bytes().filter(|it| !b"?>".contains(it) && !it.is_ascii_whitespace());
    let mut number = |length: u32| {
        (0..length).try_fold(0, |number, place| {
            let digit = digits.next().ok_or_else(|| Phrase::new("error.fumen.cut"))?;
            let digit = DIGITS.iter().position(|&it| it == digit).ok_or_else(damaged)?;
            Ok::<_, Phrase>(number + (digit << (6 * place)))
        })
    };
    let mut cells = Vec::new();
    while cells.len() < CELLS {
        let run = number(2)?;
        let colour = COLOURS.get((run / CELLS).wrapping_sub(UNCHANGED)).ok_or_else(damaged)?;
        cells.resize(cells.len() + run % CELLS + 1, *colour);
    }
    if cells.len() > CELLS {
        return Err(damaged());
    } else if cells.iter().all(|&colour| colour == 0) {
        // How many more pages have this field.
        number(1)?;
    }
    let mut comment = Vec::new();
    if (number(3)? / FLAG) & HAS_COMMENT != 0 {
        let length = number(2)?;
        while comment.len() < length {
            let four = number(5)?;
            comment.extend((0..4).map(|place| b' ' + (four / LETTERS.pow(place) % LETTERS) as u8));
        }
        comment.truncate(length);
    }
    let mut colours = Colours::default();
    for (row, cells) in colours.iter_mut().zip(cells.chunks(WIDTH).rev().skip(1)) {
        row.copy_from_slice(cells);
    }
    let (queue, held) = quiz(&percent_decode(&comment).decode_utf8_lossy())?;
    Ok(Page { colours, queue, held })
}

fn damaged() -> Phrase {
    Phrase::new("error.fumen.damaged")
}

/// The queue and the hold of `#Q=[hold](current)next`. Any other comment has neither.
fn quiz(comment: &str) -> Result<(Vec<Shape>, Option<Shape>), Phrase> {
    let Some(quiz) = comment.strip_prefix(QUIZ) else { return Ok(Default::default()) };
    let quiz = quiz.split(';').next().unwrap_or_default();
    let (held, queue) = quiz.split_once(']').unwrap_or(("", quiz));
    let pieces = |letters: &str| shapes(&letters.replace(['[', '(', ')', ' '], ""));
    Ok((pieces(queue)?, pieces(held)?.first().copied()))
}

/// The pieces that some letters name, in either case.
pub fn shapes(letters: &str) -> Result<Vec<Shape>, Phrase> {
    let shape = |letter: char| {
        let unknown = || Phrase::new("error.board.shape").quoting(&String::from(letter));
        Shape::from_letter(letter.to_ascii_uppercase()).ok_or_else(unknown)
    };
    letters.chars().map(shape).collect()
}

/// Without the `?` separators, which no reader needs and which end a link in some apps.
pub fn write(page: &Page) -> String {
    let mut code = ["v", VERSION, "@"].concat();
    let mut put = |number: usize, length: usize| {
        code.extend((0..length).map(|place| char::from(DIGITS[number >> (6 * place) & 63])));
    };
    let field = page.colours[..FIELD_ROWS].iter().rev().flatten().copied();
    let cells: Vec<u8> = field.chain([0; WIDTH]).collect();
    for run in cells.chunk_by(u8::eq) {
        let colour = COLOURS.iter().position(|&colour| colour == run[0]).unwrap_or(0);
        put((colour + UNCHANGED) * CELLS + run.len() - 1, 2);
        if run.len() == CELLS {
            put(0, 1);
        }
    }
    let comment = utf8_percent_encode(&comment(page), NON_ALPHANUMERIC).to_string();
    put(FLAG * if comment.is_empty() { IN_COLOUR } else { IN_COLOUR | HAS_COMMENT }, 3);
    if !comment.is_empty() {
        put(comment.len(), 2);
    }
    for four in comment.as_bytes().chunks(4) {
        put(
            four.iter().rfold(0, |number, letter| number * LETTERS + usize::from(letter - b' ')),
            5,
        );
    }
    code
}

fn comment(Page { queue, held, .. }: &Page) -> String {
    if queue.is_empty() && held.is_none() {
        return String::new();
    }
    let mut letters = queue.iter().map(|shape| shape.letter());
    let (held, current) = (held.map_or("", Shape::letter), letters.next().unwrap_or_default());
    format!("{QUIZ}[{held}]({current}){}", String::from_iter(letters))
}
