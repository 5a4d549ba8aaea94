//! What each button does. Most name an action in `data-do`. One that carries values, such as a
//! game's id, has the action itself attached.

use crate::{
    stage::dom::{self, El},
    ui::action::UiAction,
};
use std::cell::RefCell;

thread_local! {
    static ATTACHED: RefCell<Vec<(El, UiAction)>> = const { RefCell::new(Vec::new()) };
}

/// Appends a button, and returns it.
pub fn add(parent: &El, text: &str, action: UiAction) -> El {
    let button = parent.add("button", "");
    attach(button.text(text), action);
    button
}

pub fn attach(element: &El, action: UiAction) {
    let is_kept = element.is("[data-do]");
    element.set("data-do", "");
    ATTACHED.with_borrow_mut(|attached| {
        // Those that have left the page make room before the list grows.
        if attached.len() == attached.capacity() {
            attached.retain(|(element, _)| element.0.is_connected());
            attached.reserve(attached.len());
        }
        attached.retain(|it| !is_kept || it.0 != *element);
        attached.push((element.clone(), action));
    });
}

pub fn action_of(button: &El) -> Option<UiAction> {
    UiAction::named(&button.get("data-do")).or_else(|| {
        ATTACHED.with_borrow(|attached| {
            attached.iter().rfind(|it| it.0 == *button).map(|it| it.1.clone())
        })
    })
}

/// The button on show, among those inside `scope`, that does this.
pub fn find(scope: &str, action: &UiAction) -> Option<El> {
    let buttons = dom::find_all(&format!("{scope} [data-do]:not([hidden])"));
    buttons.into_iter().find(|button| action_of(button).as_ref() == Some(action))
}
