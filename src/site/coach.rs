//! The page's end of the line to the coach's worker. One question is out at a time.

use super::bus::{Message, send};
use crate::{engine::coaching::advice::Question, stage::dom, ui::inquiry::Asked};
use gloo_timers::callback::Timeout;
use js_sys::{Function, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};

/// How long a new worker has to download itself and say anything, on a slow phone network.
const FIRST_ANSWER_MS: u32 = 30_000;

pub struct CoachWorker {
    pub asked: Option<Asked>,
    worker: Option<Worker>,
    has_answered: bool,
    deadline: Option<Timeout>,
    on_message: Function,
    on_error: Function,
}

impl CoachWorker {
    pub fn new() -> Self {
        let on_message = dom::lasting(|event: MessageEvent| {
            send(Message::Coach(Some(event.data().unchecked_into::<Uint8Array>().to_vec())));
        });
        let on_error = dom::lasting(|event: Event| {
            // Left alone, it would be taken for a crash of the page.
            event.prevent_default();
            send(Message::Coach(None));
        });
        Self {
            asked: None,
            worker: None,
            has_answered: false,
            deadline: None,
            on_message,
            on_error,
        }
    }

    /// Has the worker loaded, if it is not yet.
    pub fn summon(&mut self) {
        if self.worker.is_none() {
            self.worker = Worker::new(&super::hosting::file("coach.js")).ok().inspect(|worker| {
                worker.set_onmessage(Some(&self.on_message));
                worker.set_onerror(Some(&self.on_error));
            });
        }
    }

    /// The answer, or the failure, comes as [`Message::Coach`].
    pub fn ask(&mut self, asked: Asked, question: Option<Question>) {
        self.asked = Some(asked);
        self.deadline = (!self.has_answered)
            .then(|| dom::after(FIRST_ANSWER_MS, Box::new(|| send(Message::Coach(None)))));
        let post = |(worker, question): (&Worker, Question)| {
            worker.post_message(&Uint8Array::from(&question.encode()[..])).ok()
        };
        if self.worker.as_ref().zip(question).and_then(post).is_none() {
            send(Message::Coach(None));
        }
    }

    pub fn note_answer(&mut self) {
        (self.has_answered, self.deadline) = (true, None);
    }

    /// Stops the worker, and with it any answer that is on its way.
    pub fn dismiss(&mut self) {
        (self.asked, self.has_answered, self.deadline) = (None, false, None);
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}
