//! One try at one deal: what it is for, how it stands, and so what it earns. Records, medals,
//! dailies, tallies, achievements, grades and the result card all ask [`Attempt::worth`].

use super::outcome::{Outcome, value_of};
use crate::engine::{
    date::Date,
    encoding::tape::Tape,
    game::{mode::Kind, rules::ALL_STARS, setup::Setup},
    log::{replay::Replay, run::Run},
};

/// The most stars that a level or a match earns with help.
const HELPED_STARS: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    /// An ordinary game of its mode.
    #[default]
    Own,
    Daily(Date),
    /// A race against a friend's challenge. With a date, it is also the attempt at that daily.
    Answer(Option<Date>),
    /// A race that no tally counts: against the player's own game, or against a reply to one.
    Race,
    /// From a given position.
    Practice,
    /// The second seat of a match by links, which a friend began.
    Guest,
    /// A game that is only looked at, and writes nothing.
    Viewing,
}

/// It only ever rises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    None,
    KnownDeal,
    /// A hint, an undo, a retry from the middle, or time that waits.
    Advised,
    Autoplayed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fate {
    /// Dealt, and no more.
    #[default]
    Dealt,
    /// Being played, or put aside. The site never discards such a game.
    InProgress,
    /// Left by Restart or New game.
    GivenUp,
    Finished,
}

/// What the record's totals hold of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counted {
    #[default]
    Nothing,
    Played,
    Won,
}

/// What an attempt plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// It is entered nowhere.
    Nothing,
    /// The stars that are kept with a made level.
    MadeStars,
    /// Those, and the best that is kept with it.
    MadeBest,
    /// It is listed as a race, and sets no best.
    Raced,
    /// The assisted best.
    Assisted,
    /// The best, medals and achievements.
    Ranked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// Its start, in microseconds since 1970.
    pub id: u64,
    pub purpose: Purpose,
    pub help: Help,
    pub fate: Fate,
    pub counted: Counted,
    /// In a copy made by a retry or an undo after the end: the game that the attempt began as.
    pub copy_of: Option<u64>,
    /// The steps of its log that it took over from another game.
    pub inherited: u32,
    /// Whether the player chose to play on after winning.
    pub plays_on: bool,
    /// The best that stood when it began.
    pub best_before: u64,
    /// Its latest move, in microseconds since 1970.
    pub played_at: u64,
    /// Whether it is a daily that has been played without a break since its own day.
    pub timely: bool,
}

impl Purpose {
    /// The day whose challenge it plays.
    pub fn date(self) -> Option<Date> {
        match self {
            Purpose::Daily(date) | Purpose::Answer(Some(date)) => Some(date),
            _ => None,
        }
    }

    pub fn is_race(self) -> bool {
        matches!(self, Purpose::Answer(_) | Purpose::Race)
    }

    /// As it is stored: its kind, and then its day.
    pub(super) fn number(self) -> u64 {
        let kind = match self {
            Purpose::Own | Purpose::Viewing => 0,
            Purpose::Daily(_) => 1,
            Purpose::Answer(None) => 2,
            Purpose::Answer(Some(_)) => 3,
            Purpose::Race => 4,
            Purpose::Practice => 5,
            Purpose::Guest => 6,
        };
        kind + 8 * self.date().map_or(0, |date| u64::from(date.0))
    }

    pub(super) fn from_number(number: u64) -> Option<Self> {
        let date = Some(Date((number / 8).try_into().ok()?)).filter(|&date| date <= Date::LAST)?;
        let all = [
            Purpose::Own,
            Purpose::Daily(date),
            Purpose::Answer(None),
            Purpose::Answer(Some(date)),
            Purpose::Race,
            Purpose::Practice,
            Purpose::Guest,
        ];
        all.get((number % 8) as usize).copied()
    }
}

impl Worth {
    /// Whether it enters its mode's record.
    pub fn is_recorded(self) -> bool {
        matches!(self, Worth::Raced | Worth::Assisted | Worth::Ranked)
    }
}

impl Help {
    /// A code says only whether there was any.
    pub(super) fn stated_by(replay: &Replay) -> Self {
        if replay.assisted { Help::Advised } else { Help::None }
    }
}

impl Fate {
    /// In the order that numbers them in storage.
    pub(super) const ALL: [Fate; 4] =
        [Fate::Dealt, Fate::InProgress, Fate::GivenUp, Fate::Finished];

    /// Whether it has been begun, and can be played on.
    pub fn is_open(self) -> bool {
        matches!(self, Fate::InProgress | Fate::GivenUp)
    }
}

impl Attempt {
    pub fn new(id: u64, purpose: Purpose, help: Help) -> Self {
        Self { id, purpose, help, played_at: id, ..Self::default() }
    }

    /// The same attempt with more help, going on under another id.
    pub fn copy(&self, id: u64) -> Self {
        let help = self.help.max(Help::Advised);
        let is_on_record = self.copy_of.is_some() || self.counted != Counted::Nothing;
        Self { copy_of: is_on_record.then(|| self.original()), ..Self::new(id, self.purpose, help) }
    }

    /// The id of the game that it began as.
    pub fn original(&self) -> u64 {
        self.copy_of.unwrap_or(self.id)
    }

    pub fn worth(&self, setup: &Setup) -> Worth {
        let is_made = setup.mode.kind == Kind::Made;
        let is_free_play =
            !setup.board.is_empty() || setup.mode.kind == Kind::Sandbox || setup.has_friend();
        match (self.purpose, self.help) {
            (Purpose::Viewing, _) | (_, Help::Autoplayed) => Worth::Nothing,
            (_, Help::Advised) if is_made => Worth::MadeStars,
            _ if is_made => Worth::MadeBest,
            _ if is_free_play => Worth::Nothing,
            (Purpose::Practice | Purpose::Guest, _) => Worth::Nothing,
            (_, Help::Advised) => Worth::Assisted,
            (Purpose::Own | Purpose::Daily(_) | Purpose::Answer(Some(_)), Help::None) => {
                Worth::Ranked
            }
            (Purpose::Answer(_) | Purpose::Race, _) => Worth::Raced,
            (Purpose::Own | Purpose::Daily(_), Help::KnownDeal) => Worth::Assisted,
        }
    }

    /// Whether a link to it must say that it had help.
    pub fn is_helped(&self) -> bool {
        self.help != Help::None
    }

    pub fn outcome(&self, run: &Run) -> Outcome {
        let assisted = self.worth(&run.setup) != Worth::Ranked;
        Outcome { id: self.id, value: value_of(run), won: run.game().won(), assisted }
    }

    /// The most stars that a win can still earn.
    pub fn most_stars(&self, setup: &Setup) -> u8 {
        match self.worth(setup) {
            _ if !setup.mode.is_starred() || self.purpose == Purpose::Viewing => ALL_STARS,
            Worth::Nothing => 0,
            Worth::Raced | Worth::Assisted | Worth::MadeStars => HELPED_STARS,
            Worth::Ranked | Worth::MadeBest => ALL_STARS,
        }
    }

    pub(super) fn sync(&mut self, tape: &mut Tape) {
        for number in [&mut self.id, &mut self.best_before, &mut self.played_at] {
            tape.number(number, u64::MAX);
        }
        let purpose = Purpose::from_number(tape.exchange(self.purpose.number(), u64::MAX));
        tape.require(purpose.is_some());
        self.purpose = purpose.unwrap_or_default();
        tape.one_of(
            &mut self.help,
            &[Help::None, Help::KnownDeal, Help::Advised, Help::Autoplayed],
        );
        tape.one_of(&mut self.fate, &Fate::ALL);
        tape.one_of(&mut self.counted, &[Counted::Nothing, Counted::Played, Counted::Won]);
        self.copy_of =
            Some(tape.exchange(self.copy_of.unwrap_or(0), u64::MAX)).filter(|&id| id > 0);
        tape.count(&mut self.inherited);
        tape.flag(&mut self.plays_on);
        tape.flag(&mut self.timely);
    }
}
