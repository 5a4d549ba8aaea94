//! The browser's history: what each entry remembers, and what Back means.
//!
//! A sheet that opens adds a twin of the present entry, so that Back can close it. The twin stays
//! when the sheet is closed in any other way, as removing an entry takes an unknown time. Back and
//! Forward then pass over one of the pair.

use crate::{
    engine::{date::Date, encoding::json::Json},
    links::route,
};

/// Enough of an address to tell its screen.
const FROM_CHARS: usize = 40;
/// No browser's Back reaches further.
const POSITIONS_KEPT: usize = 100;

/// A browser tab, as far as its history goes.
pub trait Tab {
    /// How a page was left: its scroll and its focus.
    type Position;

    fn hash(&self) -> String;

    /// What was written with the present entry.
    fn state(&self) -> Option<String>;

    /// Writes the present entry, or a new one after it.
    fn write(&mut self, state: &str, hash: &str, as_new: bool);

    /// The move is made later, and [`History::follow`] must then be called.
    fn step(&mut self, by: i32);

    /// A number that no entry has had.
    fn new_visit(&mut self) -> u64;

    fn position(&self) -> Self::Position;
}

/// What is kept with an entry, and so outlives a reload.
#[derive(Clone, Default, PartialEq)]
struct Entry {
    /// The same for both of a pair of twins, and for no other entry.
    visit: u64,
    is_twin: bool,
    /// The start of the address before this one, if that is the site's own.
    from: Option<String>,
    /// The id of the game on show.
    game: Option<u64>,
}

impl Entry {
    fn new(visit: u64, from: Option<&str>) -> Self {
        Self {
            visit,
            from: from.map(|it| it.chars().take(FROM_CHARS).collect()),
            ..Self::default()
        }
    }

    fn current(tab: &impl Tab) -> Option<Self> {
        let json = Json::parse(&tab.state()?)?;
        let (from, game) = (json.get("from").text().map(String::from), json.number("game"));
        Some(Self { visit: json.number("visit")?, is_twin: json.flag("twin"), from, game })
    }

    fn text(&self) -> String {
        let mut json = Json::Null;
        json.set_number("visit", self.visit);
        json.set("twin", Json::Flag(self.is_twin));
        json.set("from", self.from.clone().map_or(Json::Null, Json::Text));
        json.set("game", self.game.map_or(Json::Null, Json::Number));
        json.print(0)
    }
}

/// What a move through the history comes to.
#[derive(Debug, PartialEq, Eq)]
pub enum Move {
    None,
    CloseSheet,
    Elsewhere,
}

pub struct History<T: Tab> {
    pub tab: T,
    entry: Entry,
    hash: String,
    /// How the page of each visit was left.
    positions: Vec<(u64, T::Position)>,
}

impl<T: Tab> History<T> {
    pub fn new(mut tab: T) -> Self {
        let entry = Entry::current(&tab).unwrap_or_else(|| Entry::new(tab.new_visit(), None));
        let mut history = Self { entry, hash: tab.hash(), tab, positions: Vec::new() };
        history.write(false);
        history
    }

    pub fn hash(&self) -> &str {
        &self.hash
    }

    /// The start of the address that Back leads to, if that is the site's own.
    pub fn came_from(&self) -> Option<&str> {
        self.entry.from.as_deref()
    }

    /// The game that was on show when this entry was last left.
    pub fn game(&self) -> Option<u64> {
        self.entry.game
    }

    pub fn set_game(&mut self, id: Option<u64>) {
        if std::mem::replace(&mut self.entry.game, id) != id {
            self.write(false);
        }
    }

    /// Takes in where the browser now stands. It may be told of one move twice.
    pub fn follow(&mut self, has_sheet: bool) -> Move {
        match Entry::current(&self.tab) {
            Some(entry)
                if entry.visit == self.entry.visit && entry.is_twin != self.entry.is_twin =>
            {
                self.entry.is_twin = entry.is_twin;
                self.write(false);
                if has_sheet {
                    return Move::CloseSheet;
                }
                self.tab.step(if entry.is_twin { 1 } else { -1 });
                Move::None
            }
            entry
                if self.tab.hash() == self.hash
                    && entry.as_ref().is_none_or(|it| it.visit == self.entry.visit) =>
            {
                // A link to the present address wipes the entry. Any write cancels a step under way.
                if entry.is_none() {
                    self.write(false);
                }
                Move::None
            }
            entry => {
                self.note_position();
                let entry = entry.filter(|it| it.visit != self.entry.visit);
                self.entry =
                    entry.unwrap_or_else(|| Entry::new(self.tab.new_visit(), Some(&self.hash)));
                self.hash = self.tab.hash();
                self.write(false);
                Move::Elsewhere
            }
        }
    }

    /// Someone who came straight here has nothing of the site's to go back to. Then this returns the
    /// route one level up from a game of that `day`, or from any other place.
    pub fn go_back(&mut self, day: Option<Date>) -> Option<String> {
        if self.came_from().is_none() {
            return Some(day.map(|date| route::daily_link("daily", date)).unwrap_or_default());
        }
        self.tab.step(-1);
        None
    }

    /// Changes the address, so that Back returns to the one before.
    pub fn push(&mut self, route: &str) {
        self.note_position();
        self.entry = Entry::new(self.tab.new_visit(), Some(&self.hash));
        self.hash = format!("#/{route}");
        self.write(true);
    }

    /// Changes the address, and adds no entry.
    pub fn replace(&mut self, route: &str) {
        self.forget_position();
        (self.hash, self.entry.game) = (format!("#/{route}"), None);
        self.write(false);
    }

    pub fn add_twin(&mut self) {
        if !std::mem::replace(&mut self.entry.is_twin, true) {
            self.write(true);
        }
    }

    /// How the page was left, if this visit has been to it before.
    pub fn position(&self) -> Option<&T::Position> {
        self.positions.iter().find(|it| it.0 == self.entry.visit).map(|it| &it.1)
    }

    fn note_position(&mut self) {
        self.forget_position();
        self.positions.push((self.entry.visit, self.tab.position()));
        self.positions.drain(..self.positions.len().saturating_sub(POSITIONS_KEPT));
    }

    fn forget_position(&mut self) {
        self.positions.retain(|(visit, _)| *visit != self.entry.visit);
    }

    fn write(&mut self, as_new: bool) {
        self.tab.write(&self.entry.text(), &self.hash, as_new);
        // The browser may have encoded it, or refused the change.
        self.hash = self.tab.hash();
    }
}
