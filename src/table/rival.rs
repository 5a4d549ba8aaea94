//! Whom a game is played against, and how the two stand.

use crate::{
    engine::{run::Run, setup::Setup},
    links::challenge::{Challenge, Recording},
    profile::{
        history,
        records::{compare, value_of},
    },
};
use std::cmp::Ordering;

/// The sender of the link that a game came from.
pub struct Rival {
    pub recording: Recording,
    /// Their game, in a race. In a rematch they have yet to play.
    pub ghost: Option<Ghost>,
}

pub struct Ghost {
    pub run: Run,
    /// Its [`mark_to_beat`].
    pub value: u64,
}

/// How far apart two games are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// In what the rules count while a game runs.
    Progress(u64),
    /// In the final score or time.
    Value(u64),
    /// One of them did not finish, or they are matches.
    Unmeasured,
}

/// How one game stands against another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub order: Ordering,
    pub gap: Gap,
}

/// Whether a game that is not won has nothing to race with, whatever it scored on the way.
fn must_be_won(setup: &Setup) -> bool {
    setup.mode.against_time || setup.mode.is_starred()
}

/// The score or time that a game sets a friend to beat; 0 for none. A match sets its stars, as
/// it can be won without a point, and a score would reward dragging it out.
pub(super) fn mark_to_beat(run: &Run, value: u64, won: bool) -> u64 {
    match &run.setup {
        setup if setup.mode.contested => run.game().stars().unwrap_or(0).into(),
        setup if won || !must_be_won(setup) => value,
        _ => 0,
    }
}

impl Standing {
    pub fn between(setup: &Setup, value: u64, other: u64) -> Self {
        let measured = !must_be_won(setup) || (value.min(other) > 0 && !setup.mode.contested);
        let gap = if measured { Gap::Value(value.abs_diff(other)) } else { Gap::Unmeasured };
        Self { order: compare(setup, value, other), gap }
    }
}

impl Rival {
    pub fn racing(recording: Recording) -> Self {
        // Between friends there is no one result to beat.
        let ghost = history::played_out(&recording.code).filter(|run| !run.setup.has_friend());
        let ghost = ghost.map(Ghost::new);
        Self { recording, ghost }
    }

    pub fn challenge(&self) -> &Challenge {
        &self.recording.challenge
    }
}

impl Ghost {
    /// `run` stands at its end.
    pub fn new(run: Run) -> Self {
        Self { value: mark_to_beat(&run, value_of(&run), run.game().won()), run }
    }

    /// Keeps level with the player: by the clock if there is one, or else move for move.
    pub(super) fn follow(&mut self, player: &Run, concluded: bool) {
        let ticks = player.now().ticks;
        self.run.seek(match player.setup.mode.clocked {
            _ if concluded => u32::MAX,
            true => ticks + self.run.log().partition_point(|entry| entry.tick < ticks) as u32,
            false => player.game().turns(),
        });
    }

    /// While both are under way.
    pub(super) fn lead_of(&self, player: &Run) -> Standing {
        let lead = player.game().progress() - self.run.game().progress();
        Standing { order: lead.cmp(&0), gap: Gap::Progress(lead.unsigned_abs()) }
    }
}
