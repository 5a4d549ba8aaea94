//! The replays of recent and best games, within a budget.

use super::{
    outcome::Outcome,
    records::Record,
    store::{Store, Trouble},
};
use crate::engine::order::sorted;
use crate::{
    engine::log::{replay::Replay, run::Run},
    games::{self, SPECS},
};

pub(super) const KEYS: &str = "replay:";
/// In characters: a fifth of the smallest quota that browsers give.
pub const BUDGET: usize = 500_000;

/// Ids are times of equal length, so these keys sort oldest first.
pub fn key(outcome: &Outcome) -> String {
    format!("{KEYS}{}{}", outcome.id, if outcome.assisted { "a" } else { "" })
}

/// The keys of the replays that some result refers to, in order.
pub fn wanted(records: &[Record]) -> Vec<String> {
    let mut keys = sorted(records.iter().flat_map(Record::listed).map(key));
    keys.dedup();
    keys
}

/// The keys of the replays that this build may drop: those of its own games.
pub(super) fn own_keys(store: &Store) -> Vec<String> {
    let mut keys = store.keys(KEYS);
    keys.retain(|key| games::IS_WHOLE || !store.get(key).is_some_and(|it| games::lacks(&it)));
    keys
}

pub fn size(store: &Store) -> usize {
    own_keys(store).iter().filter_map(|key| store.get(key)).map(|code| code.len()).sum()
}

/// The game in a replay code, played to its end.
pub(crate) fn played_out(code: &str) -> Option<Run> {
    let mut run = Run::watching(Replay::decode(code, SPECS).ok()?).ok()?;
    run.seek(u32::MAX);
    (run.now() == run.end()).then_some(run)
}

/// Keeps a replay, and then drops whatever is over budget.
pub fn keep(store: &mut Store, outcome: &Outcome, code: &str) {
    if store.get(&key(outcome)).is_some_and(|known| known == code) {
        return;
    }
    store.set(&key(outcome), code);
    let mut size = size(store);
    let spare = if size > BUDGET { spare(store) } else { Vec::new() };
    for key in spare {
        size = size.saturating_sub(store.get(&key).map_or(0, |code| code.len()));
        store.remove(&key);
        if size <= BUDGET {
            break;
        }
    }
}

/// The replays that may make way, in the order that they do: the oldest first, starting with those
/// that no record lists. A best's never does.
fn spare(store: &mut Store) -> Vec<String> {
    let (records, mut keys) = (Record::all(store), own_keys(store));
    let bests: Vec<String> = records.iter().flat_map(Record::bests).map(key).collect();
    keys.retain(|key| !bests.contains(key));

    let wanted = wanted(&records);
    let (listed, unlisted): (Vec<_>, _) =
        sorted(keys).into_iter().partition(|it| wanted.binary_search(it).is_ok());
    [unlisted, listed].concat()
}

/// Drops spare replays, if a write has just failed and that is enough for all that waits to fit.
pub fn make_room(store: &mut Store) {
    if store.trouble != Some(Trouble::Full) {
        return;
    }
    let mut dropped = Vec::new();
    for key in spare(store) {
        dropped.extend(store.get(&key).map(|code| (key.clone(), code)));
        store.remove(&key);
        store.flush();
        if !store.is_full() {
            store.trouble = Some(Trouble::ReplaysDropped);
            return;
        }
    }
    // Losing them would gain nothing.
    dropped.iter().for_each(|(key, code)| store.set(key, code));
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
