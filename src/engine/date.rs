//! Calendar dates, and the seed of each day's challenge.

use super::{
    envelope::checksum,
    phrase::Phrase,
    setup::{Setup, Spec},
};
use std::ops::Range;

/// A calendar date, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(pub u32);

fn days_in(year: u64, month: u64) -> u64 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl Date {
    /// The last date that four digits can write: 9999-12-31.
    pub const LAST: Date = Date(2_932_896);

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Date> {
        let field = |range: Range<usize>| text.get(range)?.parse::<u64>().ok();
        let (year, month, day) = (field(0..4)?, field(5..7)?, field(8..10)?);
        let months = (1970 * 12..year * 12 + month.checked_sub(1)?).map(|m| (m / 12, m % 12 + 1));
        let days = months.map(|(year, month)| days_in(year, month)).sum::<u64>();
        let date = Date((days + day.checked_sub(1)?) as u32);
        // Writing it back catches 30 February and stray characters alike.
        (date.text() == text).then_some(date)
    }

    pub fn text(self) -> String {
        let (mut year, mut month, mut day) = (1970, 1, u64::from(self.min(Self::LAST).0));
        while day >= days_in(year, month) {
            day -= days_in(year, month);
            (year, month) = (year + month / 12, month % 12 + 1);
        }
        format!("{year}-{month:02}-{:02}", day + 1)
    }

    /// Fails for a day whose challenges cannot be played yet. Tomorrow's can: somewhere it is
    /// already tomorrow, and a friend there may send a link.
    pub fn check_open(self, today: Date) -> Result<(), Phrase> {
        if self.0 > today.0 + 1 {
            return Err(Phrase::new("error.daily.future").with(&self.text()));
        }
        Ok(())
    }

    /// This day's challenge in a game: the same for everyone, in every release.
    pub fn challenge(self, spec: &'static Spec) -> Option<Setup> {
        let scrambled = checksum(spec.tag.into(), &self.0.to_le_bytes());
        Some(spec.setup(spec.daily_mode)?.seeded(u64::from(scrambled) << 32 | u64::from(self.0)))
    }
}
