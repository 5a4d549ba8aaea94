//! Storage that keeps working when the browser's does not.

use super::label::Label;
use crate::engine::encoding::{
    envelope::{self, Fault},
    json::Json,
    tape::Tape,
};
use std::cell::RefCell;

/// The version written into every JSON entry and backup.
pub const VERSION: u64 = 1;
/// Other sites on the same origin share the storage, so no key without this is ever touched.
pub const PREFIX: &str = "fivefold:";
const DAMAGED_KEYS: &str = "damaged:";
const PROBE_KEY: &str = "probe";

/// `localStorage`, or a stand-in.
pub trait Disk {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns false if there is no room.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// Changes when a key is added or removed, and may when another tab writes. It is cheap to ask.
    fn stamp(&self) -> u64;
}

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    ReplaysDropped,
    Newer,
    DamagedGame,
    DamagedPast,
    DamagedEntry,
}

impl Trouble {
    pub fn word(self) -> &'static str {
        match self {
            Trouble::Blocked => "storage.blocked",
            Trouble::Full => "storage.full",
            Trouble::ReplaysDropped => "storage.replays",
            Trouble::Newer => "storage.newer",
            Trouble::DamagedGame => "storage.damaged",
            Trouble::DamagedPast => "storage.past",
            Trouble::DamagedEntry => "storage.unreadable",
        }
    }
}

/// What is on the disk, as of a stamp. Listing a full shelf is too slow to do for every move.
#[derive(Default)]
struct Listing {
    stamp: u64,
    keys: Option<Vec<String>>,
    labels: Option<Vec<Label>>,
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
    listing: RefCell<Listing>,
    pub trouble: Option<Trouble>,
}

impl Store {
    pub fn new(disk: Option<Box<dyn Disk>>) -> Self {
        Self { trouble: disk.is_none().then_some(Trouble::Blocked), disk, ..Self::default() }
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
        self.release(key);
        if self.write(key, value) {
            // There may be room again.
            return self.flush();
        }
        if self.disk.is_some() && !self.is_newer(key) {
            self.trouble = Some(Trouble::Full);
        }
        let place = self.place_held(key).unwrap_or_else(|place| place);
        self.held.insert(place, Held { key: key.into(), value: value.into(), join: None });
    }

    /// Like [`Store::set`]. If it has to wait, what another tab writes meanwhile is joined to it.
    pub(super) fn set_joining(&mut self, key: &str, value: &str, join: Join) {
        self.set(key, value);
        if let Ok(place) = self.place_held(key) {
            self.held[place].join = Some((join, self.on_disk(key)));
        }
    }

    /// Puts one entry in place of others. They stay for as long as it is not on the disk.
    pub(super) fn replace(&mut self, old_keys: &[String], key: &str, value: &str) {
        self.set(key, value);
        if self.disk.is_none() || self.place_held(key).is_err() {
            old_keys.iter().for_each(|key| self.remove(key));
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.release(key);
        self.check_listing();
        if !self.is_newer(key)
            && let Some(disk) = &mut self.disk
        {
            disk.remove(&format!("{PREFIX}{key}"));
            let listing = self.listing.get_mut();
            listing.stamp = disk.stamp();
            listing.keys.iter_mut().for_each(|keys| keys.retain(|other| other != key));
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
        self.check_listing();
        let mut listing = self.listing.borrow_mut();
        let on_disk = listing.keys.get_or_insert_with(|| {
            let all = self.disk.iter().flat_map(|disk| disk.keys());
            all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.into())).collect()
        });
        let is_wanted = |key: &&String| key.starts_with(start);
        let on_disk = on_disk.iter().filter(is_wanted).filter(|key| self.place_held(key).is_err());
        on_disk.chain(self.held.iter().map(|entry| &entry.key).filter(is_wanted)).cloned().collect()
    }

    /// The shelf's index, which the shelf keeps up to date. It is `None` if it must be read afresh.
    pub(super) fn labels(&mut self) -> &mut Option<Vec<Label>> {
        self.check_listing();
        &mut self.listing.get_mut().labels
    }

    /// Whether anything waits in memory for room on the disk.
    pub fn is_full(&self) -> bool {
        self.disk.is_some() && self.held.iter().any(|entry| !self.is_newer(&entry.key))
    }

    pub fn clear(&mut self) {
        self.newer.clear();
        self.keys("").iter().for_each(|key| self.remove(key));
        *self.labels() = None;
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
        self.trouble = Some(Trouble::Newer);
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
        self.set(&format!("{DAMAGED_KEYS}{key}"), text);
        self.trouble = Some(Trouble::DamagedEntry);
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

    /// Forgets it if another hand has changed the disk.
    fn check_listing(&self) {
        let stamp = self.disk.as_ref().map_or(0, |disk| disk.stamp());
        if self.listing.borrow().stamp != stamp {
            self.listing.replace(Listing { stamp, ..Listing::default() });
        }
    }

    fn write(&mut self, key: &str, value: &str) -> bool {
        self.check_listing();
        let is_newer = self.is_newer(key);
        let Some(disk) = self.disk.as_mut().filter(|_| !is_newer) else { return false };
        let (is_written, listing) =
            (disk.set(&format!("{PREFIX}{key}"), value), self.listing.get_mut());
        if std::mem::replace(&mut listing.stamp, disk.stamp()) != listing.stamp {
            listing.keys.iter_mut().for_each(|keys| keys.push(key.into()));
        }
        is_written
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
