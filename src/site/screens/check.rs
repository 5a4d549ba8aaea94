//! Plays a recording through, to see that every move in it is legal.

use crate::{
    engine::{envelope::Fault, phrase::Phrase, replay::Replay, run::Run},
    games::SPECS,
    links::challenge::{Purpose, Recording},
    profile::{
        open::{self, Occasion},
        save::{Slot, Status},
        session::Session,
        store::Store,
    },
    site::bus::{Message, send},
    stage::dom::{self, el},
    table::{Ghost, Next, Rival},
};
use gloo_timers::callback::Timeout;

/// The page gets a turn after this long.
const SLICE_MS: f64 = 25.0;

pub struct Check {
    recording: Recording,
    run: Run,
    status: Status,
    occasion: Occasion,
    /// Dropping it stops the check.
    next_slice: Option<Timeout>,
}

impl Check {
    pub fn new(recording: Recording, occasion: Occasion) -> Result<Self, Phrase> {
        let replay = Replay::decode(&recording.code, SPECS)?;
        let status = Status { assisted: replay.assisted, ..Status::default() };
        Ok(Self { recording, run: Run::watching(replay)?, status, occasion, next_slice: None })
    }

    /// Returns whether it is done. If not, [`Message::ContinueCheck`] follows.
    pub fn advance(&mut self) -> bool {
        let deadline = dom::now() + SLICE_MS;
        while (0..64).all(|_| self.step()) {
            if dom::now() > deadline {
                let done = self.run.now().step() as f32 / self.run.end().step() as f32;
                el("checked").set_value(&dom::number_text(done.into()));
                self.next_slice = Some(dom::after(0, Box::new(|| send(Message::ContinueCheck))));
                return false;
            }
        }
        true
    }

    /// The replay to watch, or the race to play.
    pub fn finish(self, store: &mut Store) -> Result<Next, Phrase> {
        let Self { recording, run, status, occasion, .. } = self;
        if run.now() != run.end() {
            return Err(Fault::Altered.into());
        }
        let (session, ghost) = match recording.purpose {
            Purpose::Race => {
                (open::race(store, run.setup.clone(), occasion)?, Some(Ghost::new(run)))
            }
            _ => (Session::new(store, run, Slot::None, status), None),
        };
        Ok(Next { session, rival: Some(Rival { recording, ghost }) })
    }

    /// Notes whether its player went on after a win.
    fn step(&mut self) -> bool {
        let (won, stepped) = (self.run.game().won(), self.run.forward());
        self.status.gone_on |= won && stepped;
        stepped
    }
}
