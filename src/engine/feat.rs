//! What an achievement takes.

use super::run::Run;

pub struct Feat {
    /// It is stored, so it never changes. Its words are `feat.<name>` and `deed.<name>`.
    pub name: &'static str,
    /// What its proofs must come to.
    pub goal: u64,
    /// The highest counts.
    pub proofs: &'static [Proof],
}

/// A mode is named by its id. Only play without help proves anything.
pub enum Proof {
    /// The most that one game has shown, after any action or tick.
    Play(fn(&Run) -> Option<u64>),
    /// The whole goal, once a mode has been won.
    Won(&'static str),
    /// The same, once it has been won within so many seconds.
    WonWithin(&'static str, u32),
    /// The best score in a mode.
    Score(&'static str),
    /// The levels of a mode that have been won.
    Levels(&'static str),
    /// Those that have all their stars.
    Mastered(&'static str),
    /// The games that have a gold medal.
    Golds,
    /// The most days in a row with a daily challenge done.
    Streak,
    /// The most challenges done on one day.
    Dailies,
}

impl Feat {
    pub const fn new(name: &'static str, goal: u64, proofs: &'static [Proof]) -> Self {
        Self { name, goal, proofs }
    }

    /// What a game shows of it at this moment.
    pub fn shown_by(&self, run: &Run) -> u64 {
        let shown = |proof: &Proof| if let Proof::Play(shown) = proof { shown(run) } else { None };
        self.proofs.iter().filter_map(shown).max().unwrap_or(0).min(self.goal)
    }
}
