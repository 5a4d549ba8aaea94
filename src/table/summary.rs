//! What a game has come to, and the earlier try that may count in its place.

use super::ghost::mark_to_beat;
use crate::{
    engine::{
        game::seat::Bout,
        log::{replay::Replay, run::Run},
    },
    games::SPECS,
    profile::{history, outcome::value_of, session::Session, store::Store},
};

#[derive(Clone, Copy)]
pub struct Summary {
    /// Its score or time.
    pub value: u64,
    /// What it sets a friend to beat.
    pub mark: u64,
    pub bout: Option<Bout>,
    pub is_helped: bool,
}

impl Summary {
    pub(super) fn of(run: &Run, is_helped: bool) -> Self {
        Self { value: value_of(run), mark: mark_to_beat(run), bout: run.game().bout(), is_helped }
    }
}

/// The try at a friend's challenge that counts in place of the game on the table.
pub(super) struct EarlierTry {
    pub code: String,
    pub summary: Summary,
}

impl EarlierTry {
    pub fn of(session: &Session, store: &Store) -> Option<Self> {
        let code = session.earlier_try(store)?.code;
        let is_helped = Replay::decode(&code, SPECS).ok()?.assisted;
        Some(Self { summary: Summary::of(&history::played_out(&code)?, is_helped), code })
    }
}
