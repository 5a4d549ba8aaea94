//! The computer in a seat of a match. It asks for each move, and then plays it as time passes.
//! Time waits for it only if an answer is overdue.

use crate::engine::{
    coaching::advice::{Advice, Mark, Question},
    game::{rules::Action, seat::Side},
    log::{run::Run, step::Step},
};

/// How long it may sit with nothing to play. It is less than a snake's step.
const PATIENCE_TICKS: u32 = 9;

/// The turn and the tick that a question was about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    turn: u32,
    tick: u32,
}

pub struct Contender {
    side: Side,
    rung: u8,
    /// The turn that it has a move for.
    planned: Option<u32>,
    steps: Vec<Step>,
    mark: Mark,
    /// The ticks that have passed since its steps ran out.
    idle: u32,
}

impl Contender {
    pub fn new(side: Side, rung: u8) -> Self {
        Self { side, rung, planned: None, steps: Vec::new(), mark: Mark::default(), idle: 0 }
    }

    /// For when the game has jumped to another position.
    pub fn forget(&mut self) {
        *self = Self::new(self.side, self.rung);
    }

    /// The moment to ask about, if it needs a move.
    pub fn wonders(&self, run: &Run) -> Option<Stamp> {
        self.turn(run)
            .filter(|&turn| self.planned != Some(turn))
            .map(|turn| Stamp { turn, tick: run.now().ticks })
    }

    pub fn question(&self, run: &mut Run) -> Option<Question> {
        Question::for_seat(run, self.side, self.rung)
    }

    /// An answer about an earlier turn is dropped. The wait for one counts as time spent thinking.
    pub fn hear(&mut self, run: &Run, stamp: Stamp, Advice { mut steps, mark, .. }: Advice) {
        if self.turn(run) != Some(stamp.turn) {
            return;
        }
        let mut late = run.now().ticks.saturating_sub(stamp.tick);
        for step in &mut steps {
            let spent = late.min(step.wait);
            (step.wait, late) = (step.wait - spent, late - spent);
        }
        (self.planned, self.steps, self.mark) = (Some(stamp.turn), steps, mark);
        self.idle = 0;
    }

    /// Whether more time would pass against an empty seat.
    pub fn is_overdue(&self, run: &Run) -> bool {
        self.idle >= PATIENCE_TICKS && self.wonders(run).is_some()
    }

    pub fn has_planned(&self) -> bool {
        self.planned.is_some()
    }

    pub fn has_move(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Its move, once that is no more than `ticks` away.
    pub fn coming(&self, ticks: u32) -> Option<&Mark> {
        self.steps.first().filter(|step| step.wait <= ticks).map(|_| &self.mark)
    }

    /// The next action to play before a tick passes. `None` lets that tick pass for it.
    pub fn due(&mut self, run: &Run) -> Option<Action> {
        if self.turn(run).is_none() {
            (self.steps, self.idle) = (Vec::new(), 0);
            return None;
        }
        loop {
            let Some(step) = self.steps.first_mut() else {
                self.idle = self.idle.saturating_add(1);
                return None;
            };
            if step.action.is_some() {
                return step.action.take();
            } else if step.wait > 0 {
                step.wait -= 1;
                return None;
            }
            self.steps.remove(0);
        }
    }

    fn turn(&self, run: &Run) -> Option<u32> {
        let bout = run.game().bout().filter(|_| !run.game().ended())?;
        bout.moving[self.side].then_some(bout.turns[self.side])
    }
}
