//! Bests, totals and past results, kept for each mode and set of options.

use super::store::Store;
use crate::{
    engine::{clock::stopwatch_text, json::Json, setup::Setup, tape::MAX_SCORE},
    site::route,
};

pub const KEYS: &str = "record:";
const TOP: usize = 10;
const RECENT: usize = 20;

/// How one game went, or has gone so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The game's start, in microseconds since 1970.
    pub id: u64,
    /// The score; against time, the ticks taken to win, or 0.
    pub value: u64,
    pub won: bool,
    pub assisted: bool,
}

impl Outcome {
    pub fn read(json: &Json) -> Option<Self> {
        let (id, value) = (json.number("id")?, json.number("value")?.min(MAX_SCORE));
        Some(Self { id, value, won: json.flag("won"), assisted: json.flag("assisted") })
    }

    pub fn json(&self) -> Json {
        let mut json = Json::Null;
        json.set_number("id", self.id);
        json.set_number("value", self.value);
        json.set("won", Json::Flag(self.won));
        json.set("assisted", Json::Flag(self.assisted));
        json
    }
}

/// Whether one value is better than another in a mode. A value of 0 is no result at all.
pub fn beats(setup: &Setup, value: u64, other: u64) -> bool {
    value > 0 && if setup.mode.against_time { other == 0 || value < other } else { value > other }
}

pub fn value_text(setup: &Setup, value: u64) -> String {
    match (setup.mode.against_time, value) {
        (true, 0) => "–".into(),
        (true, ticks) => stopwatch_text(ticks),
        (false, score) => score.to_string(),
    }
}

#[derive(Clone)]
pub struct Record {
    pub setup: Setup,
    pub played: u64,
    pub wins: u64,
    pub played_ms: u64,
    pub stars: u64,
    pub best: u64,
    pub assisted_best: u64,
    /// Unassisted, the best first.
    pub top: Vec<Outcome>,
    /// The newest first.
    pub recent: Vec<Outcome>,
}

impl Record {
    pub fn key(setup: &Setup) -> String {
        [KEYS, &route::mode_link(setup)].concat()
    }

    pub fn load(store: &mut Store, setup: &Setup) -> Self {
        Self::read(setup, &store.json(&Self::key(setup)))
    }

    /// Every stored record of a mode that this release knows.
    pub fn all(store: &mut Store) -> Vec<Self> {
        let keys = store.keys(KEYS);
        let setups = keys.iter().filter_map(|key| route::mode_of(key.get(KEYS.len()..)?));
        setups.map(|setup| Self::load(store, &setup)).collect()
    }

    pub fn read(setup: &Setup, json: &Json) -> Self {
        let number = |name| json.number(name).unwrap_or(0).min(MAX_SCORE);
        let list = |name, most| {
            json.get(name).items().iter().filter_map(Outcome::read).take(most).collect()
        };
        Self {
            setup: setup.clone(),
            played: number("played").max(u64::from(number("best") > 0)),
            wins: number("wins"),
            played_ms: number("played_ms"),
            stars: number("stars").min(3),
            best: number("best"),
            assisted_best: number("assisted_best"),
            top: list("top", TOP),
            recent: list("recent", RECENT),
        }
    }

    pub fn json(&self) -> Json {
        let mut json = Json::Null;
        let names = ["played", "wins", "played_ms", "stars", "best", "assisted_best"];
        let numbers =
            [self.played, self.wins, self.played_ms, self.stars, self.best, self.assisted_best];
        names.iter().zip(numbers).for_each(|(name, number)| json.set_number(name, number));
        for (name, list) in [("top", &self.top), ("recent", &self.recent)] {
            json.set(name, Json::List(list.iter().map(Outcome::json).collect()));
        }
        json
    }

    pub fn save(&self, store: &mut Store) {
        store.set_json(&Self::key(&self.setup), self.json());
    }

    /// The best to play against. With help, that includes the games played without.
    pub fn best_for(&self, assisted: bool) -> u64 {
        let helped = assisted && beats(&self.setup, self.assisted_best, self.best);
        if helped { self.assisted_best } else { self.best }
    }

    /// Enters a game's result, in place of any earlier one of the same game.
    pub fn enter(&mut self, outcome: Outcome) {
        self.rank(outcome);
        self.remember(outcome);
    }

    /// Takes in another copy of this record. Nothing gets lower, and a repeat changes nothing.
    pub fn merge(&mut self, other: &Record) {
        self.played = self.played.max(other.played);
        self.wins = self.wins.max(other.wins);
        self.played_ms = self.played_ms.max(other.played_ms);
        self.stars = self.stars.max(other.stars);
        self.raise(other.best, false);
        self.raise(other.assisted_best, true);
        other.top.iter().for_each(|&outcome| self.rank(outcome));
        for &outcome in &other.recent {
            let stands = |known: &Outcome| {
                known.id == outcome.id && !beats(&self.setup, outcome.value, known.value)
            };
            if !self.recent.iter().any(stands) {
                self.remember(outcome);
            }
        }
    }

    fn raise(&mut self, value: u64, assisted: bool) {
        let best = if assisted { &mut self.assisted_best } else { &mut self.best };
        if beats(&self.setup, value, *best) {
            *best = value;
        }
    }

    fn rank(&mut self, outcome: Outcome) {
        self.raise(outcome.value, outcome.assisted);
        let (setup, top) = (&self.setup, &mut self.top);
        let earlier =
            top.iter().find(|other| other.id == outcome.id).map_or(0, |other| other.value);
        if !outcome.assisted && beats(setup, outcome.value, earlier) {
            top.retain(|other| other.id != outcome.id);
            let ahead =
                top.iter().filter(|other| !beats(setup, outcome.value, other.value)).count();
            top.insert(ahead, outcome);
            top.truncate(TOP);
        }
    }

    fn remember(&mut self, outcome: Outcome) {
        self.recent.retain(|other| other.id != outcome.id);
        let newer = self.recent.iter().filter(|other| other.id > outcome.id).count();
        self.recent.insert(newer, outcome);
        self.recent.truncate(RECENT);
    }
}
