//! A shaped board: what stands in each cell, which swaps it allows, and how it is dealt.

use crate::{
    engine::{
        encoding::tape::Tape,
        game::{
            grid::{Dir, Grid},
            rng::Rng,
            rules::Action,
        },
    },
    games::gems::board::{Board, Cells, Gem, KINDS, MAX_CELLS, Power, each},
};

pub const MAX_SIDE: usize = 9;
pub(super) const MAX_AREA: usize = MAX_SIDE * MAX_SIDE;
const MAX_FROST: u8 = 2;
/// How often a reshuffle tries the gems that are there, and then how often new ones.
const MIXES: usize = 20;
const DEALS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// No part of the board.
    Hole,
    /// An empty cell that no gem can get to yet.
    Gap,
    Gem,
    /// A gem that makes lines, but cannot move.
    Chained,
    Relic,
    Moss,
    /// With the hits that it can still take.
    Crate(u8),
}

impl Thing {
    /// In the order of their numbers in saves.
    const STORED: [Thing; 8] = {
        use Thing::*;
        [Gap, Gem, Chained, Relic, Moss, Crate(1), Crate(2), Crate(3)]
    };

    /// Whether it falls, and can be swapped.
    pub fn is_loose(self) -> bool {
        matches!(self, Thing::Gem | Thing::Relic)
    }

    pub fn has_gem(self) -> bool {
        matches!(self, Thing::Gem | Thing::Chained)
    }

    /// The hits that it takes to free its cell.
    pub fn hits(self) -> u8 {
        match self {
            Thing::Chained | Thing::Moss => 1,
            Thing::Crate(hits) => hits,
            _ => 0,
        }
    }
}

/// The kinds of gem that a level is played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kinds {
    list: [u8; KINDS as usize],
    count: u8,
}

impl Kinds {
    /// Reads four to seven different letters.
    pub(super) fn parse(letters: &str) -> Option<Kinds> {
        let mut kinds = Kinds::default();
        for kind in (0..KINDS).filter(|kind| letters.as_bytes().contains(&(b'a' + kind))) {
            kinds.list[usize::from(kinds.count)] = kind;
            kinds.count += 1;
        }
        (kinds.count >= 4 && letters.len() == kinds.all().len()).then_some(kinds)
    }

    pub fn all(&self) -> &[u8] {
        &self.list[..self.count.into()]
    }

    pub fn draw(&self, rng: &mut Rng) -> Gem {
        Gem::plain(self.list[rng.below(self.count.into())])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// Blank wherever there is no gem.
    pub board: Board,
    pub things: [Thing; MAX_AREA],
    /// The layers under each cell.
    pub frost: [u8; MAX_AREA],
    pub kinds: Kinds,
    /// Where new gems come in, and where relics leave.
    pub sources: Cells,
    pub exits: Cells,
}

impl Field {
    /// `cells` has each one's thing, its gem's power and its frost. The gems are yet to be dealt.
    pub(super) fn new(grid: Grid, kinds: Kinds, cells: &[(Thing, Power, u8)]) -> Field {
        let board = Board { grid, gems: [Gem::BLANK; MAX_CELLS] };
        let (things, frost) = ([Thing::Hole; MAX_AREA], [0; MAX_AREA]);
        let mut field = Field { board, things, frost, kinds, sources: 0, exits: 0 };
        for (cell, &(thing, power, frost)) in cells.iter().enumerate() {
            field.put(cell, thing, Gem { power, ..Gem::BLANK });
            field.frost[cell] = frost;
        }
        (field.sources, field.exits) = (field.ends(-1), field.ends(1));
        field
    }

    /// The cells from which no way leads on, up or down: the last of their column, and those with
    /// only holes to step to. So gems get to every cell of any shape, and relics out of it.
    fn ends(&self, dy: i32) -> Cells {
        let is_end = |&cell: &usize| {
            let (x, y) = self.grid().xy(cell);
            (1..MAX_SIDE as i32).all(|rows| !self.is_floor(x, y + rows * dy))
                || (-1..=1).all(|dx| !self.is_floor(x + dx, y + dy))
        };
        let floor = self.select(|thing| thing != Thing::Hole);
        each(floor).filter(is_end).fold(0, |ends, cell| ends | 1 << cell)
    }

    pub fn grid(&self) -> Grid {
        self.board.grid
    }

    pub fn is_floor(&self, x: i32, y: i32) -> bool {
        self.grid().cell(x, y).is_some_and(|cell| self.things[cell] != Thing::Hole)
    }

    pub fn select(&self, test: fn(Thing) -> bool) -> Cells {
        self.things.iter().rfold(0, |cells, &thing| cells << 1 | Cells::from(test(thing)))
    }

    /// The loose gems that are not specials.
    pub(super) fn plain_gems(&self) -> Cells {
        self.select(|thing| thing == Thing::Gem) & !self.board.select(&Gem::is_special)
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let grid = self.grid();
        Dir::ALL.into_iter().filter_map(move |dir| grid.neighbour(cell, dir))
    }

    pub(super) fn put(&mut self, cell: usize, thing: Thing, gem: Gem) {
        (self.things[cell], self.board.gems[cell]) = (thing, gem);
    }

    pub(super) fn swap(&mut self, a: usize, b: usize) {
        self.things.swap(a, b);
        self.board.gems.swap(a, b);
    }

    /// Whether a swap is legal. The field is left as it was.
    pub fn allows(&mut self, action: Action) -> bool {
        let Some((a, b)) = self.board.swapped_cells(action) else { return false };
        let pair = [self.board.gems[a], self.board.gems[b]];
        // A prism needs a kind to take.
        let is_idle = pair.contains(&Gem::PRISM) && pair.contains(&Gem::BLANK);
        self.things[a].is_loose()
            && self.things[b].is_loose()
            && !is_idle
            && self.board.allows(action)
    }

    pub fn legal_swaps(&self) -> impl Iterator<Item = Action> + use<> {
        let mut field = *self;
        (0..self.grid().area() * 2).map(|n| n as Action).filter(move |&swap| field.allows(swap))
    }

    /// Whether there is no line, and a legal swap.
    pub fn is_playable(&self) -> bool {
        !(0..self.grid().area()).any(|cell| self.board.starts_line(cell))
            && self.legal_swaps().next().is_some()
    }

    /// Gives every gem a kind. Returns whether that could be made playable.
    pub(super) fn deal(&mut self, rng: &mut Rng) -> bool {
        let gems = self.select(Thing::has_gem) & !self.board.select(&|gem| gem == Gem::PRISM);
        (0..DEALS).any(|_| {
            each(gems).for_each(|cell| self.board.gems[cell].kind = self.kinds.draw(rng).kind);
            self.break_lines(gems, rng);
            self.is_playable()
        })
    }

    /// Mixes the loose gems, or failing that deals new kinds. If neither makes it playable,
    /// nothing changes and this returns false.
    pub(super) fn reshuffle(&mut self, rng: &mut Rng) -> bool {
        let (mut mixed, loose) = (*self, self.select(|thing| thing == Thing::Gem));
        let cells: Vec<usize> = each(loose).collect();
        let is_playable = (0..MIXES).any(|_| {
            (1..cells.len()).for_each(|n| mixed.swap(cells[n], cells[rng.below(n + 1)]));
            mixed.break_lines(mixed.plain_gems(), rng);
            mixed.is_playable()
        }) || mixed.deal(rng);
        if is_playable {
            *self = mixed;
        }
        is_playable
    }

    /// Changes the kind of each of these gems that is in a line. Hemmed in, one may stay so.
    fn break_lines(&mut self, cells: Cells, rng: &mut Rng) {
        for cell in each(cells) {
            for _ in 0..KINDS {
                if self.board.in_line(cell) {
                    self.board.gems[cell].kind = self.kinds.draw(rng).kind;
                }
            }
        }
    }

    /// Lets the moss take a plain gem beside it, and returns that cell.
    pub(super) fn spread_moss(&mut self, rng: &mut Rng) -> Option<usize> {
        let beside = each(self.select(|thing| thing == Thing::Moss))
            .flat_map(|moss| self.neighbours(moss))
            .fold(0, |cells: Cells, cell| cells | 1 << cell);
        let prey = beside & self.plain_gems();
        let cell = each(prey).nth(rng.below(prey.count_ones() as usize))?;
        self.put(cell, Thing::Moss, Gem::BLANK);
        Some(cell)
    }

    pub(super) fn position(&self) -> String {
        self.grid().position(&|cell, text| {
            if self.things[cell].has_gem() {
                self.board.gems[cell].write(text);
            }
            text.extend(match self.things[cell] {
                Thing::Gem => None,
                Thing::Hole => Some('_'),
                Thing::Gap => Some('.'),
                Thing::Chained => Some('&'),
                Thing::Relic => Some('r'),
                Thing::Moss => Some('m'),
                Thing::Crate(hits) => Some(char::from(b'0' + hits)),
            });
            (0..self.frost[cell]).for_each(|_| text.push('~'));
        })
    }

    /// The shape is the level's, so holes are not stored.
    pub(super) fn sync(&mut self, tape: &mut Tape) {
        for cell in each(self.select(|thing| thing != Thing::Hole)) {
            let number = Thing::STORED.iter().position(|&thing| thing == self.things[cell]);
            let number = tape.exchange(number.unwrap_or(0) as u64, 7) as usize;
            let thing = Thing::STORED.get(number).copied().unwrap_or(Thing::Gap);
            let mut gem = Gem::BLANK;
            if thing.has_gem() {
                let number = tape.exchange(self.board.gems[cell].number().into(), 31);
                gem = Gem::from_number(number as u8);
            }
            self.put(cell, thing, gem);
            tape.number(&mut self.frost[cell], MAX_FROST.into());
        }
    }
}
