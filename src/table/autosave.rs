//! When a game is saved.

use super::command::Now;
use crate::{
    engine::log::clock::TICKS_PER_SECOND,
    profile::{session::Session, store::Store},
};

/// A longer silence between moves is a break, and is not counted as time played.
const LONGEST_THOUGHT_MS: f64 = 30_000.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unsaved {
    Nothing,
    /// A change that can wait.
    Later,
    /// A change that is to be saved as soon as it has been drawn.
    Soon,
}

/// How the game stood at the last save.
pub(super) struct Autosave {
    pub unsaved: Unsaved,
    score: u64,
    ticks: u32,
    time_ms: f64,
}

impl Autosave {
    pub fn new(session: &Session, now: Now) -> Self {
        let (score, ticks) = (session.run.game().score(), session.run.now().ticks);
        Self { unsaved: Unsaved::Nothing, score, ticks, time_ms: now.frame_ms }
    }

    pub fn note_change(&mut self) {
        self.unsaved = self.unsaved.max(Unsaved::Later);
    }

    /// Every move is saved. Time alone, and the coach's own play, are saved once a second.
    pub fn is_due(&self, session: &Session, by_coach: bool, now: Now) -> bool {
        let run = &session.run;
        let has_news = if by_coach {
            now.frame_ms >= self.time_ms + 1000.0
        } else {
            !run.setup.mode.clocked
                || run.now().ticks >= self.ticks.saturating_add(TICKS_PER_SECOND)
                || run.now().ticks < self.ticks
                || run.game().score() != self.score
        };
        has_news || session.concluded()
    }

    pub fn save_changes(&mut self, session: &mut Session, store: &mut Store, now: Now) {
        if self.unsaved == Unsaved::Nothing {
            return;
        }
        let ticks = u64::from(session.run.now().ticks.saturating_sub(self.ticks));
        session.uncounted_ms += match session.run.setup.mode.clocked {
            true => ticks * 1000 / u64::from(TICKS_PER_SECOND),
            false => (now.frame_ms - self.time_ms).min(LONGEST_THOUGHT_MS) as u64,
        };
        session.played_at(now.unix_us);
        session.save(store, now.today);
        if session.concluded() {
            session.keep_replay(store);
        }
        *self = Self::new(session, now);
    }
}
