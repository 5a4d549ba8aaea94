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
    pub fn new(view: &AnyView, session: &Session) -> Self {
        let marks = view.facts(session.run.game()).split_marks;
        let splits = marks.into_iter().map(|mark| Split { mark, time: None, best: None }).collect();
        Self { splits, shows_key_stats: false, book: None }
    }

    /// Plays through the best game for its splits. Returns whether there is one.
    pub fn compare_with_best(
        &mut self,
        view: &AnyView,
        session: &Session,
        store: &mut Store,
    ) -> bool {
        let goal = self
            .splits
            .last()
            .map(|split| split.mark)
            .filter(|_| session.run.setup.board.is_empty());
        let best = session.record.top.iter().find(|it| it.id != session.attempt.id);
        let Some((goal, best)) = goal.zip(best) else { return false };
        let run = shelf::replay(store, best).and_then(|code| history::played_out(&code));
        let book = run.and_then(|run| Some((logbook(view, &run)?, run.now())));
        for split in &mut self.splits {
            // If the replay is no longer kept, its final time still is.
            let last = (split.mark == goal).then_some(best.value as u32);
            split.best =
                book.as_ref().and_then(|(book, end)| book.split(split.mark, *end)).or(last);
        }
        true
    }

    /// For when the log has changed.
    pub fn forget(&mut self) {
        self.book = None;
    }
}

pub(super) fn logbook(view: &AnyView, run: &Run) -> Option<Logbook> {
    Logbook::new(run, &|game| view.gauge(game))
}
