//! Points and falling speeds of the modern modes.

use super::well::Spin;

/// A piece falls a row when the gravity added each tick reaches this.
pub const ROW: u32 = 60 << 16;

/// Gravity at levels 1 to 20: 65,536 times the rows a second, which are
/// `1 / (0.8 − 0.007 (level − 1)) ^ (level − 1)`.
const GRAVITY: [u32; 20] = [
    65_536,
    82_643,
    106_080,
    138_633,
    184_506,
    250_134,
    345_513,
    486_408,
    698_066,
    1_021_580,
    1_524_935,
    2_322_516,
    3_610_137,
    5_729_001,
    9_284_539,
    15_371_203,
    26_005_483,
    44_975_814,
    79_542_968,
    143_909_375,
];

pub fn gravity(level: u32) -> u32 {
    GRAVITY[(level.saturating_sub(1) as usize).min(GRAVITY.len() - 1)]
}

/// What one locked piece achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    pub lines: u32,
    pub spin: Spin,
    /// Whether this and the previous line clear were both difficult.
    pub back_to_back: bool,
    /// How many pieces directly before this one also cleared lines.
    pub combo: u32,
    /// Whether the well is now empty.
    pub perfect: bool,
}

impl Clear {
    pub fn is_difficult(self) -> bool {
        self.lines == 4 || (self.lines > 0 && self.spin != Spin::None)
    }

    /// Adds the bonuses of a clear of one line or more that follows `streak` others.
    pub fn chain(&mut self, streak: u32, last_difficult: &mut bool, well_is_empty: bool) {
        self.back_to_back = self.is_difficult() && *last_difficult;
        (self.combo, self.perfect, *last_difficult) = (streak, well_is_empty, self.is_difficult());
    }

    /// The points at level 1.
    pub fn points(self) -> u64 {
        let lines = self.lines.min(4) as usize;
        let base = match self.spin {
            Spin::None => [0, 100, 300, 500, 800],
            Spin::Mini => [100, 200, 400, 400, 400],
            Spin::Full => [400, 800, 1200, 1600, 1600],
        }[lines];
        let perfect = match (self.perfect, lines) {
            (false, _) => 0,
            (true, 4) if self.back_to_back => 3200,
            (true, _) => [0, 800, 1200, 1800, 2000][lines],
        };
        let base = if self.back_to_back { base * 3 / 2 } else { base };
        base + perfect + 50 * u64::from(self.combo)
    }
}
