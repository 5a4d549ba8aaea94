//! A move as the inputs and the waits that make it.

use super::run::Run;
use crate::engine::{
    encoding::tape::Tape,
    game::{rules::Action, seat::Side},
};

const MOST_STEPS: u64 = 4096;
/// Ten minutes. A longer think is cut short.
const LONGEST_WAIT: u32 = 36_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    /// Played first, if any.
    pub action: Option<Action>,
    /// The ticks to let pass after it.
    pub wait: u32,
}

impl Step {
    pub fn press(action: Action, wait: u32) -> Step {
        Step { action: Some(action), wait }
    }

    pub fn pause(wait: u32) -> Step {
        Step { action: None, wait }
    }

    /// Returns false if the rules refuse its action.
    pub fn play(self, run: &mut Run) -> bool {
        let accepted = self.action.is_none_or(|action| run.act(action));
        (0..self.wait).all(|_| run.tick());
        accepted
    }

    /// Plays a run's log to the end of the current turn, if it goes that far.
    pub fn of_turn(run: &mut Run) -> Option<Vec<Step>> {
        let (turn, mut played) = (run.game().turns(), Vec::<Step>::new());
        while run.game().turns() == turn {
            match (run.next_action(), played.last_mut()) {
                (Some(action), _) => played.push(Step::press(action, 0)),
                (None, Some(last)) => last.wait += 1,
                (None, None) => played.push(Step::pause(1)),
            }
            run.forward().then_some(())?;
        }
        Some(played)
    }

    /// The step at which each turn starts, and then the one at which the last ends. Of a match,
    /// only the first seat's turns count.
    pub fn own_turn_bounds(run: &mut Run) -> Vec<u32> {
        run.seek(0);
        let mut bounds = Vec::new();
        loop {
            let step = run.now().step();
            let is_own = run.game().bout().is_none_or(|bout| bout.moving[Side::First]);
            let is_finished = Step::of_turn(run).is_some();
            bounds.extend((is_own || !is_finished).then_some(step));
            if !is_finished {
                return bounds;
            }
        }
    }

    pub(crate) fn sync_all(steps: &mut Vec<Step>, tape: &mut Tape) {
        steps.truncate(MOST_STEPS as usize);
        tape.list(steps, MOST_STEPS, |step, tape| {
            let action = tape.exchange(step.action.map_or(256, u64::from), 256);
            step.action = action.try_into().ok();
            step.wait = step.wait.min(LONGEST_WAIT);
            tape.number(&mut step.wait, LONGEST_WAIT.into());
        });
    }
}
