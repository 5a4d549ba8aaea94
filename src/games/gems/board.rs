//! A board of gems: its lines, its legal swaps, and how it is dealt.

use crate::engine::{
    game::{
        grid::{Dir, Grid, wrong_cell},
        rng::Rng,
        rules::Action,
    },
    phrase::Phrase,
};

pub const KINDS: u8 = 7;
pub const HEIGHT: usize = 8;
pub const MAX_CELLS: usize = 16 * HEIGHT;

/// A set of cells, one bit each in reading order.
pub type Cells = u128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Power {
    #[default]
    Plain = 0,
    Bomb = 1,
    Cross = 2,
    Prism = 3,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gem {
    /// Below `KINDS`, except that a prism's kind is `KINDS`, which never makes a line.
    pub kind: u8,
    pub power: Power,
}

impl Gem {
    pub const PRISM: Gem = Gem { kind: KINDS, power: Power::Prism };
    /// Stands where there is no gem, or none that is known yet. It never makes a line.
    pub const BLANK: Gem = Gem { kind: KINDS, power: Power::Plain };

    pub fn plain(kind: u8) -> Gem {
        Gem { kind, power: Power::Plain }
    }

    pub fn is_special(self) -> bool {
        self.power != Power::Plain
    }

    /// Adds it to a position.
    pub(super) fn write(self, text: &mut String) {
        text.push(char::from(match self.power {
            Power::Plain => b'a' + self.kind,
            Power::Bomb | Power::Cross => b'A' + self.kind,
            Power::Prism => b'*',
        }));
        if self.power == Power::Cross {
            text.push('!');
        }
    }

    /// The number stored in saves, below 32.
    pub fn number(self) -> u8 {
        (self.power as u8) << 3 | self.kind
    }

    pub fn from_number(number: u8) -> Gem {
        let power = [Power::Plain, Power::Bomb, Power::Cross].get(usize::from(number >> 3));
        match (number & 7, power) {
            (kind @ ..KINDS, Some(&power)) => Gem { kind, power },
            _ => Gem::PRISM,
        }
    }
}

/// The cells of a set, in reading order.
pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (cells != 0).then_some(cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(first)
    })
}

/// The action that swaps two neighbouring cells.
pub fn swap_action(a: usize, b: usize) -> Action {
    (a.min(b) * 2 + usize::from(a.abs_diff(b) > 1)) as Action
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub grid: Grid,
    /// The first `grid.area()` are in use.
    pub gems: [Gem; MAX_CELLS],
}

impl Board {
    /// A board with no line and at least one legal swap.
    pub fn deal(width: usize, rng: &mut Rng) -> Board {
        let mut board = Board { grid: Grid::new(width, HEIGHT), gems: [Gem::default(); MAX_CELLS] };
        for gem in &mut board.gems[..width * HEIGHT] {
            gem.kind = rng.below(KINDS.into()) as u8;
        }
        board.reshuffle(rng);
        board
    }

    pub fn parse(position: &str) -> Result<Board, Phrase> {
        let (grid, numbers) = Grid::parse(position, parse_row)?;
        if grid.height != HEIGHT || (grid.width != 8 && grid.width != 16) {
            return Err(grid.wrong_size("8×8, 16×8"));
        }
        let mut board = Board { grid, gems: [Gem::default(); MAX_CELLS] };
        for (gem, &number) in board.gems.iter_mut().zip(&numbers) {
            *gem = Gem::from_number(number);
        }
        match (0..grid.area()).find(|&cell| board.in_line(cell)) {
            Some(cell) => Err(Phrase::new("error.board.line")
                .with_number((cell / grid.width + 1) as u64)
                .with_number((cell % grid.width + 1) as u64)),
            None => Ok(board),
        }
    }

    pub fn position(&self) -> String {
        self.grid.position(&|cell, text| self.gems[cell].write(text))
    }

    /// The cells whose gem passes `test`.
    pub fn select(&self, test: &dyn Fn(Gem) -> bool) -> Cells {
        let gems = self.gems[..self.grid.area()].iter();
        gems.rfold(0, |cells, &gem| cells << 1 | Cells::from(test(gem)))
    }

    /// How many gems of its kind lie straight before and after `cell`, in its row or column.
    pub fn reach(&self, cell: usize, across: bool) -> (usize, usize) {
        let (width, kind) = (self.grid.width, self.gems[cell].kind);
        let (stride, place, length) =
            if across { (1, cell % width, width) } else { (width, cell / width, self.grid.height) };
        let (mut before, mut after) = (0, 0);
        if kind < KINDS {
            while before < place && self.gems[cell - (before + 1) * stride].kind == kind {
                before += 1;
            }
            while place + after + 1 < length && self.gems[cell + (after + 1) * stride].kind == kind
            {
                after += 1;
            }
        }
        (before, after)
    }

    pub fn in_line(&self, cell: usize) -> bool {
        let ((left, right), (above, below)) = (self.reach(cell, true), self.reach(cell, false));
        left + right >= 2 || above + below >= 2
    }

    /// Whether a line runs right or down from `cell`. Much quicker than `in_line`.
    #[inline]
    pub fn starts_line(&self, cell: usize) -> bool {
        let (width, gems) = (self.grid.width, &self.gems[cell..self.grid.area()]);
        let runs = |stride: usize| {
            2 * stride < gems.len()
                && (gems[0].kind ^ gems[stride].kind | gems[0].kind ^ gems[2 * stride].kind) == 0
                && gems[0].kind < KINDS
        };
        (runs(1) && cell % width + 2 < width) || runs(width)
    }

    /// The two cells that an action swaps, if it is on the board.
    pub fn swapped_cells(&self, action: Action) -> Option<(usize, usize)> {
        let cell = usize::from(action / 2);
        let dir = if action.is_multiple_of(2) { Dir::Right } else { Dir::Down };
        Some((cell, self.grid.neighbour(cell, dir)?)).filter(|_| cell < self.grid.area())
    }

    /// Whether swapping these two sets them off, line or no line.
    pub fn pairs_up(&self, a: usize, b: usize) -> bool {
        let (a, b) = (self.gems[a], self.gems[b]);
        (a.is_special() && b.is_special()) || a == Gem::PRISM || b == Gem::PRISM
    }

    pub fn legal_swaps(&self) -> impl Iterator<Item = Action> + use<> {
        let mut board = *self;
        (0..self.grid.area() * 2).map(|n| n as Action).filter(move |&swap| board.allows(swap))
    }

    /// Whether a swap is legal. The board is left as it was.
    pub fn allows(&mut self, action: Action) -> bool {
        let Some((a, b)) = self.swapped_cells(action) else { return false };
        self.gems.swap(a, b);
        let legal = self.pairs_up(a, b) || self.in_line(a) || self.in_line(b);
        self.gems.swap(a, b);
        legal
    }

    pub fn is_dead(&self) -> bool {
        self.legal_swaps().next().is_none()
    }

    /// Mixes the gems until there is a legal swap and no line. Specials are kept. A gem that
    /// lands in a line changes kind, so this ends even on a board of very few kinds.
    pub fn reshuffle(&mut self, rng: &mut Rng) {
        loop {
            for cell in 1..self.grid.area() {
                self.gems.swap(cell, rng.below(cell + 1));
            }
            // Plain gems give way first, so that specials keep their kind where they can.
            for special in [false, true] {
                for cell in 0..self.grid.area() {
                    while self.gems[cell].is_special() == special && self.in_line(cell) {
                        self.gems[cell].kind = rng.below(KINDS.into()) as u8;
                    }
                }
            }
            if !self.is_dead() {
                return;
            }
        }
    }
}

fn parse_row(row: &str) -> Result<Vec<u8>, Phrase> {
    let mut numbers = Vec::new();
    let mut letters = row.chars().peekable();
    while let Some(letter) = letters.next() {
        let gem = match letter {
            'a'..='g' => Gem::plain(letter as u8 - b'a'),
            'A'..='G' => {
                let power = letters.next_if_eq(&'!').map_or(Power::Bomb, |_| Power::Cross);
                Gem { kind: letter as u8 - b'A', power }
            }
            '*' => Gem::PRISM,
            _ => return Err(wrong_cell(letter.encode_utf8(&mut [0; 4]))),
        };
        numbers.push(gem.number());
    }
    Ok(numbers)
}
