//! Checks a long recording in slices, so that the page can show how far it is.

use crate::{
    profile::recording::Check,
    site::bus::{Message, send},
    stage::dom::{self, el},
};
use gloo_timers::callback::Timeout;

/// The page gets a turn after this long.
const SLICE_MS: f64 = 25.0;

pub struct Checking {
    pub check: Check,
    /// Dropping it stops the check.
    next_slice: Option<Timeout>,
}

impl Checking {
    pub fn new(check: Check) -> Self {
        Self { check, next_slice: None }
    }

    /// Returns whether it is done. If not, [`Message::ContinueCheck`] follows.
    pub fn advance(&mut self) -> bool {
        let deadline = dom::now() + SLICE_MS;
        while (0..64).all(|_| self.check.advance()) {
            if dom::now() > deadline {
                el("checked").set_value(&dom::number_text(self.check.done().into()));
                self.next_slice = Some(dom::after(0, Box::new(|| send(Message::ContinueCheck))));
                return false;
            }
        }
        true
    }
}
