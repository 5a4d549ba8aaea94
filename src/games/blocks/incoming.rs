//! The garbage that waits under a well in a match.

use super::well::ROWS;
use crate::engine::{encoding::tape::Tape, game::rng::Rng};

/// Rows beyond this many are not kept, as they could only push a stack out further.
const MOST_WAITING: u32 = 4 * ROWS as u32;

/// The attacks that wait under a well, the oldest first. The rows of one share a hole.
#[derive(Clone)]
pub struct Incoming {
    pub(super) attacks: Vec<u32>,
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
    pub(super) fn cancel(&mut self, mut attack: u32) -> u32 {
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
