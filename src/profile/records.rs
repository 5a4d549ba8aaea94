//! Bests, totals and past results, kept for each mode and set of options.

use super::{
    outcome::{Outcome, beats, merit},
    store::{Store, json_text},
};
use crate::engine::order::sorted;
use crate::{
    engine::{
        encoding::{json::Json, tape::MAX_SCORE},
        game::{
            medal::{Medal, Medals},
            mode::{Kind, Mode},
            setup::{Setup, Spec},
        },
        log::clock::stopwatch_text,
    },
    links::route,
};
use std::cmp::Reverse;

pub const KEYS: &str = "record:";
const TOP: usize = 10;
const RECENT: usize = 20;
/// Of each list, where a mode has so many setups that full ones would not fit in storage.
const FEW: usize = 3;

pub fn value_text(setup: &Setup, value: u64) -> String {
    match (setup.mode.is_timed(), value) {
        (true, 0) => "–".into(),
        (true, ticks) => stopwatch_text(ticks),
        (false, score) => score.to_string(),
    }
}

/// What a record knows of a listed game besides its outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Remarks {
    pub unfinished: bool,
    /// A race without advice. Its deal was known, so it sets no best.
    pub race: bool,
    /// The game that it goes on from, as the same attempt.
    pub copy_of: Option<u64>,
}

#[derive(Clone, Copy)]
struct Listing {
    id: u64,
    /// Higher for a game played later, even if an earlier one was played by a clock that ran ahead.
    order: u64,
    remarks: Remarks,
}

/// Games played, games won, and milliseconds of play.
pub(super) type Totals = [u64; 3];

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
    listings: Vec<Listing>,
    /// Each device's part of the totals, so that a merge can add them up and count nothing twice.
    shares: Vec<(u64, Totals)>,
}

impl Record {
    pub fn key(setup: &Setup) -> String {
        format!("{KEYS}{}", route::mode_link(setup))
    }

    pub fn load(store: &mut Store, setup: &Setup) -> Self {
        Self::read(setup, &store.json(&Self::key(setup)))
    }

    /// Every stored record of a mode that this release knows.
    pub fn all(store: &mut Store) -> Vec<Self> {
        Self::all_under(store, KEYS)
    }

    pub fn all_in(store: &mut Store, spec: &Spec) -> Vec<Self> {
        Self::all_under(store, &format!("{KEYS}{}?", spec.id))
    }

    fn all_under(store: &mut Store, prefix: &str) -> Vec<Self> {
        let keys = store.keys(prefix);
        let setups = keys.iter().filter_map(|key| route::mode_of(key.get(KEYS.len()..)?));
        setups.map(|setup| Self::load(store, &setup)).collect()
    }

    pub fn read(setup: &Setup, json: &Json) -> Self {
        let number = |name| json.number(name).unwrap_or(0).min(MAX_SCORE);
        let items = |name, most| json.get(name).items().iter().take(most);
        let listing = |item: &Json| {
            let remarks = Remarks {
                unfinished: item.flag("unfinished"),
                race: item.flag("race"),
                copy_of: item.number("copy_of"),
            };
            let id = item.number("id")?;
            Some(Listing { id, order: item.number("order").unwrap_or(id), remarks })
        };
        let share = |item: &Json| {
            let part = |name| item.number(name).unwrap_or(0).min(MAX_SCORE);
            Some((item.number("device")?, ["played", "wins", "played_ms"].map(part)))
        };
        Self {
            setup: setup.clone(),
            played: number("played").max(u64::from(number("best") > 0)),
            wins: number("wins"),
            played_ms: number("played_ms"),
            stars: number("stars").min(3),
            best: number("best"),
            assisted_best: number("assisted_best"),
            top: items("top", TOP).filter_map(Outcome::read).collect(),
            recent: items("recent", RECENT).filter_map(Outcome::read).collect(),
            listings: items("recent", RECENT)
                .chain(items("top", TOP))
                .filter_map(listing)
                .collect(),
            shares: items("shares", 1000).filter_map(share).collect(),
        }
    }

    pub fn json(&self) -> Json {
        let mut json = totals_json(self.totals());
        json.set_number("stars", self.stars);
        json.set_number("best", self.best);
        json.set_number("assisted_best", self.assisted_best);
        for (name, list) in [("top", &self.top), ("recent", &self.recent)] {
            json.set(name, Json::List(list.iter().map(|it| self.listed_json(it)).collect()));
        }
        let shares = self.shares.iter().map(|&(device, totals)| {
            let mut share = totals_json(totals);
            share.set_number("device", device);
            share
        });
        json.set("shares", Json::List(shares.collect()));
        json
    }

    pub fn save(&self, store: &mut Store) {
        store.set_joining(&Self::key(&self.setup), &json_text(self.json()), Self::join);
    }

    fn join(key: &str, versions: [&str; 2]) -> Option<String> {
        let setup = route::mode_of(key.strip_prefix(KEYS)?)?;
        let [ours, theirs] = versions.map(|text| Some(Self::read(&setup, &Json::parse(text)?)));
        let mut joined = ours?;
        joined.merge(&theirs?);
        Some(json_text(joined.json()))
    }

    /// The best to play against. With help, that includes the games played without.
    pub fn best_for(&self, assisted: bool) -> u64 {
        let helped = assisted && beats(&self.setup, self.assisted_best, self.best);
        if helped { self.assisted_best } else { self.best }
    }

    /// Where what a medal takes depends on the deal, the stars say how well the best deal went.
    pub fn medal(&self) -> Option<Medal> {
        let by_value = (self.best > 0).then(|| Medals::of(&self.setup))??.earned(self.best)?;
        let by_stars = self.stars.checked_sub(1).and_then(|place| Medal::ALL.get(place as usize));
        Some(by_stars.copied().unwrap_or(by_value))
    }

    /// The games in either list. One that is in both comes twice.
    pub fn listed(&self) -> impl Iterator<Item = &Outcome> {
        self.top.iter().chain(&self.recent)
    }

    /// The games whose replays never make way: the best, and the assisted best while it is listed.
    pub(super) fn bests(&self) -> impl Iterator<Item = &Outcome> {
        let is_helped_best =
            |it: &&Outcome| it.assisted && it.value > 0 && it.value == self.assisted_best;
        self.top.first().into_iter().chain(self.recent.iter().find(is_helped_best))
    }

    /// Whether an attempt, by the id that it began under, is yet to be counted as won.
    pub(super) fn awaits_win(&self, original: u64) -> bool {
        self.wins < self.played && !self.listed().any(|it| it.won && self.original(it) == original)
    }

    fn original(&self, outcome: &Outcome) -> u64 {
        self.remarks(outcome.id).copy_of.unwrap_or(outcome.id)
    }

    pub fn remarks(&self, id: u64) -> Remarks {
        self.listing(id).map(|listing| listing.remarks).unwrap_or_default()
    }

    /// When its latest game was played, on a scale that only grows.
    pub fn latest(&self) -> u64 {
        self.recent.first().map_or(0, |newest| self.order(newest.id))
    }

    /// Enters a game's result, in place of any earlier one of the same game.
    pub fn enter(&mut self, outcome: Outcome, remarks: Remarks) {
        let id = outcome.id;
        let is_newest = self.recent.first().is_some_and(|newest| newest.id == id);
        let order = id.max(self.latest().saturating_add((!is_newest).into()));
        self.set_listing(Listing { id, order, remarks });
        // An attempt's latest copy stands for its earlier ones, unless that would hide a win.
        let gives_way = |other: &Outcome| {
            let is_twin =
                remarks.copy_of.is_some() && self.remarks(other.id).copy_of == remarks.copy_of;
            other.id == id || (is_twin && (outcome.won || !other.won))
        };
        self.recent = self.recent.iter().copied().filter(|other| !gives_way(other)).collect();
        self.recent.insert(0, outcome);
        self.recent.truncate(listed(&self.setup, RECENT));
        if !remarks.race && outcome.bid(&self.setup) > 0 {
            self.rank(outcome);
        }
    }

    /// Adds to the totals, as the play of one device.
    pub(super) fn count(&mut self, device: u64, more: Totals) {
        let share = self.share_of(device);
        *share = sum(*share, more);
        [self.played, self.wins, self.played_ms] = sum(self.totals(), more);
    }

    /// Takes in another copy of this record. Nothing gets lower, a repeat changes nothing, and
    /// it does not matter which takes in which.
    pub fn merge(&mut self, other: &Record) {
        let unshared = higher(self.unshared(), other.unshared());
        for &(device, totals) in &other.shares {
            let share = self.share_of(device);
            *share = higher(*share, totals);
        }
        [self.played, self.wins, self.played_ms] = sum(unshared, self.shared());
        self.stars = self.stars.max(other.stars);
        self.raise(other.best, false);
        self.raise(other.assisted_best, true);
        other.listed().for_each(|theirs| self.merge_listing(other, theirs.id));
        other.top.iter().for_each(|&outcome| self.rank(outcome));
        // Ours are placed afresh too, as their order may have changed.
        let ours = std::mem::take(&mut self.recent);
        ours.iter().chain(&other.recent).for_each(|&outcome| self.merge_recent(outcome));
        // Totals from before there were shares cannot be added, but the lists show a lower bound.
        let distinct = |test: fn(&Outcome) -> bool| {
            let mut ids = sorted(self.listed().filter(|it| test(it)).map(|it| self.original(it)));
            ids.dedup();
            ids.len() as u64
        };
        (self.played, self.wins) =
            (self.played.max(distinct(|_| true)), self.wins.max(distinct(|it| it.won)));
    }

    /// The remarks go with the copy of the game that came further.
    fn merge_listing(&mut self, other: &Record, id: u64) {
        let standing = |record: &Record| {
            let copies = record.listed().filter(|it| it.id == id);
            let Remarks { unfinished, race, copy_of } = record.remarks(id);
            (copies.map(|it| merit(&record.setup, it.value)).max(), !unfinished, !race, copy_of)
        };
        let remarks = if standing(other) > standing(self) { other } else { &*self }.remarks(id);
        let order = self.order(id).max(other.order(id));
        self.set_listing(Listing { id, order, remarks });
    }

    fn set_listing(&mut self, listing: Listing) {
        self.listings.retain(|other| other.id != listing.id);
        self.listings.push(listing);
    }

    fn merge_recent(&mut self, theirs: Outcome) {
        let standing = |it: &Outcome| (merit(&self.setup, it.value), it.won, it.assisted);
        // A game has one unassisted replay, which ends in its ranked result.
        let ranked = self.top.iter().filter(|_| !theirs.assisted);
        let copies = self.recent.iter().chain(ranked).filter(|ours| ours.id == theirs.id);
        let kept = copies.copied().chain([theirs]).max_by_key(standing).unwrap_or(theirs);
        self.recent.retain(|other| other.id != kept.id);
        let place = |it: &Outcome| (self.order(it.id), it.id);
        let newer = self.recent.iter().filter(|other| place(other) > place(&kept)).count();
        self.recent.insert(newer, kept);
        self.recent.truncate(listed(&self.setup, RECENT));
    }

    fn raise(&mut self, value: u64, assisted: bool) {
        let best = if assisted { &mut self.assisted_best } else { &mut self.best };
        if beats(&self.setup, value, *best) {
            *best = value;
        }
    }

    /// Of equal results the earlier stays ahead.
    fn rank(&mut self, outcome: Outcome) {
        self.raise(outcome.value, outcome.assisted);
        let standing = |it: &Outcome| (merit(&self.setup, it.value), Reverse(it.id), it.won);
        let ahead = |other: &&Outcome| standing(other) >= standing(&outcome);
        let stands = self.top.iter().filter(ahead).any(|other| other.id == outcome.id);
        if !outcome.assisted && outcome.value > 0 && !stands {
            self.top.retain(|other| other.id != outcome.id);
            self.top.insert(self.top.iter().filter(ahead).count(), outcome);
            self.top.truncate(listed(&self.setup, TOP));
        }
    }

    fn listing(&self, id: u64) -> Option<&Listing> {
        self.listings.iter().find(|listing| listing.id == id)
    }

    fn order(&self, id: u64) -> u64 {
        self.listing(id).map_or(id, |listing| listing.order)
    }

    /// What is false or follows from the id is left out, as the lists are most of a record.
    fn listed_json(&self, outcome: &Outcome) -> Json {
        let Remarks { unfinished, race, copy_of } = self.remarks(outcome.id);
        let Outcome { id, value, won, assisted } = *outcome;
        let mut json = Json::Null;
        json.set_number("id", id);
        json.set_number("value", value);
        if self.order(id) != id {
            json.set_number("order", self.order(id));
        }
        copy_of.inspect(|&original| json.set_number("copy_of", original));
        let flags =
            [("won", won), ("assisted", assisted), ("unfinished", unfinished), ("race", race)];
        flags.iter().filter(|flag| flag.1).for_each(|flag| json.set(flag.0, Json::Flag(true)));
        json
    }

    fn totals(&self) -> Totals {
        [self.played, self.wins, self.played_ms]
    }

    fn shared(&self) -> Totals {
        self.shares.iter().fold([0; 3], |totals, share| sum(totals, share.1))
    }

    fn unshared(&self) -> Totals {
        let (totals, shared) = (self.totals(), self.shared());
        [0, 1, 2].map(|part| totals[part].saturating_sub(shared[part]))
    }

    fn share_of(&mut self, device: u64) -> &mut Totals {
        let place = self.shares.iter().position(|share| share.0 == device).unwrap_or_else(|| {
            let place = self.shares.iter().filter(|share| share.0 < device).count();
            self.shares.insert(place, (device, [0; 3]));
            place
        });
        &mut self.shares[place].1
    }
}

/// Whether a mode has been played, with any options.
pub(super) fn has_any(store: &Store, spec: &Spec, mode: &Mode) -> bool {
    !store.keys(&format!("{KEYS}{}?mode={}", spec.id, mode.id)).is_empty()
}

fn sum(a: Totals, b: Totals) -> Totals {
    [0, 1, 2].map(|part| a[part].saturating_add(b[part]).min(MAX_SCORE))
}

fn higher(a: Totals, b: Totals) -> Totals {
    [0, 1, 2].map(|part| a[part].max(b[part]))
}

fn totals_json([played, wins, played_ms]: Totals) -> Json {
    let mut json = Json::Null;
    json.set_number("played", played);
    json.set_number("wins", wins);
    json.set_number("played_ms", played_ms);
    json
}

fn listed(setup: &Setup, usual: usize) -> usize {
    let is_one_of_many = matches!(setup.mode.kind, Kind::Lesson | Kind::Match | Kind::Drill)
        || setup.mode.fetches_levels()
        || setup.stated_options() > 2;
    if is_one_of_many { FEW } else { usual }
}
