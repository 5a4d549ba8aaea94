//! A mode: a row that says what it is, and the options that it has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A fresh deal, played for a best and for medals.
    Free,
    /// One of a campaign's, won for stars.
    Level,
    /// A level that teaches one idea. A link must ask for it by name.
    Lesson,
    /// Against a friend or a computer, in [two seats](crate::engine::matches).
    Match,
    /// A row of short tasks, played for a time and for medals.
    Drill,
    /// For trying things out: it sets no record, and whole turns can be undone.
    Sandbox,
    /// A [level of a player's own](super::made).
    Made,
}

/// What its record is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Points,
    /// The shortest time to win.
    Fastest,
    /// The longest time that a game lasts.
    Longest,
}

/// Where a mode's levels are written.
#[derive(Clone, Copy)]
pub enum LevelFile {
    /// Codes name such a level by its number alone, so it never changes once it is released.
    BuiltIn(&'static str),
    /// In `www/levels`. Codes carry such a level's text, so it can be retuned.
    Fetched,
}

#[derive(Clone, Copy)]
pub struct Mode {
    pub id: &'static str,
    pub tag: u8,
    pub kind: Kind,
    pub scoring: Scoring,
    pub options: &'static [Choice],
    /// How many options it was released with. Links and codes name any others only if they are
    /// not at their defaults, so that the released ones keep their meaning and their records.
    pub first_options: usize,
    /// Its `level` option numbers them.
    pub levels: Option<LevelFile>,
    /// In a campaign: how many levels share a name, a scenery and a stretch of the map.
    pub chapter_length: Option<u8>,
    /// Whether time passes in the rules.
    pub clocked: bool,
    /// Whether the options alone fix the deal.
    pub fixed_deal: bool,
    /// The word list that it needs beside the main one.
    pub words: Option<&'static str>,
}

impl Mode {
    pub const fn new(id: &'static str, tag: u8, options: &'static [Choice]) -> Self {
        Self {
            id,
            tag,
            kind: Kind::Free,
            scoring: Scoring::Points,
            options,
            first_options: options.len(),
            levels: None,
            chapter_length: None,
            clocked: false,
            fixed_deal: false,
            words: None,
        }
    }

    /// A game's campaign. `level` is its one option.
    pub const fn campaign(
        tag: u8,
        level: &'static [Choice],
        file: LevelFile,
        chapter_length: u8,
    ) -> Self {
        Self {
            kind: Kind::Level,
            levels: Some(file),
            chapter_length: Some(chapter_length),
            ..Self::new("levels", tag, level)
        }
    }

    pub const fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub const fn clocked(self) -> Self {
        Self { clocked: true, ..self }
    }

    pub const fn timed(self, scoring: Scoring) -> Self {
        Self { scoring, clocked: true, ..self }
    }

    pub const fn fixed_deal(self) -> Self {
        Self { fixed_deal: true, ..self }
    }

    pub const fn released_with(self, first_options: usize) -> Self {
        Self { first_options, ..self }
    }

    pub const fn worded(self, topic: &'static str) -> Self {
        Self { words: Some(topic), ..self }
    }

    pub fn has_levels(&self) -> bool {
        self.levels.is_some()
    }

    pub fn fetches_levels(&self) -> bool {
        matches!(self.levels, Some(LevelFile::Fetched))
    }

    /// Whether its results are times, and not scores.
    pub fn is_timed(&self) -> bool {
        self.scoring != Scoring::Points
    }

    /// Whether a win earns stars to keep, in place of medals.
    pub fn is_starred(&self) -> bool {
        matches!(self.kind, Kind::Level | Kind::Lesson | Kind::Match | Kind::Made)
    }
}

/// An option of a mode, such as `size`.
pub struct Choice {
    pub name: &'static str,
    pub values: Values,
    pub default: u8,
}

pub enum Values {
    /// Each value's name in a link, and its stored number.
    Named(&'static [(&'static str, u8)]),
    /// The numbers from 1 up to this one.
    UpTo(u8),
}

impl Choice {
    /// The option that numbers `count` levels.
    pub const fn level(count: u8) -> Self {
        Self { name: "level", values: Values::UpTo(count), default: 1 }
    }

    /// Every value, with its name in a link.
    pub fn all(&self) -> Vec<(String, u8)> {
        match self.values {
            Values::Named(names) => names.iter().map(|&(name, n)| (name.into(), n)).collect(),
            Values::UpTo(last) => (1..=last).map(|n| (n.to_string(), n)).collect(),
        }
    }

    pub fn name_of(&self, value: u8) -> Option<String> {
        self.all().into_iter().find(|named| named.1 == value).map(|named| named.0)
    }

    pub fn value_of(&self, name: &str) -> Option<u8> {
        self.all().iter().find(|named| named.0 == name).map(|named| named.1)
    }
}
