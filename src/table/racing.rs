//! A table's game against its rival's.

use super::{
    rival::Standing,
    state::{Driver, Phase, Table},
};
use crate::links::challenge::Challenge;
use std::cmp::Ordering;

impl Table {
    /// How the player stands in a race. At the end, that is its verdict.
    pub fn standing(&self) -> Option<Standing> {
        let ghost = self.rival.as_ref()?.ghost.as_ref()?;
        Some(match self.phase() {
            Phase::Concluded => Standing::between(self.setup(), self.mark_to_beat(), ghost.value),
            _ => ghost.lead_of(&self.session.run),
        })
    }

    /// What the player's link to this game says, but for their name.
    pub fn reply(&self) -> Challenge {
        let Some(rival) = self.rival.as_ref().filter(|_| self.driver != Driver::Replay) else {
            return Challenge::default();
        };
        let verdict = self.standing().filter(|_| self.phase() == Phase::Concluded);
        let tally = rival.challenge().tally.reply(verdict.map_or(Ordering::Equal, |it| it.order));
        let answers = verdict.and(rival.ghost.as_ref()).map(|ghost| ghost.value);
        Challenge { tally, answers, ..Challenge::default() }
    }

    pub(super) fn move_ghost(&mut self) {
        let concluded = self.phase() == Phase::Concluded;
        if let Some(ghost) = self.rival.as_mut().and_then(|rival| rival.ghost.as_mut()) {
            ghost.follow(&self.session.run, concluded);
        }
    }
}
