//! What is in a file or a paste, whatever message or code fence is round it.

use super::{file::MAX_FILE_BYTES, import::Import, progress::unpack_progress};
use crate::{
    engine::{log::replay::Replay, phrase::Phrase},
    games::SPECS,
    links::{
        challenge::Recording,
        route::{self, Place},
    },
    profile::store::Store,
};

/// How many of a text's `#` are tried as the start of a route.
const MOST_LINKS: usize = 20;

pub enum Incoming {
    Backup(Import),
    Game(Recording),
}

impl Incoming {
    pub fn read(store: &mut Store, text: &str) -> Result<Self, Phrase> {
        if text.len() > MAX_FILE_BYTES {
            return Err(Phrase::new("error.file.large"));
        }
        let as_backup = Import::plan(store, text);
        let mut starts = text.match_indices('#').take(MOST_LINKS).filter(|_| as_backup.is_err());
        let as_link = starts.find_map(|(start, _)| match Place::parse(&text[start..]) {
            Ok(Place::Progress(code)) => Some(
                unpack_progress(&code).and_then(|it| Import::plan(store, &it)).map(Self::Backup),
            ),
            Ok(Place::Recording(link)) => Some(
                Replay::decode(&link.code, SPECS).map(|_| Self::Game(link)).map_err(Phrase::from),
            ),
            Err(problem) if problem.key == route::ABSENT => Some(Err(problem)),
            _ => None,
        });
        as_link.unwrap_or(as_backup.map(Self::Backup))
    }
}
