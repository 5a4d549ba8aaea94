//! What is printed on the player's keys. Game buttons go by a key's place, not by its letter.

use super::bus::{Message, send};
use crate::{
    profile::{settings::Settings, store::Store},
    stage::{dom, words::lookup},
};
use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "keyboard"], js_name = getLayoutMap)]
    fn layout_map() -> Result<Promise, JsValue>;
}

/// Only Chromium tells the layout. Elsewhere keys are learnt as they are pressed.
pub struct Keycaps {
    layout: Option<Map>,
}

/// Keyboards for other scripts have the Latin letters of a US one printed on them too.
fn latin_cap(key: &str) -> Option<String> {
    let mut letters = key.chars();
    let letter = letters.next().filter(|letter| ('!'..='\u{24f}').contains(letter))?;
    letters.next().is_none().then(|| letter.to_ascii_uppercase().into())
}

/// On a US keyboard.
fn usual_name(code: &str) -> String {
    let short = ["Key", "Digit"].iter().find_map(|prefix| code.strip_prefix(prefix));
    let name = lookup(&format!("key.{code}")).or(short).unwrap_or(code);
    name.replace("Numpad", "Num ")
}

impl Keycaps {
    /// The answer comes as [`Message::Layout`].
    pub fn ask() -> Self {
        if let Ok(answer) = layout_map() {
            dom::settle(&answer, Box::new(|map| map.map_or((), |map| send(Message::Layout(map)))));
        }
        Self { layout: None }
    }

    pub fn set_layout(&mut self, layout: JsValue) {
        self.layout = Some(layout.unchecked_into());
    }

    pub fn name(&self, settings: &Settings, code: &str) -> String {
        let told = || latin_cap(&self.layout.as_ref()?.get(&code.into()).as_string()?);
        settings.key_cap(code).map(String::from).or_else(told).unwrap_or_else(|| usual_name(code))
    }

    /// Returns whether the key turns out to have another name than was shown.
    pub fn learn(&self, settings: &mut Settings, store: &mut Store, event: &KeyboardEvent) -> bool {
        let code = event.code();
        let cap =
            latin_cap(&event.key()).filter(|_| !event.shift_key() && !code.starts_with("Numpad"));
        let news = cap.filter(|cap| *cap != self.name(settings, &code));
        news.inspect(|cap| settings.set_key_cap(store, &code, cap)).is_some()
    }
}
