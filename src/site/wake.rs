//! Keeps the screen on while a game moves with nobody touching it.

use crate::stage::dom;
use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Held until it is dropped. Where the browser refuses, it does nothing.
pub struct WakeLock(Option<Promise>);

impl WakeLock {
    pub fn new() -> Self {
        Self(request("screen").ok().inspect(|granted| dom::settle(granted, Box::new(drop))))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let release = |lock: Result<JsValue, JsValue>| {
            lock.map_or((), |it| it.unchecked_into::<Sentinel>().release())
        };
        self.0.iter().for_each(|granted| dom::settle(granted, Box::new(release)));
    }
}
