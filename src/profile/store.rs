//! Storage that keeps working when the browser's does not.

use crate::{
    engine::{
        envelope::{self, Fault},
        json::Json,
        tape::Tape,
    },
    games,
};

/// The version written into every JSON entry and backup.
pub const VERSION: u64 = 1;
/// Other sites on the same origin share the storage, so no key without this is ever touched.
pub const PREFIX: &str = "fivefold:";
/// The entries that make way, the oldest first, when the disk is full.
pub(super) const REPLAY_KEYS: &str = "replay:";
const DAMAGED_KEYS: &str = "damaged:";
const PROBE_KEY: &str = "probe";

/// `localStorage`, or a stand-in.
pub trait Disk {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns false if there is no room.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Makes one entry of two versions of it, given its key.
pub(super) type Join = fn(&str, [&str; 2]) -> Option<String>;

/// An entry that waits in memory for room on the disk.
struct Held {
    key: String,
    value: String,
    /// With what the disk had at the time, in case another tab writes there first.
    join: Option<(Join, Option<String>)>,
}

/// What the disk cannot take is held in memory, so that the visit goes on as usual.
#[derive(Default)]
pub struct Store {
    disk: Option<Box<dyn Disk>>,
    /// In the order of their keys.
    held: Vec<Held>,
    /// Keys that a newer release wrote. They are neither read nor overwritten.
    newer: Vec<String>,
    /// The word key of something that the player should be told.
    pub trouble: Option<&'static str>,
}

impl Store {
    pub fn new(disk: Option<Box<dyn Disk>>) -> Self {
        Self { trouble: disk.is_none().then_some("storage.blocked"), disk, ..Self::default() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.place_held(key) {
            Ok(place) => Some(self.up_to_date(&self.held[place])),
            Err(_) if self.is_newer(key) => None,
            Err(_) => self.on_disk(key),
        }
    }

    /// Like [`Store::get`], but an entry from a newer release is given as it is.
    pub fn stored(&self, key: &str) -> Option<String> {
        self.get(key).or_else(|| self.on_disk(key))
    }

    pub fn set(&mut self, key: &str, value: &str) {
        let written = self.write(key, value) || self.write_over_replays(key, value);
        self.settle(key, value, written);
    }

    /// Like [`Store::set`]. If it has to wait, what another tab writes meanwhile is joined to it.
    pub(super) fn set_joining(&mut self, key: &str, value: &str, join: Join) {
        self.set(key, value);
        if let Ok(place) = self.place_held(key) {
            self.held[place].join = Some((join, self.on_disk(key)));
        }
    }

    /// Like [`Store::set`], but nothing makes way for it.
    pub(super) fn add(&mut self, key: &str, value: &str) {
        let written = self.write(key, value);
        self.settle(key, value, written);
    }

    /// Puts one entry in place of others. If even their room is not enough, they stay.
    pub(super) fn replace(&mut self, old_keys: &[String], key: &str, value: &str) {
        let old: Vec<_> =
            old_keys.iter().filter_map(|key| Some((key, self.on_disk(key)?))).collect();
        old_keys.iter().for_each(|key| self.remove(key));
        let written = self.write(key, value);
        if !written {
            old.iter().for_each(|(key, value)| _ = self.write(key, value));
        }
        self.settle(key, value, written);
    }

    pub fn remove(&mut self, key: &str) {
        self.release(key);
        if !self.is_newer(key)
            && let Some(disk) = &mut self.disk
        {
            disk.remove(&format!("{PREFIX}{key}"));
        }
    }

    /// Writes whatever is held in memory and now fits.
    pub fn flush(&mut self) {
        let mut held = std::mem::take(&mut self.held);
        held.retain(|entry| !self.write(&entry.key, &self.up_to_date(entry)));
        self.held = held;
    }

    /// Every key that starts with `start`.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let on_disk = self.disk.iter().flat_map(|disk| disk.keys());
        let on_disk = on_disk.filter_map(|key| {
            let key = key.strip_prefix(PREFIX)?;
            (key.starts_with(start) && self.place_held(key).is_err()).then(|| key.into())
        });
        let held = self.held.iter().map(|entry| &entry.key).filter(|key| key.starts_with(start));
        on_disk.chain(held.cloned()).collect()
    }

    /// The keys of the replays that this build may drop: those of its own games.
    pub(super) fn own_replays(&self) -> Vec<String> {
        let mut keys = self.keys(REPLAY_KEYS);
        keys.retain(|key| games::IS_WHOLE || !self.get(key).is_some_and(|it| games::lacks(&it)));
        keys
    }

    pub fn clear(&mut self) {
        self.newer.clear();
        self.keys("").iter().for_each(|key| self.remove(key));
    }

    /// How many of `wanted` characters the disk has room for. No browser tells, so this tries.
    pub(super) fn room(&mut self, wanted: usize) -> usize {
        if self.disk.is_none() || wanted == 0 {
            return wanted;
        }
        let (mut fits, mut fails, mut trying) = (0, wanted + 1, wanted);
        while fails - fits > 1 {
            *if self.write(PROBE_KEY, &"0".repeat(trying)) { &mut fits } else { &mut fails } =
                trying;
            trying = fits.midpoint(fails);
        }
        self.remove(PROBE_KEY);
        fits
    }

    /// Leaves an entry from a newer release alone from now on.
    pub fn protect(&mut self, key: &str) {
        self.newer.push(key.into());
        self.trouble = Some("storage.newer");
    }

    pub fn has_newer(&self) -> bool {
        !self.newer.is_empty()
    }

    /// A JSON entry; `Null` if it is missing, damaged or newer.
    pub fn json(&mut self, key: &str) -> Json {
        let Some(text) = self.get(key) else { return Json::Null };
        match Json::parse(&text) {
            Some(json) if json.number("version") > Some(VERSION) => self.protect(key),
            Some(json @ Json::Object(_)) => return json,
            _ => self.set_aside(key, &text),
        }
        Json::Null
    }

    pub fn set_json(&mut self, key: &str, json: Json) {
        self.set(key, &json_text(json));
    }

    /// An entry in an envelope, read by `sync`; `None` if it is missing, damaged or newer.
    pub(super) fn sealed<T: Default>(
        &mut self,
        key: &str,
        sync: fn(&mut T, &mut Tape),
    ) -> Option<T> {
        let code = self.get(key)?;
        let read = unseal(&code, sync);
        match read {
            Err(Fault::Newer) => self.protect(key),
            Err(_) => self.set_aside(key, &code),
            Ok(_) => {}
        }
        read.ok()
    }

    /// So that the next save does not destroy what could be mended by hand.
    fn set_aside(&mut self, key: &str, text: &str) {
        self.remove(key);
        self.add(&format!("{DAMAGED_KEYS}{key}"), text);
        self.trouble = Some("storage.unreadable");
    }

    fn is_newer(&self, key: &str) -> bool {
        self.newer.iter().any(|newer| newer == key)
    }

    fn on_disk(&self, key: &str) -> Option<String> {
        self.disk.as_ref()?.get(&format!("{PREFIX}{key}"))
    }

    fn up_to_date(&self, Held { key, value, join }: &Held) -> String {
        let joined = join.as_ref().and_then(|(join, known)| {
            let latest = self.on_disk(key).filter(|latest| Some(latest) != known.as_ref())?;
            join(key, [value, &latest])
        });
        joined.unwrap_or_else(|| value.clone())
    }

    fn place_held(&self, key: &str) -> Result<usize, usize> {
        self.held.binary_search_by(|entry| entry.key.as_str().cmp(key))
    }

    fn release(&mut self, key: &str) {
        if let Ok(place) = self.place_held(key) {
            self.held.remove(place);
        }
    }

    /// Holds what could not be written. A write that worked shows that there may be room again.
    fn settle(&mut self, key: &str, value: &str, written: bool) {
        self.release(key);
        if written {
            self.flush();
        } else if let Err(place) = self.place_held(key) {
            self.held.insert(place, Held { key: key.into(), value: value.into(), join: None });
        }
    }

    fn write(&mut self, key: &str, value: &str) -> bool {
        let key_on_disk = format!("{PREFIX}{key}");
        !self.is_newer(key) && self.disk.as_mut().is_some_and(|disk| disk.set(&key_on_disk, value))
    }

    fn write_over_replays(&mut self, key: &str, value: &str) -> bool {
        if self.disk.is_none() || self.is_newer(key) || key.starts_with(REPLAY_KEYS) {
            return false;
        }
        let mut replays = self.own_replays();
        replays.retain(|replay| self.place_held(replay).is_err());
        replays.sort_unstable();
        let mut removed = Vec::new();
        for oldest in &replays {
            removed.extend(self.on_disk(oldest).map(|code| (oldest, code)));
            self.remove(oldest);
            if self.write(key, value) {
                return true;
            }
        }
        // Losing them would gain nothing.
        removed.iter().for_each(|(key, code)| self.add(key, code));
        self.trouble = Some("storage.full");
        false
    }
}

/// A JSON entry as it is stored.
pub(super) fn json_text(mut json: Json) -> String {
    json.set_number("version", VERSION);
    json.print(0)
}

/// An entry as [`Store::sealed`] reads it.
pub(super) fn sealed_text<T>(value: &mut T, sync: fn(&mut T, &mut Tape)) -> String {
    let mut tape = Tape::default();
    sync(value, &mut tape);
    envelope::seal(&tape.into_bytes())
}

/// The reverse of [`sealed_text`].
pub(super) fn unseal<T: Default>(code: &str, sync: fn(&mut T, &mut Tape)) -> Result<T, Fault> {
    let (mut value, mut tape) = (T::default(), Tape::reading(&envelope::open(code)?));
    sync(&mut value, &mut tape);
    tape.is_whole().then_some(value).ok_or(Fault::Altered)
}

/// The room that an entry takes on the disk, in characters.
pub(super) fn footprint(key: &str, value: &str) -> usize {
    PREFIX.len() + key.len() + value.len()
}
