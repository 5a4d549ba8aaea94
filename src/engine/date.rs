//! Calendar dates, and the seed of each day's challenge.

use super::{
    encoding::envelope::checksum,
    game::setup::{FIRST_RULES, Setup, Spec},
    phrase::Phrase,
};
use datealgo::{date_to_rd, days_in_month, rd_to_date};
use std::ops::Range;

/// A calendar date, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(pub u32);

impl Date {
    /// The last date that four digits can write: 9999-12-31.
    pub const LAST: Date = Date(2_932_896);

    /// From 2027-01-01, each game's daily mode follows the day of the week.
    const FIRST_ROTATING: Date = Date(20_819);

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Date> {
        let year = text.get(..4)?.parse().ok().filter(|&year| year >= 1970)?;
        let month = text.get(5..7)?.parse().ok().filter(|month| (1..=12).contains(month))?;
        let day = text
            .get(8..10)?
            .parse()
            .ok()
            .filter(|day| (1..=days_in_month(year, month)).contains(day))?;
        let date = Date(date_to_rd((year, month, day)) as u32);
        // Writing it back catches stray characters.
        (date.text() == text).then_some(date)
    }

    /// The year, the month and the day of the month.
    fn parts(self) -> (i32, u8, u8) {
        rd_to_date(self.min(Self::LAST).0 as i32)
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
        let first = self.min(Self::LAST).0 + 1 - u32::from(day);
        first..first + u32::from(days_in_month(year, month))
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
