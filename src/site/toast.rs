//! A passing message.

use crate::stage::{
    dom::{self, el},
    words::word,
};
use gloo_timers::callback::Timeout;
use std::cell::Cell;

const SHOWN_MS: u32 = 7000;

thread_local! {
    static TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
}

pub fn show(text: &str) {
    el("toast").text(text);
    TIMER.set(Some(dom::after(SHOWN_MS, Box::new(|| _ = el("toast").empty()))));
}

pub fn notify(key: &str) {
    show(word(key));
}
