//! Garbage: rows that wait under a well, and what a clear sends to another.

use super::{
    event::Event,
    rules::Blocks,
    scoring::Clear,
    well::{ROWS, Spin, WIDTH},
};
use crate::engine::{encoding::tape::Tape, game::rng::Rng};

/// What the first, second and later clears of a combo add. The last goes on for ever.
const COMBO: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT: u32 = 10;
/// Rows beyond this many are not kept, as they could only push a stack out further.
const MOST_WAITING: u32 = 4 * ROWS as u32;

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

/// The attacks that wait under a well, the oldest first. The rows of one share a hole.
#[derive(Clone)]
pub struct Incoming {
    attacks: Vec<u32>,
    /// Apart from the pieces' own, so that garbage does not change the deal.
    pub(super) holes: Rng,
}

impl Incoming {
    pub(super) fn new(seed: u64) -> Self {
        Self { attacks: Vec::new(), holes: Rng::new(!seed) }
    }

    pub fn attacks(&self) -> &[u32] {
        &self.attacks
    }

    pub fn rows(&self) -> u32 {
        self.attacks.iter().sum()
    }

    pub fn add(&mut self, rows: u32) {
        let rows = rows.min(MOST_WAITING.saturating_sub(self.rows()));
        self.attacks.extend((rows > 0).then_some(rows));
    }

    /// Returns what is left of `attack`.
    fn cancel(&mut self, mut attack: u32) -> u32 {
        for rows in &mut self.attacks {
            let cancelled = attack.min(*rows);
            (*rows, attack) = (*rows - cancelled, attack - cancelled);
        }
        self.attacks.retain(|&rows| rows > 0);
        attack
    }

    pub(super) fn sync(&mut self, tape: &mut Tape) {
        let rows = |rows: &mut u32, tape: &mut Tape| tape.number(rows, MOST_WAITING.into());
        tape.list(&mut self.attacks, MOST_WAITING.into(), rows);
        self.holes.sync(tape);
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
