//! The player's first try at each deal that a friend has set. It alone counts in their tally, and
//! is kept as a replay, so that the reply can be made again at any time.

use super::{label::Deal, store::Store};
use crate::{
    engine::{encoding::envelope::checksum, game::setup::Setup},
    links::challenge::Recording,
};

/// Each is `answer:<deal>:<id of the try>`.
pub(super) const KEYS: &str = "answer:";
/// The latest so many are kept.
const KEPT: usize = 300;

pub struct FirstTry {
    pub id: u64,
    pub code: String,
}

/// A level is always dealt alike, so there each of the friend's games is a challenge of its own.
fn keys_for(setup: &Setup, challenger: &Recording) -> String {
    let sum =
        if setup.mode.fixed_deal { checksum(0, challenger.route_of_race().as_bytes()) } else { 0 };
    format!("{KEYS}{}.{sum}:", Deal::of(setup).text())
}

pub(super) fn id_in(key: &str) -> Option<u64> {
    key.rsplit_once(':')?.1.parse().ok()
}

/// Two devices may each have made one. The earlier counts.
pub fn first_try(store: &Store, setup: &Setup, challenger: &Recording) -> Option<FirstTry> {
    let keys = store.keys(&keys_for(setup, challenger));
    let (id, key) = keys.iter().filter_map(|key| Some((id_in(key)?, key))).min()?;
    Some(FirstTry { id, code: store.get(key)? })
}

pub(super) fn begin(store: &mut Store, setup: &Setup, challenger: &Recording, first: FirstTry) {
    let keys = store.keys(KEYS);
    if let Some(oldest) = keys.iter().min_by_key(|key| id_in(key)).filter(|_| keys.len() >= KEPT) {
        store.remove(oldest);
    }
    store.set(&format!("{}{}", keys_for(setup, challenger), first.id), &first.code);
}

fn key_of(store: &Store, id: u64) -> Option<String> {
    store.keys(KEYS).into_iter().find(|key| id_in(key) == Some(id))
}

/// Whether a game is a first try.
pub(super) fn has(store: &Store, id: u64) -> bool {
    key_of(store, id).is_some()
}

/// Follows a game, if it is a first try.
pub(super) fn follow(store: &mut Store, id: u64, code: impl FnOnce() -> Option<String>) {
    if let Some(key) = key_of(store, id)
        && let Some(code) = code()
    {
        store.set(&key, &code);
    }
}
