//! Storage that keeps working when the browser's does not.

use super::history;
use crate::engine::json::Json;

/// The version written into every JSON entry and backup.
pub const VERSION: u64 = 1;
/// Other sites on the same origin share the storage, so no key without this is ever touched.
pub const PREFIX: &str = "fivefold:";
const DAMAGED_KEYS: &str = "damaged:";

/// `localStorage`, or a stand-in.
pub trait Disk {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns false if there is no room.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// What the disk cannot take is held in memory, so that the visit goes on as usual.
#[derive(Default)]
pub struct Store {
    disk: Option<Box<dyn Disk>>,
    memory: Vec<(String, String)>,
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
        match self.memory.iter().find(|entry| entry.0 == key) {
            Some(entry) => Some(entry.1.clone()),
            None if self.is_newer(key) => None,
            None => self.disk.as_ref()?.get(&[PREFIX, key].concat()),
        }
    }

    /// Like [`Store::get`], but an entry from a newer release is given as it is.
    pub fn stored(&self, key: &str) -> Option<String> {
        self.get(key).or_else(|| self.disk.as_ref()?.get(&[PREFIX, key].concat()))
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.memory.retain(|entry| entry.0 != key);
        if !self.write_through(key, value) {
            self.memory.push((key.into(), value.into()));
        } else if let Some((key, value)) = self.memory.pop() {
            // There is room again, so what was held back gets another try.
            if !self.write_through(&key, &value) {
                self.memory.insert(0, (key, value));
            }
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.memory.retain(|entry| entry.0 != key);
        if !self.is_newer(key)
            && let Some(disk) = &mut self.disk
        {
            disk.remove(&[PREFIX, key].concat());
        }
    }

    /// Every key that starts with `start`.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let mut keys: Vec<String> = self.memory.iter().map(|entry| entry.0.clone()).collect();
        for key in self.disk_keys() {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys.retain(|key| key.starts_with(start));
        keys
    }

    pub fn clear(&mut self) {
        self.newer.clear();
        self.keys("").iter().for_each(|key| self.remove(key));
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
        let Some(json @ Json::Object(_)) = Json::parse(&text) else {
            // Set aside, so that the next save does not destroy what could be mended by hand.
            self.remove(key);
            self.set(&[DAMAGED_KEYS, key].concat(), &text);
            self.trouble = Some("storage.unreadable");
            return Json::Null;
        };
        if json.number("version") > Some(VERSION) {
            self.protect(key);
            return Json::Null;
        }
        json
    }

    pub fn set_json(&mut self, key: &str, mut json: Json) {
        json.set_number("version", VERSION);
        self.set(key, &json.print(0));
    }

    fn is_newer(&self, key: &str) -> bool {
        self.newer.iter().any(|newer| newer == key)
    }

    fn disk_keys(&self) -> Vec<String> {
        let keys = self.disk.as_ref().map(|disk| disk.keys()).unwrap_or_default();
        keys.iter().filter_map(|key| Some(key.strip_prefix(PREFIX)?.into())).collect()
    }

    /// When the disk is full, old replays make way for anything but another replay.
    fn write_through(&mut self, key: &str, value: &str) -> bool {
        if self.is_newer(key) {
            return false;
        }
        while let Some(disk) = &mut self.disk {
            if disk.set(&[PREFIX, key].concat(), value) {
                return true;
            }
            if key.starts_with(history::KEYS) {
                break;
            }
            let replays = self.disk_keys().into_iter().filter(|key| key.starts_with(history::KEYS));
            let Some(oldest) = replays.min().filter(|oldest| !self.is_newer(oldest)) else {
                self.trouble = Some("storage.full");
                break;
            };
            self.remove(&oldest);
        }
        false
    }
}
