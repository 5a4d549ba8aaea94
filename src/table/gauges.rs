//! A game's splits against the player's best, and the count of their presses.

use super::state::Table;
use crate::{
    engine::{
        game::mode::Kind,
        log::{
            clock::{TICKS_PER_SECOND, stopwatch_text},
            gauge::{KeyStats, Logbook, ratio_text},
            run::Run,
        },
    },
    profile::{history, session::Session, shelf, store::Store},
    stage::{view::AnyView, words::fill},
};

/// One stage of a race against time. Its times are in ticks from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub mark: u32,
    /// Once it is reached.
    pub time: Option<u32>,
    /// In the player's best game before this one.
    pub best: Option<u32>,
}

impl Split {
    /// The time against the best, as `−1.25` or `+0.40`; or else whichever of the two there is.
    pub fn text(self) -> String {
        match (self.time, self.best) {
            (Some(time), Some(best)) => {
                let seconds = ratio_text(time.abs_diff(best).into(), TICKS_PER_SECOND.into());
                [["−", "±", "+"][(time.cmp(&best) as i8 + 1) as usize], &seconds].concat()
            }
            (time, best) => time.or(best).map_or("–".into(), |it| stopwatch_text(it.into())),
        }
    }
}

pub(super) struct Gauges {
    /// The stages, none of them reached.
    splits: Vec<Split>,
    shows_key_stats: bool,
    /// Kept only while something is shown from it.
    book: Option<Logbook>,
}

impl Gauges {
    pub fn new(view: &AnyView, session: &Session, store: &mut Store) -> Self {
        let marks = view.facts(session.run.game()).split_marks;
        let is_comparable = !marks.is_empty() && session.run.setup.board.is_empty();
        let best =
            session.record.top.iter().find(|it| is_comparable && it.id != session.attempt.id);
        let run = best.and_then(|best| history::played_out(&shelf::replay(store, best)?));
        let book = run.and_then(|run| Some((logbook(view, &run)?, run.now())));
        let split = |&mark: &u32| {
            // If the replay is no longer kept, its final time still is.
            let last = best.filter(|_| marks.last() == Some(&mark)).map(|best| best.value as u32);
            let best = book.as_ref().and_then(|(book, end)| book.split(mark, *end)).or(last);
            Split { mark, time: None, best }
        };
        Self { splits: marks.iter().map(split).collect(), shows_key_stats: false, book: None }
    }

    /// For when the log has changed.
    pub fn forget(&mut self) {
        self.book = None;
    }
}

fn logbook(view: &AnyView, run: &Run) -> Option<Logbook> {
    Logbook::new(run, &|game| view.gauge(game))
}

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
