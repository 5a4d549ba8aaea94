//! A position to start from, as players paste it and as a setup keeps it.
//!
//! A setup keeps `rows:queue:hold`. The rows run from the top, joined by `/`, and rest on the floor.

use super::rules::MOST_PIECES;
use super::{
    fumen::{self, Page, Quiz},
    piece::{Piece, Shape},
    rules::Blocks,
    well::{Colours, ROWS, VISIBLE_ROWS, WIDTH, remove_rows},
};
use crate::{
    engine::{game::rules::Rules, phrase::Phrase},
    games::part::Extent,
};

/// Room for a fumen of some hundred pages.
const MOST_CHARS: usize = 20_000;
/// By colour.
const LETTERS: &str = ".IOTSZJLX";
const FALLING: char = 'o';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub colours: Colours,
    /// A piece that is already on its way down.
    pub falling: Option<Piece>,
    /// The pieces to come, before the bags take over.
    pub queue: Vec<Shape>,
    pub held: Option<Shape>,
}

impl Position {
    /// Takes rows, a fumen code, or an address that holds a code. Words may follow it.
    pub fn read(text: &str) -> Result<Self, Phrase> {
        Ok(Self::read_page(text, 1)?.0)
    }

    /// The same at one of its pages, counted from 1, with how many it has.
    pub fn read_page(text: &str, number: usize) -> Result<(Self, Extent), Phrase> {
        let (position, extent) = match text.trim() {
            text if text.len() > MOST_CHARS => {
                return Err(Phrase::new("error.board.long").with_number(MOST_CHARS as u64));
            }
            "" => return Err(Phrase::new("error.board.empty")),
            text if text.contains('@') || text.contains("://") => {
                let fumen::Fumen { pages, is_whole } = fumen::read(text)?;
                let from = pages.get(number.wrapping_sub(1)..).and_then(<[Page]>::split_first);
                let missing = || Phrase::new("error.fumen.page").with_number(pages.len() as u64);
                (
                    from.map(|(page, later)| Self::of_page(page, later)).ok_or_else(missing)?,
                    Extent { pages: pages.len(), is_whole },
                )
            }
            text => (Self::of_rows(text)?, Extent::ONE_PAGE),
        };
        position.check().map(|()| (position, extent))
    }

    /// Without a quiz, its piece is in its place, and those of the later pages follow. Full rows
    /// vanish, and what is above the well is left off.
    fn of_page(page: &Page, later: &[Page]) -> Self {
        let (mut colours, Quiz { mut queue, held }) = (page.colours, page.quiz.clone());
        let full = colours.iter().rfold(0, |full, row| full << 1 | u32::from(!row.contains(&0)));
        remove_rows(&mut colours, full);
        colours[VISIBLE_ROWS..].fill([0; WIDTH]);
        let is_free =
            |(x, y): (i8, i8)| (y as usize) < VISIBLE_ROWS && colours[y as usize][x as usize] == 0;
        let mut falling = None;
        if page.quiz == Quiz::default() {
            falling =
                page.piece.filter(|piece| full == 0 && piece.cells().into_iter().all(is_free));
            let pieces = page
                .piece
                .filter(|_| falling.is_none())
                .into_iter()
                .chain(later.iter().filter_map(|it| it.piece));
            queue = pieces.map(|piece| piece.shape).collect();
        }
        queue.truncate(MOST_PIECES);
        Self { colours, falling, queue, held }
    }

    /// Where a game stands. Of the bags it tells no more than the previews do.
    pub fn of(game: &Blocks) -> Self {
        let falling = Some(game.falling.piece).filter(|_| !game.ended());
        let queue = [&game.queue[..], game.script.as_deref().unwrap_or_default()].concat();
        Self { colours: game.colours, falling, queue, held: game.held }
    }

    /// As a setup keeps it.
    pub fn text(&self) -> String {
        let falling = self.falling.iter().flat_map(|piece| piece.cells());
        let mut rows =
            self.colours.map(|row| row.map(|it| char::from(LETTERS.as_bytes()[usize::from(it)])));
        for (x, y) in falling.filter(|cell| cell.1 < VISIBLE_ROWS as i8) {
            rows[y as usize][x as usize] = FALLING;
        }
        let top = rows.iter().rposition(|row| *row != ['.'; WIDTH]).unwrap_or(0);
        let rows: Vec<String> = rows[..=top].iter().rev().map(String::from_iter).collect();
        let queue: String = self.queue.iter().map(|shape| shape.letter()).collect();
        match self.held {
            Some(held) => [&rows.join("/"), &queue, held.letter()].join(":"),
            None if queue.is_empty() => rows.join("/"),
            None => [rows.join("/"), queue].join(":"),
        }
    }

    /// A code has no place for a falling piece but the head of its queue.
    pub fn fumen(&self) -> String {
        let falling = self.falling.iter().map(|piece| piece.shape);
        let queue = falling.chain(self.queue.iter().copied()).collect();
        // What sticks out of the well is left off, so that the code can be opened again.
        let mut colours = self.colours;
        colours[VISIBLE_ROWS..].fill([0; WIDTH]);
        fumen::write(&colours, &Quiz { queue, held: self.held })
    }

    fn of_rows(text: &str) -> Result<Self, Phrase> {
        let mut parts = without_sequel(text).splitn(3, ':');
        let mut part = || parts.next().unwrap_or_default();
        let (rows, queue, held) = (part(), part(), part());
        let rows: Vec<&str> = rows.split(['/', '\n']).map(str::trim).collect();
        if rows.len() > VISIBLE_ROWS {
            return Err(too_high(rows.len()));
        }
        let (mut position, mut falling) = (Self::default(), Vec::new());
        for ((number, row), y) in (1..).zip(&rows).zip((0..rows.len()).rev()) {
            // The full stop of a sentence looks like one more empty cell.
            let row = row.strip_suffix('.').filter(|it| y == 0 && it.len() == WIDTH).unwrap_or(row);
            let colours = row.chars().map(colour).collect::<Result<Vec<u8>, _>>()?;
            position.colours[y] = colours.try_into().map_err(|_| {
                Phrase::new("error.board.width").with_number(number).with_number(row.len() as u64)
            })?;
            falling.extend(row.match_indices(FALLING).map(|(x, _)| (x as i8, y as i8)));
        }
        let pieces = |letters: &str| fumen::shapes(letters.trim_end_matches('.'));
        (position.queue, position.held) = (pieces(queue)?, pieces(held)?.first().copied());
        if !falling.is_empty() {
            position.falling =
                Some(piece_at(&falling).ok_or_else(|| Phrase::new("error.board.piece"))?);
        }
        Ok(position)
    }

    fn check(&self) -> Result<(), Phrase> {
        let top = self.colours.iter().rposition(|row| *row != [0; WIDTH]);
        if let Some(top @ VISIBLE_ROWS..) = top {
            Err(too_high(top + 1))
        } else if let Some(y) = self.colours.iter().position(|row| !row.contains(&0)) {
            Err(Phrase::new("error.board.full").with_number(y as u64 + 1))
        } else if self.queue.len() > MOST_PIECES {
            Err(Phrase::new("error.board.queue").with_number(MOST_PIECES as u64))
        } else {
            Ok(())
        }
    }
}

/// Rows without the words, the punctuation or the tracker that follow them in a message.
fn without_sequel(text: &str) -> &str {
    let is_on_lines = text.contains('\n') && !text.contains('/');
    let ends = |it: char| "?!)]}>\"'".contains(it) || (it.is_whitespace() && !is_on_lines);
    let rows = text.split(ends).next().unwrap_or_default();
    rows.trim_end_matches(|letter: char| !letter.is_alphanumeric() && !"._".contains(letter))
}

fn colour(letter: char) -> Result<u8, Phrase> {
    let known = match letter {
        FALLING | '_' => Some(0),
        _ => LETTERS.find(letter.to_ascii_uppercase()),
    };
    known
        .map(|colour| colour as u8)
        .ok_or_else(|| Phrase::new("error.board.cell").quoting(&String::from(letter)))
}

fn too_high(rows: usize) -> Phrase {
    Phrase::new("error.board.high").with_number(rows as u64).with_number(VISIBLE_ROWS as u64)
}

/// The piece that shows just these cells. The rest of it may be above the well.
fn piece_at(cells: &[(i8, i8)]) -> Option<Piece> {
    let shows = |piece: &Piece| {
        let is_inside = |cell: &(i8, i8)| (0..WIDTH as i8).contains(&cell.0);
        let in_view = piece.cells().into_iter().filter(|cell| cell.1 < VISIBLE_ROWS as i8);
        piece.cells().iter().all(is_inside)
            && in_view.clone().count() == cells.len()
            && in_view.clone().all(|cell| cells.contains(&cell))
    };
    let kinds = (0..4).flat_map(|facing| Shape::ALL.map(|shape| (shape, facing)));
    let places = |(shape, facing)| {
        (0..WIDTH * ROWS).map(move |at| Piece {
            shape,
            facing,
            x: (at % WIDTH) as i8,
            y: (at / WIDTH) as i8,
        })
    };
    kinds.flat_map(places).find(shows)
}

impl Blocks {
    /// Begins an empty game from a position.
    pub(super) fn take_up(&mut self, Position { colours, falling, mut queue, held }: Position) {
        self.set_colours(colours);
        falling.iter().for_each(|piece| queue.insert(0, piece.shape));
        (self.script, self.held) = (Some(queue), held);
        self.spawn_next();
        falling.into_iter().for_each(|piece| self.enter(piece));
    }
}
