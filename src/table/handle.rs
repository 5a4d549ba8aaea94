//! What each command does.

use super::{
    autosave::{Autosave, Unsaved},
    command::{Command, Now},
    comparison::Comparison,
    exhibit::{Exhibit, Role},
    state::{Driver, Hint, Phase, Shown, Table},
    summary::EarlierTry,
};
use crate::{
    engine::{
        coaching::advice::Advice,
        game::{mode::Kind, seat::Bout},
        log::{
            clock::Clock,
            run::{Moment, Run},
        },
    },
    profile::{
        attempt::{Attempt, Help, Worth},
        daily,
        records::Record,
        session::Session,
        store::Store,
        turns,
    },
    stage::{
        sound,
        view::Cues,
        words::{say, word},
    },
};
use std::mem::discriminant;

impl Table {
    /// Does nothing with a command that it does not [offer](Table::offers).
    pub fn handle(&mut self, command: Command, store: &mut Store, now: Now) -> Cues {
        if !self.offers(&command) {
            return Cues::default();
        }
        let (phase, revision, had_frames) = (self.phase(), self.revision, self.wants_frame());
        let rival = |table: &Table| (table.is_computer_loading(), table.misses_computer());
        let rival_before = rival(self);
        self.cues.repaint =
            !matches!(command, Command::Frame | Command::ComputerMove(..) | Command::DoChores);
        if !matches!(
            command,
            Command::Input(_) | Command::Frame | Command::Advice(..) | Command::ComputerMove(..)
        ) {
            self.do_chores(store, now);
        }
        self.obey(command, store, now);
        if !had_frames {
            self.frame_ms = now.frame_ms;
        }
        self.cues.repaint |=
            discriminant(&phase) != discriminant(&self.phase()) || rival_before != rival(self);
        if revision != self.revision {
            self.move_ghost();
            self.read_gauges();
            if revision == 0 && matches!(self.driver, Driver::Replay(_)) {
                self.note_watched(store);
            }
        }
        self.settle(store, now);
        std::mem::take(&mut self.cues)
    }

    /// To have seen somebody else play a daily is to know its deal.
    pub(super) fn note_watched(&self, store: &mut Store) {
        if self.session.owner.is_none() {
            daily::note_known(store, self.setup());
        }
    }

    /// Puts a run on the table for study, as it stands.
    pub(super) fn show(&mut self, run: Run, exhibit: Exhibit, now: Now) {
        let (role, ticks) = (exhibit.role, run.end().ticks - run.now().ticks);
        self.session.attempt.plays_on = run.game().won() && !run.game().ended();
        (self.session.run, self.held) = (run, Vec::new());
        (self.driver, self.phase) = (Driver::Study(exhibit), Phase::Paused);
        self.frame_ms = now.frame_ms;
        self.jumped();
        match role {
            Role::Look => {}
            Role::Try | Role::Explore => self.hand_to_player(None),
            Role::Watch => {
                self.phase = Phase::Playing;
                self.pace.play_out(ticks);
            }
        }
    }

    fn obey(&mut self, command: Command, store: &mut Store, now: Now) {
        match command {
            Command::Input(input) => self.input(input, store, now),
            Command::Frame => self.frame(now.frame_ms),
            Command::Start => self.start(),
            Command::Pause => {
                self.pause();
                (self.phase, self.hint) = (Phase::Paused, None);
            }
            Command::LookAway => {
                self.pause();
                self.autosave.save_changes(&mut self.session, store, now);
                self.session.keep_replay(store);
            }
            Command::DoChores => {}
            Command::CatchUp => self.catch_up(store, now),
            Command::Undo => self.undo(store, now),
            Command::Rescue => {
                self.undo(store, now);
                while self.session.run.game().is_lost() && self.session.run.undo() {}
            }
            Command::Redo => {
                self.hand_to_player(None);
                if self.session.run.redo() {
                    self.gauges.forget();
                    self.react();
                    self.lift_past_keys();
                }
            }
            Command::KeepGoing => {
                self.session.attempt.plays_on = true;
                self.changed();
                self.count_in();
            }
            Command::Hint => {
                self.pause();
                // The hint holds the clock now, with the board in view.
                self.phase = if self.phase == Phase::Paused { Phase::Playing } else { self.phase };
                self.hint = Some(Hint::Wanted);
            }
            Command::Compare => self.comparison = Some(Comparison::default()),
            Command::Autoplay if self.is_autoplaying() => self.count_in(),
            Command::Autoplay => {
                self.phase = Phase::Playing;
                self.let_go();
                self.rouse_computer();
                (self.driver, self.hint) = (Driver::Coach(Vec::new()), None);
            }
            Command::Advice(_, advice) => self.take_advice(advice, store, now),
            Command::NoAdvice => {
                (self.hint, self.comparison) = (None, None);
                self.pause();
            }
            Command::ComputerMove(stamp, advice) => self.hear_computer(stamp, advice),
            Command::RetryRival => self.rouse_computer(),
            Command::Speed => self.pace.next_speed(),
            Command::Seek(step) => self.seek(step),
            Command::StepBack => self.step_back(),
            Command::StepForward => self.step_forward(),
        }
    }

    fn do_chores(&mut self, store: &mut Store, now: Now) {
        if std::mem::take(&mut self.is_new) {
            self.session.shelve(store);
            self.cues.repaint |= self.gauges.compare_with_best(&*self.view, &self.session, store);
        }
        if self.autosave.unsaved == Unsaved::Soon {
            self.autosave.save_changes(&mut self.session, store, now);
        }
    }

    /// Does what any change calls for.
    fn settle(&mut self, store: &mut Store, now: Now) {
        let clock = self.clock.take().unwrap_or(Clock::starting(now.frame_ms));
        self.clock = self.clock_runs().then_some(clock);
        if self.session.is_saved() && self.view.notes() != self.session.notes {
            self.session.notes = self.view.notes();
            self.autosave.note_change();
        }
        let by_coach = self.is_autoplaying();
        if self.autosave.unsaved == Unsaved::Later
            && (!self.wants_frame() || self.autosave.is_due(&self.session, by_coach, now))
        {
            self.autosave.unsaved = Unsaved::Soon;
        }
        // A result tells of the records that it has just set.
        if self.session.concluded() && self.autosave.unsaved == Unsaved::Soon {
            self.do_chores(store, now);
        }
        let is_game = matches!(self.driver, Driver::Player | Driver::Coach(_));
        if is_game && self.phase() == Phase::Concluded(Shown::NotYet) && !self.facts().lagging {
            (self.phase, self.driver) = (Phase::Concluded(Shown::At(now.frame_ms)), Driver::Player);
            self.cues.play(if self.is_triumph() { sound::WIN } else { sound::OVER });
        }
    }

    /// Whether its result is something to celebrate.
    pub fn is_triumph(&self) -> bool {
        let session = &self.session;
        if session.attempt.help == Help::Autoplayed {
            return false;
        }
        let won = session.outcome().won && !session.attempt.plays_on;
        let medal = self.medals.and_then(|medals| medals.earned(session.outcome().value));
        let earned = session.worth() == Worth::Ranked && medal.is_some();
        // Between friends at one device, somebody here has won.
        let leader = self.bout().and_then(Bout::leader);
        let won = self
            .own_seat()
            .map_or(won || (self.setup().has_friend() && leader.is_some()), |seat| {
                leader == Some(seat)
            });
        self.standing().map_or(won || earned || self.sets_record(), |race| race.order.is_gt())
    }

    /// A first game has nothing to beat, so it is a record only if it is worth a medal. A match
    /// is about who won.
    pub fn sets_record(&self) -> bool {
        let is_worthy =
            self.medals.is_some_and(|medals| medals.earned(self.session.outcome().value).is_some());

        let is_notable = self.session.attempt.best_before > 0 || is_worthy;
        self.session.beats_best() && is_notable && self.setup().mode.kind != Kind::Match
    }

    fn start(&mut self) {
        if self.is_watching() {
            if self.session.run.now() == self.session.run.end() {
                self.seek(0);
            }
            self.phase = Phase::Playing;
        } else if self.phase == Phase::Paused {
            self.count_in();
        } else {
            self.hand_to_player(None);
        }
    }

    fn undo(&mut self, store: &mut Store, now: Now) {
        self.autosave.save_changes(&mut self.session, store, now);
        // A finished game stays as it ended, and play goes on in a copy.
        if self.session.ended()
            && let Some(run) = self.session.run.fork(u32::MAX)
        {
            let (finished, challenger) = (self.session.attempt, self.session.challenger.take());
            let copy = finished.copy(now.unix_us.max(finished.id.saturating_add(1)));
            self.session =
                Session::new(store, run, Attempt { plays_on: finished.plays_on, ..copy });
            (self.session.challenger, self.session.notes) = (challenger, self.view.notes());
            self.earlier_try = EarlierTry::of(&self.session, store);
        }
        self.session.take_help(Help::Advised, store, now.today);
        self.session.run.undo();
        self.hand_to_player(None);
        self.jumped();
        self.lift_past_keys();
        self.cues.play(sound::REWIND);
        self.cues.say(word("undone"));
    }

    /// A sandbox's undo or redo lands on a moment at which other keys were down.
    fn lift_past_keys(&mut self) {
        if self.setup().mode.kind == Kind::Sandbox {
            self.let_go();
            self.press_held_again(None);
        }
    }

    fn take_advice(&mut self, advice: Advice, store: &mut Store, now: Now) {
        if self.is_autoplaying() {
            if self.session.attempt.help != Help::Autoplayed {
                self.session.take_help(Help::Autoplayed, store, now.today);
                self.earlier_try = EarlierTry::of(&self.session, store);
            }
            self.driver = Driver::Coach(advice.steps);
            self.play_due();
        } else {
            self.session.take_help(Help::Advised, store, now.today);
            self.cues.play(sound::IDEA);
            self.cues.say(&say(&advice.reason));
            self.hint = Some(Hint::Shown(advice));
        }
        self.autosave.note_change();
    }

    fn catch_up(&mut self, store: &mut Store, now: Now) {
        let session = &mut self.session;
        session.record = Record::load(store, &session.run.setup);
        if self.autosave.unsaved == Unsaved::Nothing
            && let Some(newer) = session.newer(store)
        {
            let phase = if newer.run.setup.mode.clocked { Phase::Paused } else { Phase::Playing };
            (self.session, self.driver, self.phase) = (newer, Driver::Player, phase);
            self.heard = turns::heard(&self.session);
            self.pace.stop();
            self.jumped();
            self.view.set_notes(&self.session.notes);
            self.autosave = Autosave::new(&self.session, now);
        }
    }

    fn seek(&mut self, step: u32) {
        let before = self.session.run.now();
        self.session.run.seek(step);
        if before != self.session.run.now() {
            self.phase = if self.phase == Phase::Ready { Phase::Paused } else { self.phase };
            self.jumped();
        }
    }

    /// Shows a replay's next input or turn.
    fn step_forward(&mut self) {
        let place = |it: &Table| (it.session.run.now().entries, it.session.run.game().turns());
        let start = place(self);
        while place(self) == start && self.play_logged() {}
        self.phase = Phase::Paused;
    }

    /// Goes back to just before a replay's last input.
    fn step_back(&mut self) {
        let run = &self.session.run;
        let entries = run.now().entries.saturating_sub(1);
        let ticks = run.log().get(entries as usize).map_or(0, |entry| entry.tick);
        let step = Moment { entries, ticks }.step();
        self.seek(if step < run.now().step() { step } else { 0 });
        self.phase = Phase::Paused;
    }
}
