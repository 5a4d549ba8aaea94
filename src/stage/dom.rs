//! A small, chainable face on the page's elements. Text is only ever set as text.
//!
//! What throws here is a mismatch with `index.html`, which no input can cause.

use super::words::word;
use gloo_timers::callback::{Interval, Timeout};
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, Document, Event, EventTarget, FocusOptions, HtmlElement, Node, Window,
};

// web-sys reaches each of these by way of the global object, in several calls.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;

    /// Milliseconds on the clock that frames are stamped with.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    #[wasm_bindgen(js_namespace = document, js_name = getElementById)]
    fn element_by_id(id: &str) -> HtmlElement;
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// The browser prints the number, as Rust's own float printing is heavy.
pub fn number_text(number: f64) -> String {
    js_sys::JSON::stringify(&number.into()).map(String::from).unwrap_or_default()
}

/// A property of an object, unless it is missing or false.
pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}

/// Whether this browser's `navigator` has a feature.
pub fn supports(feature: &str) -> bool {
    property(&window().navigator(), feature).is_some()
}

/// A JavaScript function that lives as long as the page.
pub fn lasting<Argument: JsCast + 'static>(handler: fn(Argument)) -> js_sys::Function {
    // Every pointer to a one-argument handler shares this one closure type.
    fn erased(handler: Box<dyn Fn(JsValue)>) -> js_sys::Function {
        Closure::wrap(handler).into_js_value().unchecked_into()
    }
    erased(Box::new(move |value| handler(value.unchecked_into())))
}

/// Listens for as long as the page lives. The handler may prevent the default.
pub fn listen(target: &EventTarget, event: &str, handler: fn(Event)) {
    add_listener(target, event, handler, false);
}

/// The same, before any listener on the way to the event's own target.
pub fn listen_first(target: &EventTarget, event: &str, handler: fn(Event)) {
    add_listener(target, event, handler, true);
}

fn add_listener(target: &EventTarget, event: &str, handler: fn(Event), captures: bool) {
    let options = AddEventListenerOptions::new();
    options.set_capture(captures);
    options.set_passive(false);
    let handler = lasting(handler);
    let _ = target
        .add_event_listener_with_callback_and_add_event_listener_options(event, &handler, &options);
}

/// Calls `done` after a delay, unless the result is dropped first. It is boxed so that all callers
/// share one copy of the timer's code.
pub fn after(delay_ms: u32, done: Box<dyn FnOnce()>) -> Timeout {
    Timeout::new(delay_ms, done)
}

/// Calls `step` again and again, until the result is dropped.
pub fn every(period_ms: u32, step: fn()) -> Interval {
    Interval::new(period_ms, step)
}

/// Calls `done` when a promise settles.
pub fn settle(promise: &js_sys::Promise, done: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
    #[wasm_bindgen]
    extern "C" {
        type Thenable;
        #[wasm_bindgen(method)]
        fn then(this: &Thenable, fulfilled: &JsValue, rejected: &JsValue);
    }
    let waiting = std::rc::Rc::new(std::cell::Cell::new(Some(done)));
    let callback = |succeeded: bool| {
        let waiting = waiting.clone();
        let call = move |value| {
            waiting.take().map_or((), |done| done(if succeeded { Ok(value) } else { Err(value) }))
        };
        Closure::wrap(Box::new(call) as Box<dyn Fn(JsValue)>).into_js_value()
    };
    promise.unchecked_ref::<Thenable>().then(&callback(true), &callback(false));
}

#[derive(Clone, PartialEq)]
pub struct El(pub HtmlElement);

/// The element with this id in `index.html`.
pub fn el(id: &str) -> El {
    El(element_by_id(id))
}

/// The first element that matches a selector.
pub fn find(selector: &str) -> Option<El> {
    Some(El(document().query_selector(selector).ok()??.unchecked_into()))
}

pub fn find_all(selector: &str) -> Vec<El> {
    let Ok(nodes) = document().query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|n| Some(El(nodes.get(n)?.unchecked_into()))).collect()
}

pub fn focused() -> Option<El> {
    Some(El(document().active_element()?.unchecked_into()))
}

pub fn create(tag: &str) -> El {
    El(document().create_element(tag).unwrap_throw().unchecked_into())
}

/// The nearest element that matches a selector, from an event's target outwards.
pub fn target(event: &Event, selector: &str) -> Option<El> {
    let element = event.target()?.dyn_into::<web_sys::Element>().ok()?;
    Some(El(element.closest(selector).ok()??.unchecked_into()))
}

impl El {
    /// Appends a new child, and returns the child.
    pub fn add(&self, tag: &str, class: &str) -> El {
        let child = create(tag);
        if !class.is_empty() {
            child.set("class", class);
        }
        let _ = self.0.append_child(&child.0);
        child
    }

    /// Appends a button that does the action of this name.
    pub fn add_button(&self, text: &str, action: &str) -> El {
        let button = self.add("button", "");
        button.text(text).set("data-do", action);
        button
    }

    pub fn add_link(&self, text: &str, route: &str) -> El {
        let link = self.add("a", "button");
        link.text(text).set("href", &["#/", route].concat());
        link
    }

    pub fn add_svg(&self, tag: &str) -> El {
        let child = document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag);
        El(self.0.append_child(&child.unwrap_throw()).unwrap_throw().unchecked_into())
    }

    /// Appends the icon `#i-<name>` of `index.html`.
    pub fn add_icon(&self, name: &str) -> El {
        let icon = self.add_svg("svg");
        icon.set("aria-hidden", "true").add_svg("use").set("href", &["#i-", name].concat());
        icon
    }

    /// Sets the text of an element that holds nothing else.
    pub fn text(&self, text: &str) -> &Self {
        // Changing a text node is far cheaper than replacing it. A page translator may
        // have put an element in its place.
        match self.0.first_child().filter(|node| node.node_type() == Node::TEXT_NODE) {
            Some(node) if !text.is_empty() => node.set_node_value(Some(text)),
            _ => self.0.set_text_content(Some(text)),
        }
        self
    }

    pub fn word(&self, key: &str) -> &Self {
        self.text(word(key))
    }

    pub fn empty(&self) -> &Self {
        self.0.set_text_content(None);
        self
    }

    /// An attribute; empty if there is none.
    pub fn get(&self, name: &str) -> String {
        self.0.get_attribute(name).unwrap_or_default()
    }

    pub fn set(&self, name: &str, value: &str) -> &Self {
        let _ = self.0.set_attribute(name, value);
        self
    }

    pub fn set_state(&self, name: &str, on: bool) -> &Self {
        self.set(name, if on { "true" } else { "false" })
    }

    pub fn toggle(&self, name: &str, present: bool) -> &Self {
        let _ = self.0.toggle_attribute_with_force(name, present);
        self
    }

    pub fn show(&self, shown: bool) -> &Self {
        self.toggle("hidden", !shown)
    }

    /// Sets a number for the style sheet to use, such as `--columns`.
    pub fn style(&self, name: &str, number: f32) -> &Self {
        let _ = self.0.style().set_property(name, &number_text(number.into()));
        self
    }

    /// The value of an input or a select.
    pub fn value(&self) -> String {
        let value = js_sys::Reflect::get(&self.0, &"value".into());
        value.ok().and_then(|value| value.as_string()).unwrap_or_default()
    }

    pub fn set_value(&self, value: &str) -> &Self {
        let _ = js_sys::Reflect::set(&self.0, &"value".into(), &value.into());
        self
    }

    pub fn is(&self, selector: &str) -> bool {
        self.0.matches(selector).unwrap_or(false)
    }

    pub fn focus(&self) {
        let _ = self.0.focus();
    }

    /// Without scrolling to it, which would also lay out the page at once.
    pub fn focus_in_place(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = self.0.focus_with_options(&options);
    }

    /// Left, top, width and height, in CSS pixels.
    pub fn area(&self) -> [f32; 4] {
        let rect = self.0.get_bounding_client_rect();
        [rect.x() as f32, rect.y() as f32, rect.width() as f32, rect.height() as f32]
    }
}
