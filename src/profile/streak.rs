//! The days that count towards a streak, as runs of days in a row.

use crate::engine::{date::Date, tape::Tape};

/// Each run's first and last day, in order, with a gap between one run and the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Runs(Vec<(u32, u32)>);

impl Runs {
    /// Returns whether the day is new.
    pub(super) fn add(&mut self, Date(day): Date) -> bool {
        let place = self.0.partition_point(|run| run.1 < day);
        if self.0.get(place).is_some_and(|run| run.0 <= day) {
            return false;
        }
        self.0.insert(place, (day, day));
        self.0.dedup_by(|later, earlier| {
            let joins = earlier.1 + 1 == later.0;
            if joins {
                earlier.1 = later.1;
            }
            joins
        });
        true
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
