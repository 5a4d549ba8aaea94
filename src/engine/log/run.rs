//! A game is a setup plus a log of inputs. Undo, seeking, saves and replays are all this log.

mod undo;

use super::{
    entry::{Entry, MAX_ENTRIES, MAX_TICKS},
    replay::Replay,
};
use crate::engine::{
    game::{
        mode::Kind,
        rules::{Action, Rules},
        setup::Setup,
    },
    phrase::Phrase,
};

/// How many moves can still be undone just after the log has forgotten its beginning.
const KEPT_ENTRIES: usize = 1_000;

/// A point in a log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub entries: u32,
    pub ticks: u32,
}

impl Moment {
    /// Actions and ticks alike take one step, which puts all moments in one order.
    pub fn step(self) -> u32 {
        self.entries.saturating_add(self.ticks)
    }
}

#[derive(Clone, Default)]
pub struct Checkpoint {
    pub moment: Moment,
    pub snapshot: Vec<u8>,
}

pub struct Run {
    pub setup: Setup,
    game: Box<dyn Rules>,
    log: Vec<Entry>,
    now: Moment,
    /// The tick at which the log ends. `now` is earlier only while watching.
    last_tick: u32,
    /// In order. The first is where the log starts.
    checkpoints: Vec<Checkpoint>,
    /// Whether the log starts with the game.
    complete: bool,
    /// Undone actions, the most recently undone last. In a sandbox, the pauses between them too.
    pub undone: Vec<Action>,
    /// How many entries are as they were when this was last set. Saving writes only the rest.
    pub unchanged: usize,
}

impl Run {
    pub fn new(mut setup: Setup) -> Result<Self, Phrase> {
        if setup.mode.fetches_levels() {
            setup.layout = setup.level_text()?;
        }
        let mut game = setup.start()?;
        let start = Checkpoint { moment: Moment::default(), snapshot: game.snapshot() };
        Ok(Self {
            setup,
            game,
            log: Vec::new(),
            now: Moment::default(),
            last_tick: 0,
            checkpoints: vec![start],
            complete: true,
            undone: Vec::new(),
            unchanged: 0,
        })
    }

    /// A run at the start of a recording.
    pub fn watching(replay: Replay) -> Result<Self, Phrase> {
        Ok(Self { log: replay.log, last_tick: replay.ticks, ..Self::new(replay.setup)? })
    }

    /// A run at `latest`, without playing the log that led there. `origin` is where that log
    /// starts, if not with the game. Returns `None` if the parts are damaged or do not fit.
    pub fn resume(
        setup: Setup,
        origin: Option<Checkpoint>,
        log: Vec<Entry>,
        latest: &Checkpoint,
    ) -> Option<Self> {
        let mut run = Self::new(setup).ok()?;
        if let Some(origin) = origin {
            run.game.restore(&origin.snapshot).then_some(())?;
            run.checkpoints = vec![origin];
            run.complete = false;
        }
        run.now = Moment { entries: log.len() as u32, ticks: latest.moment.ticks };
        let start = &mut run.checkpoints[0].moment;
        // Entries count from the origin, and must lie in order between it and now.
        start.entries = 0;
        let in_order = |tick, entry: &Entry| (tick <= entry.tick).then_some(entry.tick);
        run.now.ticks.checked_sub(log.iter().try_fold(start.ticks, in_order)?)?;
        let span = run.now.ticks - start.ticks;
        let longest = if run.setup.mode.clocked { MAX_TICKS } else { 0 };
        (run.last_tick, run.unchanged, run.log) = (run.now.ticks, log.len(), log);
        (span <= longest && run.game.restore(&latest.snapshot)).then_some(run)
    }

    pub fn game(&self) -> &dyn Rules {
        &*self.game
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn end(&self) -> Moment {
        Moment { entries: self.log.len() as u32, ticks: self.last_tick }
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        Checkpoint { moment: self.now, snapshot: self.game.snapshot() }
    }

    /// Where the log starts, if it has forgotten the beginning of the game.
    pub fn origin(&self) -> Option<&Checkpoint> {
        self.checkpoints.first().filter(|_| !self.complete)
    }

    /// The whole recording, unless the game has outgrown its log.
    pub fn replay(&self, assisted: bool) -> Option<Replay> {
        let (setup, log) = (self.setup.clone(), self.log.clone());
        self.complete.then_some(Replay { setup, log, ticks: self.last_tick, assisted })
    }

    /// Plays an action. Returns false, and records nothing, if it changes nothing.
    pub fn act(&mut self, action: Action) -> bool {
        let turn = self.game.turns();
        let accepted = self.record(action);
        // In a sandbox, a turn that is only begun costs no redo.
        if accepted && (self.setup.mode.kind != Kind::Sandbox || self.game.turns() != turn) {
            self.undone.clear();
        }
        accepted
    }

    /// Lets a tick pass. Returns false if time does not move in this game.
    pub fn tick(&mut self) -> bool {
        let turn = self.game.turns();
        let passed = self.pass_tick();
        if self.setup.mode.kind == Kind::Sandbox && self.game.turns() != turn {
            self.undone.clear();
        }
        passed
    }

    fn pass_tick(&mut self) -> bool {
        if !self.setup.mode.clocked || self.game.ended() {
            return false;
        }
        self.cut_here();
        if self.now.ticks - self.checkpoints[0].moment.ticks >= MAX_TICKS {
            self.forget_beginning(0);
        }
        self.last_tick += 1;
        self.forward()
    }

    /// The logged action that comes before the next tick, if any.
    pub fn next_action(&self) -> Option<Action> {
        let entry = self.log.get(self.now.entries as usize)?;
        (entry.tick <= self.now.ticks).then_some(entry.action)
    }

    /// Takes the next logged step. Returns false at the end, or if the rules refuse the step.
    pub fn forward(&mut self) -> bool {
        if self.game.ended() {
            return false;
        } else if let Some(action) = self.next_action() {
            if !self.game.act(action) {
                return false;
            }
            self.now.entries += 1;
        } else if self.now.ticks < self.last_tick {
            self.game.tick();
            self.now.ticks += 1;
        } else {
            return false;
        }
        self.leave_checkpoint();
        true
    }

    /// Goes to a step of the log, by way of the nearest checkpoint.
    pub fn seek(&mut self, step: u32) {
        let reached = self.checkpoints.partition_point(|kept| kept.moment.step() <= step);
        let nearest = &self.checkpoints[reached.saturating_sub(1)];
        let ahead = (nearest.moment.step()..=step).contains(&self.now.step());
        if !ahead && self.game.restore(&nearest.snapshot) {
            self.now = nearest.moment;
        }
        while self.now.step() < step && self.forward() {}
    }

    /// A copy whose log ends at `step`.
    pub fn fork(&self, step: u32) -> Option<Self> {
        let (log, checkpoints) = (self.log.clone(), self.checkpoints.clone());
        let mut fork = Self { log, checkpoints, ..Self::new(self.setup.clone()).ok()? };
        (fork.last_tick, fork.complete) = (self.last_tick, self.complete);
        fork.now = self.checkpoints[0].moment;
        fork.game.restore(&self.checkpoints[0].snapshot).then_some(())?;
        fork.seek(step);
        fork.cut_here();
        Some(fork)
    }

    /// Drops all of the log that comes after now.
    pub fn cut_here(&mut self) {
        let step = self.now.step();
        self.log.truncate(self.now.entries as usize);
        self.last_tick = self.now.ticks;
        self.unchanged = self.unchanged.min(self.log.len());
        while self.checkpoints[1..].last().is_some_and(|kept| kept.moment.step() > step) {
            self.checkpoints.pop();
        }
    }

    fn record(&mut self, action: Action) -> bool {
        if self.game.ended() || !self.game.act(action) {
            return false;
        }
        self.cut_here();
        self.log.push(Entry { tick: self.now.ticks, action });
        self.now.entries += 1;
        self.leave_checkpoint();
        if self.log.len() > MAX_ENTRIES {
            self.forget_beginning(if self.setup.has_undo() { KEPT_ENTRIES } else { 0 });
        }
        true
    }

    fn leave_checkpoint(&mut self) {
        // Ticks are cheap to play again, so clocked games need fewer.
        let spacing = if self.setup.mode.clocked { 1024 } else { 128 };
        let last = self.checkpoints.last().map_or(0, |kept| kept.moment.step());
        // A resumed run has no checkpoints behind it yet; the first seek back lays them.
        if self.now.step() == last.saturating_add(spacing) {
            let checkpoint = self.checkpoint();
            self.checkpoints.push(checkpoint);
        }
    }

    fn forget_beginning(&mut self, kept: usize) {
        let end = self.now;
        self.seek(end.step().saturating_sub(kept as u32));
        self.log.drain(..self.now.entries as usize);
        self.now.entries = 0;
        self.checkpoints = vec![self.checkpoint()];
        (self.complete, self.unchanged) = (false, 0);
        while self.forward() {}
    }
}
