//! The replays of recent and best games, within a budget.

use super::{
    records::{Outcome, Record},
    store::{REPLAY_KEYS, Store},
};
use crate::{
    engine::{replay::Replay, run::Run},
    games::SPECS,
};

pub const KEYS: &str = REPLAY_KEYS;
/// In characters: a fifth of the smallest quota that browsers give.
pub const BUDGET: usize = 500_000;

/// Ids are times of equal length, so these keys sort oldest first.
pub fn key(outcome: &Outcome) -> String {
    format!("{KEYS}{}{}", outcome.id, if outcome.assisted { "a" } else { "" })
}

/// The keys of the replays that some result refers to, in order.
pub fn wanted(records: &[Record]) -> Vec<String> {
    let mut keys: Vec<String> = records.iter().flat_map(Record::listed).map(key).collect();
    keys.sort_unstable();
    keys.dedup();
    keys
}

pub fn size(store: &Store) -> usize {
    store.own_replays().iter().filter_map(|key| store.get(key)).map(|code| code.len()).sum()
}

/// The game in a replay code, played to its end.
pub(crate) fn played_out(code: &str) -> Option<Run> {
    let mut run = Run::watching(Replay::decode(code, SPECS).ok()?).ok()?;
    run.seek(u32::MAX);
    (run.now() == run.end()).then_some(run)
}

/// Keeps a replay, and then drops whatever is over budget: the oldest first, starting with those
/// that no record lists, and each mode's best game last.
pub fn keep(store: &mut Store, outcome: &Outcome, code: &str) {
    let kept = key(outcome);
    if store.get(&kept).is_some_and(|known| known == code) {
        return;
    }
    // If there is no room for this one, a shorter one must not stand in for it.
    store.remove(&kept);
    store.set(&kept, code);
    let mut size = size(store);
    if size <= BUDGET {
        return;
    }
    let (records, mut keys) = (Record::all(store), store.own_replays());
    let bests: Vec<String> = records.iter().filter_map(|it| it.top.first()).map(key).collect();
    let wanted = wanted(&records);
    keys.sort_unstable();
    let worth = |key: &String| {
        usize::from(wanted.binary_search(key).is_ok()) + usize::from(bests.contains(key))
    };
    for key in (0..3).flat_map(|least| keys.iter().filter(move |key| worth(key) == least)) {
        size = size.saturating_sub(store.get(key).map_or(0, |code| code.len()));
        store.remove(key);
        if size <= BUDGET {
            break;
        }
    }
}

/// Drops the replays of the games that a record listed before a change, and no longer does.
/// Nothing else is taken to be unwanted: a record that is damaged or newer may list it.
pub(super) fn drop_unlisted(store: &mut Store, before: &[Outcome], record: &Record) {
    for old in before {
        if !record.listed().any(|it| (it.id, it.assisted) == (old.id, old.assisted)) {
            store.remove(&key(old));
        }
    }
}
