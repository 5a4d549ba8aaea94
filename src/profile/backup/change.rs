//! What an import would write, in pieces that are each taken whole or left out.

use crate::profile::store::{Store, footprint};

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
    pub fn growth(&self, store: &Store) -> usize {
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
