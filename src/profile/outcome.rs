//! How a game went, and how two results compare.

use crate::engine::{
    encoding::{json::Json, tape::MAX_SCORE},
    game::{mode::Scoring, setup::Setup},
    log::run::Run,
};
use std::cmp::Ordering;

/// How one game went, or has gone so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The game's start, in microseconds since 1970.
    pub id: u64,
    /// The score; against time, the ticks taken to win, or 0; in an enduring mode, the ticks lasted.
    pub value: u64,
    pub won: bool,
    pub assisted: bool,
}

impl Outcome {
    pub(super) fn read(json: &Json) -> Option<Self> {
        let (id, value) = (json.number("id")?, json.number("value")?.min(MAX_SCORE));
        Some(Self { id, value, won: json.flag("won"), assisted: json.flag("assisted") })
    }

    pub(super) fn json(&self) -> Json {
        let mut json = Json::Null;
        json.set_number("id", self.id);
        json.set_number("value", self.value);
        json.set("won", Json::Flag(self.won));
        json.set("assisted", Json::Flag(self.assisted));
        json
    }

    /// Its value as a candidate for a best; 0 for a level or a match that is not won.
    pub fn bid(&self, setup: &Setup) -> u64 {
        if self.won || !setup.mode.is_starred() { self.value } else { 0 }
    }
}

/// What a game has reached, as an [`Outcome`]'s value.
pub fn value_of(run: &Run) -> u64 {
    let (mode, ticks) = (run.setup.mode, run.now().ticks.into());
    let time = if run.game().won() || mode.scoring == Scoring::Longest { ticks } else { 0 };
    if mode.is_timed() { time } else { run.game().score() }
}

/// Puts a mode's values in order, the best highest. A value of 0 is no result at all.
pub fn merit(setup: &Setup, value: u64) -> u64 {
    if setup.mode.scoring == Scoring::Fastest && value > 0 { u64::MAX - value } else { value }
}

pub fn compare(setup: &Setup, value: u64, other: u64) -> Ordering {
    merit(setup, value).cmp(&merit(setup, other))
}

pub fn beats(setup: &Setup, value: u64, other: u64) -> bool {
    compare(setup, value, other).is_gt()
}
