//! The browser's storage, calendar, randomness and files.

use super::bus::{Message, send};
use crate::{
    engine::date::Date,
    profile::{open::Occasion, store::Disk},
    stage::dom::{self, settle},
    table::Now,
};
use gloo_timers::callback::Timeout;
use js_sys::{Object, Promise};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, FileReader, Storage, Url};

const DAY_MS: u64 = 86_400_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

thread_local! {
    static FOREIGN_WRITES: Cell<u32> = const { Cell::new(0) };
}

/// For when another tab has written to the storage, or may have.
pub fn note_foreign_write() {
    FOREIGN_WRITES.set(FOREIGN_WRITES.get().wrapping_add(1));
}

impl Disk for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok().flatten()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.set_item(key, value).is_ok()
    }

    fn remove(&mut self, key: &str) {
        let _ = self.remove_item(key);
    }

    /// `key(n)` may walk the whole list for each key, and each string is a call into the browser.
    fn keys(&self) -> Vec<String> {
        String::from(Object::keys(self.unchecked_ref::<Object>()).join("\n"))
            .lines()
            .map(String::from)
            .collect()
    }

    /// Another tab may swap one key for another, which leaves the length as it was.
    fn stamp(&self) -> u64 {
        u64::from(FOREIGN_WRITES.get()) << 32 | u64::from(self.length().unwrap_or(0))
    }
}

/// `None` where storage is blocked, which shows as an exception on first use.
pub fn disk() -> Option<Box<dyn Disk>> {
    let storage = dom::window().local_storage().ok()??;
    storage.get_item("fivefold").ok()?;
    Some(Box::new(storage))
}

/// Asks the browser not to clear the site's storage when it is short of room.
pub fn ask_to_persist() {
    if let Ok(answer) = persist() {
        settle(&answer, Box::new(drop));
    }
}

/// Safari clears a site that goes unused, unless it is installed. On iOS every browser is Safari.
pub fn clears_unused_sites() -> bool {
    let agent = dom::window().navigator().user_agent().unwrap_or_default();
    let is_installed = dom::supports("standalone") || dom::media("(display-mode: standalone)");
    agent.contains("AppleWebKit") && !agent.contains("Chrome/") && !is_installed
}

/// An app installed from Safari starts with empty storage. Other browsers share theirs with it.
pub fn is_app_with_own_storage() -> bool {
    dom::supports("standalone")
}

/// A time since 1970 on the player's own clock.
fn local_ms(time_ms: f64) -> f64 {
    time_ms - js_sys::Date::new(&time_ms.into()).get_timezone_offset() * 60_000.0
}

/// The player's calendar date at a time, in microseconds since 1970.
pub fn date_at(time_us: u64) -> Date {
    Date((local_ms((time_us / 1000) as f64) as u64 / DAY_MS) as u32).min(Date::LAST)
}

pub fn now() -> Now {
    let unix_us = js_sys::Date::now() as u64 * 1000;
    Now { frame_ms: dom::now(), unix_us, today: date_at(unix_us) }
}

pub fn today() -> Date {
    now().today
}

/// Sends [`Message::Outdated`] when the day is over, unless the result is dropped first.
pub fn at_midnight() -> Timeout {
    let left_ms = DAY_MS - local_ms(js_sys::Date::now()) as u64 % DAY_MS;
    dom::after(left_ms as u32 + 1, Box::new(|| send(Message::Outdated)))
}

pub fn is_upright() -> bool {
    dom::media("(orientation: portrait)")
}

pub fn is_narrow() -> bool {
    dom::media("(orientation: portrait) and (max-width: 700px)")
}

pub fn occasion(reloading: bool) -> Occasion {
    let Now { unix_us, today, .. } = now();
    // The made-up microseconds tell apart games that start in the same millisecond.
    let id = unix_us + (js_sys::Math::random() * 1000.0) as u64;
    Occasion { id, seed: getrandom::u64().unwrap_or(id), today, narrow: is_narrow(), reloading }
}

/// Sends [`Message::File`]. Unlike `Blob.text`, this reader honours a byte order mark.
pub fn read_text(file: &Blob) {
    let Ok(reader) = FileReader::new() else { return };
    dom::listen(&reader, "loadend", |event: Event| {
        let text = event.target().and_then(|reader| dom::property(&reader, "result")?.as_string());
        send(Message::File(text.unwrap_or_default()));
    });
    let _ = reader.read_as_text(file);
}

pub fn download(name: &str, text: &str) {
    Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))
        .iter()
        .for_each(|blob| save_file(name, blob));
}

pub fn save_file(name: &str, blob: &Blob) {
    if let Ok(url) = Url::create_object_url_with_blob(blob) {
        dom::create("a").set("href", &url).set("download", name).0.click();
        // Safari reads the file only after it has asked where to put it.
        dom::after(60_000, Box::new(move || _ = Url::revoke_object_url(&url))).forget();
    }
}
