//! A game's splits against the player's best, and the count of their presses.

use crate::{
    engine::log::{
        clock::{TICKS_PER_SECOND, stopwatch_text},
        gauge::{Logbook, ratio_text},
        run::Run,
    },
    profile::{history, session::Session, shelf, store::Store},
    stage::view::AnyView,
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
    pub splits: Vec<Split>,
    pub shows_key_stats: bool,
    /// Kept only while something is shown from it.
    pub book: Option<Logbook>,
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

pub(super) fn logbook(view: &AnyView, run: &Run) -> Option<Logbook> {
    Logbook::new(run, &|game| view.gauge(game))
}
