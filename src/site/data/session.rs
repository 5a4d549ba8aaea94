//! One game being played, and how it reaches the saves, the records and the history.

use super::{
    daily::{self, Attempt},
    history,
    records::{Outcome, Record, beats},
    save::{Head, Saver, Slot, Status},
    store::Store,
};
use crate::engine::{date::Date, run::Run};

pub struct Session {
    pub run: Run,
    pub slot: Slot,
    pub status: Status,
    /// The record as of the last save.
    pub record: Record,
    /// Time played that the record does not hold yet.
    pub uncounted_ms: u64,
    pub stars: u8,
    saver: Saver,
}

impl Session {
    /// `status` says when it starts and whether it is assisted or a daily.
    pub fn new(store: &mut Store, run: Run, slot: Slot, mut status: Status) -> Self {
        let record = Record::load(store, &run.setup);
        status.unranked |= !run.setup.board.is_empty() || slot == Slot::None;
        if !status.counted {
            status.best_before = record.best;
        }
        Self { run, slot, status, record, uncounted_ms: 0, stars: 0, saver: Saver::default() }
    }

    pub fn resume(store: &mut Store, head: &Head, slot: Slot) -> Option<Self> {
        let run = head.resume(store);
        match &run {
            None => store.trouble = Some("storage.damaged"),
            Some(run) if run.log().len() < head.entries() => store.trouble = Some("storage.past"),
            Some(_) => {}
        }
        Some(Self { saver: Saver::resuming(head), ..Self::new(store, run?, slot, head.status) })
    }

    pub fn key(&self) -> String {
        self.slot.key(&self.run.setup)
    }

    pub fn date(&self) -> Option<Date> {
        self.slot.is_daily().then_some(Date(self.status.day))
    }

    pub fn begun(&self) -> bool {
        self.run.end().step() > 0 || self.run.game().turns() > 0 || self.status.counted
    }

    /// Whether a result is to be shown: the game has ended, or a win awaits the player's word.
    pub fn concluded(&self) -> bool {
        let game = self.run.game();
        game.ended() || (game.won() && !self.status.gone_on)
    }

    pub fn outcome(&self) -> Outcome {
        let (game, Status { id, assisted, .. }) = (self.run.game(), self.status);
        let time = if game.won() { self.run.now().ticks.into() } else { 0 };
        let value = if self.run.setup.mode.against_time { time } else { game.score() };
        Outcome { id, value, won: game.won(), assisted }
    }

    /// The best to show beside the score, this game included.
    pub fn best(&self) -> u64 {
        let (best, value) = (self.record.best_for(self.status.assisted), self.outcome().value);
        if !self.status.unranked && beats(&self.run.setup, value, best) { value } else { best }
    }

    pub fn is_record(&self) -> bool {
        let Status { assisted, unranked, best_before, .. } = self.status;
        !assisted && !unranked && beats(&self.run.setup, self.outcome().value, best_before)
    }

    /// Marks the game assisted for good. What it reached before still stands unassisted.
    pub fn assist(&mut self, store: &mut Store, today: Date) {
        if !self.status.assisted {
            self.archive(store, today);
            self.status.assisted = true;
        }
    }

    /// The game sets no further record.
    pub fn unrank(&mut self, store: &mut Store, today: Date) {
        if !self.status.unranked {
            self.archive(store, today);
            self.enter_daily(store, today, true);
        }
        (self.status.assisted, self.status.unranked) = (true, true);
    }

    pub fn save(&mut self, store: &mut Store, today: Date) {
        if self.slot == Slot::None {
            return;
        }
        if self.begun() && !self.status.unranked {
            self.enter_record(store);
            self.enter_daily(store, today, self.run.game().ended());
        }
        self.status.in_progress = self.begun() && !self.run.game().ended();
        let key = self.key();
        self.saver.write(store, &key, &mut self.run, self.status);
    }

    pub fn archive(&mut self, store: &mut Store, today: Date) {
        self.save(store, today);
        self.keep_replay(store);
    }

    /// Keeps the replay, so that the statistics can show it.
    pub fn keep_replay(&self, store: &mut Store) {
        if self.status.counted
            && !self.status.unranked
            && let Some(replay) = self.run.replay(self.status.assisted)
        {
            history::keep(store, &self.outcome(), &replay.encode());
        }
    }

    /// Reads first, so that what another tab has set is kept.
    fn enter_record(&mut self, store: &mut Store) {
        let (mut record, outcome) = (Record::load(store, &self.run.setup), self.outcome());
        record.played += u64::from(!std::mem::replace(&mut self.status.counted, true));
        record.wins +=
            u64::from(outcome.won && !std::mem::replace(&mut self.status.counted_win, true));
        record.played_ms += std::mem::take(&mut self.uncounted_ms);
        if !outcome.assisted {
            record.stars = record.stars.max(self.stars.into());
        }
        record.enter(outcome);
        record.save(store);
        self.record = record;
    }

    fn enter_daily(&self, store: &mut Store, today: Date, finished: bool) {
        if let Some(date) = self.date() {
            let attempt = Attempt { outcome: self.outcome(), finished, on_time: date == today };
            daily::enter(store, date, self.run.setup.spec.id, attempt);
        }
    }
}
