//! Copying text that a sheet also shows.

use crate::stage::dom::{self, El};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

/// Says in `status` how it went. Where the browser refuses, `field` is selected for copying by hand.
pub fn copy(text: &str, field: El, status: El) {
    let done = move |copied: bool| {
        if !copied {
            field.focus();
            field.0.unchecked_ref::<HtmlInputElement>().select();
        }
        status.word(if copied { "share.copied" } else { "share.uncopied" });
    };
    // A page served over plain HTTP has no clipboard, and browsers inside apps refuse it.
    if !dom::supports("clipboard") {
        return done(false);
    }
    let written = dom::window().navigator().clipboard().write_text(text);
    dom::settle(&written, Box::new(move |it| done(it.is_ok())));
}
