//! The rules of 2048. An action is a [`Dir`].

use super::feats;
use crate::engine::{
    encoding::tape::{MAX_SCORE, Tape},
    game::{
        ending::{Ending, Headline},
        feat::Witness,
        grid::{Dir, Grid, wrong_cell},
        rng::Rng,
        rules::{Action, Rules},
        seat::Side,
        setup::Setup,
    },
    phrase::Phrase,
};

#[derive(Clone, Copy)]
pub(super) struct Variant {
    pub side: usize,
    pub four_percent: usize,
}

/// A tile is stored as its power of two; 0 is an empty cell.
pub type Power = u8;
/// The largest tile of a practice position.
const MAX_GIVEN_POWER: Power = 30;
/// More than any board can build from tiles of `MAX_GIVEN_POWER`.
const MAX_POWER: Power = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Every tile reports this, even one that stays where it is.
    Slid {
        from: usize,
        to: usize,
        power: Power,
    },
    Merged {
        cell: usize,
        power: Power,
    },
    Spawned {
        cell: usize,
        power: Power,
    },
}

#[derive(Clone)]
pub struct Twenty48 {
    pub grid: Grid,
    pub tiles: Vec<Power>,
    /// How often, in percent, a new tile is a 4.
    pub four_percent: usize,
    pub events: Vec<Event>,
    won: bool,
    score: u64,
    moves: u32,
    rng: Rng,
}

pub(super) fn deal(setup: &Setup, variant: Variant) -> Result<Twenty48, Phrase> {
    let Variant { side, four_percent } = variant;
    let dealt = setup.position().is_empty();
    let (grid, tiles) =
        if dealt { (Grid::new(side, side), vec![0; side * side]) } else { parse(&setup.board)? };
    let (events, rng) = (Vec::new(), Rng::new(setup.seed));
    let mut game =
        Twenty48 { grid, tiles, four_percent, events, won: false, score: 0, moves: 0, rng };
    if dealt {
        game.spawn();
        game.spawn();
    }
    Ok(game)
}

pub(super) fn parse(position: &str) -> Result<(Grid, Vec<Power>), Phrase> {
    let (grid, tiles) = Grid::parse(position, |row| {
        let mut powers = Vec::new();
        for text in row.split(',') {
            let value = text.parse::<u64>().ok();
            let power = (0..=MAX_GIVEN_POWER).find(|&power| Some(tile_value(power)) == value);
            powers.push(power.ok_or_else(|| wrong_cell(text))?);
        }
        Ok(powers)
    })?;
    if grid.width != grid.height || !(3..=6).contains(&grid.width) {
        return Err(grid.wrong_size("3×3, 4×4, 5×5, 6×6"));
    }
    if tiles.iter().all(|&power| power == 0) {
        return Err(Phrase::new("error.board.empty"));
    }
    Ok((grid, tiles))
}

pub fn tile_value(power: Power) -> u64 {
    if power == 0 { 0 } else { 1 << power }
}

impl Twenty48 {
    pub fn goal(&self) -> Power {
        match self.grid.width {
            3 => 8,
            4 => 11,
            5 => 13,
            _ => 14,
        }
    }

    pub fn highest(&self) -> Power {
        self.tiles.iter().copied().max().unwrap_or(0)
    }

    /// Slides and merges, without a new tile. Returns whether anything moved.
    pub fn slide(&mut self, dir: Dir) -> bool {
        self.events.clear();
        let side = self.grid.width;
        let mut moved = false;
        for line in 0..side {
            // The cells of this line, starting from the side moved towards.
            let cell = |depth: usize| match dir {
                Dir::Up => depth * side + line,
                Dir::Down => (side - 1 - depth) * side + line,
                Dir::Left => line * side + depth,
                Dir::Right => line * side + side - 1 - depth,
            };
            let (mut filled, mut mergeable) = (0, 0);
            for from in (0..side).map(cell) {
                let power = std::mem::take(&mut self.tiles[from]);
                if power == 0 {
                    continue;
                }
                let merges = power == mergeable && power < MAX_POWER;
                filled += usize::from(!merges);
                let to = cell(filled - 1);
                self.tiles[to] = power + u8::from(merges);
                self.events.push(Event::Slid { from, to, power });
                if merges {
                    self.score += tile_value(power + 1);
                    self.events.push(Event::Merged { cell: to, power: power + 1 });
                }
                mergeable = if merges { 0 } else { power };
                moved |= from != to;
            }
        }
        moved
    }

    fn spawn(&mut self) {
        if let Some(cell) = self.rng.pick(self.tiles.len(), &|cell| self.tiles[cell] == 0) {
            let power = 1 + u8::from(self.rng.percent(self.four_percent));
            self.tiles[cell] = power;
            self.events.push(Event::Spawned { cell, power });
        }
    }
}

impl Twenty48 {
    /// The same position, with other tiles to come.
    pub(super) fn with_luck(&self, seed: u64) -> Self {
        Self { rng: Rng::new(seed), ..self.clone() }
    }
}

impl Rules for Twenty48 {
    fn act(&mut self, action: Action) -> bool {
        // A practice position that already holds the goal has nothing to win.
        let short_of_goal = self.highest() < self.goal();
        if !Dir::from_number(action).is_some_and(|dir| self.slide(dir)) {
            return false;
        }
        self.won |= short_of_goal && self.highest() >= self.goal();
        self.moves += 1;
        self.spawn();
        true
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn won(&self) -> bool {
        self.won
    }

    fn ended(&self) -> bool {
        let merges = |cell, dir| {
            self.grid.neighbour(cell, dir).is_some_and(|next| self.tiles[next] == self.tiles[cell])
        };
        self.tiles.iter().all(|&power| power != 0)
            && !(0..self.tiles.len())
                .any(|cell| merges(cell, Dir::Right) || merges(cell, Dir::Down))
    }

    fn ending(&self) -> Ending {
        match self.goal().saturating_sub(self.highest()) {
            _ if !self.ended() => Ending::new(Headline::GoalReached),
            0 => Ending::new(Headline::Stuck),
            doublings => Ending::new(Headline::Stuck).short_by("near.doublings", doublings.into()),
        }
    }

    fn turns(&self) -> u32 {
        self.moves
    }

    fn position(&self) -> String {
        self.grid.position(&|cell, text| {
            if cell % self.grid.width > 0 {
                text.push(',');
            }
            text.push_str(&tile_value(self.tiles[cell]).to_string());
        })
    }

    fn sync(&mut self, tape: &mut Tape) {
        tape.cells(&mut self.tiles, MAX_POWER);
        tape.flag(&mut self.won);
        tape.number(&mut self.score, MAX_SCORE);
        tape.count(&mut self.moves);
        self.rng.sync(tape);
    }

    fn witness(&self, show: &mut Witness) {
        let highest = tile_value(self.highest());
        if self.grid.width == 3 {
            show(&feats::SMALL, highest);
        } else if self.grid.width == 4 {
            [&feats::TILE, &feats::DOUBLE, &feats::QUADRUPLE]
                .iter()
                .for_each(|feat| show(feat, highest));
            let merges = self.events.iter().filter(|event| matches!(event, Event::Merged { .. }));
            show(&feats::MERGES, merges.count() as u64);
        }
    }

    fn conceal(&mut self, _: Side) {
        self.rng = Rng::new(0);
    }
}
