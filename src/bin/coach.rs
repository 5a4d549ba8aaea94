//! The coach's Web Worker: each message is an encoded question, and gets its encoded answers.

use fivefold::{
    engine::coaching::{
        advice::{Answer, Question},
        service::CoachService,
    },
    games::{self, COACHES, SPECS},
};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    games::link_rules();
    let mut service = CoachService::new(SPECS, COACHES);
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let bytes = event.data().dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec());
        post(match Question::decode(&bytes.unwrap_or_default()) {
            Some(question) => service.answer(&question, &mut post),
            None => Answer::Nothing,
        });
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(answer: Answer) {
    // Posting fails only for what cannot be cloned, and bytes always can.
    let _ = scope().post_message(&Uint8Array::from(answer.encode().as_slice()));
}
