//! The comment `#Q=[hold](current)next`, which names the pieces to play.

use crate::{engine::phrase::Phrase, games::blocks::piece::Shape};

const START: &str = "#Q=";

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Quiz {
    /// The current piece first.
    pub queue: Vec<Shape>,
    pub held: Option<Shape>,
}

impl Quiz {
    /// Any other comment has no pieces, and nor has a remark that follows them.
    pub(super) fn of(comment: &str) -> Self {
        let Some(quiz) = comment.strip_prefix(START) else { return Self::default() };
        let (held, rest) = quiz.split_once(']').unwrap_or(("", quiz));
        let (current, next) = rest.split_once(')').unwrap_or(("", rest));
        let pieces =
            |letters: &str| shapes(letters.trim_matches(['[', '(', ' '])).unwrap_or_default();
        let words = next.trim_start().split(|letter: char| !letter.is_alphanumeric());
        let next = words.take(1).flat_map(pieces);
        Self {
            queue: pieces(current).into_iter().chain(next).collect(),
            held: pieces(held).first().copied(),
        }
    }

    pub(super) fn comment(&self) -> String {
        if *self == Self::default() {
            return String::new();
        }
        let mut letters = self.queue.iter().map(|shape| shape.letter());
        let (held, current) =
            (self.held.map_or("", Shape::letter), letters.next().unwrap_or_default());
        format!("{START}[{held}]({current}){}", String::from_iter(letters))
    }

    /// Takes a piece that has been placed, by way of the hold if need be.
    pub(super) fn play(&mut self, shape: Shape) {
        let (held, used) = match (self.held, &self.queue[..]) {
            (held, &[current, ..]) if current == shape => (held, 1),
            (Some(held), queue) if held == shape => (queue.first().copied(), queue.len().min(1)),
            (None, &[current, next, ..]) if next == shape => (Some(current), 2),
            _ => return,
        };
        self.held = held;
        self.queue.drain(..used);
    }
}

/// The pieces that some letters name, in either case.
pub fn shapes(letters: &str) -> Result<Vec<Shape>, Phrase> {
    let shape = |letter: char| {
        let unknown = || Phrase::new("error.board.shape").quoting(&String::from(letter));
        Shape::from_letter(letter.to_ascii_uppercase()).ok_or_else(unknown)
    };
    letters.chars().map(shape).collect()
}
