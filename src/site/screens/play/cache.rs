//! Remembers what the play screen's elements hold. Most of it is the same from one frame to the
//! next, and even reading it back from the page is slow.

use crate::stage::dom::{El, el};

/// An element's id, and the attribute; or no attribute for its text.
type Place = (&'static str, &'static str);

#[derive(Default)]
pub struct PageCache(Vec<(Place, String)>);

impl PageCache {
    pub fn text(&mut self, id: &'static str, text: &str) {
        if self.changes((id, ""), text) {
            el(id).text(text);
        }
    }

    /// Calls `render` with the element, unless it already shows this number.
    pub fn number(&mut self, id: &'static str, number: u64, render: impl FnOnce(&El)) {
        if self.changes((id, ""), &number.to_string()) {
            render(&el(id));
        }
    }

    /// Sets an attribute, and returns whether that changed it.
    pub fn set(&mut self, id: &'static str, name: &'static str, value: &str) -> bool {
        let changes = self.changes((id, name), value);
        if changes {
            el(id).set(name, value);
        }
        changes
    }

    pub fn style(&mut self, id: &'static str, name: &'static str, number: f32) {
        if self.changes((id, name), &number.to_bits().to_string()) {
            el(id).style(name, number);
        }
    }

    pub fn toggle(&mut self, id: &'static str, name: &'static str, present: bool) {
        if self.changes((id, name), if present { name } else { "" }) {
            el(id).toggle(name, present);
        }
    }

    fn changes(&mut self, place: Place, value: &str) -> bool {
        match self.0.iter_mut().find(|entry| entry.0 == place) {
            Some(entry) if entry.1 == value => return false,
            Some(entry) => entry.1 = value.into(),
            None => self.0.push((place, value.into())),
        }
        true
    }
}
