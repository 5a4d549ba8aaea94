//! Keeps a table's gauges up with its game.

use super::{
    gauges::{Split, logbook},
    state::Table,
};
use crate::{
    engine::{game::mode::Kind, log::gauge::KeyStats},
    stage::words::fill,
};

impl Table {
    /// Whether the [HUD](super::Hud) is to count the player's presses. Between friends it never does.
    pub fn show_key_stats(&mut self, is_wanted: bool) {
        let setup = self.setup();
        self.gauges.shows_key_stats =
            is_wanted && setup.mode.kind != Kind::Lesson && !setup.has_friend();
        self.read_gauges();
    }

    pub(super) fn key_stats(&self) -> Option<KeyStats> {
        let book = self.gauges.book.as_ref().filter(|_| self.gauges.shows_key_stats)?;
        Some(book.key_stats(self.session.run.now()))
    }

    pub(super) fn race_key_stats(&self) -> Option<KeyStats> {
        let book = self.gauges.book.as_ref().filter(|_| !self.gauges.splits.is_empty())?;
        Some(book.key_stats(self.session.run.now())).filter(|stats| stats.moves > 0)
    }

    pub(super) fn splits(&self) -> Vec<Split> {
        let Some(book) = &self.gauges.book else { return Vec::new() };
        let timed = |it: &Split| Split { time: book.split(it.mark, self.session.run.now()), ..*it };
        self.gauges.splits.iter().map(timed).collect()
    }

    /// Catches up with the game, and tells of a split that it has just passed.
    pub(super) fn read_gauges(&mut self) {
        let (run, is_exhibit, gauges) = (&self.session.run, self.is_exhibit(), &mut self.gauges);
        match &mut gauges.book {
            _ if is_exhibit || (gauges.splits.is_empty() && !gauges.shows_key_stats) => {
                gauges.forget()
            }
            Some(book) if book.starts_with(run) => {
                let before = book.read_to();
                book.follow(run);
                for split in gauges.splits.iter().filter(|it| book.split(it.mark, before).is_none())
                {
                    if let time @ Some(_) = book.split(split.mark, run.now()) {
                        let text = Split { time, ..*split }.text();
                        self.cues.say(&fill("split.passed", &[&split.mark.to_string(), &text]));
                    }
                }
            }
            book => *book = logbook(&*self.view, run),
        }
    }
}
