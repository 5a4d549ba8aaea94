//! Undoes what typing, chat apps and mail do to a link.

use crate::engine::encoding::envelope;
use percent_encoding::percent_decode_str;

const TRAILING_MARKS: &str = ".,;:)]}>'\" ?/。，、；）」】》”’！？";

/// Some apps encode a link that is already encoded.
pub fn decoded(text: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    // Signing in through Facebook leaves `#_=_` behind.
    decode(&decode(text)).trim_end_matches("#_=_").into()
}

/// An address without its `#/`, its encoding, or the punctuation that was swept in after it.
pub fn address(hash: &str) -> String {
    let decoded = decoded(hash);
    let text = decoded.trim_start_matches(['#', '!', '/']);
    text.trim_end_matches(|letter| TRAILING_MARKS.contains(letter)).into()
}

/// An address's other parameters, and its `board` untidied: in a notation, `?`, `/` and `.` are
/// part of the value.
pub fn split_board(hash: &str) -> Option<(String, String)> {
    const NAME: &str = "board=";
    let text = decoded(hash);
    let is_named = |at: &usize| text[..*at].ends_with(['?', '&', ';']);
    let at = text.to_ascii_lowercase().match_indices(NAME).map(|it| it.0).find(is_named)?;
    let rest = &text[at + NAME.len()..];
    let (board, after) = rest.split_once('&').unwrap_or((rest, ""));
    let before = text[..at].split_once(['?', '&']).unwrap_or_default().1;
    Some(([before, "&", after].concat(), board.into()))
}

/// Each name, in lower case, with its value. A tracker may be added with a second `?`.
pub fn parameters(query: &str) -> impl Iterator<Item = (String, &str)> {
    let pairs = query.split(['&', '?']).map(|pair| pair.strip_prefix("amp;").unwrap_or(pair));
    let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    pairs.map(|(name, value)| (term(name), value))
}

/// A value without the sentence, or the sentence's punctuation, that follows it.
pub fn value(text: &str) -> &str {
    let text = match text.trim().split_once(char::is_whitespace) {
        // `1 000` is not the number 1.
        Some((first, rest)) if !rest.starts_with(|letter: char| letter.is_ascii_digit()) => first,
        _ => text.trim(),
    };
    text.trim_end_matches(|letter| TRAILING_MARKS.contains(letter))
}

/// A name or a number in lower case. No punctuation at its end is part of it.
pub fn term(text: &str) -> String {
    let is_mark = |letter: char| letter.is_ascii_punctuation() || TRAILING_MARKS.contains(letter);
    value(text).trim_end_matches(is_mark).to_ascii_lowercase().replace('×', "x")
}

/// The code that `text` starts with, without the separators, line breaks and quote marks inside
/// it, or whatever follows its stated length.
pub fn code(text: &str) -> String {
    let mut code = String::new();
    for piece in
        text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter))
    {
        code += piece;
        let whole = code.trim_end_matches(['-', '_']).len();
        if envelope::stated_length(&code).is_some_and(|stated| whole >= stated) {
            break;
        }
    }
    // A code always ends in a letter or a digit.
    code.trim_end_matches(['-', '_']).into()
}

/// Whether `typed` is `meant`, or a slip of the fingers away from it.
pub fn resembles(typed: &str, meant: &str) -> bool {
    let (typed, meant) = (typed.as_bytes(), meant.as_bytes());
    let starts_alike = typed.len() > 3 && typed.first() == meant.first();
    within_slips(typed, meant, if starts_alike { 2 } else { 1 })
}

/// A slip adds, drops or changes a letter, or swaps two neighbours.
fn within_slips(typed: &[u8], meant: &[u8], slips: u8) -> bool {
    let same = typed.iter().zip(meant).take_while(|(a, b)| a == b).count();
    let (typed, meant) = (&typed[same..], &meant[same..]);
    let Some(left) = slips.checked_sub(1).filter(|_| typed != meant) else { return typed == meant };
    let swapped = matches!((typed, meant), ([a, b, ..], [c, d, ..]) if (a, b) == (d, c));
    let skips = [(1, 0), (0, 1), (1, 1)].into_iter().chain(swapped.then_some((2, 2)));
    let mut rests = skips.filter_map(|(a, b)| typed.get(a..).zip(meant.get(b..)));
    rests.any(|(typed, meant)| within_slips(typed, meant, left))
}
