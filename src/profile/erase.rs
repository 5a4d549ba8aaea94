//! Clearing the player's data. A build that lacks some games shares its storage with builds that
//! have them, and clears only what is its own.

use super::{
    achievements, answers, daily, history, legacy, notebook, records,
    save::{self, Head},
    settings, shelf,
    store::Store,
    workshop,
};
use crate::{
    engine::encoding::json::Json,
    games::{self, SPECS},
};

pub fn own_data(store: &mut Store) {
    // The settings that are no one game's stay for as long as another game is there to use them.
    if games::IS_WHOLE || !erase_linked_games(store) {
        store.clear();
    }
}

/// Returns whether anything of another game remains.
fn erase_linked_games(store: &mut Store) -> bool {
    let mut keys: Vec<String> = shelf::every(store, |_| true).iter().flat_map(Head::keys).collect();
    keys.extend(history::own_keys(store));
    for spec in SPECS {
        keys.extend(store.keys(&format!("{}{}?", records::KEYS, spec.id)));
        keys.extend(store.keys(&format!("{}{}.", answers::KEYS, spec.tag)));
        keys.push(notebook::Notebook::key(spec));
        keys.extend(store.keys(&workshop::keys_of(spec)));
    }
    keys.iter().for_each(|key| store.remove(key));
    *store.labels() = None;

    let has_fields = [settings::KEY, achievements::KEY].map(|key| erase_fields(store, key));
    let has_dailies = daily::erase_own(store);
    let kinds = [records::KEYS, save::HEAD_KEYS, legacy::SLOT_KEYS, notebook::KEYS, workshop::KEYS];
    has_fields.contains(&true) || has_dailies || kinds.iter().any(|it| !store.keys(it).is_empty())
}

/// In these entries a game's fields are named `<game>.<name>`. Returns whether an absent game has any.
fn erase_fields(store: &mut Store, key: &str) -> bool {
    let Json::Object(mut fields) = store.json(key) else { return false };
    let is_of = |name: &str, game: &str| name.split_once('.').is_some_and(|it| it.0 == game);
    fields.retain(|(name, _)| !SPECS.iter().any(|spec| is_of(name, spec.id)));
    let remains = fields.iter().any(|(name, _)| games::absent().any(|game| is_of(name, game.id)));
    store.set_json(key, Json::Object(fields));
    remains
}
