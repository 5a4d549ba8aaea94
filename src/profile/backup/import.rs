//! Importing a backup: a merge that lowers nothing, and that nothing makes way for.

use super::{
    change::{Change, Changes, Part},
    file, games, results,
};
use crate::{
    engine::{encoding::json::Json, phrase::Phrase},
    profile::{
        achievements::{self, Progress, Search},
        records::Record,
        store::Store,
    },
};

/// What importing a file would do now. Nothing changes until it is applied.
#[derive(Default)]
pub struct Import {
    file: Json,
    /// How many of each [`Part`] it adds or raises.
    pub counts: [u64; 5],
    /// Entries that are damaged or newer.
    pub skipped: u64,
    no_room: [u64; 5],
}

impl Import {
    pub fn plan(store: &mut Store, text: &str) -> Result<Import, Phrase> {
        let file = file::read(text)?;
        let Changes { list, unreadable, no_room } = merge(store, &file);
        let mut counts = [0; 5];
        list.iter().for_each(|change| counts[change.part as usize] += change.count);
        Ok(Import { file, counts, skipped: unreadable, no_room })
    }

    pub fn taken(&self, part: Part) -> u64 {
        self.counts[part as usize]
    }

    /// How many things of a kind there is no room for.
    pub fn left_out(&self, part: Part) -> u64 {
        self.no_room[part as usize]
    }

    pub fn is_empty(&self) -> bool {
        self.counts == [0; 5]
    }

    /// The merge is worked out afresh, as another tab may have played since the plan was shown.
    pub fn apply(&self, store: &mut Store) {
        let changes = merge(store, &self.file).list;
        if changes.is_empty() {
            return;
        }
        for Change { removals, writes, .. } in changes {
            // In this order, so that a tab that dies halfway loses nothing.
            writes.iter().for_each(|(key, value)| store.set(key, value));
            let stale = removals.iter().filter(|&key| writes.iter().all(|write| write.0 != *key));
            stale.for_each(|key| store.remove(key));
        }
        *store.labels() = None;
        let is_older = *self.file.get("achievements") == Json::Null;
        let search = if is_older { Search::Replays } else { Search::Dailies };
        achievements::update(store, &Progress::default(), search);
    }
}

fn merge(store: &mut Store, file: &Json) -> Changes {
    let (mut changes, mut theirs) = (Changes::default(), file::games_in(file));
    results::settings(&mut changes, store, file.get("settings"));
    let mut records = results::records(&mut changes, store, file.get("records"));
    results::dailies(&mut changes, store, file.get("dailies"));
    results::notebooks(&mut changes, store, file.get("notebooks"));
    results::levels(&mut changes, store, file.get("levels"));
    results::achievements(&mut changes, store, file.get("achievements"));
    results::answers(&mut changes, store, &theirs);
    games::games(&mut changes, store, &mut theirs);
    let left_out = changes.fit(store);
    // A record that stays as it is goes on listing our replays, so theirs must not replace them.
    records.retain(|record| !left_out.contains(&Record::key(&record.setup)));
    results::replays(&mut changes, store, &theirs, &records);
    changes.fit(store);
    changes
}
