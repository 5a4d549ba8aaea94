//! The bulk of a game, which the page loads as a file of its own.
//!
//! Nothing in the core may name a game's rules or view, or they would be linked into it. So a
//! [`Spec`] starts its games through this list of the parts that have arrived.

use crate::{
    engine::{
        game::{
            level::{Level, LevelFault},
            mode::Mode,
            setup::{Setup, Spec, Started},
        },
        phrase::Phrase,
    },
    stage::{look::Wardrobe, view::AnyView},
};
use std::cell::RefCell;

/// The key of the error for a game whose part is not here.
pub const MISSING: &str = "error.part";

pub type Start = fn(&Setup) -> Started;
type ReadNotation = fn(&str, page: usize) -> Result<(String, Extent), Phrase>;

/// How much of a notation could be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub pages: usize,
    /// Whether no more follow that are cut or damaged.
    pub is_whole: bool,
}

impl Extent {
    pub const ONE_PAGE: Self = Self { pages: 1, is_whole: true };
}

pub struct GamePart {
    pub start: Start,
    pub new_view: fn(&Mode) -> Box<AnyView>,
    /// Turns a position, pasted in the notation that the game's players use elsewhere too, into a
    /// setup's `board`. It may have several pages.
    pub read_notation: Option<ReadNotation>,
    /// Says why a level's text is refused, in a game whose levels have a reader of their own.
    pub check_level: Option<fn(&Level) -> Option<LevelFault>>,
    /// Lines of a mode and a replay code. A mode that starts nearly empty is pictured by its end.
    pub pictures: &'static str,
    pub wardrobe: Wardrobe,
}

// Each by its game's tag. The coach's worker has the rules alone.
thread_local! {
    static RULES: RefCell<Vec<(u8, Start)>> = const { RefCell::new(Vec::new()) };
    static PARTS: RefCell<Vec<(u8, &'static GamePart)>> = const { RefCell::new(Vec::new()) };
}

pub fn add(spec: &Spec, part: &'static GamePart) {
    add_rules(spec, part.start);
    PARTS.with_borrow_mut(|parts| parts.push((spec.tag, part)));
}

pub fn add_rules(spec: &Spec, start: Start) {
    RULES.with_borrow_mut(|rules| rules.push((spec.tag, start)));
}

pub(super) fn arrived(spec: &Spec) -> Option<&'static GamePart> {
    PARTS.with_borrow(|parts| parts.iter().find(|it| it.0 == spec.tag).map(|it| it.1))
}

/// What a [`Spec`] starts its games with, given its own rules. Only a browser has to wait for them.
pub(super) const fn once_arrived(start: Start) -> Start {
    if !cfg!(target_arch = "wasm32") {
        return start;
    }
    |setup| {
        let found =
            RULES.with_borrow(|rules| rules.iter().find(|it| it.0 == setup.spec.tag).copied());
        found.ok_or_else(|| Phrase::new(MISSING))?.1(setup)
    }
}
