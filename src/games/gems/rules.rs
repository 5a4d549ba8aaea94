//! The rules of Gems. An action is twice a cell's number, plus 0 to swap it with the gem on its
//! right or 1 with the gem below.

pub use super::cascade::POINTS_PER_GEM;
use super::{
    board::{Board, Gem, KINDS, MAX_CELLS},
    cascade::{Cause, Wave},
    journey::rules::Journey,
};
use crate::engine::{
    clock::TICKS_PER_SECOND,
    contest::match_mode,
    level::lessons,
    phrase::Phrase,
    rng::Rng,
    rules::{Action, Ending, Rules},
    setup::{Choice, Mode, Setup, Spec, Started, Values},
    tape::{MAX_SCORE, Tape},
};

const SIZES: Values = Values::Named(&[("8x8", 8), ("16x8", 16)]);
const SIZE: &[Choice] = &[Choice { name: "size", values: SIZES, default: 8 }];
/// The classic game has the wide board by default.
const CLASSIC_SIZE: &[Choice] = &[Choice { name: "size", values: SIZES, default: 16 }];
const LEVEL: &[Choice] = &[Choice { name: "level", values: Values::UpTo(100), default: 1 }];

pub(super) struct Variant {
    with_specials: bool,
    with_levels: bool,
    pub limit: Limit,
}

const ENDLESS: Variant = Variant { with_specials: true, with_levels: false, limit: Limit::None };
const NINETY_SECONDS: Limit = Limit::Ticks(90 * TICKS_PER_SECOND);

const fn limited(limit: Limit) -> Variant {
    Variant { limit, ..ENDLESS }
}

pub static SPEC: Spec = Spec {
    id: "gems",
    tag: 3,
    rules_version: 1,
    modes: &[
        Mode::new("moves", 2, SIZE).unwinnable().with(&limited(Limit::Swaps(30))),
        Mode::new("timed", 3, SIZE).clocked().unwinnable().with(&limited(NINETY_SECONDS)),
        Mode::new("zen", 4, SIZE).unwinnable().with(&Variant { with_levels: true, ..ENDLESS }),
        Mode::new("classic", 1, CLASSIC_SIZE)
            .unwinnable()
            .with(&Variant { with_specials: false, ..ENDLESS }),
        Mode::new("levels", 6, LEVEL).drawn().in_chapters_of(20).worded("journey"),
        match_mode("duel", 7).worded("duels").with(&ENDLESS),
        lessons(5).with(&ENDLESS),
    ],
    daily_mode: "moves",
    daily_rotation: ["moves", "timed", "moves", "timed", "moves", "timed", "moves"],
    action_bits: 8,
    has_undo: false,
    takes_board: true,
    start,
    medals: super::medals::needed,
};

/// What ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    None,
    Swaps(u32),
    Ticks(u32),
}

/// Each event carries the board as it left it, so that a view can show them one by one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub change: Change,
    pub board: Board,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Swapped(usize, usize),
    /// `step` counts from 1; `fallen` is how far the gem now in each cell fell.
    Cleared {
        wave: Wave,
        step: u32,
        points: u64,
        fallen: Box<[u8; MAX_CELLS]>,
    },
    Reshuffled,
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

fn start(setup: &Setup) -> Started {
    if setup.mode.drawn {
        return Ok(Box::new(Journey::new(setup)?));
    }
    let mut rng = Rng::new(setup.seed);
    let board = match setup.board.as_str() {
        "" => Board::deal(setup.option("size").unwrap_or(8).into(), &mut rng),
        position => Board::parse(position)?,
    };
    let &Variant { with_specials, with_levels, limit } = setup.variant()?;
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
    match setup.opponent() {
        Some(opponent) => super::duel::rules::start(game, opponent),
        None => super::lessons::COURSE.start(game, setup),
    }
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
        self.events.push(Event { change, board: self.board });
    }

    fn cascade(&mut self, mut cause: Cause) {
        for step in 1.. {
            let wave = Wave::find(&self.board, cause, self.with_specials);
            let count = wave.cleared.count_ones();
            if count == 0 {
                break;
            }
            let refill = &mut || Gem::plain(self.rng.below(KINDS.into()) as u8);
            let fallen = Box::new(wave.collapse(&mut self.board, refill));
            let points = POINTS_PER_GEM * u64::from(count * step);
            self.score += points;
            self.cleared += count;
            self.longest_cascade = self.longest_cascade.max(step);
            self.report(Change::Cleared { wave, step, points, fallen });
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
            Limit::Ticks(_) => "verdict.time",
            Limit::Swaps(_) | Limit::None => "verdict.swaps",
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

    fn conceal(&mut self) {
        self.rng = Rng::new(0);
    }
}
