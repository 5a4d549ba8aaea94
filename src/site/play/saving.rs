//! When the game on show is saved, and how it follows the same game in another tab.

use super::{Phase, Play, hud};
use crate::{
    engine::clock::TICKS_PER_SECOND,
    site::{
        Profile, browser,
        data::{
            records::Record,
            save::{self, Head},
            session::Session,
        },
    },
    stage::dom,
};

/// A longer silence between moves is a break, and is not counted as time played.
const LONGEST_THOUGHT_MS: f64 = 30_000.0;

/// How the game stood at the last save.
#[derive(Default)]
pub struct Saved {
    revision: u32,
    score: u64,
    ticks: u32,
    time_ms: f64,
    /// Whether its replay went into the history too.
    archived: bool,
}

impl Play {
    /// Time alone, and the coach's own play, are saved once a second, and whenever the game is
    /// paused or left.
    pub(super) fn save_if_due(&mut self, profile: &mut Profile) {
        let run = &self.session.run;
        let due = if self.is_piloted() {
            dom::now() >= self.saved.time_ms + 1000.0
        } else {
            !run.setup.mode.clocked
                || run.now().ticks >= self.saved.ticks.saturating_add(TICKS_PER_SECOND)
                || run.game().score() != self.saved.score
        };
        if due || self.concluded() {
            self.save_changes(profile);
        }
    }

    pub(super) fn save_changes(&mut self, profile: &mut Profile) {
        if self.revision != self.saved.revision {
            self.save(profile);
        }
    }

    pub(super) fn save(&mut self, profile: &mut Profile) {
        let (session, time_ms) = (&mut self.session, dom::now());
        let (game, ticks) = (session.run.game(), session.run.now().ticks);
        let ticks_played = u64::from(ticks.saturating_sub(self.saved.ticks));
        session.uncounted_ms += match session.run.setup.mode.clocked {
            _ if self.revision == 0 => 0,
            true => ticks_played * 1000 / u64::from(TICKS_PER_SECOND),
            false => (time_ms - self.saved.time_ms).min(LONGEST_THOUGHT_MS) as u64,
        };
        session.stars = self.display.view.facts(game).stars.unwrap_or(0);
        let archived = session.concluded();
        self.saved =
            Saved { revision: self.revision, score: game.score(), ticks, time_ms, archived };
        if archived {
            session.archive(&mut profile.store, browser::today());
        } else {
            session.save(&mut profile.store, browser::today());
        }
    }

    /// Follows this game if another tab has played on in it.
    pub(in crate::site) fn catch_up(&mut self, profile: &mut Profile) {
        let (store, session) = (&mut profile.store, &mut self.session);
        session.record = Record::load(store, &session.run.setup);
        let ours = |head: &Head| head.status.id == session.status.id;
        let keys = [session.key(), save::previous(&session.key())];
        if self.revision == self.saved.revision
            && let Some(head) = keys.iter().find_map(|key| Head::load(store, key).filter(ours))
            && !head.shows(&mut session.run, session.status)
            && let Some(newer) = Session::resume(store, &head, session.slot)
        {
            *session = newer;
            self.pilot.land();
            self.jumped();
            (self.saved.revision, self.saved.ticks) = (self.revision, self.session.run.now().ticks);
            if self.session.run.setup.mode.clocked {
                self.phase = Phase::Paused;
            }
        }
        self.refresh();
    }

    /// The game is already saved, and saving again could push aside another tab's.
    pub(in crate::site) fn close(&mut self, profile: &mut Profile) {
        if !self.saved.archived {
            self.session.keep_replay(&mut profile.store);
        }
        hud::clear();
    }
}
