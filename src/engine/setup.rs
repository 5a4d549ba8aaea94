//! What can be played (games, modes, options), and one choice among them.

use super::{
    atlas,
    envelope::Fault,
    phrase::Phrase,
    rules::{Action, Rules},
    tape::Tape,
};
use std::any::Any;

/// The longest `board=` text. The largest real one is under 480 characters.
pub const MAX_BOARD_CHARS: usize = 512;
/// Added to the stored tag of a mode when a practice position follows.
const HAS_BOARD: u8 = 0x80;
/// And when its [later options](Mode::first_options) follow the first ones.
const HAS_LATER_OPTIONS: u8 = 0x40;
const MAX_LAYOUT_CHARS: usize = 1024;

/// The rules that every game was first released with.
pub const FIRST_RULES: u8 = 1;

pub type Started = Result<Box<dyn Rules>, Phrase>;

/// A game as the engine knows it. Tags are stored and shared, so they never change.
pub struct Spec {
    /// The route's name.
    pub id: &'static str,
    pub tag: u8,
    /// The newest rules. Any change to outcomes or to the order of random draws raises it, and
    /// `start` goes on playing the older ones for setups that name them.
    pub rules_version: u8,
    /// The first is the default.
    pub modes: &'static [Mode],
    /// The mode of the daily challenge before the modes began to rotate.
    pub daily_mode: &'static str,
    /// The daily's mode on each day of the week from Monday, played with its default options.
    pub daily_rotation: [&'static str; 7],
    /// Every action is below `2^action_bits`.
    pub action_bits: u8,
    pub has_undo: bool,
    pub takes_board: bool,
    pub start: fn(&Setup) -> Started,
    /// What bronze, silver and gold take; see [`Medals`](super::medal::Medals).
    pub medals: fn(&Setup) -> Option<[u64; 3]>,
}

pub struct Mode {
    pub id: &'static str,
    pub tag: u8,
    pub options: &'static [Choice],
    /// Whether time passes in the rules.
    pub clocked: bool,
    /// Whether the record is the shortest time to win, not the highest score.
    pub against_time: bool,
    /// Whether the record is the longest time that a game lasts.
    pub enduring: bool,
    /// Whether it is for trying things out: it sets no record, and whole turns can be undone.
    pub sandbox: bool,
    /// Whether its `level` option numbers levels to beat, one after another, for stars.
    pub numbered: bool,
    /// Whether the options alone fix the deal.
    pub fixed_deal: bool,
    /// Whether its levels are drawn in the game's file of the [`atlas`].
    pub drawn: bool,
    /// How many drawn levels share a scenery, and a part of the map.
    pub chapter_length: u8,
    /// How many options it was released with. Links and codes name any others only if they are
    /// not at their defaults, so that the released ones keep their meaning and their records.
    pub first_options: usize,
    /// The word list that it needs beside the main one.
    pub words: Option<&'static str>,
    /// Whether there is a goal to reach, and not only a score to raise.
    pub winnable: bool,
    /// Whether it is the game's [lessons](super::level::lessons), which a link must ask for by name.
    pub teaches: bool,
    /// Whether it is a [match](super::contest).
    pub contested: bool,
    /// What sets this mode apart, in the game's own terms; see [`Setup::variant`].
    variant: &'static (dyn Any + Sync),
}

impl Mode {
    pub const fn new(id: &'static str, tag: u8, options: &'static [Choice]) -> Self {
        Self {
            id,
            tag,
            options,
            clocked: false,
            against_time: false,
            enduring: false,
            sandbox: false,
            numbered: false,
            fixed_deal: false,
            drawn: false,
            chapter_length: 10,
            first_options: options.len(),
            words: None,
            winnable: true,
            teaches: false,
            contested: false,
            variant: &(),
        }
    }

    pub const fn with(self, variant: &'static (dyn Any + Sync)) -> Self {
        Self { variant, ..self }
    }

    pub const fn unwinnable(self) -> Self {
        Self { winnable: false, ..self }
    }

    pub const fn clocked(self) -> Self {
        Self { clocked: true, ..self }
    }

    pub const fn against_time(self) -> Self {
        Self { against_time: true, clocked: true, ..self }
    }

    pub const fn enduring(self) -> Self {
        Self { enduring: true, clocked: true, winnable: false, ..self }
    }

    pub const fn sandbox(self) -> Self {
        Self { sandbox: true, winnable: false, ..self }
    }

    pub const fn fixed_deal(self) -> Self {
        Self { fixed_deal: true, numbered: true, ..self }
    }

    pub const fn drawn(self) -> Self {
        Self { drawn: true, numbered: true, ..self }
    }

    pub const fn in_chapters_of(self, chapter_length: u8) -> Self {
        Self { chapter_length, ..self }
    }

    pub const fn released_with(self, first_options: usize) -> Self {
        Self { first_options, ..self }
    }

    pub const fn worded(self, topic: &'static str) -> Self {
        Self { words: Some(topic), ..self }
    }

    /// Whether its results are times, and not scores.
    pub fn is_timed(&self) -> bool {
        self.against_time || self.enduring
    }

    /// Whether a win earns stars to keep, in place of medals.
    pub fn is_starred(&self) -> bool {
        self.numbered || self.contested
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

/// Everything that fixes a game before its first input.
#[derive(Clone)]
pub struct Setup {
    pub spec: &'static Spec,
    /// Which of the game's rules it is played by.
    pub rules_version: u8,
    pub mode: &'static Mode,
    /// One value for each of the mode's options.
    pub options: Vec<u8>,
    pub seed: u64,
    /// A practice position; empty for a dealt game.
    pub board: String,
    /// A drawn level's text, once the game has begun. Saves and replays carry it, so they need
    /// no file, and play the same when the level is retuned.
    pub layout: String,
}

impl Spec {
    /// This game in the named mode, with default options and seed 0.
    pub fn setup(&'static self, mode: &str) -> Option<Setup> {
        Some(Setup::new(self, self.modes.iter().find(|known| known.id == mode)?))
    }
}

impl Setup {
    pub fn new(spec: &'static Spec, mode: &'static Mode) -> Self {
        let options = mode.options.iter().map(|choice| choice.default).collect();
        let rules_version = spec.rules_version;
        Self {
            spec,
            rules_version,
            mode,
            options,
            seed: 0,
            board: String::new(),
            layout: String::new(),
        }
    }

    /// The mode's row in its game's table.
    pub fn variant<Variant>(&self) -> Result<&'static Variant, Phrase> {
        let variant: &'static dyn Any = self.mode.variant;
        variant.downcast_ref().ok_or_else(|| Fault::Newer.into())
    }

    /// Every action is below two to this power. A match adds a bit for the seat.
    pub fn action_bits(&self) -> u8 {
        (self.spec.action_bits + u8::from(self.mode.contested)).min(Action::BITS as u8)
    }

    pub fn has_undo(&self) -> bool {
        self.spec.has_undo || self.mode.sandbox
    }

    /// The next level, in a mode of numbered levels that has one.
    pub fn next_level(&self) -> Option<Setup> {
        let level = self.option("level").filter(|_| self.mode.numbered)?.checked_add(1)?;
        let mut next = self.clone();
        next.set_option("level", &level.to_string()).then_some(next)
    }

    /// The chapter of its drawn level, counted from 1.
    pub fn chapter(&self) -> Option<u8> {
        Some(self.option("level").filter(|_| self.mode.drawn)?.div_ceil(self.mode.chapter_length))
    }

    /// The text of its drawn level: its own, or else today's.
    pub fn level_text(&self) -> Result<&str, Phrase> {
        match self.layout.as_str() {
            "" => atlas::level(self.spec.id, self.option("level").unwrap_or(1)),
            layout => Ok(layout),
        }
    }

    /// How many of its options a link or a code names.
    pub fn stated_options(&self) -> usize {
        let mut later = self.mode.options.iter().zip(&self.options).skip(self.mode.first_options);
        if later.all(|(choice, &value)| value == choice.default) {
            self.mode.first_options
        } else {
            self.options.len()
        }
    }

    pub fn seeded(mut self, seed: u64) -> Self {
        self.seed = if self.mode.fixed_deal { 0 } else { seed };
        self
    }

    pub fn option(&self, name: &str) -> Option<u8> {
        let index = self.mode.options.iter().position(|choice| choice.name == name)?;
        self.options.get(index).copied()
    }

    /// Sets an option by the names used in links. Returns false if the mode has no such value.
    pub fn set_option(&mut self, name: &str, value: &str) -> bool {
        for (choice, slot) in self.mode.options.iter().zip(&mut self.options) {
            if let Some(number) = choice.value_of(value).filter(|_| choice.name == name) {
                *slot = number;
                self.layout.clear();
                return true;
            }
        }
        false
    }

    /// Each option's name and its value's name.
    pub fn named_options(&self) -> Vec<(&'static str, String)> {
        let chosen = self.mode.options.iter().zip(&self.options);
        chosen.map(|(choice, &n)| (choice.name, choice.name_of(n).unwrap_or_default())).collect()
    }

    pub fn start(&self) -> Started {
        if self.board.len() > MAX_BOARD_CHARS {
            return Err(Phrase::new("error.board.long").with_number(MAX_BOARD_CHARS as u64));
        }
        if !self.board.is_empty()
            && (self.mode.teaches
                || self.mode.drawn
                || self.mode.contested
                || !self.spec.takes_board)
        {
            return Err(Phrase::new("error.board.unsupported"));
        }
        (self.spec.start)(self)
    }

    pub fn write(&self, tape: &mut Tape) {
        let has_board = if self.board.is_empty() { 0 } else { HAS_BOARD };
        let stated = self.stated_options();
        let has_later = if stated > self.mode.first_options { HAS_LATER_OPTIONS } else { 0 };
        tape.put_raw(&[self.spec.tag, self.rules_version, self.mode.tag | has_board | has_later]);
        tape.put_raw(self.options.get(..stated).unwrap_or(&self.options));
        tape.put_raw(&self.seed.to_le_bytes());
        if self.mode.drawn {
            tape.text(&mut self.layout.clone());
        }
        if has_board != 0 {
            tape.text(&mut self.board.clone());
        }
    }

    /// Reads checksummed bytes, so a game, mode or option that is unknown here is a newer one.
    pub fn read(tape: &mut Tape, specs: &[&'static Spec]) -> Result<Self, Fault> {
        let &[game, version, mode] = tape.take_raw(3) else { return Err(Fault::Altered) };
        let (has_board, has_later) = (mode & HAS_BOARD != 0, mode & HAS_LATER_OPTIONS != 0);
        let mode = mode & !(HAS_BOARD | HAS_LATER_OPTIONS);
        let spec = specs.iter().find(|spec| spec.tag == game && spec.rules_version >= version);
        let spec = spec.ok_or(Fault::Newer)?;
        let mode = spec.modes.iter().find(|known| known.tag == mode).ok_or(Fault::Newer)?;
        let mut setup = Setup::new(spec, mode);
        setup.rules_version = version;
        let stated = tape.take_raw(if has_later { mode.options.len() } else { mode.first_options });
        setup.options.iter_mut().zip(stated).for_each(|(option, &value)| *option = value);
        setup.seed = u64::from_le_bytes(tape.take_raw(8).try_into().unwrap_or_default());
        if mode.drawn {
            tape.text(&mut setup.layout);
            tape.require(setup.layout.len() <= MAX_LAYOUT_CHARS);
        }
        if has_board {
            tape.text(&mut setup.board);
        }
        if has_later && setup.stated_options() == mode.first_options && !tape.is_damaged() {
            return Err(Fault::Newer);
        }
        if tape.is_damaged() || version < FIRST_RULES {
            return Err(Fault::Altered);
        }
        let mut chosen = mode.options.iter().zip(&setup.options);
        let known = chosen.all(|(choice, &value)| choice.name_of(value).is_some());
        if known { Ok(setup) } else { Err(Fault::Newer) }
    }

    /// Whether the game, mode and options are the same, whatever the deal.
    pub fn same_rules(&self, other: &Setup) -> bool {
        (self.spec.tag, self.mode.tag) == (other.spec.tag, other.mode.tag)
            && self.options == other.options
    }

    pub fn same_deal(&self, other: &Setup) -> bool {
        self.same_rules(other)
            && (self.rules_version, self.seed) == (other.rules_version, other.seed)
            && self.board == other.board
    }
}
