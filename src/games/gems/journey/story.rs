//! How a level's events look and sound.

use super::{
    art::{ICE, IRON, LEAF, WOOD},
    field::Thing,
    gravity::Fall,
    position::{Position, Strike},
    rules::{Change, Event},
};
use crate::{
    games::gems::{
        board::{Cells, each, holds},
        story::{self, BOUNCE_MS, BURST_MS, Episode, Pose, SHUFFLE_MS, SWAP_MS, fall_ms},
    },
    stage::{
        effects::Effects,
        motion::{arch, between, centre, overshoot, point, progress, unit},
        paint::{GOLD, MINT},
        sound::{self, Sound, Wave::*, note, tone},
        view::Cues,
        words::lookup,
    },
};

const SPREAD_MS: f32 = 380.0;
/// The finale's specials appear one by one, within this time.
const CHARGE_MS: f32 = 900.0;
const POP_MS: f32 = 200.0;

const CRACK: Sound = &[tone(Noise, [118, 104], 0, 130, 70), note(100, 20, 90), note(105, 60, 160)];
const KNOCK: Sound = &[tone(Soft, [55, 41], 0, 90, 120), tone(Noise, [72, 55], 10, 160, 110)];
const CLINK: Sound = &[tone(Chip, [93, 92], 0, 50, 22), note(98, 55, 70), note(91, 110, 200)];
const RUSTLE: Sound = &[tone(Noise, [88, 100], 0, 90, 70), tone(Noise, [96, 82], 90, 130, 60)];
const CREEP: Sound = &[tone(Soft, [40, 52], 0, 200, 90), tone(Soft, [46, 57], 150, 180, 70)];
const RELIC: Sound = &[note(67, 0, 500), note(74, 90, 500), note(83, 180, 700)];

impl Episode for Event {
    type Picture = Position;

    fn before(&self) -> Option<Position> {
        let (&Change::Swapped(a, b), mut before) = (&self.change, self.after) else { return None };
        before.field.swap(a, b);
        Some(before)
    }

    fn after(&self) -> Position {
        self.after
    }

    fn length_ms(&self) -> f32 {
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

    fn stirred(&self) -> Cells {
        match &self.change {
            Change::Swapped(a, b) => 1 << a | 1 << b,
            Change::Cleared { strike, falls, .. } => {
                let hit = strike.wave.cleared | strike.struck;
                falls.iter().fold(hit, |cells, fall| cells | 1 << fall.to)
            }
            Change::Spread(cell) => 1 << cell,
            Change::Reshuffled | Change::Charged(_) => Cells::MAX,
        }
    }

    fn begin(&self, before: &Position, effects: &mut Effects, cues: &mut Cues) {
        let board = &before.field.board;
        match &self.change {
            Change::Swapped(..) => cues.play(story::SWAP),
            Change::Cleared { strike, step, points, .. } => {
                story::announce_wave(&strike.wave, *step, *points, board, effects, cues);
                announce_damage(strike, before, &self.after, effects, cues);
            }
            Change::Spread(_) => cues.play(CREEP),
            Change::Reshuffled => story::announce_reshuffle(board.grid, effects, cues),
            Change::Charged(_) => {
                let middle = story::middle(board.grid);
                effects.drop_labels();
                effects.label(lookup("journey.finale").unwrap_or_default(), middle, 0.85, MINT);
                effects.ripple(middle, 4.0, GOLD);
                cues.play(sound::LEVEL_UP);
            }
        }
    }
}

/// Each material breaks in its own colour, and sounds once a wave.
fn announce_damage(
    strike: &Strike,
    before: &Position,
    after: &Position,
    effects: &mut Effects,
    cues: &mut Cues,
) {
    let mut heard = Vec::new();
    for cell in 0..before.field.grid().area() {
        let at = centre(point(before.field.grid().xy(cell)));
        let is_hit = holds(strike.struck | strike.wave.cleared, cell);
        let (colour, sound) = match before.field.things[cell] {
            Thing::Crate(_) if is_hit => (WOOD, KNOCK),
            Thing::Chained if is_hit => (IRON, CLINK),
            Thing::Moss if is_hit => (LEAF, RUSTLE),
            Thing::Relic if is_hit => {
                effects.ripple(at, 1.6, GOLD);
                (GOLD, RELIC)
            }
            _ if after.field.frost[cell] < before.field.frost[cell] => (ICE, CRACK),
            _ => continue,
        };
        effects.burst(at, 4, 0.15, colour);
        if !heard.contains(&colour) {
            heard.push(colour);
            cues.play(sound);
        }
    }
}

impl Event {
    /// Changes what stands in a cell, and its pose, as they are `age` ms into this event.
    pub(super) fn pose(&self, thing: &mut Thing, pose: &mut Pose, age: f32) {
        let (cell, after) = (pose.cell, &self.after.field);
        match &self.change {
            &Change::Swapped(a, b) => pose.trade(after.grid(), a, b, age / SWAP_MS),
            Change::Cleared { strike, .. } if age < BURST_MS => {
                let t = age / BURST_MS;
                pose.burst(&strike.wave, age);
                match *thing {
                    _ if !holds(strike.struck, cell) => {}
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
        let (grid, beats) = (self.after.field.grid(), story::rows_fallen(age));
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
