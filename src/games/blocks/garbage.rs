//! The trade in garbage between two wells.

use super::{
    event::Event,
    rules::Blocks,
    scoring::Clear,
    well::{Spin, WIDTH},
};

/// What the first, second and later clears of a combo add. The last goes on for ever.
const COMBO: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT: u32 = 10;

impl Clear {
    /// The rows that it sends in a match.
    pub fn attack(self) -> u32 {
        if self.lines == 0 {
            return 0;
        }
        let base = match self.spin {
            Spin::None => [0, 1, 2, 4],
            Spin::Mini => [0, 1, 1, 1],
            Spin::Full => [2, 4, 6, 6],
        }[self.lines.min(4) as usize - 1];
        let combo = COMBO[(self.combo as usize).min(COMBO.len() - 1)];
        base + combo + u32::from(self.back_to_back) + if self.perfect { PERFECT } else { 0 }
    }
}

impl Blocks {
    /// A clear cancels incoming rows and sends the rest. Any other piece lets them all rise.
    pub(super) fn trade_garbage(&mut self, clear: Clear) {
        if clear.lines == 0 {
            let attacks = std::mem::take(&mut self.incoming.attacks);
            attacks.into_iter().for_each(|rows| self.raise_garbage(rows));
        } else if clear.attack() > 0 {
            let sent = self.incoming.cancel(clear.attack());
            self.events.push(Event::Attacked { rows: clear.attack(), sent });
        }
    }

    /// The rows of one attack share a hole.
    fn raise_garbage(&mut self, rows: u32) {
        let hole = self.incoming.holes.below(WIDTH);
        self.push_up(rows, hole);
        self.events.push(Event::Rose { rows });
    }
}
