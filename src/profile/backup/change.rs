//! What an import would write, in pieces that are each taken whole or left out.

use crate::profile::store::{Store, footprint};

/// Characters that an import leaves free, so that the next move can be saved.
const SLACK: usize = 10_000;

/// The kinds of thing in a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Records,
    Dailies,
    Replays,
    Games,
    Settings,
}

impl Part {
    pub const ALL: [Part; 5] =
        [Part::Records, Part::Dailies, Part::Replays, Part::Games, Part::Settings];
}

pub(super) struct Change {
    pub part: Part,
    /// How many things of that kind it adds or raises.
    pub count: u64,
    pub removals: Vec<String>,
    pub writes: Vec<(String, String)>,
}

impl Change {
    pub fn new(part: Part, count: u64) -> Self {
        Self { part, count, removals: Vec::new(), writes: Vec::new() }
    }

    pub fn write(part: Part, count: u64, key: String, value: String) -> Self {
        Self { writes: vec![(key, value)], ..Self::new(part, count) }
    }

    /// The characters of storage that it needs.
    fn growth(&self, store: &Store) -> usize {
        let stored = |key: &String| store.get(key).map_or(0, |value| footprint(key, &value));
        self.writes
            .iter()
            .map(|(key, value)| footprint(key, value).saturating_sub(stored(key)))
            .sum()
    }
}

/// Changes in the order that they are worth keeping.
#[derive(Default)]
pub(super) struct Changes {
    pub list: Vec<Change>,
    /// Entries that are damaged or newer.
    pub unreadable: u64,
    /// For each part, the things for which there is no room.
    pub no_room: [u64; 5],
}

impl Changes {
    /// Drops the changes that the store has no room for. Returns the keys that they would write.
    pub fn fit(&mut self, store: &mut Store) -> Vec<String> {
        let needed: usize = self.list.iter().map(|change| change.growth(store)).sum();
        let mut room =
            if needed > 0 { store.room(needed + SLACK).saturating_sub(SLACK) } else { 0 };
        let mut left_out = Vec::new();
        for change in std::mem::take(&mut self.list) {
            if let Some(left) = room.checked_sub(change.growth(store)) {
                room = left;
                self.list.push(change);
            } else {
                self.no_room[change.part as usize] += change.count;
                left_out.extend(change.writes.into_iter().map(|(key, _)| key));
            }
        }
        left_out
    }
}
