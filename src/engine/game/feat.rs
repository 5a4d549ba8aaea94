//! What an achievement takes.

pub struct Feat {
    /// It is stored, so it never changes. Its words are `feat.<name>` and `deed.<name>`.
    pub name: &'static str,
    /// What its proofs must come to.
    pub goal: u64,
    /// Besides what play [shows](Witness) of it. The highest counts.
    pub proofs: &'static [Proof],
}

/// Is told how much of a feat a game shows at this moment.
pub type Witness<'a> = dyn FnMut(&Feat, u64) + 'a;

/// A mode is named by its id. Only play without help proves anything.
pub enum Proof {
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
}
