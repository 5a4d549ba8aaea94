//! Working the page's own controls with a gamepad.

use crate::{
    stage::dom::{self, El},
    ui::pads::{DOWN, LEFT, RIGHT},
};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use web_sys::Event;

pub const CONTROLS: &str = "a[href], button, select, summary, input:not([type=file])";

/// Once the present message is done with, or the app would hear of it too late to stop a link.
pub fn click(control: El) {
    dom::settle(&Promise::resolve(&JsValue::NULL), Box::new(move |_| control.0.click()));
}

/// Left and right adjust a slider or a list. Otherwise each direction moves the focus.
pub fn move_in_menu(button: u8) {
    let (step, focused) = (if matches!(button, DOWN | RIGHT) { 1 } else { -1 }, dom::focused());
    dom::el("root").toggle("data-gamepad", true);
    if let Some(control) =
        focused.as_ref().filter(|it| button >= LEFT && it.is("select, [type=range]"))
    {
        return adjust(control, step);
    }
    let in_dialog = dom::el("dialog").is("[open]");
    let mut controls = dom::find_all(CONTROLS);
    controls.retain(|it| it.area()[2] > 0.0 && it.is("dialog *") == in_dialog);
    controls.retain(|it| !it.is("details:not([open]) > div *, [data-button], #rules *"));
    let at = controls.iter().position(|control| Some(control) == focused.as_ref());
    let main = controls.iter().position(|control| control.is(".primary")).unwrap_or(0);
    let next =
        at.map_or(main, |at| (at + controls.len()).wrapping_add_signed(step) % controls.len());
    controls.get(next).inspect(|control| control.focus());
}

fn adjust(control: &El, step: isize) {
    let number = |text: String| text.parse::<u64>().unwrap_or(0);
    let (value, highest) =
        (number(control.value()), number(control.get("max") + &control.get("data-max")));
    let value = value.saturating_add_signed(step as i64 * (highest / 20).max(1) as i64);
    control.set_value(&value.min(highest).to_string());
    if let Ok(event) = Event::new("input") {
        event.init_event_with_bubbles("input", true);
        let _ = control.0.dispatch_event(&event);
    }
}
