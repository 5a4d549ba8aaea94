//! A position, and a few inputs from it: all that is needed to show, judge or set one move.

use super::{
    run::{Checkpoint, Run},
    step::Step,
};
use crate::engine::{
    encoding::tape::Tape,
    game::setup::{Setup, Spec},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    setup: Vec<u8>,
    snapshot: Vec<u8>,
}

impl Position {
    /// Where a run stands now.
    pub fn of(run: &mut Run) -> Self {
        Self { setup: run.setup.bytes(), snapshot: run.checkpoint().snapshot }
    }

    /// A run whose log starts here and holds `steps`. It stands at the start.
    pub fn run(&self, steps: &[Step], specs: &[&'static Spec]) -> Option<Run> {
        let setup = Setup::read(&mut Tape::reading(&self.setup), specs).ok()?;
        let start = Checkpoint { snapshot: self.snapshot.clone(), ..Checkpoint::default() };
        let mut run = Run::resume(setup, Some(start.clone()), Vec::new(), &start)?;
        steps.iter().for_each(|step| _ = step.play(&mut run));
        run.seek(0);
        Some(run)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clip {
    pub from: Position,
    pub steps: Vec<Step>,
}

impl Clip {
    pub fn sync(&mut self, tape: &mut Tape) {
        tape.bytes(&mut self.from.setup);
        tape.bytes(&mut self.from.snapshot);
        Step::sync_all(&mut self.steps, tape);
    }
}
