//! Discarding many games at once.

use crate::{
    profile::{
        shelf::{self, Batch},
        store::Store,
    },
    site::{browser, buttons, labels},
    stage::{dom::El, words::fill},
    ui::{action::UiAction, names},
};

/// How many games each [`Batch`] has.
pub struct ClearOut([usize; 4]);

impl ClearOut {
    pub fn new(store: &mut Store) -> Self {
        let (heads, now) =
            (shelf::every(store, |label| label.fate.is_open()), browser::now().unix_us);
        Self(Batch::ALL.map(|batch| heads.iter().filter(|head| batch.holds(head, now)).count()))
    }

    pub(super) fn render(&self, body: &El) -> &'static str {
        body.add("p", "").word(if self.0 == [0; 4] { "shelf.none" } else { "shelf.many-warning" });
        let batches = body.add("div", "batches");
        for (batch, games) in Batch::ALL.into_iter().zip(self.0) {
            let (key, bound) = match batch {
                _ if games == 0 => continue,
                Batch::GivenUp => ("shelf.batch.given-up", 0),
                Batch::Short => ("shelf.batch.short", Batch::SHORT_INPUTS as u64),
                Batch::Old => ("shelf.batch.old", Batch::OLD_DAYS),
                Batch::All => ("shelf.batch.all", 0),
            };
            let text = fill(key, &[&names::number(games as u64), &bound.to_string()]);
            buttons::add(&batches, &text, UiAction::DiscardBatch(batch));
        }
        labels::add_buttons(body, &[("export", "export"), ("cancel", "close")]);
        "shelf.many"
    }
}
