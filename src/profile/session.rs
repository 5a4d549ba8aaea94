//! One game being played, and how it reaches the shelf, the records and the history.

use super::{
    achievements::{self, Progress, Search},
    daily::{self, Attempt},
    history,
    records::{Outcome, Record, Remarks, beats},
    save::{Filing, Head, Saver, Slot, Status},
    shelf,
    store::Store,
};
use crate::engine::{date::Date, feat::Feat, replay::Replay, rules::ALL_STARS, run::Run};

/// This browser's number in the records' shares. It is not exported.
const DEVICE_KEY: &str = "device";
/// A longer break between two moves ends a sitting.
const SITTING_US: u64 = 3_600_000_000;
/// The most stars that a level or a match earns with help.
const HELPED_STARS: u8 = 2;

pub struct Session {
    pub run: Run,
    pub slot: Slot,
    pub status: Status,
    pub filing: Filing,
    /// The record as of the last save.
    pub record: Record,
    /// Time played that the record does not hold yet.
    pub uncounted_ms: u64,
    /// As of the last save; see [`Session::stars_earned`].
    pub stars: u8,
    /// What it has earned, until the player is told.
    earned: Vec<&'static Feat>,
    /// What it has shown of each feat, and whether that is still to be stored.
    shown: (Progress, bool),
    /// The result of a daily whose game is no longer kept to its end.
    recalled: Option<Outcome>,
    saver: Saver,
    /// Whether it was in progress when the shelf was last tidied for it.
    tidied_as: Option<bool>,
}

impl Session {
    /// `status` says when it starts and whether it is assisted or a daily.
    pub fn new(store: &mut Store, run: Run, slot: Slot, mut status: Status) -> Self {
        let record = Record::load(store, &run.setup);
        status.unranked |= !run.setup.board.is_empty()
            || run.setup.mode.sandbox
            || run.setup.has_friend()
            || slot == Slot::None;
        if !status.counted {
            status.best_before = record.best;
        }
        let (played_at, inherited) = (status.id, run.end().step());
        let filing =
            Filing { played_at, inherited, fair_race: slot == Slot::Race, ..Filing::default() };
        let (saver, recalled, tidied_as, earned) = Default::default();
        Self {
            run,
            slot,
            status,
            filing,
            record,
            uncounted_ms: 0,
            stars: 0,
            earned,
            shown: (Progress::default(), true),
            recalled,
            saver,
            tidied_as,
        }
    }

    pub fn resume(store: &mut Store, head: &Head, slot: Slot) -> Option<Self> {
        let Some(run) = head.resume(store) else {
            shelf::discard(store, head);
            store.trouble = Some("storage.damaged");
            return None;
        };
        if run.log().len() < head.entries() {
            store.trouble = Some("storage.past");
        }
        let session = Self::new(store, run, slot, head.status);
        Some(Self { saver: Saver::resuming(head), filing: head.filing, ..session })
    }

    /// Shows a result that only the daily's entry still knows.
    pub(super) fn recalling(self, outcome: Outcome) -> Self {
        Self { recalled: Some(outcome), ..self }
    }

    /// Whether its result is known, and the moves that led to it are not.
    pub fn is_recalled(&self) -> bool {
        self.recalled.is_some()
    }

    /// The key under which version 1 kept its slot's game.
    pub fn key(&self) -> String {
        self.slot.key(&self.run.setup)
    }

    pub fn date(&self) -> Option<Date> {
        (self.slot.is_daily() || self.status.day > 0).then_some(Date(self.status.day))
    }

    pub fn begun(&self) -> bool {
        self.run.end().step() > 0 || self.run.game().turns() > 0 || self.status.counted
    }

    /// Whether no move can follow.
    pub fn ended(&self) -> bool {
        self.run.game().ended() || self.is_recalled()
    }

    /// Whether a result is to be shown: the game has ended, or a win awaits the player's word.
    pub fn concluded(&self) -> bool {
        self.ended() || (self.run.game().won() && !self.status.gone_on)
    }

    pub fn outcome(&self) -> Outcome {
        self.recalled.unwrap_or_else(|| self.status.outcome(&self.run))
    }

    /// The whole game, unless it has outgrown its log.
    pub fn replay(&self) -> Option<Replay> {
        self.filing.replay(&self.run, self.status)
    }

    /// Whether it plays for the assisted best.
    pub fn counts_as_assisted(&self) -> bool {
        self.status.assisted && !self.status.unranked && !self.filing.fair_race
    }

    /// Whether it plays for the best, and so for medals.
    pub fn is_ranked(&self) -> bool {
        !self.status.assisted && !self.status.unranked
    }

    /// The best to show beside the score, this game included.
    pub fn best(&self) -> u64 {
        let (best, value) = (self.record.best_for(self.counts_as_assisted()), self.outcome().value);
        let counts = self.is_ranked() || self.counts_as_assisted();
        if counts && beats(&self.run.setup, value, best) { value } else { best }
    }

    pub fn is_record(&self) -> bool {
        self.is_ranked() && beats(&self.run.setup, self.outcome().value, self.status.best_before)
    }

    /// The stars to show. In a level, they are the ones that its map will show.
    pub fn stars_earned(&self) -> Option<u8> {
        Some(self.run.game().stars()?.min(self.most_stars()))
    }

    /// The most that a win can still earn, after any help.
    pub fn most_stars(&self) -> u8 {
        match self.status {
            _ if !self.run.setup.mode.is_starred() || self.slot == Slot::None => ALL_STARS,
            Status { unranked: true, .. } => 0,
            Status { assisted: true, .. } => HELPED_STARS,
            _ => ALL_STARS,
        }
    }

    /// Notes the time of a move, in microseconds since 1970.
    pub fn played_at(&mut self, time: u64) {
        let filing = &mut self.filing;
        filing.timely &= time < filing.played_at.saturating_add(SITTING_US);
        (filing.played_at, filing.order) = (time, filing.order.max(time));
    }

    pub fn take_earned(&mut self) -> Vec<&'static Feat> {
        std::mem::take(&mut self.earned)
    }

    /// Looks for feats in the latest action or tick.
    pub fn witness(&mut self) {
        self.shown.1 |= self.is_ranked() && self.shown.0.witness(&self.run);
    }

    /// Marks the game assisted for good. What it reached before still stands unassisted.
    pub fn assist(&mut self, store: &mut Store, today: Date) {
        if !self.status.assisted {
            self.archive(store, today);
        }
        (self.status.assisted, self.filing.fair_race) = (true, false);
    }

    /// The game sets no further record. A daily's attempt ends where it stands, and earns no day.
    pub fn unrank(&mut self, store: &mut Store, today: Date) {
        if !self.status.unranked {
            self.archive(store, today);
            self.enter_daily(
                store,
                Attempt { outcome: self.outcome(), finished: true, on_time: false },
            );
        }
        (self.status.assisted, self.status.unranked, self.filing.fair_race) = (true, true, false);
    }

    /// Whether [`Session::unrank`] would end a daily's attempt.
    pub fn risks_attempt(&self, store: &mut Store) -> bool {
        let attempt = |date| daily::attempt(store, date, self.run.setup.spec.id);
        self.date().map(attempt).is_some_and(|it| it.is_none_or(|it| !it.finished))
    }

    pub fn save(&mut self, store: &mut Store, today: Date) {
        let step = self.run.end().step();
        // What a retry took over from another game is not yet play of its own.
        let has_played = self.status.counted || step > self.filing.inherited;
        self.filing.inherited = self.filing.inherited.min(step);
        if has_played && !self.status.unranked && !self.is_recalled() {
            let day = self.status.day;
            self.filing.timely = today.0 <= day || (self.filing.timely && today.0 == day + 1);
            // First, or a first win would pass for one that an old record proves, and go untold.
            if std::mem::take(&mut self.shown.1) {
                self.enter_feats(store, Search::Nothing);
            }
            self.enter_record(store);
            let (outcome, finished) = (self.outcome(), self.ended());
            let on_time = self.filing.timely && (finished || outcome.won);
            self.enter_daily(store, Attempt { outcome, finished, on_time });
            if self.concluded() && self.is_ranked() {
                self.enter_feats(store, self.date().map_or(Search::Records, |_| Search::Dailies));
            }
        }
        self.shelve(store);
    }

    /// Saves the position alone, as when a game is opened.
    pub fn shelve(&mut self, store: &mut Store) {
        if self.slot == Slot::None || self.is_recalled() {
            return;
        }
        let in_progress = self.begun() && !self.ended();
        (self.status.in_progress, self.filing.imported) = (in_progress, false);
        if self.tidied_as.is_none() && !self.ended() {
            let latest = shelf::all(store).first().map_or(0, |head| head.filing.order);
            self.filing.order = self.filing.played_at.max(latest.saturating_add(1));
        }
        self.saver.save(store, &mut self.run, self.slot, self.status, self.filing);
        if self.tidied_as.replace(in_progress) != Some(in_progress) {
            shelf::tidy(store, self.status.id);
        }
    }

    pub fn archive(&mut self, store: &mut Store, today: Date) {
        self.save(store, today);
        self.keep_replay(store);
    }

    /// Keeps the replay, so that the statistics can show it.
    pub fn keep_replay(&self, store: &mut Store) {
        let outcome = self.outcome();
        let is_listed = self.record.listed().any(|listed| *listed == outcome);
        if is_listed
            && !self.status.unranked
            && !self.is_recalled()
            && let Some(replay) = self.replay()
        {
            history::keep(store, &outcome, &replay.encode());
        }
    }

    /// Reads first, so that what another tab has set is kept.
    fn enter_record(&mut self, store: &mut Store) {
        let (mut record, outcome) = (Record::load(store, &self.run.setup), self.outcome());
        let listed: Vec<Outcome> = record.listed().copied().collect();
        let played = !std::mem::replace(&mut self.status.counted, true);
        let won = outcome.won && !std::mem::replace(&mut self.status.counted_win, true);
        let totals = [played.into(), won.into(), std::mem::take(&mut self.uncounted_ms)];
        record.count(device(store, self.filing.played_at), totals);
        self.stars = self.stars_earned().unwrap_or(0);
        if !outcome.assisted || self.run.setup.mode.is_starred() {
            record.stars = record.stars.max(self.stars.into());
        }
        let race = self.filing.fair_race && outcome.assisted;
        record.enter_with(outcome, Remarks { unfinished: !self.ended() && !outcome.won, race });
        record.save(store);
        history::drop_unlisted(store, &listed, &record);
        self.record = record;
    }

    fn enter_feats(&mut self, store: &mut Store, search: Search) {
        self.earned.extend(achievements::update(store, &self.shown.0, search));
    }

    fn enter_daily(&self, store: &mut Store, attempt: Attempt) {
        if let Some(date) = self.date() {
            daily::enter(store, date, self.run.setup.spec.id, attempt);
        }
    }
}

/// A browser is numbered by the microsecond at which it first counted a game.
fn device(store: &mut Store, time: u64) -> u64 {
    store.get(DEVICE_KEY).and_then(|text| text.parse().ok()).unwrap_or_else(|| {
        store.set(DEVICE_KEY, &time.to_string());
        time
    })
}
