//! Where each cell's gem is drawn, at any moment of an event.

use super::{
    board::{Board, Gem, each},
    cascade::Wave,
    event::{Change, Event, Fall},
    journey::field::Thing,
};
use crate::{
    engine::game::grid::{Grid, holds},
    stage::motion::{Point, arch, between, ease_out, overshoot, point, progress, unit},
};

pub const SWAP_MS: f32 = 120.0;
pub const BURST_MS: f32 = 170.0;
/// The time to fall one row. Longer falls take the square root more.
const FALL_MS: f32 = 135.0;
const BOUNCE_MS: f32 = 110.0;
const SHUFFLE_MS: f32 = 700.0;
const SPREAD_MS: f32 = 380.0;
/// The finale's specials appear one by one, within this time.
const CHARGE_MS: f32 = 900.0;
const POP_MS: f32 = 200.0;

/// How a cell's gem is drawn.
pub struct Pose {
    pub cell: usize,
    pub gem: Gem,
    pub at: Point,
    pub size: f32,
    /// How much a landing flattens it, as a part of its height.
    pub squash: f32,
}

impl Pose {
    /// If this is one of two cells, moves it part of the way to the other.
    pub fn trade(&mut self, grid: Grid, a: usize, b: usize, part: f32) {
        if self.cell == a || self.cell == b {
            self.at = between(self.at, point(grid.xy(a + b - self.cell)), part);
        }
    }

    /// Shows it `age` ms into a wave, which may take it or make a special of it.
    fn burst(&mut self, wave: &Wave, age: f32) {
        let t = age / BURST_MS;
        if let Some(made) = wave.made.iter().find(|made| made.0 == self.cell) {
            (self.gem, self.size) = (made.1, ease_out(t) + 0.4 * arch(t));
        } else if holds(wave.cleared, self.cell) {
            self.size = (1.0 - t * t) * (1.0 + t);
        }
    }

    /// Shows it `age` ms after it has landed. The longer the fall, the harder it lands.
    fn land(&mut self, rows: u8, age: f32) {
        self.squash = 0.09 * f32::from(rows.min(4)).sqrt() * arch(progress(age, 0.0, BOUNCE_MS));
    }

    /// Shows it `age` ms into a reshuffle that leaves `after`.
    fn shuffle(&mut self, after: &Board, age: f32) {
        let ((x, y), gathered) = (middle(after.grid), arch(age / SHUFFLE_MS));
        if age > SHUFFLE_MS / 2.0 {
            self.gem = after.gems[self.cell];
        }
        self.at = between(self.at, (x - 0.5, y - 0.5), gathered * gathered);
        self.size = 1.0 - 0.7 * gathered;
    }
}

pub fn middle(grid: Grid) -> Point {
    (grid.width as f32 / 2.0, grid.height as f32 / 2.0)
}

/// How many rows something has fallen after this long.
fn rows_fallen(age: f32) -> f32 {
    (age / FALL_MS) * (age / FALL_MS)
}

fn fall_ms(rows: u8) -> f32 {
    FALL_MS * f32::from(rows).sqrt()
}

impl Event {
    pub(super) fn length_ms(&self) -> f32 {
        match &self.change {
            Change::Swapped(..) => SWAP_MS,
            Change::Cleared { falls, .. } => {
                BURST_MS + fall_ms(falls.last().map_or(0, |fall| fall.beat + 1)) + BOUNCE_MS
            }
            Change::Spread(_) => SPREAD_MS,
            Change::Reshuffled => SHUFFLE_MS,
            Change::Charged(_) => CHARGE_MS + POP_MS,
        }
    }

    /// Changes what stands in a cell, and its pose, as they are `age` ms into this event.
    pub(super) fn pose(&self, thing: &mut Thing, pose: &mut Pose, age: f32) {
        let (cell, after) = (pose.cell, &self.after);
        match &self.change {
            &Change::Swapped(a, b) => pose.trade(after.board.grid, a, b, age / SWAP_MS),
            Change::Cleared { wave, struck, .. } if age < BURST_MS => {
                let t = age / BURST_MS;
                pose.burst(wave, age);
                match *thing {
                    _ if !holds(*struck, cell) => {}
                    Thing::Moss | Thing::Crate(1) => pose.size = 1.0 - t * t,
                    _ => pose.squash = 0.15 * arch(t),
                }
            }
            Change::Cleared { falls, .. } => {
                (*thing, pose.gem) = (after.things[cell], after.board.gems[cell]);
                self.retrace(falls, pose, age - BURST_MS);
            }
            &Change::Spread(taken) if taken == cell => {
                let t = age / SPREAD_MS;
                pose.size = 1.0 - progress(t, 0.0, 0.3);
                if t > 0.3 {
                    (*thing, pose.size) = (Thing::Moss, overshoot(progress(t, 0.3, 0.7)));
                }
            }
            Change::Reshuffled if thing.has_gem() => {
                let rest = pose.at;
                pose.shuffle(&after.board, age);
                if *thing == Thing::Chained {
                    (pose.at, pose.size) = (rest, 1.0);
                }
            }
            &Change::Charged(cells) if holds(cells, cell) => {
                let earlier = each(cells).take_while(|&other| other < cell).count();
                let start = CHARGE_MS * earlier as f32 / cells.count_ones() as f32;
                if age >= start {
                    pose.gem = after.board.gems[cell];
                    pose.size = 1.0 + 0.5 * arch(progress(age, start, POP_MS));
                }
            }
            _ => {}
        }
    }

    /// Follows what ends in a cell back along its way, to where it is after `age` ms.
    fn retrace(&self, falls: &[Fall], pose: &mut Pose, age: f32) {
        let (grid, beats) = (self.after.board.grid, rows_fallen(age));
        let (mut cell, mut rows, mut landing) = (Some(pose.cell), 0, 0);
        for fall in falls.iter().rev() {
            if rows == 0 && fall.from == cell {
                // What was here has left, and nothing has come.
                return;
            }
            if Some(fall.to) != cell {
                continue;
            }
            let (to, part) = (point(grid.xy(fall.to)), unit(beats - f32::from(fall.beat)));
            if part < 1.0 {
                let from = fall.from.map_or((to.0, to.1 - 0.6), |from| point(grid.xy(from)));
                pose.at = between(from, to, part);
                // A source may be anywhere in the shape, so new gems grow out of it.
                pose.size = if fall.from.is_some() { 1.0 } else { part };
            }
            (cell, rows, landing) = (fall.from, rows + 1, landing.max(fall.beat + 1));
        }
        pose.land(rows, age - fall_ms(landing));
    }
}
