//! The garbage of Dig and Survival: what a game starts on, and what comes up later.

use super::{
    event::Event,
    quarry::{DIG_ROWS, FIRST_WAIT_TICKS, HALVING_ROWS},
    rules::{Blocks, GARBAGE},
    scoring::Clear,
    well::{Colours, ROWS, WIDTH},
};
use crate::engine::game::rng::Rng;

/// A piece that clears is followed by new rows only up to this many, so that a combo can run on.
const FEWEST_ROWS: u8 = 4;
pub(super) const SURVIVAL_ROWS: u8 = 3;

fn hole_apart_from(hole: usize, rng: &mut Rng) -> usize {
    (hole + 1 + rng.below(WIDTH - 1)) % WIDTH
}

impl Blocks {
    /// The rows of garbage in the well.
    pub fn garbage_left(&self) -> usize {
        self.colours.iter().filter(|row| row.contains(&GARBAGE)).count()
    }

    /// Those, and the ones that have yet to come up.
    pub fn rows_to_dig(&self) -> u32 {
        self.garbage_left() as u32 + self.quarry.buried()
    }

    pub(super) fn lay_garbage(&mut self, rows: u8) {
        let (mut colours, mut hole) = (Colours::default(), self.rng.below(WIDTH));
        for row in &mut colours[..rows.min(DIG_ROWS).into()] {
            hole = hole_apart_from(hole, &mut self.rng);
            *row = [GARBAGE; WIDTH];
            row[hole] = 0;
        }
        self.set_colours(colours);
        self.quarry.rows = rows.into();
    }

    /// After each piece of a Dig.
    pub(super) fn top_up_garbage(&mut self, clear: Clear) {
        let wanted = if clear.lines == 0 { DIG_ROWS } else { FEWEST_ROWS };
        let lacking = u32::from(wanted).saturating_sub(self.garbage_left() as u32);
        self.bring_up(lacking.min(self.quarry.buried()));
    }

    /// One tick of Survival. A row comes up under the falling piece too, and lifts it if it must.
    pub(super) fn swell(&mut self) {
        self.quarry.waited += 1;
        if self.quarry.waited
            >= FIRST_WAIT_TICKS * HALVING_ROWS / (HALVING_ROWS + self.quarry.risen)
        {
            self.quarry.waited = 0;
            self.bring_up(1);
            if !self.well.fits(self.falling.piece) {
                self.falling.piece.y += 1;
            }
        }
    }

    /// Pushes the stack up on rows with one hole. A block that is pushed out ends the game.
    pub(super) fn push_up(&mut self, rows: u32, hole: usize) {
        let (mut colours, count) = (self.colours, (rows as usize).min(ROWS));
        let mut row = [GARBAGE; WIDTH];
        row[hole] = 0;
        self.topped_out |= self.well.height() + count > ROWS;
        colours.rotate_right(count);
        colours[..count].fill(row);
        self.set_colours(colours);
    }

    /// No hole is right under the last.
    fn bring_up(&mut self, rows: u32) {
        for _ in 0..rows {
            let above = self.colours[0].iter().position(|&colour| colour == 0).unwrap_or(0);
            let hole = hole_apart_from(above, &mut self.incoming.holes);
            self.push_up(1, hole);
        }
        self.quarry.risen += rows;
        self.events.extend((rows > 0).then_some(Event::Rose { rows }));
    }
}
