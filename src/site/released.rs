//! The paths and signatures that version 1 made public. The page uses none of them.

use crate::{
    engine::run::Run,
    profile::{
        save::{Filing, Head, Saver, Slot, Status, previous},
        settings::{Kind, SECTIONS, Settings},
        shelf,
        store::Store,
    },
};

pub mod data {
    pub use crate::profile::{daily, history, records, save, session, settings, store};

    pub mod backup {
        pub use crate::profile::backup::{Import, MAX_FILE_BYTES, export};

        /// A file's text, in UTF-8 or UTF-16.
        pub fn text_of(bytes: &[u8]) -> Option<String> {
            let unit: fn([u8; 2]) -> u16 = match bytes {
                [0xff, 0xfe, ..] | [1..=127, 0, ..] => u16::from_le_bytes,
                [0xfe, 0xff, ..] | [0, 1..=127, ..] => u16::from_be_bytes,
                _ => {
                    return Some(str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}').into());
                }
            };
            let units: Vec<u16> = bytes.chunks_exact(2).map(|it| unit([it[0], it[1]])).collect();
            Some(String::from_utf16(&units).ok()?.trim_start_matches('\u{feff}').into())
        }
    }
}

pub mod route {
    pub use crate::links::route::{Link, daily_link, mode_link, mode_of, resume_link};
    use crate::{
        engine::{date::Date, phrase::Phrase},
        links::{challenge::Purpose, route::Place},
    };

    /// The [`Place`]s that version 1 had.
    pub enum Route {
        Hub,
        Daily(Option<Date>),
        Stats,
        Settings,
        Game(Link),
        Replay(String),
        Race(String),
    }

    pub fn parse(hash: &str) -> Result<Route, Phrase> {
        Ok(match Place::parse(hash)? {
            Place::Hub | Place::Shelf | Place::Puzzles | Place::Saved(_) => Route::Hub,
            Place::Daily(date) => Route::Daily(date),
            Place::Stats => Route::Stats,
            Place::Settings => Route::Settings,
            Place::Game(link) => Route::Game(link),
            Place::Recording(it) if it.purpose == Purpose::Race => Route::Race(it.code),
            Place::Recording(it) => Route::Replay(it.code),
        })
    }
}

impl Head {
    /// The game that version 1 would have under a slot's key, or under its [`previous`].
    pub fn load(store: &mut Store, key: &str) -> Option<Head> {
        let slot_key = |head: &Head| head.slot.key(&head.setup);
        let mut heads = shelf::all(store);
        heads.retain(|head| slot_key(head) == key || previous(&slot_key(head)) == key);
        heads.sort_by_key(|head| head.filing.imported);
        let mut heads = heads.into_iter();
        let latest = heads.next()?;
        if slot_key(&latest) == key { Some(latest) } else { heads.find(|it| it.status.in_progress) }
    }
}

impl Saver {
    /// Saves a game as the latest of the slot with this key.
    pub fn write(&mut self, store: &mut Store, slot: &str, run: &mut Run, mut status: Status) {
        let Some(slot) = Slot::SAVED.into_iter().find(|it| it.key(&run.setup) == slot) else {
            return;
        };
        status.in_progress = (run.end().step() > 0 || status.counted) && !run.game().ended();
        let order = shelf::all(store).first().map_or(0, |head| head.filing.order.saturating_add(1));
        self.save(
            store,
            run,
            slot,
            status,
            Filing { played_at: status.id, order, ..Filing::default() },
        );
    }
}

impl Settings {
    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) != 0
    }

    /// The chosen name, of a setting that is one of several.
    pub fn choice(&self, name: &str) -> &'static str {
        let setting = SECTIONS.iter().flat_map(|section| section.1).find(|it| it.name == name);
        match setting.map(|setting| &setting.kind) {
            Some(Kind::OneOf(names)) => names.get(self.get(name) as usize).unwrap_or(&""),
            _ => "",
        }
    }
}
