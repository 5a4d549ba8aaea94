//! One game being played, and how it reaches the shelf, the records and the history.

use super::{
    achievements::{self, Progress, Search},
    answers::{self, FirstTry},
    attempt::{Attempt, Counted, Fate, Help, Purpose, Worth},
    daily::{self, DailyResult},
    device, history,
    outcome::{Outcome, beats},
    records::{Record, Remarks},
    save::{Filing, Head, Saver, challenger_key},
    shelf,
    store::{Store, Trouble},
    workshop,
};
use crate::games;
use crate::{
    engine::{
        date::Date,
        game::feat::Feat,
        log::{replay::Replay, run::Run},
    },
    links::challenge::Recording,
};

/// A longer break between two moves ends a sitting.
const SITTING_US: u64 = 3_600_000_000;

/// What the player stands to lose by leaving a game, or by handing it to the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// It is the try at a daily that counts.
    Daily,
    /// It is the try at a friend's challenge that counts.
    Answer,
    /// It could still set a best.
    Record,
}

pub struct Session {
    pub run: Run,
    pub attempt: Attempt,
    pub filing: Filing,
    /// The link that it is played against, or that is being watched.
    pub challenger: Option<Recording>,
    /// In a replay of the player's own game: the attempt that it shows.
    pub owner: Option<Attempt>,
    /// The player's own marks on the board.
    pub notes: Vec<u8>,
    /// The record as of the last save.
    pub record: Record,
    /// Time played that the record does not hold yet.
    pub uncounted_ms: u64,
    /// The feats that it has earned, until the player is told.
    earned: Vec<&'static Feat>,
    /// What it has shown of each feat, and whether that is still to be stored.
    shown: (Progress, bool),
    /// The result of a first try that can no longer be played.
    recalled: Option<Outcome>,
    saver: Saver,
}

impl Session {
    /// Whatever `run` already holds is not play of this game's own.
    pub fn new(store: &mut Store, run: Run, attempt: Attempt) -> Self {
        let record = Record::load(store, &run.setup);
        Self {
            attempt: Attempt { inherited: run.end().step(), best_before: record.best, ..attempt },
            run,
            filing: Filing::default(),
            challenger: None,
            owner: None,
            notes: Vec::new(),
            record,
            uncounted_ms: 0,
            earned: Vec::new(),
            shown: (Progress::default(), true),
            recalled: None,
            saver: Saver::default(),
        }
    }

    /// A game to look at.
    pub fn viewing(store: &mut Store, run: Run) -> Self {
        Self::new(store, run, Attempt::new(0, Purpose::Viewing, Help::None))
    }

    pub(super) fn resume(store: &mut Store, head: Head) -> Option<Self> {
        // Without its rules, a sound save would pass for a damaged one.
        games::part_of(head.setup.spec)?;
        let Some(run) = head.resume(store) else {
            shelf::remove(store, &head);
            store.trouble = Some(Trouble::DamagedGame);
            return None;
        };
        if run.log().len() < head.entries() {
            store.trouble = Some(Trouble::DamagedPast);
        }
        let (fresh, mut attempt) = (Self::new(store, run, head.attempt), head.attempt);
        if attempt.counted == Counted::Nothing {
            attempt.best_before = fresh.record.best;
        }
        Some(Self {
            attempt,
            saver: Saver::resuming(&head),
            challenger: shelf::challenger(store, attempt.id),
            filing: head.filing,
            notes: head.notes,
            ..fresh
        })
    }

    pub fn against(self, challenger: Recording) -> Self {
        Self { challenger: Some(challenger), ..self }
    }

    /// The same game as another tab has saved it since, if one has.
    pub fn newer(&mut self, store: &mut Store) -> Option<Self> {
        let head = shelf::find(store, self.attempt.id).filter(|_| self.is_saved())?;
        let attempt = Attempt { fate: self.attempt.fate, ..head.attempt };
        let is_same =
            attempt == self.attempt && head.notes == self.notes && head.shows(&mut self.run);
        if is_same { None } else { Self::resume(store, head) }
    }

    /// Shows a result that can no longer change, whatever its run says.
    pub(super) fn recalling(self, outcome: Outcome) -> Self {
        Self { recalled: Some(outcome), ..self }
    }

    pub fn is_recalled(&self) -> bool {
        self.recalled.is_some()
    }

    /// Whether it has a place on the shelf.
    pub fn is_saved(&self) -> bool {
        self.attempt.purpose != Purpose::Viewing && !self.is_recalled()
    }

    pub fn date(&self) -> Option<Date> {
        self.attempt.purpose.date()
    }

    pub fn begun(&self) -> bool {
        let has_moves = self.run.end().step() > 0 || self.run.game().turns() > 0;
        has_moves || self.attempt.counted != Counted::Nothing || !self.notes.is_empty()
    }

    /// Whether no move can follow.
    pub fn ended(&self) -> bool {
        self.run.game().ended() || self.is_recalled()
    }

    /// Whether a result is to be shown: the game has ended, or a win awaits the player's word.
    pub fn concluded(&self) -> bool {
        self.ended() || (self.run.game().won() && !self.attempt.plays_on)
    }

    pub fn worth(&self) -> Worth {
        self.attempt.worth(&self.run.setup)
    }

    pub fn outcome(&self) -> Outcome {
        self.recalled.unwrap_or_else(|| self.attempt.outcome(&self.run))
    }

    /// The whole game, unless it has outgrown its log.
    pub fn replay(&self) -> Option<Replay> {
        self.run.replay(self.attempt.is_helped())
    }

    /// The best to show beside the score, this game included.
    pub fn best(&self) -> u64 {
        let (setup, worth) = (&self.run.setup, self.worth());
        let (best, bid) =
            (self.record.best_for(worth == Worth::Assisted), self.outcome().bid(setup));
        let counts = matches!(worth, Worth::Ranked | Worth::Assisted);
        if counts && beats(setup, bid, best) { bid } else { best }
    }

    pub fn beats_best(&self) -> bool {
        let setup = &self.run.setup;
        self.worth() == Worth::Ranked
            && beats(setup, self.outcome().bid(setup), self.attempt.best_before)
    }

    /// The stars to show. In a level, they are the ones that its map will show.
    pub fn stars_earned(&self) -> Option<u8> {
        Some(self.run.game().stars()?.min(self.attempt.most_stars(&self.run.setup)))
    }

    pub fn stake(&self, store: &mut Store) -> Option<Stake> {
        if self.ended() || !self.is_saved() || self.attempt.help == Help::Autoplayed {
            return None;
        }
        let result = self.date().map(|date| daily::result(store, date, self.run.setup.spec));
        let is_open_to_it = |it: DailyResult| it.outcome.id == self.attempt.id && !it.outcome.won;
        if result.is_some_and(|result| result.is_none_or(is_open_to_it)) {
            Some(Stake::Daily)
        } else if self.answered().is_some() && self.earlier_try(store).is_none() {
            Some(Stake::Answer)
        } else {
            self.could_set_record().then_some(Stake::Record)
        }
    }

    pub fn could_set_record(&self) -> bool {
        self.worth() == Worth::Ranked && self.begun() && !self.ended()
    }

    /// The friend's challenge that it answers.
    fn answered(&self) -> Option<&Recording> {
        self.challenger.as_ref().filter(|_| matches!(self.attempt.purpose, Purpose::Answer(_)))
    }

    /// The try at a friend's challenge that counts in place of this game as it stands.
    pub fn earlier_try(&self, store: &Store) -> Option<FirstTry> {
        let is_live = self.is_saved() && self.attempt.help != Help::Autoplayed;
        answers::first_try(store, &self.run.setup, self.answered()?)
            .filter(|first| first.id != self.attempt.id || !is_live)
    }

    /// Notes the time of a move, in microseconds since 1970.
    pub fn played_at(&mut self, time: u64) {
        self.attempt.timely &= time < self.attempt.played_at.saturating_add(SITTING_US);
        self.attempt.played_at = time;
    }

    pub fn take_earned(&mut self) -> Vec<&'static Feat> {
        std::mem::take(&mut self.earned)
    }

    /// Looks for feats in the latest action or tick.
    pub fn witness(&mut self) {
        self.shown.1 |= self.worth() == Worth::Ranked && self.shown.0.witness(&self.run);
    }

    /// What it reached before stands as it was earned. Autoplay also ends a first try there.
    pub fn take_help(&mut self, help: Help, store: &mut Store, today: Date) {
        if help <= self.attempt.help {
            return;
        }
        self.save(store, today);
        self.keep_replay(store);
        if help == Help::Autoplayed && self.is_saved() {
            self.begin_answer(store);
            let outcome = self.outcome();
            self.enter_daily(store, DailyResult { outcome, finished: true, on_time: false });
        }
        self.attempt.help = help;
    }

    pub fn save(&mut self, store: &mut Store, today: Date) {
        let step = self.run.end().step();
        let has_played = self.attempt.counted != Counted::Nothing || step > self.attempt.inherited;
        self.attempt.inherited = self.attempt.inherited.min(step);
        if has_played && self.is_saved() && self.attempt.help != Help::Autoplayed {
            self.begin_answer(store);
            match self.worth() {
                Worth::Nothing => {}
                Worth::MadeStars => self.enter_made(store, 0),
                Worth::MadeBest => self.enter_made(store, self.outcome().value),
                Worth::Raced | Worth::Assisted | Worth::Ranked => self.enter_results(store, today),
            }
        }
        self.shelve(store);
    }

    /// Saves the position alone, as when a game is opened.
    pub fn shelve(&mut self, store: &mut Store) {
        let fate = match (self.ended(), self.begun()) {
            (true, _) => Fate::Finished,
            (false, true) => Fate::InProgress,
            (false, false) => Fate::Dealt,
        };
        self.shelve_as(fate, store);
    }

    /// For Restart and New game. It is in progress again once it is next opened.
    pub fn give_up(&mut self, store: &mut Store) {
        // A friend may yet send their move.
        if self.attempt.fate == Fate::InProgress && !self.run.setup.is_by_links() {
            self.shelve_as(Fate::GivenUp, store);
        }
    }

    fn shelve_as(&mut self, fate: Fate, store: &mut Store) {
        if !self.is_saved() {
            return;
        }
        let (id, stored) = (self.attempt.id, shelf::find(store, self.attempt.id));
        // Looking at a result is not playing.
        if stored.as_ref().is_none_or(|stored| stored.attempt.fate != Fate::Finished) {
            self.filing.order = shelf::front(store, id, self.attempt.played_at);
        }
        (self.attempt.fate, self.filing.imported) = (fate, false);
        let mut head =
            Head::new(self.run.setup.clone(), self.attempt, self.filing, self.notes.clone());
        let is_new = stored.is_none();
        self.saver.save(store, &mut self.run, &mut head, stored);
        if is_new {
            self.save_challenger(store);
        }
        shelf::file(store, &head);
        history::make_room(store);
    }

    pub(super) fn save_challenger(&self, store: &mut Store) {
        if let Some(challenger) = &self.challenger {
            store.set(&challenger_key(self.attempt.id), &challenger.route());
        }
    }

    /// Keeps the replay, so that the statistics can show it and a friend can be sent it.
    pub fn keep_replay(&self, store: &mut Store) {
        if !self.is_saved() || self.attempt.help == Help::Autoplayed {
            return;
        }
        let (outcome, code) = (self.outcome(), || self.replay().map(|replay| replay.encode()));
        answers::follow(store, self.attempt.id, code);
        if self.record.listed().any(|listed| *listed == outcome)
            && let Some(code) = code()
        {
            history::keep(store, &outcome, &code);
        }
        history::make_room(store);
    }

    fn begin_answer(&self, store: &mut Store) {
        if let Some(challenger) = self.answered()
            && answers::first_try(store, &self.run.setup, challenger).is_none()
            && let Some(replay) = self.replay()
        {
            let first = FirstTry { id: self.attempt.id, code: replay.encode() };
            answers::begin(store, &self.run.setup, challenger, first);
        }
    }

    fn enter_made(&self, store: &mut Store, best: u64) {
        if self.run.game().won() {
            let stars = self.stars_earned().unwrap_or(0);
            workshop::note_win(store, &self.run.setup, best, stars, self.attempt.played_at);
        }
    }

    fn enter_results(&mut self, store: &mut Store, today: Date) {
        let Date(day) = self.date().unwrap_or_default();
        self.attempt.timely = today.0 <= day || (self.attempt.timely && today.0 == day + 1);
        // First, or a first win would pass for one that an old record proves, and go untold.
        if std::mem::take(&mut self.shown.1) {
            self.enter_feats(store, Search::Nothing);
        }
        self.enter_record(store);
        let (outcome, finished) = (self.outcome(), self.ended());
        let on_time = self.attempt.timely && (finished || outcome.won);
        self.enter_daily(store, DailyResult { outcome, finished, on_time });
        if self.concluded() && self.worth() == Worth::Ranked {
            self.enter_feats(store, self.date().map_or(Search::Records, |_| Search::Dailies));
        }
        if outcome.won && self.run.setup.mode.has_levels() {
            shelf::drop_given_up(store, &self.run.setup);
        }
    }

    /// Reads first, so that what another tab has set is kept.
    fn enter_record(&mut self, store: &mut Store) {
        let (mut record, outcome) = (Record::load(store, &self.run.setup), self.outcome());
        let (listed, attempt) = (Vec::from_iter(record.listed().copied()), self.attempt);
        // A copy is the same attempt, which is played once and won at most once.
        let is_new = attempt.counted == Counted::Nothing && attempt.copy_of.is_none();
        let is_first_win = outcome.won
            && attempt.counted != Counted::Won
            && !attempt.plays_on
            && (attempt.copy_of.is_none() || record.awaits_win(attempt.original()));
        self.attempt.counted =
            attempt.counted.max(if outcome.won { Counted::Won } else { Counted::Played });
        let totals = [is_new.into(), is_first_win.into(), std::mem::take(&mut self.uncounted_ms)];
        record.count(device::number(store, attempt.played_at), totals);
        if !outcome.assisted || self.run.setup.mode.is_starred() {
            record.stars = record.stars.max(self.stars_earned().unwrap_or(0).into());
        }
        let (unfinished, race) = (!self.ended() && !outcome.won, self.worth() == Worth::Raced);
        record.enter(outcome, Remarks { unfinished, race, copy_of: attempt.copy_of });
        record.save(store);
        history::drop_unlisted(store, &listed, &record);
        self.record = record;
    }

    fn enter_feats(&mut self, store: &mut Store, search: Search) {
        self.earned.extend(achievements::update(store, &self.shown.0, search));
    }

    fn enter_daily(&self, store: &mut Store, result: DailyResult) {
        if let Some(date) = self.date() {
            daily::enter(store, date, self.run.setup.spec, result);
        }
    }
}
