//! Seeded randomness whose output is the same on every machine and in every release.

use crate::engine::encoding::tape::{MAX_SCORE, Tape};
use rand_core::RngCore;
use rand_pcg::Pcg32;

const STREAM: u64 = 0x5f01d;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng {
    generator: Pcg32,
    // The generator hides its state, so a snapshot holds the way to reach it.
    seed: u64,
    draws: u64,
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self { generator: Pcg32::new(seed, STREAM), seed, draws: 0 }
    }

    /// A number in `0..bound`; 0 if the bound is 0. The bias is below `bound / 2^32`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.draws += 1;
        ((u64::from(self.generator.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// A uniformly chosen index in `0..count` that is `allowed`.
    pub fn pick(&mut self, count: usize, allowed: &dyn Fn(usize) -> bool) -> Option<usize> {
        let choices = (0..count).filter(|&index| allowed(index)).count();
        let choice = self.below(choices);
        (0..count).filter(|&index| allowed(index)).nth(choice)
    }

    pub fn sync(&mut self, tape: &mut Tape) {
        tape.number(&mut self.seed, u64::MAX);
        tape.number(&mut self.draws, MAX_SCORE);
        if tape.is_reading() {
            self.generator = Pcg32::new(self.seed, STREAM);
            self.generator.advance(self.draws);
        }
    }
}
