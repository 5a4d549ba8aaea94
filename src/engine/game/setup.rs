//! A game and its modes, and one choice among them.

use super::{
    level::Level,
    level_files,
    mode::{Kind, Mode},
    rules::{Action, Rules},
};
use crate::engine::{
    encoding::{envelope::Fault, tape::Tape},
    phrase::Phrase,
};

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
    /// The mode that plays a [made level](super::made).
    pub made: &'static Mode,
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
    /// A practice position, or a made level; empty for a dealt game.
    pub board: String,
    /// A fetched level's text, once the game has begun. Saves and replays carry it, so they need
    /// no file, and play the same when the level is retuned.
    pub layout: String,
}

impl Spec {
    pub fn mode_of_kind(&self, kind: Kind) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.kind == kind)
    }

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

    /// Every action is below two to this power. A match adds a bit for the seat.
    pub fn action_bits(&self) -> u8 {
        (self.spec.action_bits + u8::from(self.mode.kind == Kind::Match)).min(Action::BITS as u8)
    }

    pub fn has_undo(&self) -> bool {
        self.spec.has_undo || self.mode.kind == Kind::Sandbox
    }

    /// The next level, in a mode of numbered levels that has one.
    pub fn next_level(&self) -> Option<Setup> {
        let level = self.option("level").filter(|_| self.mode.has_levels())?.checked_add(1)?;
        let mut next = self.clone();
        next.set_option("level", &level.to_string()).then_some(next)
    }

    /// Its level, and all that follow.
    pub fn levels_on(self) -> impl Iterator<Item = Setup> {
        std::iter::successors(Some(self), Setup::next_level)
    }

    /// The chapter of its level, counted from 1, in a campaign.
    pub fn chapter(&self) -> Option<u8> {
        Some(self.option("level")?.div_ceil(self.mode.chapter_length?))
    }

    /// The text of its level: its own, or else that in the mode's file.
    pub fn level_text(&self) -> Result<String, Phrase> {
        match self.mode.levels.filter(|_| self.layout.is_empty()) {
            Some(file) => level_files::text(self.spec.id, file, self.option("level").unwrap_or(1)),
            None => Ok(self.made().map_or_else(|| self.layout.clone(), |made| made.text)),
        }
    }

    pub fn level(&self) -> Result<Level, Phrase> {
        Ok(Level::read(self.option("level").unwrap_or(0), &self.level_text()?))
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
        let longest = if self.mode.kind == Kind::Made { MAX_LAYOUT_CHARS } else { MAX_BOARD_CHARS };
        if self.board.len() > longest {
            return Err(Phrase::new("error.board.long").with_number(longest as u64));
        }
        if !self.position().is_empty()
            && (self.mode.kind == Kind::Lesson
                || self.mode.fetches_levels()
                || self.mode.kind == Kind::Match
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
        if self.mode.fetches_levels() {
            tape.text(&mut self.layout.clone());
        }
        if has_board != 0 {
            tape.text(&mut self.board.clone());
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut tape = Tape::default();
        self.write(&mut tape);
        tape.into_bytes()
    }

    /// Reads checksummed bytes, so a game, mode or option that is unknown here is a newer one.
    pub fn read(tape: &mut Tape, specs: &[&'static Spec]) -> Result<Self, Fault> {
        let &[game, version, mode] = tape.take_raw(3) else { return Err(Fault::Altered) };
        let (has_board, has_later) = (mode & HAS_BOARD != 0, mode & HAS_LATER_OPTIONS != 0);
        let mode = mode & !(HAS_BOARD | HAS_LATER_OPTIONS);
        let spec = specs.iter().find(|spec| spec.tag == game && spec.rules_version >= version);
        let spec = spec.ok_or(Fault::Newer)?;
        let mode = spec
            .modes
            .iter()
            .chain([spec.made])
            .find(|known| known.tag == mode)
            .ok_or(Fault::Newer)?;
        let mut setup = Setup::new(spec, mode);
        setup.rules_version = version;
        let stated = tape.take_raw(if has_later { mode.options.len() } else { mode.first_options });
        setup.options.iter_mut().zip(stated).for_each(|(option, &value)| *option = value);
        setup.seed = u64::from_le_bytes(tape.take_raw(8).try_into().unwrap_or_default());
        if mode.fetches_levels() {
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
