//! The page between puzzles: when the next comes back, or how to get some.

use crate::{
    profile::{notebook, store::Store},
    stage::{
        dom::el,
        locale::DateStyle,
        words::{fill, word},
    },
    ui::names,
};

pub(super) fn render(store: &mut Store) {
    let next = notebook::open_puzzles(store).iter().map(|puzzle| puzzle.0).min();
    el("puzzles-text").text(&match next {
        Some(day) => fill("puzzles.done", &[&names::date(day, DateStyle::Short)]),
        None => word("puzzles.none").into(),
    });
}
