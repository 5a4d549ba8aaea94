//! Carries what happens in the browser to the app, one message at a time.

use super::downloads::File;
use crate::stage::dom::El;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

pub enum Message {
    Key(KeyboardEvent),
    Pointer(PointerEvent),
    TouchMove(Event),
    Click(MouseEvent),
    ContextMenu(Event),
    /// The value of an input or a select has changed.
    Edited(El),
    SheetDismissed,
    GamepadsChanged,
    PollGamepads,
    /// The address, or the place in the history, has changed.
    Traversed,
    /// The window has lost the focus, or the page is hidden.
    Away,
    Returned,
    /// Another tab has stored something, or another day has begun.
    Outdated,
    Resized,
    /// The theme, the motion or the language may have changed.
    Restyle,
    /// With its time.
    Frame(f64),
    ContinueCheck,
    /// Something has happened on the board of the maker of levels.
    Easel(Event),
    /// The next frame of a clip is due.
    ClipFrame,
    /// With whether it has arrived.
    Downloaded(File, bool),
    LoadAhead,
    Chores,
    /// The player has left the board alone for a while.
    Idle,
    /// The network is back.
    Online,
    /// What is printed on this keyboard's keys, as a `KeyboardLayoutMap`.
    Layout(JsValue),
    /// An encoded answer; `None` if the coach has failed.
    Coach(Option<Vec<u8>>),
    /// The text of the file that was chosen.
    File(String),
}

type Handler = Box<dyn FnMut(Message)>;

thread_local! {
    static HANDLER: Cell<Option<Handler>> = const { Cell::new(None) };
    static WAITING: RefCell<Vec<Message>> = const { RefCell::new(Vec::new()) };
}

pub fn serve(handler: Handler) {
    HANDLER.set(Some(handler));
}

/// A message that the handler itself sets off waits until the handler is done.
pub fn send(message: Message) {
    WAITING.with_borrow_mut(|waiting| waiting.insert(0, message));
    if let Some(mut handler) = HANDLER.take() {
        while let Some(message) = WAITING.with_borrow_mut(Vec::pop) {
            handler(message);
        }
        HANDLER.set(Some(handler));
    }
}
