//! Keeps [stray taps](crate::ui::taps) from every other listener, and from the browser's links.

use crate::{
    stage::{
        dom::{self, El},
        motion::Point,
    },
    ui::taps::{FINGER_SLIP, MOUSE_SLIP, Taps},
};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

/// A control, or else the screen or the sheet that a point is on.
struct Thing {
    element: Option<El>,
    /// A control that is written afresh is still the same control.
    label: String,
}

impl PartialEq for Thing {
    fn eq(&self, other: &Self) -> bool {
        self.element == other.element || (!self.label.is_empty() && self.label == other.label)
    }
}

thread_local! {
    static TAPS: RefCell<Taps<Thing>> = const { RefCell::new(Taps::new()) };
}

fn thing_at((x, y): Point) -> Thing {
    let hit = dom::document().element_from_point(x, y);
    let element = hit.and_then(|it| it.closest("button, a, summary, section, dialog").ok()?);
    let element = element.map(|it| El(it.unchecked_into()));
    let control = element.as_ref().filter(|it| it.is("button, a"));
    let label = control.map(|it| it.get("aria-label") + &it.0.text_content().unwrap_or_default());
    Thing { element, label: label.unwrap_or_default() }
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

pub fn install() {
    dom::listen_first(&dom::window(), "pointerdown", |event| {
        let pointer = event.unchecked_ref::<PointerEvent>();
        let slip = if pointer.pointer_type() == "mouse" { MOUSE_SLIP } else { FINGER_SLIP };
        let at = (pointer.client_x() as f32, pointer.client_y() as f32);
        if !TAPS.with_borrow_mut(|taps| taps.press(event.time_stamp(), at, slip, thing_at)) {
            swallow(&event);
        }
    });
    dom::listen_first(&dom::window(), "click", |event| {
        // Keys, gamepads and screen readers click with no press.
        let is_tap = event.unchecked_ref::<MouseEvent>().detail() > 0;
        if is_tap && !TAPS.with_borrow(|taps| taps.lift(thing_at)) {
            swallow(&event);
        }
    });
}
