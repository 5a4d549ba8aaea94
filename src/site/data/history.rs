//! The replays of recent and best games, within a budget.

use super::{
    records::{self, Outcome, Record},
    store::Store,
};

pub const KEYS: &str = "replay:";
/// In characters: a fifth of the smallest quota that browsers give.
pub const BUDGET: usize = 500_000;

/// Ids are times of equal length, so these keys sort oldest first.
pub fn key(outcome: &Outcome) -> String {
    [KEYS, &outcome.id.to_string(), if outcome.assisted { "a" } else { "" }].concat()
}

/// The keys of the replays that some result refers to.
pub fn wanted(records: &[Record]) -> Vec<String> {
    records.iter().flat_map(|record| record.top.iter().chain(&record.recent)).map(key).collect()
}

pub fn size(store: &Store) -> usize {
    store.keys(KEYS).iter().filter_map(|key| store.get(key)).map(|code| code.len()).sum()
}

/// Keeps a replay, and then drops the unwanted ones and whatever is over budget: the oldest
/// first, and each mode's best game last.
pub fn keep(store: &mut Store, outcome: &Outcome, code: &str) {
    store.set(&key(outcome), code);
    let records = Record::all(store);
    let wanted = wanted(&records);
    let bests: Vec<String> =
        records.iter().filter_map(|record| record.top.first()).map(key).collect();
    // Replays that a newer release's records refer to would look unwanted from here.
    if !store.has_newer() && store.keys(records::KEYS).len() == records.len() {
        store
            .keys(KEYS)
            .iter()
            .filter(|key| !wanted.contains(key))
            .for_each(|key| store.remove(key));
    }
    let (mut kept, mut size) = (store.keys(KEYS), size(store));
    while size > BUDGET {
        let Some(next) = kept.iter().min_by_key(|&key| (bests.contains(key), key)).cloned() else {
            break;
        };
        size = size.saturating_sub(store.get(&next).map_or(0, |code| code.len()));
        store.remove(&next);
        kept.retain(|key| *key != next);
    }
}
