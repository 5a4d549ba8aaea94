//! The attempt that counts at each daily challenge, stored a month to an entry.

use super::{
    records::Outcome,
    store::{Store, sealed_text, unseal},
    streak::Runs,
};
use crate::{
    engine::{
        date::Date,
        json::Json,
        setup::{Setup, Spec},
        tape::{MAX_SCORE, Tape},
    },
    games::{self, ROSTER, SPECS},
};
use std::cmp::Reverse;

/// Where version 1 kept each day. What is found there moves into its month.
pub const KEYS: &str = "daily:";
const MONTH_KEYS: &str = "month:";
/// The days that count, so that a streak costs the same to read after any number of years.
/// It is worked out from the months whenever it is missing.
pub(super) const STREAK_KEY: &str = "streak";
const WATCHED_KEY: &str = "watched";
/// How many watched dailies are remembered.
const WATCHED: usize = 50;
const DAY_US: u64 = 86_400_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub outcome: Outcome,
    /// Whether its result can no longer change.
    pub finished: bool,
    /// Whether the challenge was played to its end in time to count for its day.
    pub on_time: bool,
}

impl Attempt {
    pub fn read(json: &Json) -> Option<Self> {
        let attempt =
            Self { outcome: Outcome::read(json)?, finished: json.flag("finished"), on_time: false };
        Some(Self { on_time: json.flag("on_time") && attempt.is_done(), ..attempt })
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

    /// Of two attempts, the earliest that is done counts. A day that either earned stays earned.
    fn merged(self, other: Attempt) -> Attempt {
        let standing = |it: &Attempt| {
            let Outcome { id, value, won, assisted } = it.outcome;
            (it.is_done(), Reverse(id), it.finished, value, won, assisted)
        };
        let counted = if standing(&other) > standing(&self) { other } else { self };
        Attempt { on_time: self.on_time || other.on_time, ..counted }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Entry {
    date: Date,
    game_tag: u8,
    attempt: Attempt,
}

impl Entry {
    /// Years of these are a large part of what is stored, so they are packed tightly.
    fn sync(&mut self, tape: &mut Tape) {
        let Attempt { outcome: Outcome { id, value, won, assisted }, finished, on_time } =
            &mut self.attempt;
        tape.number(&mut self.date.0, Date::LAST.0.into());
        // In any time zone, a challenge opens less than two days before its date begins in UTC.
        let opening = u64::from(self.date.0.saturating_sub(2)) * DAY_US;
        *id = tape.exchange(id.wrapping_sub(opening), u64::MAX).wrapping_add(opening);
        tape.number(value, MAX_SCORE);
        let flags = [won, assisted, finished, on_time];
        let bits =
            flags.iter().rfold(self.game_tag.into(), |bits, flag| bits << 1 | u64::from(**flag));
        let bits = tape.exchange(bits, 0xfff);
        self.game_tag = (bits >> flags.len()) as u8;
        flags.into_iter().enumerate().for_each(|(place, flag)| *flag = bits >> place & 1 == 1);
    }
}

/// A month's attempts, in the order of their days and games.
#[derive(Clone, Default, PartialEq)]
pub struct Month(Vec<Entry>);

impl Month {
    pub fn load(store: &mut Store, date: Date) -> Self {
        adopt_days(store);
        Self::read(store, &month_key(date))
    }

    /// Every stored month, the earliest first.
    pub(super) fn all(store: &mut Store) -> Vec<Self> {
        adopt_days(store);
        let mut keys = store.keys(MONTH_KEYS);
        keys.sort_unstable();
        keys.iter().map(|key| Self::read(store, key)).collect()
    }

    pub fn attempt(&self, date: Date, spec: &Spec) -> Option<Attempt> {
        self.place(date, spec.tag).ok().map(|place| self.0[place].attempt)
    }

    /// A day's attempts, in the catalog's order.
    pub fn day(&self, date: Date) -> Vec<Option<Attempt>> {
        SPECS.iter().map(|spec| self.attempt(date, spec)).collect()
    }

    /// The date of each challenge that was done on its day, and without help.
    pub(super) fn done_unaided(&self) -> impl Iterator<Item = Date> {
        let done = self.0.iter().filter(|it| it.attempt.on_time && !it.attempt.outcome.assisted);
        done.map(|entry| entry.date)
    }

    /// Each day that has an attempt, as version 1 stored it and as backups hold it.
    pub(super) fn days_json(&self) -> impl Iterator<Item = (Date, Json)> {
        self.0.chunk_by(|a, b| a.date == b.date).map(|day| {
            let (date, mut json) = (day[0].date, Json::object());
            for game in ROSTER {
                if let Ok(place) = self.place(date, game.tag) {
                    json.set(game.id, self.0[place].attempt.json());
                }
            }
            (date, json)
        })
    }

    /// Takes in a day of that form. Returns how many attempts that changes.
    pub(super) fn merge_day(&mut self, date: Date, day: &Json) -> u64 {
        let changes = ROSTER.iter().filter(|game| {
            let theirs = Attempt::read(day.get(game.id));
            theirs.is_some_and(|attempt| self.merge(Entry { date, game_tag: game.tag, attempt }))
        });
        changes.count() as u64
    }

    pub(super) fn read(store: &mut Store, key: &str) -> Self {
        store.sealed(key, Self::sync).unwrap_or_default()
    }

    pub(super) fn text(mut self) -> String {
        sealed_text(&mut self, Self::sync)
    }

    fn join(_: &str, versions: [&str; 2]) -> Option<String> {
        let [ours, theirs] = versions.map(|code| unseal(code, Self::sync).ok());
        let mut joined = ours?;
        theirs?.0.into_iter().for_each(|entry| _ = joined.merge(entry));
        Some(joined.text())
    }

    /// Returns whether that changes anything.
    fn merge(&mut self, theirs: Entry) -> bool {
        let ours = self.place(theirs.date, theirs.game_tag).ok().map(|place| self.0[place].attempt);
        let attempt = ours.map_or(theirs.attempt, |ours| ours.merged(theirs.attempt));
        self.set(Entry { attempt, ..theirs });
        ours != Some(attempt)
    }

    fn place(&self, date: Date, game_tag: u8) -> Result<usize, usize> {
        self.0.binary_search_by_key(&(date, game_tag), |entry| (entry.date, entry.game_tag))
    }

    fn set(&mut self, entry: Entry) {
        match self.place(entry.date, entry.game_tag) {
            Ok(place) => self.0[place] = entry,
            Err(place) => self.0.insert(place, entry),
        }
    }

    fn sync(&mut self, tape: &mut Tape) {
        tape.list(&mut self.0, 31 * 256, Entry::sync);
    }
}

pub fn key(date: Date) -> String {
    format!("{KEYS}{}", date.text())
}

pub(super) fn month_key(date: Date) -> String {
    format!("{MONTH_KEYS}{}", &date.text()[.."YYYY-MM".len()])
}

/// Moves the days that version 1 stored into their months.
fn adopt_days(store: &mut Store) {
    let mut keys = store.keys(KEYS);
    keys.sort_unstable();
    let days = keys.iter().filter_map(|key| Some((Date::parse(&key[KEYS.len()..])?, key)));
    let days: Vec<(Date, &String)> = days.collect();
    for days in days.chunk_by(|a, b| a.0.month().contains(&b.0.0)) {
        let key = month_key(days[0].0);
        let (mut month, mut adopted) = (Month::read(store, &key), Vec::new());
        for &(date, day_key) in days {
            if let day @ Json::Object(_) = store.json(day_key) {
                month.merge_day(date, &day);
                adopted.push(day_key.clone());
            }
        }
        if !adopted.is_empty() {
            store.remove(STREAK_KEY);
            store.replace(&adopted, &key, &month.text());
        }
    }
}

/// Erases the attempts at this build's games. Returns whether other games have any.
pub(super) fn erase_own(store: &mut Store) -> bool {
    adopt_days(store);
    store.remove(STREAK_KEY);
    for key in store.keys(MONTH_KEYS) {
        let mut month = Month::read(store, &key);
        month.0.retain(|entry| SPECS.iter().all(|spec| spec.tag != entry.game_tag));
        if month.0.is_empty() { store.remove(&key) } else { store.set(&key, &month.text()) }
    }
    !store.keys(MONTH_KEYS).is_empty()
}

pub fn attempt(store: &mut Store, date: Date, game: &str) -> Option<Attempt> {
    Month::load(store, date).attempt(date, games::spec(game)?)
}

/// A day's attempts, in the catalog's order.
pub fn attempts(store: &mut Store, date: Date) -> Vec<Option<Attempt>> {
    Month::load(store, date).day(date)
}

/// Follows the first attempt until it finishes. A retry finishes it where it stands.
pub fn enter(store: &mut Store, date: Date, game: &str, latest: Attempt) {
    let Some(spec) = games::spec(game) else { return };
    let key = month_key(date);
    let mut month = Month::read(store, &key);
    let first = month.attempt(date, spec);
    let mut counted = match first {
        None => latest,
        Some(first) if first.finished => first,
        // Undoing the winning move does not take the win back.
        Some(first) if first.outcome.won && !latest.outcome.won && !latest.finished => first,
        Some(first) if first.outcome.id == latest.outcome.id => latest,
        Some(first) if latest.outcome.assisted => Attempt { finished: true, ..first },
        // Two first attempts, begun on two devices.
        Some(first) => first.merged(latest),
    };
    counted.on_time = latest.on_time || first.is_some_and(|first| first.on_time);
    if first == Some(counted) {
        return;
    }
    month.set(Entry { date, game_tag: spec.tag, attempt: counted });
    store.set_joining(&key, &month.text(), Month::join);
    if counted.on_time {
        let mut runs = counted_days(store);
        runs.add(date);
        store.set_joining(STREAK_KEY, &sealed_text(&mut runs, Runs::sync), Runs::join);
    }
}

/// The days in a row that count: up to today, and the most ever.
pub fn streaks(store: &mut Store, today: Date) -> (u64, u64) {
    adopt_days(store);
    counted_days(store).streaks(today)
}

fn counted_days(store: &mut Store) -> Runs {
    store.sealed(STREAK_KEY, Runs::sync).unwrap_or_else(|| {
        let (months, mut runs) = (Month::all(store), Runs::default());
        let counted = months.iter().flat_map(|month| &month.0).filter(|it| it.attempt.on_time);
        counted.for_each(|entry| runs.add(entry.date));
        if !months.is_empty() {
            store.add(STREAK_KEY, &sealed_text(&mut runs, Runs::sync));
        }
        runs
    })
}

/// The day whose challenge this deal is, if it is one. A daily's seed ends in its date.
pub fn date_of(setup: &Setup) -> Option<Date> {
    let date = Date(setup.seed as u32);
    (date <= Date::LAST && date.challenge(setup.spec)?.same_deal(setup)).then_some(date)
}

fn sync_seeds(seeds: &mut Vec<u64>, tape: &mut Tape) {
    tape.list(seeds, WATCHED as u64, |seed, tape| tape.number(seed, u64::MAX));
}

/// Notes that somebody's game on this deal has been seen, if the deal is a daily's.
pub fn note_watched(store: &mut Store, setup: &Setup) {
    if date_of(setup).is_some() && !was_watched(store, setup) {
        let mut seeds = store.sealed(WATCHED_KEY, sync_seeds).unwrap_or_default();
        seeds.insert(0, setup.seed);
        seeds.truncate(WATCHED);
        store.set(WATCHED_KEY, &sealed_text(&mut seeds, sync_seeds));
    }
}

pub(super) fn was_watched(store: &mut Store, setup: &Setup) -> bool {
    store.sealed(WATCHED_KEY, sync_seeds).is_some_and(|seeds| seeds.contains(&setup.seed))
}
