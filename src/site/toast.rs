//! A passing message.

use super::labels;
use crate::{
    profile::store::Trouble,
    stage::{
        dom::{self, el},
        words::word,
    },
};
use gloo_timers::callback::Timeout;
use std::cell::Cell;

const SHOWN_MS: u32 = 7000;
const OFFERED_MS: u32 = 15_000;

thread_local! {
    static TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
}

pub fn show(text: &str) {
    el("toast").empty().text(text);
    TIMER.set(Some(dom::after(SHOWN_MS, Box::new(|| _ = el("toast").empty()))));
}

/// When room has run out, the message offers the ways out too.
pub fn tell_of(trouble: Trouble) {
    notify(trouble.word());
    if trouble == Trouble::Full {
        labels::add_buttons(
            &el("toast"),
            &[("export", "export"), ("shelf.make-room", "discard-many")],
        );
        TIMER.set(Some(dom::after(OFFERED_MS, Box::new(|| _ = el("toast").empty()))));
    }
}

pub fn withdraw() {
    el("toast").empty();
}

/// The same, for a message that has buttons.
pub fn withdraw_offer() {
    dom::find("#toast button").inspect(|_| withdraw());
}

/// The same, if it is this message.
pub fn withdraw_word(key: &str) {
    if el("toast").0.text_content().as_deref() == Some(word(key)) {
        withdraw();
    }
}

pub fn notify(key: &str) {
    show(word(key));
}
