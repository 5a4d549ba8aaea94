//! The attempt that counts at each daily challenge, stored a month to an entry.

use super::{
    outcome::{Outcome, merit},
    store::{Store, sealed_text, unseal},
    streak::Runs,
};
use crate::engine::order::sorted;
use crate::{
    engine::{
        date::Date,
        encoding::{
            json::Json,
            tape::{MAX_SCORE, Tape},
        },
        game::{
            medal::Medals,
            setup::{Setup, Spec},
        },
    },
    games::{ROSTER, SPECS},
};
use std::cmp::Reverse;

const MONTH_KEYS: &str = "month:";
/// The days that count, so that a streak costs the same to read after any number of years.
/// It is worked out from the months whenever it is missing.
pub(super) const STREAK_KEY: &str = "streak";
const WATCHED_KEY: &str = "watched";
/// How many watched dailies are remembered.
const WATCHED: usize = 50;
pub(super) const DAY_US: u64 = 86_400_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyResult {
    pub outcome: Outcome,
    /// Whether the first try has ended, or has been left for another.
    pub finished: bool,
    /// Whether the challenge was played to its end in time to count for its day.
    pub on_time: bool,
}

impl DailyResult {
    pub fn read(json: &Json) -> Option<Self> {
        let result =
            Self { outcome: Outcome::read(json)?, finished: json.flag("finished"), on_time: false };
        Some(Self { on_time: json.flag("on_time") && result.is_done(), ..result })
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

    /// Of two first tries at a challenge, the better counts. What either has done stays done.
    fn merged(self, other: DailyResult, setup: &Setup) -> DailyResult {
        // A medal outranks a higher score with help, but not its own game played on.
        let medals = (self.outcome.id != other.outcome.id).then(|| Medals::of(setup)).flatten();
        let standing = |it: &Outcome| {
            let medal = medals.and_then(|medals| medals.earned(it.value)).filter(|_| !it.assisted);
            (it.won, medal, merit(setup, it.value), !it.assisted, Reverse(it.id))
        };
        DailyResult {
            outcome: std::cmp::max_by_key(self.outcome, other.outcome, standing),
            finished: self.finished || other.finished,
            on_time: self.on_time || other.on_time,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Entry {
    date: Date,
    game_tag: u8,
    result: DailyResult,
}

impl Entry {
    /// Years of these are a large part of what is stored, so they are packed tightly.
    fn sync(&mut self, tape: &mut Tape) {
        let DailyResult { outcome: Outcome { id, value, won, assisted }, finished, on_time } =
            &mut self.result;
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
        Self::read(store, &month_key(date))
    }

    /// Every stored month, the earliest first.
    pub(super) fn all(store: &mut Store) -> Vec<Self> {
        let keys = sorted(store.keys(MONTH_KEYS));
        keys.iter().map(|key| Self::read(store, key)).collect()
    }

    pub fn result(&self, date: Date, spec: &Spec) -> Option<DailyResult> {
        self.place(date, spec.tag).ok().map(|place| self.0[place].result)
    }

    /// A day's attempts, in the catalog's order.
    pub fn day(&self, date: Date) -> Vec<Option<DailyResult>> {
        SPECS.iter().map(|spec| self.result(date, spec)).collect()
    }

    /// The date of each challenge that was done on its day, and without help.
    pub(super) fn done_unaided(&self) -> impl Iterator<Item = Date> {
        let done = self.0.iter().filter(|it| it.result.on_time && !it.result.outcome.assisted);
        done.map(|entry| entry.date)
    }

    /// Each day that has an result, as version 1 stored it and as backups hold it.
    pub(super) fn days_json(&self) -> impl Iterator<Item = (Date, Json)> {
        self.0.chunk_by(|a, b| a.date == b.date).map(|day| {
            let (date, mut json) = (day[0].date, Json::object());
            for game in ROSTER {
                if let Ok(place) = self.place(date, game.tag) {
                    json.set(game.id, self.0[place].result.json());
                }
            }
            (date, json)
        })
    }

    /// Takes in a day of that form. Returns how many attempts that changes.
    pub(super) fn merge_day(&mut self, date: Date, day: &Json) -> u64 {
        let changes = ROSTER.iter().filter(|game| {
            let theirs = DailyResult::read(day.get(game.id));
            theirs.is_some_and(|result| self.merge(Entry { date, game_tag: game.tag, result }))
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
        let ours = self.place(theirs.date, theirs.game_tag).ok().map(|place| self.0[place].result);
        let spec = SPECS.iter().find(|spec| spec.tag == theirs.game_tag);
        let result = match (ours, spec.and_then(|spec| theirs.date.challenge(spec))) {
            (None, _) => theirs.result,
            (Some(ours), Some(setup)) => ours.merged(theirs.result, &setup),
            // A build without the game cannot tell which is better.
            (Some(ours), None) => {
                DailyResult { on_time: ours.on_time || theirs.result.on_time, ..ours }
            }
        };
        self.set(Entry { result, ..theirs });
        ours != Some(result)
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

pub(super) fn month_key(date: Date) -> String {
    format!("{MONTH_KEYS}{}", &date.text()[.."YYYY-MM".len()])
}

/// Erases the attempts at this build's games. Returns whether other games have any.
pub(super) fn erase_own(store: &mut Store) -> bool {
    store.remove(STREAK_KEY);
    for key in store.keys(MONTH_KEYS) {
        let mut month = Month::read(store, &key);
        month.0.retain(|entry| SPECS.iter().all(|spec| spec.tag != entry.game_tag));
        if month.0.is_empty() { store.remove(&key) } else { store.set(&key, &month.text()) }
    }
    !store.keys(MONTH_KEYS).is_empty()
}

pub fn result(store: &mut Store, date: Date, spec: &Spec) -> Option<DailyResult> {
    Month::load(store, date).result(date, spec)
}

/// A day's attempts, in the catalog's order.
pub fn results(store: &mut Store, date: Date) -> Vec<Option<DailyResult>> {
    Month::load(store, date).day(date)
}

/// Follows the first try. A second one fixes its result, which only the first can still raise.
pub fn enter(store: &mut Store, date: Date, spec: &'static Spec, latest: DailyResult) {
    let (key, Some(setup)) = (month_key(date), date.challenge(spec)) else { return };
    let mut month = Month::read(store, &key);
    let first = month.result(date, spec);
    let counted = match first {
        None => latest,
        Some(first) if first.outcome.id == latest.outcome.id && !first.is_done() => {
            DailyResult { on_time: first.on_time || latest.on_time, ..latest }
        }
        // One that has had no help is a first try too, begun on another device.
        Some(first) if first.outcome.id == latest.outcome.id || !latest.outcome.assisted => {
            first.merged(latest, &setup)
        }
        Some(first) => {
            DailyResult { finished: true, on_time: first.on_time || latest.on_time, ..first }
        }
    };
    if first == Some(counted) {
        return;
    }
    month.set(Entry { date, game_tag: spec.tag, result: counted });
    store.set_joining(&key, &month.text(), Month::join);
    if counted.on_time {
        let mut runs = counted_days(store);
        runs.add(date);
        store.set_joining(STREAK_KEY, &sealed_text(&mut runs, Runs::sync), Runs::join);
    }
}

/// Ends a first try where it stands.
pub(super) fn close(store: &mut Store, date: Date, spec: &'static Spec, id: u64) {
    if let Some(first) = result(store, date, spec).filter(|first| first.outcome.id == id) {
        enter(store, date, spec, DailyResult { finished: true, ..first });
    }
}

/// The days in a row that count: up to today, and the most ever.
pub fn streaks(store: &mut Store, today: Date) -> (u64, u64) {
    counted_days(store).streaks(today)
}

fn counted_days(store: &mut Store) -> Runs {
    store.sealed(STREAK_KEY, Runs::sync).unwrap_or_else(|| {
        let (months, mut runs) = (Month::all(store), Runs::default());
        let counted = months.iter().flat_map(|month| &month.0).filter(|it| it.result.on_time);
        counted.for_each(|entry| runs.add(entry.date));
        if !months.is_empty() {
            store.set(STREAK_KEY, &sealed_text(&mut runs, Runs::sync));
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

/// Notes that a deal has been seen outside its first try, if it is a daily's.
pub fn note_known(store: &mut Store, setup: &Setup) {
    if date_of(setup).is_some() && !is_known(store, setup) {
        let mut seeds = store.sealed(WATCHED_KEY, sync_seeds).unwrap_or_default();
        seeds.insert(0, setup.seed);
        seeds.truncate(WATCHED);
        store.set(WATCHED_KEY, &sealed_text(&mut seeds, sync_seeds));
    }
}

pub(super) fn is_known(store: &mut Store, setup: &Setup) -> bool {
    store.sealed(WATCHED_KEY, sync_seeds).is_some_and(|seeds| seeds.contains(&setup.seed))
}
