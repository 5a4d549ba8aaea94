//! Reads every page of a code. Each gives its field as a change from the page before.

use super::{
    CELLS, COLOURS, DIGITS, FIELD_ROWS, FLAG, FLOATS, HAS_COMMENT, LETTERS, MIRRORS, Quiz, RISES,
    UNCHANGED, VERSION,
};
use crate::{
    engine::phrase::Phrase,
    games::blocks::{
        piece::{Piece, Shape},
        well::{Colours, WIDTH},
    },
};
use percent_encoding::percent_decode;
use std::str::Bytes;

pub struct Page {
    /// Its rows may be full.
    pub colours: Colours,
    /// The piece that it shows in its place.
    pub piece: Option<Piece>,
    pub quiz: Quiz,
}

pub struct Fumen {
    /// At least one.
    pub pages: Vec<Page>,
    /// Whether it ends with its last page, and not in one that is cut or damaged.
    pub is_whole: bool,
}

/// Finds the code in a text, such as an address. Words may follow it.
pub fn read(text: &str) -> Result<Fumen, Phrase> {
    let version_at = |at: usize| {
        let version = text.get(at.checked_sub(VERSION.len())?..at)?;
        version.bytes().all(|it| it.is_ascii_digit()).then(|| (version, &text[at + 1..]))
    };
    match text.match_indices('@').find_map(|(at, _)| version_at(at)) {
        // A space is a line's end, unless a form has turned a `+` into it.
        Some((VERSION, code)) => match (pages(code), pages(&code.replace(' ', "+"))) {
            (plain, Ok(mended))
                if plain.as_ref().map_or(0, |it| it.pages.len()) < mended.pages.len() =>
            {
                Ok(mended)
            }
            (plain, _) => plain,
        },
        Some((version, _)) => Err(Phrase::new("error.fumen.version").with(version)),
        None => Err(Phrase::new("error.fumen.missing")),
    }
}

fn pages(code: &str) -> Result<Fumen, Phrase> {
    let mut reader =
        Reader { rest: code.bytes(), cells: [0; CELLS], repeats: 0, quiz: Quiz::default() };
    let mut pages = vec![reader.page()?];
    loop {
        let is_whole = !reader.goes_on();
        match reader.page() {
            Ok(page) => pages.push(page),
            Err(_) => return Ok(Fumen { pages, is_whole }),
        }
    }
}

fn damaged() -> Phrase {
    Phrase::new("error.fumen.damaged")
}

struct Reader<'a> {
    rest: Bytes<'a>,
    /// In a fumen's own colours and order, as the last page has left them.
    cells: [u8; CELLS],
    /// How many more pages give no field.
    repeats: usize,
    quiz: Quiz,
}

impl Reader<'_> {
    /// Whether more of the code follows with no gap, as other words would not. A `+` may be a gap.
    fn goes_on(&self) -> bool {
        let mut word = self.rest.clone().take_while(|it| *it != b'+' && DIGITS.contains(it));
        // An address may end in a slash.
        word.any(|it| it != b'/')
    }

    fn number(&mut self, length: u32) -> Result<usize, Phrase> {
        (0..length).try_fold(0, |number, place| {
            let digit = self.rest.find(|it| !b"?>".contains(it) && !it.is_ascii_whitespace());
            let digit = digit.ok_or_else(|| Phrase::new("error.fumen.cut"))?;
            let digit = DIGITS.iter().position(|&it| it == digit).ok_or_else(damaged)?;
            Ok(number + (digit << (6 * place)))
        })
    }

    fn page(&mut self) -> Result<Page, Phrase> {
        match self.repeats.checked_sub(1) {
            Some(left) => self.repeats = left,
            None => self.field()?,
        }
        let action = self.number(3)?;
        let (piece, flags) = (piece(action % FLAG)?, action / FLAG);
        if flags & HAS_COMMENT != 0 {
            self.quiz = Quiz::of(&self.comment()?);
        }
        let mut colours = Colours::default();
        for (row, cells) in colours.iter_mut().zip(self.cells.chunks(WIDTH).rev().skip(1)) {
            *row = std::array::from_fn(|x| COLOURS[usize::from(cells[x])]);
        }
        let page = Page { colours, piece, quiz: self.quiz.clone() };
        if flags & FLOATS == 0 {
            piece.inspect(|&piece| self.place(piece, (action % 8) as u8));
            self.settle(flags);
        }
        Ok(page)
    }

    fn field(&mut self) -> Result<(), Phrase> {
        let mut done = 0;
        while done < CELLS {
            let run = self.number(2)?;
            let (change, length) = (run / CELLS, run % CELLS + 1);
            for cell in self.cells.get_mut(done..done + length).ok_or_else(damaged)? {
                let colour = (usize::from(*cell) + change).wrapping_sub(UNCHANGED);
                *cell = (colour < COLOURS.len()).then_some(colour as u8).ok_or_else(damaged)?;
            }
            done += length;
            if (change, length) == (UNCHANGED, CELLS) {
                self.repeats = self.number(1)?;
            }
        }
        Ok(())
    }

    fn comment(&mut self) -> Result<String, Phrase> {
        let (length, mut comment) = (self.number(2)?, Vec::new());
        while comment.len() < length {
            let four = self.number(5)?;
            comment.extend((0..4).map(|place| b' ' + (four / LETTERS.pow(place) % LETTERS) as u8));
        }
        comment.truncate(length);
        Ok(percent_decode(&comment).decode_utf8_lossy().into())
    }

    fn place(&mut self, piece: Piece, colour: u8) {
        for (x, y) in piece.cells() {
            self.cells[(FIELD_ROWS - 1 - y as usize) * WIDTH + x as usize] = colour;
        }
        self.quiz.play(piece.shape);
    }

    /// Clears full rows, and then does what the flags say.
    fn settle(&mut self, flags: usize) {
        const FLOOR: usize = FIELD_ROWS * WIDTH;
        for start in (0..FLOOR).step_by(WIDTH) {
            if !self.cells[start..][..WIDTH].contains(&0) {
                self.cells.copy_within(..start, WIDTH);
                self.cells[..WIDTH].fill(0);
            }
        }
        if flags & RISES != 0 {
            self.cells.copy_within(WIDTH.., 0);
            self.cells[FLOOR..].fill(0);
        }
        if flags & MIRRORS != 0 {
            self.cells[..FLOOR].chunks_mut(WIDTH).for_each(<[u8]>::reverse);
        }
    }
}

/// A fumen gives some shapes by another of their cells than the one that they turn about.
fn piece(number: usize) -> Result<Option<Piece>, Phrase> {
    let Some(&shape) = Shape::ALL.get(usize::from(COLOURS[number % 8]).wrapping_sub(1)) else {
        return Ok(None);
    };
    let (facing, cell) = ([2, 1, 0, 3][number / 8 % 4], number / 32);
    let (dx, dy) = match (shape, facing) {
        (Shape::O, 3) => (1, -1),
        (Shape::O | Shape::I, 2) | (Shape::Z, 3) => (1, 0),
        (Shape::O | Shape::S | Shape::Z, 0) | (Shape::I, 3) => (0, -1),
        (Shape::S, 1) => (-1, 0),
        _ => (0, 0),
    };
    let (x, y) = ((cell % WIDTH) as i8, FIELD_ROWS as i8 - 1 - (cell / WIDTH) as i8);
    let piece = Piece { shape, facing, x, y }.moved(dx, dy);
    let is_inside =
        |(x, y): (i8, i8)| (0..WIDTH as i8).contains(&x) && (0..FIELD_ROWS as i8).contains(&y);
    piece.cells().into_iter().all(is_inside).then_some(Some(piece)).ok_or_else(damaged)
}
