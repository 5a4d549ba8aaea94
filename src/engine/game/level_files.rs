//! The files that levels are written in.
//!
//! A file holds its levels in order, with blank lines between them. Lines that start with `#` are
//! comments.

use super::mode::LevelFile;
use crate::engine::{encoding::envelope::Fault, phrase::Phrase};
use std::cell::RefCell;

/// The key of the error for a file that is not here.
pub const MISSING: &str = "error.levels";

thread_local! {
    static LEVELS: RefCell<Vec<(&'static str, Vec<String>)>> = const { RefCell::new(Vec::new()) };
}

/// The levels in a file, without its comments.
fn split(file: &str) -> impl Iterator<Item = String> {
    let lines = file.lines().filter(|line| !line.starts_with('#')).map(str::trim_ascii_end);
    let lines: Vec<&str> = lines.collect();
    let levels = lines.split(|line| line.is_empty()).filter(|level| !level.is_empty());
    levels.map(|level| level.join("\n")).collect::<Vec<_>>().into_iter()
}

/// Keeps a game's file for the life of the page.
pub fn add(game: &'static str, file: &str) {
    let levels = split(file).collect();
    LEVELS.with_borrow_mut(|games| games.push((game, levels)));
}

pub fn has(game: &str) -> bool {
    LEVELS.with_borrow(|games| games.iter().any(|known| known.0 == game))
}

pub(super) fn text(game: &'static str, file: LevelFile, number: u8) -> Result<String, Phrase> {
    let place = usize::from(number).wrapping_sub(1);
    let text = match file {
        LevelFile::BuiltIn(file) => split(file).nth(place),
        LevelFile::Fetched => fetched(game, place)?,
    };
    text.ok_or(Fault::Newer.into())
}

/// The page fetches a file first. Tests and benchmarks read it from the source tree.
fn fetched(game: &'static str, place: usize) -> Result<Option<String>, Phrase> {
    #[cfg(not(target_arch = "wasm32"))]
    if !has(game) {
        let path = format!("{}/www/levels/{game}.txt", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).iter().for_each(|file| add(game, file));
    }
    LEVELS.with_borrow(|games| {
        let found = games.iter().find(|known| known.0 == game);
        Ok(found.ok_or_else(|| Phrase::new(MISSING))?.1.get(place).cloned())
    })
}
