//! The form of the export file.

use crate::{
    engine::{encoding::json::Json, phrase::Phrase},
    games,
    profile::{
        achievements::{Progress, Search},
        answers,
        daily::Month,
        history, legacy, notebook,
        records::{self, Record},
        save::{CHALLENGER_KEYS, CHUNK_KEYS, HEAD_KEYS, Head},
        settings, shelf,
        store::{Store, VERSION},
        workshop,
    },
};

const APP: &str = "fivefold";
/// More than a browser's storage holds, even as UTF-16 and indented.
pub const MAX_FILE_BYTES: usize = 16_000_000;
/// More entries in one section, and more values in all, than decades of play make.
const MAX_ENTRIES: usize = 20_000;
const MAX_VALUES: usize = 600_000;

pub fn export(store: &mut Store) -> String {
    contents(store).print(3) + "\n"
}

pub(super) fn contents(store: &mut Store) -> Json {
    let mut file = Json::Null;
    file.set_text("app", APP);
    file.set_number("version", VERSION);
    file.set("settings", store.json(settings::KEY));
    let (records, months, heads) =
        (Record::all(store), Month::all(store), shelf::every(store, |_| true));
    let is_json = |text: String| Json::parse(&text);
    let is_text = |text: String| Some(Json::Text(text));
    file.set("records", Json::Object(section(store, records::KEYS, is_json, |_| true)));

    let mut days = section(store, legacy::DAY_KEYS, is_json, |_| store.has_newer());
    for (date, mut day) in months.iter().flat_map(Month::days_json) {
        day.set_number("version", VERSION);
        days.push((date.text(), day));
    }
    file.set("dailies", Json::Object(days));

    // What a newer release or an absent game has stored cannot be read, so all that it may refer
    // to goes with it.
    let takes_all = store.has_newer() || !games::IS_WHOLE;
    let wanted = history::wanted(&records);
    let is_listed = |key: &String| takes_all || wanted.binary_search(key).is_ok();
    file.set("replays", Json::Object(section(store, history::KEYS, is_text, is_listed)));
    let begun = heads.iter().filter(|head| head.attempt.fate.is_open());
    let mut needed: Vec<String> = begun.flat_map(Head::keys).collect();
    needed.sort_unstable();
    let is_needed = |key: &String| takes_all || needed.binary_search(key).is_ok();
    let saves =
        [HEAD_KEYS, legacy::SLOT_KEYS].map(|start| section(store, start, is_text, is_needed));
    file.set("saves", Json::Object(saves.concat()));
    file.set("logs", Json::Object(section(store, CHUNK_KEYS, is_text, is_needed)));
    file.set("rivals", Json::Object(section(store, CHALLENGER_KEYS, is_text, is_needed)));
    file.set("answers", Json::Object(section(store, answers::KEYS, is_text, |_| true)));
    file.set("notebooks", Json::Object(section(store, notebook::KEYS, is_text, |_| true)));
    file.set("levels", Json::Object(section(store, workshop::KEYS, is_text, |_| true)));
    file.set("achievements", Progress::load(store, Search::Dailies).entry(store));
    file
}

/// The chosen entries whose keys begin with `start`, named by the rest of their keys.
fn section(
    store: &Store,
    start: &str,
    read: fn(String) -> Option<Json>,
    is_chosen: impl Fn(&String) -> bool,
) -> Vec<(String, Json)> {
    let mut keys = store.keys(start);
    keys.retain(is_chosen);
    keys.sort_unstable();
    keys.iter()
        .filter_map(|key| Some((key[start.len()..].into(), read(store.stored(key)?)?)))
        .collect()
}

/// A backup's contents, or why the text is none.
pub(super) fn read(text: &str) -> Result<Json, Phrase> {
    // A message round it may have braces too, but hardly with a quoted name inside.
    let mut objects = text.match_indices('{').map(|(start, _)| &text[start..]);
    let text = objects.find(|it| it[1..].trim_ascii_start().starts_with('"')).unwrap_or_default();
    // Both of these are settled before parsing, which takes many times the memory of the text.
    if !text.split('"').any(|it| it == APP) {
        return Err(Phrase::new("error.file.foreign"));
    }
    if text.bytes().filter(|byte| b",[{".contains(byte)).count() > MAX_VALUES {
        return Err(Phrase::new("error.file.long"));
    }
    let file = Json::parse_start(text).ok_or_else(|| Phrase::new("error.file.damaged"))?;
    let is_long = |section: &(String, Json)| section.1.fields().len() > MAX_ENTRIES;
    let complaint = match (file.get("app").text(), file.number("version")) {
        (Some(APP), Some(version)) if version > VERSION => "error.file.newer",
        (Some(APP), Some(_)) if file.fields().iter().any(is_long) => "error.file.long",
        (Some(APP), Some(_)) => return Ok(file),
        (Some(APP), None) => "error.file.damaged",
        _ => "error.file.foreign",
    };
    Err(Phrase::new(complaint))
}

/// The file's replays and saved games, under the keys that they were stored under.
pub(super) fn games_in(file: &Json) -> Store {
    let mut store = Store::default();
    let sections = [
        ("replays", history::KEYS),
        ("saves", HEAD_KEYS),
        ("logs", CHUNK_KEYS),
        ("answers", answers::KEYS),
        ("rivals", CHALLENGER_KEYS),
    ];
    for (section, start) in sections {
        for (name, value) in file.get(section).fields() {
            // Version 1 named a save by its slot, as in `2048:standard`.
            let start =
                if start == HEAD_KEYS && name.contains(':') { legacy::SLOT_KEYS } else { start };
            store.set(&format!("{start}{name}"), value.text().unwrap_or_default());
        }
    }
    store
}

pub(super) fn is_readable(entry: &Json) -> bool {
    entry.number("version").is_some_and(|version| version <= VERSION)
}
