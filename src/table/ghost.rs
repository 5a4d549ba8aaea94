//! The recorded game that a race is run against, and how two games stand.

use crate::{
    engine::{
        game::{
            mode::{Kind, Scoring},
            setup::Setup,
        },
        log::run::Run,
    },
    profile::{
        history,
        outcome::{compare, value_of},
        session::Session,
    },
};
use std::cmp::Ordering;

pub struct Ghost {
    pub run: Run,
    /// Its [`mark_to_beat`].
    pub mark: u64,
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
    setup.mode.scoring == Scoring::Fastest || setup.mode.is_starred()
}

/// The score or time that a game sets a friend to beat; 0 for none. A match sets its stars, as
/// it can be won without a point, and a score would reward dragging it out.
pub(super) fn mark_to_beat(run: &Run) -> u64 {
    match &run.setup {
        setup if setup.mode.kind == Kind::Match => run.game().stars().unwrap_or(0).into(),
        setup if run.game().won() || !must_be_won(setup) => value_of(run),
        _ => 0,
    }
}

impl Standing {
    pub fn between(setup: &Setup, mark: u64, other: u64) -> Self {
        let measured =
            !must_be_won(setup) || (mark.min(other) > 0 && setup.mode.kind != Kind::Match);
        let gap = if measured { Gap::Value(mark.abs_diff(other)) } else { Gap::Unmeasured };
        Self { order: compare(setup, mark, other), gap }
    }
}

impl Ghost {
    /// `run` stands at its end. A match between friends has no one result to beat.
    pub fn new(run: Run) -> Option<Self> {
        (!run.setup.has_friend()).then(|| Self { mark: mark_to_beat(&run), run })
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

pub(super) fn ghost_of(session: &Session) -> Option<Ghost> {
    let challenger = session.challenger.as_ref().filter(|_| session.attempt.purpose.is_race())?;
    Ghost::new(history::played_out(&challenger.code)?)
}
