//! The days that count towards a streak, as runs of days in a row.

use super::store::{sealed_text, unseal};
use crate::engine::{date::Date, encoding::tape::Tape};

/// Each run's first and last day, in order, with a gap between one run and the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Runs(Vec<(u32, u32)>);

impl Runs {
    pub(super) fn add(&mut self, Date(day): Date) {
        self.include((day, day));
    }

    pub(super) fn join(_: &str, versions: [&str; 2]) -> Option<String> {
        let [ours, theirs] = versions.map(|code| unseal(code, Self::sync).ok());
        let mut joined = ours?;
        theirs?.0.into_iter().for_each(|run| joined.include(run));
        Some(sealed_text(&mut joined, Self::sync))
    }

    fn include(&mut self, run: (u32, u32)) {
        self.0.insert(self.0.partition_point(|other| *other < run), run);
        self.0.dedup_by(|later, earlier| {
            let touches = later.0 <= earlier.1 + 1;
            if touches {
                earlier.1 = earlier.1.max(later.1);
            }
            touches
        });
    }

    /// The days in a row up to today, and the most ever. A streak holds until today is over.
    pub(super) fn streaks(&self, Date(today): Date) -> (u64, u64) {
        let begun = self.0.iter().filter(|run| run.0 <= today);
        let length = |run: &(u32, u32)| u64::from(run.1.min(today) - run.0) + 1;
        let current = begun.clone().next_back().filter(|run| run.1 + 1 >= today);
        (current.map_or(0, length), begun.map(length).max().unwrap_or(0))
    }

    pub(super) fn sync(&mut self, tape: &mut Tape) {
        tape.list(&mut self.0, 100_000, |run, tape| {
            tape.count(&mut run.0);
            tape.count(&mut run.1);
            tape.require(run.0 <= run.1);
        });
    }
}
