//! The page's end of the line to the coach's worker. One question is out at a time.

use super::{App, dialogs::Dialog, with_app};
use crate::{
    engine::advice::{Answer, Question},
    stage::dom,
};
use js_sys::{Function, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};

#[derive(Clone, Copy, PartialEq)]
enum Asked {
    /// About this revision of the position.
    Advice(u32),
    Review,
}

#[derive(Default)]
pub struct Coach {
    worker: Option<Worker>,
    asked: Option<Asked>,
    /// For messages and for errors. They outlive each worker.
    handlers: Option<[Function; 2]>,
}

impl Coach {
    /// Stops the worker, and with it any answer that is on its way.
    pub fn dismiss(&mut self) {
        self.asked = None;
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }

    pub fn cancel_review(&mut self) {
        if self.asked == Some(Asked::Review) {
            self.dismiss();
        }
    }

    fn start(&mut self) -> Option<&Worker> {
        if self.worker.is_none() {
            let [on_message, on_error] = self.handlers.get_or_insert_with(|| {
                let on_message = dom::lasting(|event: MessageEvent| {
                    let bytes = event.data().unchecked_into::<Uint8Array>().to_vec();
                    with_app(|app| app.answered(Answer::decode(&bytes)));
                });
                let on_error = dom::lasting(|event: Event| {
                    // Left alone, it would be taken for a crash of the page.
                    event.prevent_default();
                    with_app(App::coach_failed);
                });
                [on_message, on_error]
            });
            let worker = Worker::new("coach.js").ok()?;
            worker.set_onmessage(Some(on_message));
            worker.set_onerror(Some(on_error));
            self.worker = Some(worker);
        }
        self.worker.as_ref()
    }
}

impl App {
    /// Asks the coach whatever the screen is waiting to know.
    pub(super) fn consult(&mut self) {
        let reviewing = matches!(self.dialog, Dialog::Review(None));
        let wanted = self.play.as_ref().is_some_and(|play| reviewing || play.wants_advice());
        if !wanted || self.coach.asked.is_some() {
            return;
        }
        let Some(worker) = self.coach.start().cloned() else { return self.coach_failed() };
        let ready = self.want_words("coach");
        let Some(play) = self.play.as_mut().filter(|_| ready) else { return };
        let run = &mut play.session.run;
        let question = match reviewing {
            true => run.replay(false).map(|replay| Question::Review { code: replay.encode() }),
            false => Question::about(run),
        };
        self.coach.asked =
            Some(if reviewing { Asked::Review } else { Asked::Advice(play.revision) });
        let message = question.map(|question| Uint8Array::from(&question.encode()[..]));
        if message.is_none_or(|message| worker.post_message(&message).is_err()) {
            self.coach_failed();
        }
    }

    fn answered(&mut self, answer: Option<Answer>) {
        if let Some(Answer::Progress(done)) = answer {
            return self.show_review_progress(done);
        }
        match (self.coach.asked.take(), answer, &mut self.play) {
            (Some(Asked::Advice(revision)), _, Some(play)) if revision != play.revision => {}
            (Some(Asked::Advice(_)), Some(Answer::Advice(advice)), Some(play)) => {
                play.take_advice(&mut self.profile, advice);
            }
            (Some(Asked::Review), Some(Answer::Review(review)), _) => {
                self.open_dialog(Dialog::Review(Some(review)));
            }
            (_, Some(Answer::Nothing), _) => self.give_up("coach-silent"),
            _ => self.coach_failed(),
        }
    }

    /// The next question starts a new worker.
    pub(super) fn coach_failed(&mut self) {
        self.coach.dismiss();
        self.give_up("error.coach");
    }

    fn give_up(&mut self, message: &str) {
        if matches!(self.dialog, Dialog::Review(_)) {
            self.close_dialog();
        }
        if let Some(play) = &mut self.play {
            play.do_without_coach(&mut self.profile);
        }
        self.notify(message);
    }
}
