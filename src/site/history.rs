//! The browser's history: what each entry remembers, and what Back means.
//!
//! A sheet that opens adds a twin of the present entry, so that Back can close it. The twin stays
//! when the sheet is closed in any other way, as removing an entry takes an unknown time. Back and
//! Forward then pass over one of the pair.

use super::{hosting, scroll_focus::ScrollFocus};
use crate::{engine::encoding::json::Json, stage::dom};
use web_sys::ScrollRestoration;

/// Enough of an address to tell its screen.
const FROM_CHARS: usize = 40;
/// No browser's Back reaches further.
const SCROLLS_KEPT: usize = 100;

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
    fn new(from: Option<&str>) -> Self {
        let visit = (js_sys::Math::random() * 1e15) as u64;
        Self {
            visit,
            from: from.map(|it| it.chars().take(FROM_CHARS).collect()),
            ..Self::default()
        }
    }

    fn current() -> Option<Self> {
        let json = Json::parse(&dom::window().history().ok()?.state().ok()?.as_string()?)?;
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
pub enum Move {
    None,
    CloseSheet,
    Elsewhere,
}

pub struct History {
    entry: Entry,
    hash: String,
    /// How the page of each visit was left.
    scroll_focuses: Vec<(u64, ScrollFocus)>,
}

/// On a game's own page, no route at all means that game.
fn hash() -> String {
    let given = dom::window().location().hash().unwrap_or_default();
    match given.is_empty().then(hosting::own_game).flatten() {
        Some(game) => format!("#/{game}"),
        None => given,
    }
}

fn step(by: i32) {
    let _ = dom::window().history().and_then(|history| history.go_with_delta(by));
}

impl History {
    pub fn new() -> Self {
        // A page is filled in only after the browser would have scrolled it.
        let _ = dom::window()
            .history()
            .and_then(|it| it.set_scroll_restoration(ScrollRestoration::Manual));
        let entry = Entry::current().unwrap_or_else(|| Entry::new(None));
        let mut history = Self { entry, hash: hash(), scroll_focuses: Vec::new() };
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
        match Entry::current() {
            Some(entry)
                if entry.visit == self.entry.visit && entry.is_twin != self.entry.is_twin =>
            {
                self.entry.is_twin = entry.is_twin;
                self.write(false);
                if has_sheet {
                    return Move::CloseSheet;
                }
                step(if entry.is_twin { 1 } else { -1 });
                Move::None
            }
            entry
                if hash() == self.hash
                    && entry.as_ref().is_none_or(|it| it.visit == self.entry.visit) =>
            {
                // A link to the present address wipes the entry. Any write cancels a step under way.
                if entry.is_none() {
                    self.write(false);
                }
                Move::None
            }
            entry => {
                self.note_scroll_focus();
                let entry = entry.filter(|it| it.visit != self.entry.visit);
                self.entry = entry.unwrap_or_else(|| Entry::new(Some(&self.hash)));
                self.hash = hash();
                self.write(false);
                Move::Elsewhere
            }
        }
    }

    pub fn go_back(&self) {
        step(-1);
    }

    /// Changes the address, so that Back returns to the one before.
    pub fn push(&mut self, route: &str) {
        self.note_scroll_focus();
        self.entry = Entry::new(Some(&self.hash));
        self.hash = format!("#/{route}");
        self.write(true);
    }

    /// Changes the address, and adds no entry.
    pub fn replace(&mut self, route: &str) {
        self.forget_scroll_focus();
        (self.hash, self.entry.game) = (format!("#/{route}"), None);
        self.write(false);
    }

    pub fn add_twin(&mut self) {
        if !std::mem::replace(&mut self.entry.is_twin, true) {
            self.write(true);
        }
    }

    /// Puts the page as it was left, or at its top.
    pub fn restore_scroll_focus(&self) {
        match self.scroll_focuses.iter().find(|(visit, _)| *visit == self.entry.visit) {
            Some((_, scroll_focus)) => scroll_focus.restore(),
            None => dom::window().scroll_to_with_x_and_y(0.0, 0.0),
        }
    }

    fn note_scroll_focus(&mut self) {
        self.forget_scroll_focus();
        self.scroll_focuses.push((self.entry.visit, ScrollFocus::here()));
        self.scroll_focuses.drain(..self.scroll_focuses.len().saturating_sub(SCROLLS_KEPT));
    }

    fn forget_scroll_focus(&mut self) {
        self.scroll_focuses.retain(|(visit, _)| *visit != self.entry.visit);
    }

    fn write(&mut self, as_new: bool) {
        let (state, url) =
            (self.entry.text().into(), Some(self.hash.as_str()).filter(|it| *it != hash()));
        let _ = dom::window().history().and_then(|history| match as_new {
            true => history.push_state_with_url(&state, "", url),
            false => history.replace_state_with_url(&state, "", url),
        });
        // The browser may have encoded it, or refused the change.
        self.hash = hash();
    }
}
