//! The first attempt at each daily challenge.

use super::{records::Outcome, store::Store};
use crate::{
    engine::{date::Date, json::Json},
    games::SPECS,
};

pub const KEYS: &str = "daily:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub outcome: Outcome,
    pub finished: bool,
    /// Whether it was played on its own day. Only such attempts keep a streak going.
    pub on_time: bool,
}

impl Attempt {
    pub fn read(json: &Json) -> Option<Self> {
        let (finished, on_time) = (json.flag("finished"), json.flag("on_time"));
        Some(Self { outcome: Outcome::read(json)?, finished, on_time })
    }

    /// A win counts even if play could still go on.
    pub fn is_done(&self) -> bool {
        self.finished || self.outcome.won
    }

    pub fn json(&self) -> Json {
        let mut json = self.outcome.json();
        json.set("finished", Json::Flag(self.finished));
        json.set("on_time", Json::Flag(self.on_time));
        json
    }
}

pub fn key(date: Date) -> String {
    [KEYS, &date.text()].concat()
}

pub fn attempt(store: &mut Store, date: Date, game: &str) -> Option<Attempt> {
    Attempt::read(store.json(&key(date)).get(game))
}

/// A day's attempts, in the catalog's order.
pub fn attempts(store: &mut Store, date: Date) -> Vec<Option<Attempt>> {
    let day = store.json(&key(date));
    SPECS.iter().map(|spec| Attempt::read(day.get(spec.id))).collect()
}

/// Follows the first attempt until it finishes. Starting another finishes it where it stands.
pub fn enter(store: &mut Store, date: Date, game: &str, latest: Attempt) {
    let mut day = store.json(&key(date));
    let counted = match Attempt::read(day.get(game)) {
        Some(first) if first.finished => return,
        Some(first) if first.outcome.id != latest.outcome.id => Attempt { finished: true, ..first },
        Some(first) => Attempt { on_time: first.on_time, ..latest },
        None => latest,
    };
    day.set(game, counted.json());
    store.set_json(&key(date), day);
}

/// The days in a row with a challenge finished on time: up to today, and the most ever.
/// A streak is not broken until today is over.
pub fn streaks(store: &mut Store, today: Date) -> (u64, u64) {
    let mut kept = Vec::new();
    for date in store.keys(KEYS).iter().filter_map(|key| Date::parse(key.get(KEYS.len()..)?)) {
        if attempts(store, date).iter().flatten().any(|it| it.is_done() && it.on_time) {
            kept.push(date.0);
        }
    }
    let ending = |last: u32| (0..=last).rev().take_while(|day| kept.contains(day)).count() as u64;
    let last_days = kept.iter().filter(|&day| !kept.contains(&(day + 1)));
    let longest = last_days.map(|&day| ending(day)).max().unwrap_or(0);
    (ending(today.0).max(ending(today.0.saturating_sub(1))), longest)
}
