//! The garbage of Dig and Survival: what a game starts on, and what comes up later.

use super::{
    event::Event,
    rules::{Blocks, GARBAGE},
    scoring::Clear,
    well::{Colours, ROWS, WIDTH},
};
use crate::engine::{encoding::tape::Tape, game::rng::Rng, log::clock::TICKS_PER_SECOND};

/// The usual length of Dig, and the most of a longer one that is in the well at once.
pub(super) const DIG_ROWS: u8 = 10;
/// A piece that clears is followed by new rows only up to this many, so that a combo can run on.
const FEWEST_ROWS: u8 = 4;
pub(super) const SURVIVAL_ROWS: u8 = 3;
/// The wait for Survival's first row, and how many rows it takes for the wait to halve.
const FIRST_WAIT_TICKS: u32 = 5 * TICKS_PER_SECOND;
const HALVING_ROWS: u32 = 30;

#[derive(Clone, Copy, Default)]
pub(super) struct Quarry {
    /// The rows that the game was dealt, in the well or under it.
    pub rows: u32,
    /// The rows that have come up since, and in Survival the ticks since the latest.
    risen: u32,
    waited: u32,
}

impl Quarry {
    /// Whether it has more rows than the well is given at once.
    pub fn is_deep(self) -> bool {
        self.rows > DIG_ROWS.into()
    }

    /// The rows of a Dig that have yet to come up.
    pub fn buried(self) -> u32 {
        self.rows.saturating_sub(DIG_ROWS.into()).saturating_sub(self.risen)
    }

    pub fn sync(&mut self, tape: &mut Tape) {
        tape.count(&mut self.risen);
        tape.number(&mut self.waited, FIRST_WAIT_TICKS.into());
    }
}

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
