//! Everything in the store as one JSON file, and back.

use super::{
    daily::{self, Attempt},
    history,
    records::{self, Record},
    save::{self, Head},
    settings,
    store::{Store, VERSION},
};
use crate::{
    engine::{date::Date, envelope, json::Json, phrase::Phrase},
    games::SPECS,
    site::route,
};

const APP: &str = "fivefold";
/// More than a browser's storage holds, even as UTF-16 and indented.
pub const MAX_FILE_BYTES: usize = 16_000_000;
/// More entries in one section than the site can make in decades of play.
const MAX_ENTRIES: usize = 20_000;

/// Each section of the file, the keys that it holds, and whether their values are JSON.
const SECTIONS: [(&str, &str, bool); 5] = [
    ("records", records::KEYS, true),
    ("dailies", daily::KEYS, true),
    ("replays", history::KEYS, false),
    ("saves", save::KEYS, false),
    ("logs", save::CHUNK_KEYS, false),
];

pub fn export(store: &mut Store) -> String {
    let mut file = Json::Null;
    file.set_text("app", APP);
    file.set_number("version", VERSION);
    file.set("settings", store.json(settings::KEY));
    for (section, start, is_json) in SECTIONS {
        let mut entries = Vec::new();
        for key in store.keys(start) {
            let Some(value) = store.stored(&key) else { continue };
            let value = if is_json { Json::parse(&value) } else { Some(Json::Text(value)) };
            entries.extend(value.map(|value| (name_in(&key, start).into(), value)));
        }
        file.set(section, Json::Object(entries));
    }
    file.print(3) + "\n"
}

/// A file's text, whether an editor left it as UTF-8 or UTF-16, with or without a mark.
pub fn text_of(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => u16::from_be_bytes,
        _ => return Some(str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}').into()),
    };
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(Result::ok).filter(|&letter| letter != Some('\u{feff}')).collect()
}

/// What importing a file would do. Nothing changes until it is applied.
#[derive(Default)]
pub struct Import {
    writes: Vec<(String, String)>,
    /// How many records, dailies, replays, games in progress and settings it adds or raises.
    pub counts: [u64; 5],
    /// Entries that are damaged or newer, or for which there is no room.
    pub skipped: u64,
}

impl Import {
    pub fn plan(store: &mut Store, text: &str) -> Result<Import, Phrase> {
        let file = Json::parse(text).ok_or_else(|| {
            let ours =
                text.trim_ascii_start().starts_with('{') && text.split('"').any(|it| it == APP);
            Phrase::new(if ours { "error.file.damaged" } else { "error.file.foreign" })
        })?;
        let is_long = |section: &(String, Json)| section.1.fields().len() > MAX_ENTRIES;
        match (file.get("app").text(), file.number("version")) {
            (Some(APP), Some(version)) if version > VERSION => Err("error.file.newer"),
            (Some(APP), Some(_)) if file.fields().iter().any(is_long) => Err("error.file.long"),
            (Some(APP), Some(_)) => Ok(()),
            (Some(APP), None) => Err("error.file.damaged"),
            _ => Err("error.file.foreign"),
        }
        .map_err(Phrase::new)?;
        let mut import = Import::default();
        let records = import.records(store, file.get("records"));
        import.dailies(store, file.get("dailies"));
        import.replays(store, file.get("replays"), &records);
        import.saves(store, &file);
        import.settings(store, file.get("settings"));
        Ok(import)
    }

    pub fn is_empty(&self) -> bool {
        self.writes.is_empty()
    }

    pub fn apply(&self, store: &mut Store) {
        self.writes.iter().for_each(|(key, value)| store.set(key, value));
    }

    fn write_json(&mut self, key: String, mut json: Json) {
        json.set_number("version", VERSION);
        self.writes.push((key, json.print(0)));
    }

    /// Returns the records as they will be.
    fn records(&mut self, store: &mut Store, section: &Json) -> Vec<Record> {
        let mut merged: Vec<Record> = Vec::new();
        for (link, json) in section.fields() {
            let fresh = |setup: &_| merged.iter().all(|record| !record.setup.same_rules(setup));
            let Some(setup) = route::mode_of(link).filter(|it| is_readable(json) && fresh(it))
            else {
                self.skipped += 1;
                continue;
            };
            let mut record = Record::load(store, &setup);
            let before = record.json();
            record.merge(&Record::read(&setup, json));
            if record.json() != before {
                self.write_json(Record::key(&setup), record.json());
                self.counts[0] += 1;
            }
            merged.push(record);
        }
        merged
    }

    /// An attempt that is done here stands.
    fn dailies(&mut self, store: &mut Store, section: &Json) {
        for (date, json) in section.fields() {
            let Some(date) = Date::parse(date).filter(|_| is_readable(json)) else {
                self.skipped += 1;
                continue;
            };
            let (mut day, before) = (store.json(&daily::key(date)), self.counts[1]);
            for spec in SPECS {
                let Some(theirs) = Attempt::read(json.get(spec.id)) else { continue };
                let further = |ours: Attempt| {
                    let same = theirs.outcome.id == ours.outcome.id;
                    let ahead = same && theirs.outcome.value > ours.outcome.value;
                    !ours.finished && (ahead || (theirs.is_done() && !ours.is_done()))
                };
                if Attempt::read(day.get(spec.id)).is_none_or(further) {
                    day.set(spec.id, theirs.json());
                    self.counts[1] += 1;
                }
            }
            if self.counts[1] > before {
                self.write_json(daily::key(date), day);
            }
        }
    }

    fn replays(&mut self, store: &Store, section: &Json, records: &[Record]) {
        let mut room = history::BUDGET.saturating_sub(history::size(store));
        for key in history::wanted(records) {
            let Some(code) = section.get(name_in(&key, history::KEYS)).text() else { continue };
            // A longer code for the same game is that game played further.
            let known = store.get(&key).is_some_and(|ours| ours.len() >= code.len());
            if known || self.writes.iter().any(|write| write.0 == key) {
                continue;
            }
            if code.len() > room || envelope::open(code).is_err() {
                self.skipped += 1;
                continue;
            }
            room -= code.len();
            self.writes.push((key, code.into()));
            self.counts[2] += 1;
        }
    }

    /// A game in progress takes its slot if that is free, or else waits behind `Restore`.
    /// Of two copies of one game, the one that has come further is kept.
    fn saves(&mut self, store: &mut Store, file: &Json) {
        for (name, code) in file.get("saves").fields() {
            let (key, code) = ([save::KEYS, name].concat(), code.text().unwrap_or_default());
            let mut scratch = Store::default();
            scratch.set(&key, code);
            let Some(head) = Head::load(&mut scratch, &key) else {
                self.skipped += 1;
                continue;
            };
            let slot = key.strip_suffix(&save::previous("")).unwrap_or(&key);
            let places = [slot.into(), save::previous(slot)];
            let ours = [0, 1].map(|place| Head::load(store, &places[place]));
            let holds =
                |place: usize, test: &dyn Fn(&Head) -> bool| ours[place].as_ref().is_some_and(test);
            let free = |&place: &usize| {
                !holds(place, &|ours| ours.status.in_progress)
                    && self.writes.iter().all(|write| write.0 != places[place])
            };
            let place = match (0..2)
                .find(|&place| holds(place, &|ours| ours.status.id == head.status.id))
            {
                Some(place) if holds(place, &|ours| ours.steps() < head.steps()) => Some(place),
                None if head.status.in_progress => (usize::from(slot != key)..2).find(free),
                _ => continue,
            };
            let Some(place) = place else {
                self.skipped += 1;
                continue;
            };
            for key in head.chunk_keys() {
                let chunk = file.get("logs").get(name_in(&key, save::CHUNK_KEYS)).text();
                self.writes.extend(chunk.map(|chunk| (key, chunk.into())));
            }
            self.writes.push((places[place].clone(), code.into()));
            self.counts[3] += 1;
        }
    }

    /// Choices made on this device stand.
    fn settings(&mut self, store: &mut Store, section: &Json) {
        if section.number("version") > Some(VERSION) {
            self.skipped += 1;
            return;
        }
        let mut settings = store.json(settings::KEY);
        for (name, value) in section.fields().iter().take(200) {
            let plain = matches!(value, Json::Flag(_) | Json::Number(_))
                || value.text().is_some_and(|text| text.len() < 100);
            if plain && name != "version" && name.len() < 100 && *settings.get(name) == Json::Null {
                settings.set(name, value.clone());
                self.counts[4] += 1;
            }
        }
        if self.counts[4] > 0 {
            self.write_json(settings::KEY.into(), settings);
        }
    }
}

/// A key as its section of the file names it.
fn name_in<'a>(key: &'a str, start: &str) -> &'a str {
    key.strip_prefix(start).unwrap_or(key)
}

fn is_readable(entry: &Json) -> bool {
    entry.number("version").is_some_and(|version| version <= VERSION)
}
