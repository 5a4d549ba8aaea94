//! What each command does.

use super::{
    command::{Command, Now},
    exhibit::{Exhibit, Role},
    keeper::Keeper,
    state::{Driver, Hint, Phase, Shown, Table},
};
use crate::{
    engine::{
        advice::Advice,
        contest::Bout,
        run::{Moment, Run},
    },
    profile::{
        daily,
        records::Record,
        save::{Head, Status},
        session::Session,
        shelf,
        store::Store,
    },
    stage::{
        sound,
        view::Cues,
        words::{say, word},
    },
};

impl Table {
    /// Does nothing with a command that it does not [offer](Table::offers).
    pub fn handle(&mut self, command: Command, store: &mut Store, now: Now) -> Cues {
        if !self.offers(&command) {
            return Cues::default();
        }
        let (phase, revision, had_frames) = (self.phase(), self.revision, self.wants_frame());
        let was_loading = self.is_computer_loading();
        self.cues.repaint = !matches!(command, Command::Frame | Command::ComputerMove(..));
        self.obey(command, store, now);
        if !had_frames {
            self.frame_ms = now.frame_ms;
        }
        self.cues.repaint |= phase != self.phase() || was_loading != self.is_computer_loading();
        if revision != self.revision {
            self.move_ghost();
            self.read_gauges();
            if self.driver == Driver::Replay && self.session.run.now().step() > 0 && revision == 0 {
                daily::note_watched(store, &self.session.run.setup);
            }
        }
        self.settle(store, now);
        std::mem::take(&mut self.cues)
    }

    /// Puts a run on the table for study, as it stands.
    pub(super) fn show(&mut self, run: Run, exhibit: Exhibit, now: Now) {
        let (role, ticks) = (exhibit.role, run.end().ticks - run.now().ticks);
        self.session.status.gone_on = run.game().won() && !run.game().ended();
        (self.session.run, self.exhibit, self.held) = (run, Some(exhibit), Vec::new());
        (self.driver, self.phase) = (Driver::Replay, Phase::Paused);
        self.frame_ms = now.frame_ms;
        self.jumped();
        match role {
            Role::Look => {}
            Role::Try => self.hand_to_player(None),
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
                self.phase = Phase::Paused;
            }
            Command::LookAway => {
                self.pause();
                self.keeper.save_changes(&mut self.session, store, now);
                self.session.keep_replay(store);
            }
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
                self.session.status.gone_on = true;
                self.changed();
                self.count_in();
            }
            Command::Hint => {
                self.pause();
                // The hint holds the clock now, with the board in view.
                self.phase = if self.phase == Phase::Paused { Phase::Playing } else { self.phase };
                self.hint = Some(Hint::Wanted);
            }
            Command::Autoplay if self.driver == Driver::Coach => self.count_in(),
            Command::Autoplay => {
                self.phase = Phase::Playing;
                self.let_go();
                self.rouse_computer();
                (self.driver, self.hint) = (Driver::Coach, None);
            }
            Command::Advice(_, advice) => self.take_advice(advice, store, now),
            Command::NoAdvice => {
                self.hint = None;
                self.pause();
            }
            Command::ComputerMove(stamp, advice) => self.hear_computer(stamp, advice),
            Command::Speed => self.pace.next_speed(),
            Command::Seek(step) => self.seek(step),
            Command::StepBack => self.step_back(),
            Command::StepForward => self.step_forward(),
        }
    }

    /// Does what any change calls for.
    fn settle(&mut self, store: &mut Store, now: Now) {
        if self.clock_runs() && !self.clock_ran {
            self.clock.start(now.frame_ms);
        }
        self.clock_ran = self.clock_runs();
        let by_coach = self.driver == Driver::Coach;
        if !self.wants_frame() || self.keeper.is_due(&self.session, by_coach, now) {
            self.keeper.save_changes(&mut self.session, store, now);
        }
        if self.phase() != Phase::Concluded || self.driver == Driver::Replay || self.is_exhibit() {
            self.result = None;
        } else if self.result.is_none() && !self.facts().lagging {
            (self.result, self.driver) = (Some(Shown::At(now.frame_ms)), Driver::Player);
            self.cues.play(if self.is_triumph() { sound::WIN } else { sound::OVER });
        }
    }

    /// Whether its result is something to celebrate.
    pub fn is_triumph(&self) -> bool {
        let session = &self.session;
        let won = session.outcome().won && !session.status.gone_on;
        let medal = self.medals.and_then(|medals| medals.earned(self.value()));
        let earned = session.is_ranked() && medal.is_some();
        // Between friends, somebody here has won.
        let won =
            won || (self.setup().has_friend() && self.bout().and_then(Bout::leader).is_some());
        self.standing().map_or(won || earned || self.sets_record(), |race| race.order.is_gt())
    }

    /// A first game has nothing to beat, so it is a record only if it is worth a medal. A level
    /// that is lost is nothing to cheer, whatever it scored, and a match is about who won.
    pub fn sets_record(&self) -> bool {
        let is_worthy = self.medals.is_some_and(|medals| medals.earned(self.value()).is_some());
        let is_failed_level = self.setup().mode.numbered && !self.session.outcome().won;
        let is_notable = self.session.status.best_before > 0 || is_worthy;
        self.session.is_record() && is_notable && !is_failed_level && !self.setup().mode.contested
    }

    fn start(&mut self) {
        if self.driver == Driver::Replay {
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
        self.keeper.save_changes(&mut self.session, store, now);
        // A finished game stays as it ended, and play goes on in a copy.
        if self.session.ended()
            && let Some(run) = self.session.run.fork(u32::MAX)
        {
            let Status { id, day, unranked, gone_on, .. } = self.session.status;
            let id = now.unix_us.max(id.saturating_add(1));
            let status = Status { id, day, unranked, gone_on, assisted: true, ..Status::default() };
            // A win that the game went on from has been counted.
            let status = Status { counted_win: gone_on, ..status };
            self.session = Session::new(store, run, self.session.slot, status);
            self.rival.iter().for_each(|rival| shelf::set_rival(store, id, &rival.recording));
        }
        self.session.assist(store, now.today);
        self.session.run.undo();
        self.hand_to_player(None);
        self.jumped();
        self.lift_past_keys();
        self.cues.play(sound::REWIND);
        self.cues.say(word("undone"));
    }

    /// A sandbox's undo or redo lands on a moment at which other keys were down.
    fn lift_past_keys(&mut self) {
        if self.setup().mode.sandbox {
            self.let_go();
        }
    }

    fn take_advice(&mut self, advice: Advice, store: &mut Store, now: Now) {
        if self.driver == Driver::Coach {
            self.session.unrank(store, now.today);
            self.pace.steps = advice.steps;
            self.play_due();
        } else {
            self.session.assist(store, now.today);
            self.cues.play(sound::IDEA);
            self.cues.say(&say(&advice.reason));
            self.hint = Some(Hint::Shown(advice));
        }
        self.keeper.is_behind = true;
    }

    fn catch_up(&mut self, store: &mut Store, now: Now) {
        let session = &mut self.session;
        session.record = Record::load(store, &session.run.setup);
        if !self.keeper.is_behind
            && !session.is_recalled()
            && let Some(head) = Head::find(store, session.status.id)
            && !head.shows(&mut session.run, session.status)
            && let Some(newer) = Session::resume(store, &head, session.slot)
        {
            let phase = if newer.run.setup.mode.clocked { Phase::Paused } else { Phase::Playing };
            (self.session, self.driver, self.phase) = (newer, Driver::Player, phase);
            self.pace.stop();
            self.jumped();
            self.keeper = Keeper::new(&self.session, now);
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
