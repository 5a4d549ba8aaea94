//! Calendar dates, and the seed of each day's challenge.

use super::{
    envelope::checksum,
    phrase::Phrase,
    setup::{FIRST_RULES, Setup, Spec},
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

/// The days from 1970 to the start of a year.
fn days_before(year: u64) -> u64 {
    let leap_years = |last: u64| last / 4 - last / 100 + last / 400;
    (year - 1970) * 365 + leap_years(year - 1) - leap_years(1969)
}

impl Date {
    /// The last date that four digits can write: 9999-12-31.
    pub const LAST: Date = Date(2_932_896);

    /// From 2027-01-01, each game's daily mode follows the day of the week.
    const FIRST_ROTATING: Date = Date(20_819);

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Date> {
        let field = |range: Range<usize>| text.get(range)?.parse::<u64>().ok();
        let (year, month, day) = (field(0..4)?, field(5..7)?, field(8..10)?);
        let date = Self::from_parts(year, month, day)?;
        // Writing it back catches 30 February and stray characters alike.
        (date.text() == text).then_some(date)
    }

    fn from_parts(year: u64, month: u64, day: u64) -> Option<Date> {
        (year >= 1970 && (1..=12).contains(&month)).then_some(())?;
        let this_year = (1..month).map(|month| days_in(year, month)).sum::<u64>();
        Some(Date((days_before(year) + this_year + day.checked_sub(1)?) as u32))
    }

    /// The year, the month and the day of the month.
    fn parts(self) -> (u64, u64, u64) {
        let days = u64::from(self.min(Self::LAST).0);
        let year = (1970 + days / 366..).find(|&year| days_before(year + 1) > days).unwrap_or(0);
        let (mut month, mut day) = (1, days - days_before(year));
        while day >= days_in(year, month) {
            day -= days_in(year, month);
            month += 1;
        }
        (year, month, day + 1)
    }

    pub fn text(self) -> String {
        let (year, month, day) = self.parts();
        format!("{year}-{month:02}-{day:02}")
    }

    /// 0 is Monday.
    pub fn weekday(self) -> usize {
        (self.0 as usize + 3) % 7
    }

    /// Every day of this date's month.
    pub fn month(self) -> Range<u32> {
        let (year, month, day) = self.parts();
        let first = self.min(Self::LAST).0 + 1 - day as u32;
        first..first + days_in(year, month) as u32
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
        let rotates = self >= Self::FIRST_ROTATING;
        let mode = if rotates { spec.daily_rotation[self.weekday()] } else { spec.daily_mode };
        let setup = Setup { rules_version: FIRST_RULES, ..spec.setup(mode)? };
        Some(setup.seeded(u64::from(scrambled) << 32 | u64::from(self.0)))
    }
}
