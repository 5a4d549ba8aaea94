//! Turns the browser's events into messages. Each quirk is explained where it is handled.

use super::{
    appearance::{CALM, DARK},
    browser,
    bus::{Message, send},
    devices::stray,
    zoom,
};
use crate::{
    profile::store::PREFIX,
    stage::dom::{self, el, listen},
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MediaQueryList, MouseEvent, ResizeObserver, StorageEvent};

pub fn install() {
    install_page();
    install_screen();
    install_devices();
    install_sheet();
    stray::install();
    zoom::install();
}

fn install_page() {
    let window = dom::window();
    // Two entries with one address differ in no hash, and not every change of hash is a popstate.
    listen(&window, "popstate", |_| send(Message::Traversed));
    listen(&window, "hashchange", |_| send(Message::Traversed));
    listen(&window, "online", |_| send(Message::Online));
    listen(&window, "blur", |_| send(Message::Away));
    listen(&window, "pagehide", |_| send(Message::Away));
    listen(&dom::document(), "visibilitychange", |_| {
        send(if dom::document().hidden() { Message::Away } else { Message::Returned });
    });
    // The back/forward cache brings back the whole heap, stale view of storage and all.
    listen(&window, "pageshow", |event| {
        if dom::property(&event, "persisted").is_some() {
            browser::note_foreign_write();
            send(Message::Returned);
        }
    });
    listen(&window, "storage", |event| {
        browser::note_foreign_write();
        let key = event.unchecked_into::<StorageEvent>().key();
        if key.is_none_or(|key| key.starts_with(PREFIX)) && !dom::document().hidden() {
            send(Message::Outdated);
        }
    });
}

fn install_screen() {
    listen(&dom::window(), "resize", |_| send(Message::Resized));
    listen(&el("canvas").0, "contextrestored", |_| send(Message::Returned));
    if let Ok(observer) = ResizeObserver::new(&dom::lasting(|_: JsValue| send(Message::Resized))) {
        observer.observe(&el("stage").0);
    }
    for query in [DARK, CALM] {
        if let Ok(Some(list)) = dom::window().match_media(query) {
            listen(&list, "change", |_| send(Message::Restyle));
        }
    }
    watch_pixel_ratio();
}

/// Moving to another screen changes the pixel ratio without a resize.
fn watch_pixel_ratio() {
    let ratio = dom::number_text(dom::window().device_pixel_ratio());
    if let Ok(Some(list)) = dom::window().match_media(&format!("(resolution: {ratio}dppx)")) {
        list.set_onchange(Some(&dom::lasting(|event: Event| {
            if let Some(outdated) = event.target() {
                outdated.unchecked_into::<MediaQueryList>().set_onchange(None);
            }
            send(Message::Resized);
            watch_pixel_ratio();
        })));
    }
}

fn install_devices() {
    let (window, document, play) = (dom::window(), dom::document(), el("play").0);
    for name in ["keydown", "keyup"] {
        // Autofill sends key events that have no key.
        listen(&window, name, |event| event.dyn_into().map_or((), |key| send(Message::Key(key))));
    }
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] {
        listen(&play, name, |event| send(Message::Pointer(event.unchecked_into())));
    }
    listen(&play, "touchmove", |event| send(Message::TouchMove(event)));
    listen(&play, "contextmenu", |event| send(Message::ContextMenu(event)));
    listen(&document, "click", |event| send(Message::Click(event.unchecked_into())));
    listen(&document, "input", |event| {
        if let Some(control) = dom::target(&event, "input, select") {
            send(Message::Edited(control));
        }
    });
    for name in ["gamepadconnected", "gamepaddisconnected"] {
        listen(&window, name, |_| send(Message::GamepadsChanged));
    }
}

/// The backdrop closes a sheet when the press on it is over, so that nothing beneath gets its click.
fn install_sheet() {
    let dialog = el("dialog").0;
    // `close` comes a frame after Esc, and a key pressed meanwhile would be lost.
    listen(&dialog, "cancel", |_| send(Message::SheetDismissed));
    listen(&dialog, "close", |_| {
        if !el("dialog").is("[open]") {
            send(Message::SheetDismissed);
        }
    });
    listen(&dialog, "pointerdown", |event| {
        _ = el("dialog").toggle("data-leaving", is_on_backdrop(&event))
    });
    listen(&dialog, "click", |event| {
        if el("dialog").is("[data-leaving]") && is_on_backdrop(&event) {
            send(Message::SheetDismissed);
        }
    });
}

/// A press on the sheet's scrollbar has the same target, but lies inside its box.
fn is_on_backdrop(event: &Event) -> bool {
    let (pointer, [left, top, width, height]) =
        (event.unchecked_ref::<MouseEvent>(), el("dialog").area());
    let (x, y) = (pointer.client_x() as f32 - left, pointer.client_y() as f32 - top);
    let is_inside = (0.0..=width).contains(&x) && (0.0..=height).contains(&y);
    !is_inside && dom::target(event, ".sheet").is_none()
}
