//! Writes a code of one page.

use super::{
    CELLS, COLOURS, DIGITS, FIELD_ROWS, FLAG, HAS_COMMENT, IN_COLOUR, LETTERS, Quiz, UNCHANGED,
    VERSION,
};
use crate::games::blocks::well::{Colours, WIDTH};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// Without the `?` separators, which no reader needs and which end a link in some apps.
pub fn write(colours: &Colours, quiz: &Quiz) -> String {
    let mut code = ["v", VERSION, "@"].concat();
    let mut put = |number: usize, length: usize| {
        code.extend((0..length).map(|place| char::from(DIGITS[number >> (6 * place) & 63])));
    };
    let field = colours[..FIELD_ROWS].iter().rev().flatten().copied();
    let cells: Vec<u8> = field.chain([0; WIDTH]).collect();
    for run in cells.chunk_by(u8::eq) {
        let colour = COLOURS.iter().position(|&colour| colour == run[0]).unwrap_or(0);
        put((colour + UNCHANGED) * CELLS + run.len() - 1, 2);
        if run.len() == CELLS {
            put(0, 1);
        }
    }
    let comment = utf8_percent_encode(&quiz.comment(), NON_ALPHANUMERIC).to_string();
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
