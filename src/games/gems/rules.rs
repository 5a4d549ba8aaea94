//! The rules of Gems. An action is twice a cell's number, plus 0 to swap it with the gem on its
//! right or 1 with the gem below.

use super::{
    board::{Board, Gem, HEIGHT, KINDS, MAX_CELLS},
    cascade::{Cause, POINTS_PER_GEM, Wave},
    event::{self, Change, Event, Fall, Picture},
};
use crate::engine::{
    encoding::tape::{MAX_SCORE, Tape},
    game::{
        ending::{Ending, Headline},
        feat::Witness,
        rng::Rng,
        rules::{Action, Rules},
        seat::Side,
        setup::Setup,
    },
    phrase::Phrase,
};

#[derive(Clone, Copy)]
pub(super) struct Variant {
    pub with_specials: bool,
    pub with_levels: bool,
    pub limit: Limit,
}

pub(super) const ENDLESS: Variant =
    Variant { with_specials: true, with_levels: false, limit: Limit::None };

/// What ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    None,
    Swaps(u32),
    Ticks(u32),
}

#[derive(Clone)]
pub struct Gems {
    pub board: Board,
    pub with_specials: bool,
    pub with_levels: bool,
    pub limit: Limit,
    pub ticks: u32,
    /// Gems cleared in all.
    pub cleared: u32,
    pub longest_cascade: u32,
    pub events: Vec<Event>,
    swaps: u32,
    score: u64,
    rng: Rng,
}

pub(super) fn deal(setup: &Setup, variant: Variant) -> Result<Gems, Phrase> {
    let mut rng = Rng::new(setup.seed);
    let board = match setup.board.as_str() {
        "" => Board::deal(setup.option("size").unwrap_or(8).into(), &mut rng),
        position => Board::parse(position)?,
    };
    let Variant { with_specials, with_levels, limit } = variant;
    if !with_specials && board.select(&Gem::is_special) != 0 {
        return Err(Phrase::new("error.board.specials"));
    }
    let mut game = Gems {
        board,
        with_specials,
        with_levels,
        limit,
        ticks: 0,
        cleared: 0,
        longest_cascade: 0,
        events: Vec::new(),
        swaps: 0,
        score: 0,
        rng,
    };
    game.come_to_rest();
    Ok(game)
}

/// The way down, row by row, of gems that have each fallen so many rows into their cells.
fn straight_falls(fallen: &[u8; MAX_CELLS], width: usize) -> Vec<Fall> {
    let at_beat = |beat| {
        fallen.iter().enumerate().rev().filter_map(move |(cell, rows)| {
            let rows_to_go = rows.checked_sub(beat + 1)?;
            let to = cell.checked_sub(usize::from(rows_to_go) * width)?;
            Some(Fall { beat, from: to.checked_sub(width), to })
        })
    };
    (0..HEIGHT as u8).flat_map(at_beat).collect()
}

impl Gems {
    /// The swaps or ticks that are left, whichever the mode limits.
    pub fn left(&self) -> Option<u32> {
        match self.limit {
            Limit::None => None,
            Limit::Swaps(swaps) => Some(swaps.saturating_sub(self.swaps)),
            Limit::Ticks(ticks) => Some(ticks.saturating_sub(self.ticks)),
        }
    }

    /// Zen's level, the gems cleared within it, and the gems that it takes.
    pub fn level(&self) -> (u32, u32, u32) {
        let (mut level, mut cleared, mut needed) = (1, self.cleared, 50);
        while cleared >= needed {
            (level, cleared, needed) = (level + 1, cleared - needed, needed + 25);
        }
        (level, cleared, needed)
    }

    fn report(&mut self, change: Change) {
        self.events.push(Event { change, after: Picture::of(self.board) });
    }

    fn cascade(&mut self, mut cause: Cause) {
        for step in 1.. {
            let wave = Wave::find(&self.board, cause, self.with_specials);
            let count = wave.cleared.count_ones();
            if count == 0 {
                break;
            }
            let refill = &mut || Gem::plain(self.rng.below(KINDS.into()) as u8);
            let fallen = wave.collapse(&mut self.board, refill);
            let falls = straight_falls(&fallen, self.board.grid.width);
            let points = POINTS_PER_GEM * u64::from(count * step);
            self.score += points;
            self.cleared += count;
            self.longest_cascade = self.longest_cascade.max(step);
            self.report(Change::Cleared { wave, struck: 0, step, points, falls });
            cause = Cause::Falling;
        }
    }

    /// Fires the specials left at the end, or makes sure that there is a next move.
    fn come_to_rest(&mut self) {
        if self.ended() {
            while self.board.select(&Gem::is_special) != 0 {
                self.cascade(Cause::Finale);
            }
        } else if self.board.is_dead() {
            self.board.reshuffle(&mut self.rng);
            self.report(Change::Reshuffled);
        }
    }
}

impl Rules for Gems {
    fn act(&mut self, action: Action) -> bool {
        let cells = self.board.swapped_cells(action);
        let Some((a, b)) = cells.filter(|_| self.board.allows(action)) else { return false };
        self.events.clear();
        self.board.gems.swap(a, b);
        self.swaps += 1;
        self.report(Change::Swapped(a, b));
        self.cascade(Cause::Swap(a, b));
        self.come_to_rest();
        true
    }

    fn tick(&mut self) {
        self.events.clear();
        self.ticks += 1;
        if self.ended() {
            self.come_to_rest();
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    /// There is only a score to beat.
    fn won(&self) -> bool {
        false
    }

    fn ended(&self) -> bool {
        self.left() == Some(0)
    }

    fn ending(&self) -> Ending {
        Ending::new(match self.limit {
            Limit::Ticks(_) => Headline::OutOfTime,
            Limit::Swaps(_) | Limit::None => Headline::OutOfSwaps,
        })
    }

    fn turns(&self) -> u32 {
        self.swaps
    }

    fn position(&self) -> String {
        self.board.position()
    }

    fn sync(&mut self, tape: &mut Tape) {
        let area = self.board.grid.area();
        for gem in &mut self.board.gems[..area] {
            *gem = Gem::from_number(tape.exchange(gem.number().into(), 31) as u8);
        }
        for count in
            [&mut self.ticks, &mut self.cleared, &mut self.longest_cascade, &mut self.swaps]
        {
            tape.count(count);
        }
        tape.number(&mut self.score, MAX_SCORE);
        self.rng.sync(tape);
    }

    fn witness(&self, show: &mut Witness) {
        event::witness(&self.events, show);
    }

    fn conceal(&mut self, _: Side) {
        self.rng = Rng::new(0);
    }
}
