//! A stand-in for the browser's storage, and a player who opens links as the page does.

use crate::support::runs::{play_on, state_of, watch};
use fivefold::{
    engine::{date::Date, log::run::Run, phrase::Phrase},
    links::route::{Place, mode_of},
    profile::{
        attempt::Fate,
        backup::{self, Import},
        daily, legacy,
        open::{self, Occasion},
        outcome::{Outcome, value_of},
        records::Record,
        session::Session,
        settings::Settings,
        shelf,
        store::{Disk, PREFIX, Store},
    },
};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

/// 2025-06-15.
pub const TODAY: Date = Date(20_254);
/// Noon on that day, in microseconds.
pub const NOON: u64 = 1_749_988_800_000_000;
pub const DAY_US: u64 = 86_400_000_000;

/// One browser profile. Its clones share it, as tabs do.
#[derive(Clone, Default)]
pub struct Browser {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// In characters, over keys and values.
    pub quota: Rc<Cell<Option<usize>>>,
    /// The characters read, written and listed so far.
    pub traffic: Rc<Cell<usize>>,
    /// How often a key has been added or removed.
    changes: Rc<Cell<u64>>,
    /// How many more writes and removals happen before the tab dies, if it is to.
    pub lifetime: Rc<Cell<Option<usize>>>,
}

impl Disk for Browser {
    fn get(&self, key: &str) -> Option<String> {
        let value = self.entries.borrow().get(key).cloned()?;
        self.traffic.update(|traffic| traffic + value.len());
        Some(value)
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        if let Some(quota) = self.quota.get() {
            let freed = self.entries.borrow().get(key).map_or(0, |old| key.len() + old.len());
            if self.size() - freed + key.len() + value.len() > quota {
                return false;
            }
        }
        self.traffic.update(|traffic| traffic + value.len());
        if self.is_alive() && self.entries.borrow_mut().insert(key.into(), value.into()).is_none() {
            self.changes.update(|changes| changes + 1);
        }
        true
    }

    fn remove(&mut self, key: &str) {
        if self.is_alive() && self.entries.borrow_mut().remove(key).is_some() {
            self.changes.update(|changes| changes + 1);
        }
    }

    fn keys(&self) -> Vec<String> {
        let keys: Vec<String> = self.entries.borrow().keys().cloned().collect();
        self.traffic.update(|traffic| traffic + keys.iter().map(String::len).sum::<usize>());
        keys
    }

    fn stamp(&self) -> u64 {
        self.changes.get() << 32 | self.entries.borrow().len() as u64
    }
}

impl Browser {
    pub fn tab(&self) -> Tab {
        let mut store = Store::new(Some(Box::new(self.clone())));
        legacy::migrate(&mut store);
        Tab { store, today: TODAY, narrow: false }
    }

    fn is_alive(&self) -> bool {
        self.lifetime.replace(self.lifetime.get().map(|left| left.saturating_sub(1))) != Some(0)
    }

    /// Another profile that holds the same.
    pub fn copy(&self) -> Browser {
        let copy = Browser::default();
        copy.entries.replace(self.contents());
        copy
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }

    pub fn size(&self) -> usize {
        self.entries.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    /// An entry of the site's own, by its key without the prefix.
    pub fn read(&self, key: &str) -> String {
        self.get(&format!("{PREFIX}{key}")).unwrap_or_else(|| panic!("{key} is not stored"))
    }

    pub fn write(&self, key: &str, value: &str) {
        self.entries.borrow_mut().insert(format!("{PREFIX}{key}"), value.into());
    }

    pub fn keys_of(&self, kind: &str) -> Vec<String> {
        Store::new(Some(Box::new(self.clone()))).keys(kind)
    }
}

pub struct Tab {
    pub store: Store,
    pub today: Date,
    pub narrow: bool,
}

thread_local! {
    static GAMES_OPENED: Cell<u64> = const { Cell::new(0) };
}

impl Tab {
    /// Each occasion is a second after the last, on the tab's own day, and has another seed.
    pub fn occasion(&self, reloading: bool) -> Occasion {
        let seed = GAMES_OPENED.replace(GAMES_OPENED.get() + 1);
        let Self { today, narrow, .. } = *self;
        let noon = NOON + u64::from(today.0) * DAY_US - u64::from(TODAY.0) * DAY_US;
        Occasion { id: noon + seed * 1_000_000, seed, today, narrow, reloading }
    }

    pub fn follow(&mut self, link: &str, reloading: bool) -> Result<Session, Phrase> {
        let Place::Game(link) = Place::parse(link)? else { return Err(Phrase::new("no game")) };
        let (settings, occasion) = (Settings::load(&mut self.store), self.occasion(reloading));
        let mut session = open::link(&mut self.store, &settings, &link, occasion)?;
        self.save(&mut session);
        Ok(session)
    }

    pub fn open(&mut self, link: &str) -> Session {
        self.follow(link, false).unwrap()
    }

    pub fn reload(&mut self, link: &str) -> Session {
        self.follow(link, true).unwrap()
    }

    pub fn save(&mut self, session: &mut Session) {
        session.save(&mut self.store, self.today);
    }

    /// Takes random steps, and saves.
    pub fn play(&mut self, session: &mut Session, steps: usize) {
        let seed = session.run.now().step().into();
        play_on(&mut session.run, steps, seed);
        self.save(session);
    }

    /// Opens a link, takes random steps, and leaves.
    pub fn played(&mut self, link: &str, steps: usize) -> Session {
        let mut session = self.open(link);
        self.play(&mut session, steps);
        self.leave(&mut session);
        session
    }

    pub fn leave(&mut self, session: &mut Session) {
        self.save(session);
        session.keep_replay(&mut self.store);
    }

    /// The ids of the games in progress, the latest first.
    pub fn shelved(&mut self) -> Vec<u64> {
        self.with_fate(Fate::InProgress)
    }

    pub fn with_fate(&mut self, fate: Fate) -> Vec<u64> {
        let heads = shelf::every(&mut self.store, |label| label.fate == fate);
        heads.iter().map(|head| head.attempt.id).collect()
    }

    /// A game as its link on the shelf opens it.
    pub fn saved(&mut self, id: u64) -> Session {
        open::saved(&mut self.store, id, self.today).expect("the game is not on the shelf")
    }

    pub fn record(&mut self, mode_link: &str) -> Record {
        Record::load(&mut self.store, &mode_of(mode_link).unwrap())
    }

    pub fn streaks(&mut self) -> (u64, u64) {
        daily::streaks(&mut self.store, self.today)
    }

    /// The value that a listed result's Watch ends with, if it can be watched.
    pub fn watched_value(&mut self, outcome: &Outcome) -> Option<u64> {
        shelf::replay(&mut self.store, outcome).map(|code| value_of(&watch(&code)))
    }

    pub fn export(&mut self) -> String {
        backup::export(&mut self.store)
    }

    pub fn import(&mut self, text: &str) -> Import {
        let import = Import::plan(&mut self.store, text).unwrap();
        import.apply(&mut self.store);
        import
    }
}

/// More steps than a random game of 2048 at 3×3 lasts.
pub const TO_THE_END: usize = 2_000;

/// A profile with something of every kind in it.
pub fn busy_browser() -> Browser {
    let browser = Browser::default();
    let mut tab = browser.tab();
    for link in ["2048?mode=3x3", "2048?mode=3x3", "2048?date=2025-06-15"] {
        tab.played(link, TO_THE_END);
    }
    tab.played("2048?mode=6x6", 300);
    for link in ["blocks", "gems", "windows", "snake", "gems?seed=7"] {
        tab.played(link, 12);
    }
    Settings::default().set(&mut tab.store, "theme", 2);
    browser
}

pub fn head_key(session: &Session) -> String {
    format!("game:{}", session.attempt.id)
}

pub fn outcome(second: u64, value: u64) -> Outcome {
    Outcome { id: NOON + second * 1_000_000, value, won: false, assisted: false }
}

#[track_caller]
pub fn assert_same_game(actual: &mut Run, expected: &mut Run) {
    assert!(actual.setup.same_deal(&expected.setup), "another deal");
    assert!(state_of(actual) == state_of(expected), "another position");
    assert!(actual.log() == expected.log(), "another log");
    assert_eq!((actual.now(), &actual.undone), (expected.now(), &expected.undone));
}
