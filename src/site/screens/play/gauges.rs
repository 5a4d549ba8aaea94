//! The small figures under the main ones: splits, and the player's pace, presses and faults.

use super::cache::PageCache;
use crate::{
    engine::log::gauge::{KeyStats, ratio_text},
    site::labels::add_figure,
    stage::{dom::el, words::count},
    table::{Hud, Split},
};

/// What is on the page.
#[derive(Default)]
pub struct Gauges {
    splits: Vec<Split>,
    has_key_stats: bool,
}

impl Gauges {
    pub fn update(&mut self, page: &mut PageCache, hud: &Hud) {
        if self.splits != hud.splits {
            self.splits.clone_from(&hud.splits);
            render_splits(&hud.splits, hud.facts.split_word);
        }
        let Some(KeyStats { moves, presses, faults }) = hud.key_stats else { return };
        if !std::mem::replace(&mut self.has_key_stats, true) {
            for (id, key) in
                [("pps", "figure.pace"), ("kpp", "figure.keys"), ("faults", "figure.faults")]
            {
                add_figure(&el("gauges"), key, "").set("id", id);
            }
        }
        let pace = hud.facts.figures.iter().find(|figure| figure.0 == "pace");
        page.text("pps", pace.map_or("", |figure| &figure.1));
        page.text("kpp", &ratio_text(presses.into(), moves.into()));
        page.text("faults", &faults.to_string());
    }
}

fn render_splits(splits: &[Split], key: &str) {
    let list = el("splits");
    list.empty();
    for split in splits {
        let standing = match (split.time, split.best) {
            (None, None) => "untimed",
            (None, _) => "coming",
            (Some(time), Some(best)) if time < best => "ahead",
            (Some(time), Some(best)) if time > best => "behind",
            _ => "passed",
        };
        let item = list.add("div", "");
        item.set("data-split", standing).add("dt", "").text(&count(key, split.mark.into()));
        item.add("dd", "").text(&split.text());
    }
}
