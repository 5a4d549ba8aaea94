//! The browser's storage, calendar, randomness and files.

use super::{data::store::Disk, open::Occasion};
use crate::{
    engine::date::Date,
    stage::dom::{self, settle},
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Response, Storage, Url};

const DAY_MS: f64 = 86_400_000.0;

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

    fn keys(&self) -> Vec<String> {
        (0..self.length().unwrap_or(0)).filter_map(|index| self.key(index).ok().flatten()).collect()
    }
}

/// `None` where storage is blocked, which shows as an exception on first use.
pub fn disk() -> Option<Box<dyn Disk>> {
    let storage = dom::window().local_storage().ok()??;
    storage.get_item("fivefold").ok()?;
    Some(Box::new(storage))
}

/// The player's calendar date at a time, in milliseconds since 1970.
pub fn date_at(time_ms: f64) -> Date {
    let minutes_behind = js_sys::Date::new(&time_ms.into()).get_timezone_offset();
    Date(((time_ms - minutes_behind * 60_000.0) / DAY_MS) as u32).min(Date::LAST)
}

pub fn today() -> Date {
    date_at(js_sys::Date::now())
}

pub fn is_upright() -> bool {
    dom::media("(orientation: portrait)")
}

pub fn is_narrow() -> bool {
    dom::media("(orientation: portrait) and (max-width: 700px)")
}

pub fn occasion(reloading: bool) -> Occasion {
    let now = js_sys::Date::now() as u64;
    let seed = getrandom::u64().unwrap_or(now);
    // The made-up microseconds tell apart games that start in the same millisecond.
    let id = now * 1000 + (js_sys::Math::random() * 1000.0) as u64;
    Occasion { id, seed, today: today(), narrow: is_narrow(), reloading }
}

pub fn hash() -> String {
    dom::window().location().hash().unwrap_or_default()
}

/// Goes to a route, as a link would.
pub fn visit(route: &str) {
    let _ = dom::window().location().set_hash(&["/", route].concat());
}

/// Changes the address without going anywhere.
pub fn readdress(route: &str) {
    if let Ok(history) = dom::window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&["#/", route].concat()));
    }
}

/// Like [`readdress`], but Back returns to the address before.
pub fn push(route: &str) {
    if let Ok(history) = dom::window().history() {
        let _ = history.push_state_with_url(&JsValue::NULL, "", Some(&["#/", route].concat()));
    }
}

/// A route's whole address, for sending to someone.
pub fn address(route: &str) -> String {
    let here = dom::window().location().href().unwrap_or_default();
    [here.split(['#', '?']).next().unwrap_or_default(), "#/", route].concat()
}

pub fn fetch_text(url: &str, done: Box<dyn FnOnce(Option<String>)>) {
    let read = |response: Option<JsValue>| {
        let response = response.map(JsCast::unchecked_into::<Response>).filter(Response::ok);
        match response.and_then(|response| response.text().ok()) {
            Some(text) => settle(&text, Box::new(|text| done(text.and_then(|it| it.as_string())))),
            None => done(None),
        }
    };
    settle(&dom::window().fetch_with_str(url), Box::new(read));
}

pub fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()));
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        dom::create("a").set("href", &url).set("download", name).0.click();
        // Safari reads the file only after it has asked where to put it.
        dom::after(60_000, Box::new(move || _ = Url::revoke_object_url(&url))).forget();
    }
}
