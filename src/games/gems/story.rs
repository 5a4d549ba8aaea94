//! The rules settle a swap at once. This tells it afterwards, wave by wave.

use super::{
    art, blasts,
    board::{Board, Cells, Gem, MAX_CELLS, holds},
    cascade::Wave,
    rules::{Change, Event},
};
use crate::{
    engine::grid::Grid,
    stage::{
        effects::{Effects, Grain},
        motion::{Point, arch, between, centre, ease_out, point, progress, within},
        paint::{GOLD, Paint, WHITE, shade},
        sound::{Sound, Wave::*, note, tone},
        view::{Cues, Scene},
        words::{count, named, word},
    },
};

const SWAP_MS: f32 = 120.0;
const BURST_MS: f32 = 170.0;
/// The time to fall one row. Longer falls take the square root more.
const FALL_MS: f32 = 135.0;
const BOUNCE_MS: f32 = 110.0;
const BLAST_MS: f32 = 400.0;
const SHUFFLE_MS: f32 = 700.0;

const SWAP: Sound = &[tone(Noise, [80, 92], 0, 100, 60)];
const MATCH: Sound = &[note(72, 0, 200), note(79, 45, 300)];
const MADE: Sound = &[note(88, 100, 140), note(95, 170, 320)];
const BLAST: Sound = &[tone(Noise, [80, 40], 0, 420, 140), tone(Soft, [48, 28], 0, 320, 100)];
const SHUFFLE: Sound = &[tone(Noise, [60, 96], 0, 480, 90)];

#[derive(Default)]
pub struct Story {
    /// What is still to be shown, and the board before the first of it.
    events: Vec<Event>,
    shown: Option<Board>,
    /// The time since the first event began; `None` until it has.
    age: Option<f32>,
    /// How many events predate the newest swap. They are hurried through.
    overtaken: usize,
    /// How much of the next swap the finger has already made.
    pub head_start: f32,
}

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

    /// Shows it `age` ms into a fall of this many rows. The longer the fall, the harder it lands.
    fn fall(&mut self, rows: u8, age: f32) {
        self.at.1 -= (f32::from(rows) - (age / FALL_MS) * (age / FALL_MS)).max(0.0);
        self.squash =
            0.09 * f32::from(rows.min(4)).sqrt() * arch(progress(age, fall_ms(rows), BOUNCE_MS));
    }
}

fn length_ms(change: &Change) -> f32 {
    match change {
        Change::Swapped(..) => SWAP_MS,
        Change::Cleared { fallen, .. } => {
            BURST_MS + fall_ms(fallen.iter().copied().max().unwrap_or(0)) + BOUNCE_MS
        }
        Change::Reshuffled => SHUFFLE_MS,
    }
}

fn fall_ms(rows: u8) -> f32 {
    FALL_MS * f32::from(rows).sqrt()
}

impl Story {
    pub fn is_running(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn tell(&mut self, events: &[Event]) {
        let Some(first) = events.first() else { return };
        if let (Change::Swapped(a, b), true) = (&first.change, self.events.is_empty()) {
            self.shown.insert(first.board).gems.swap(*a, *b);
        }
        self.overtaken = self.events.len();
        self.events.extend_from_slice(events);
        // Input or autoplay can outrun any picture, which then skips ahead.
        while self.overtaken > 6 {
            (self.shown, self.age) = (Some(self.events.remove(0).board), None);
            self.overtaken -= 1;
        }
    }

    /// The cells whose gem will not be the one that is shown there now.
    pub fn unsettled(&self) -> Cells {
        let changed = |event: &Event| match &event.change {
            Change::Swapped(a, b) => 1 << a | 1 << b,
            Change::Cleared { wave, fallen, .. } => (0..MAX_CELLS)
                .fold(wave.cleared, |cells, cell| cells | Cells::from(fallen[cell] > 0) << cell),
            Change::Reshuffled => Cells::MAX,
        };
        self.events.iter().fold(0, |cells, event| cells | changed(event))
    }

    /// Moves on by a frame, and returns the board to draw.
    pub fn advance(
        &mut self,
        settled: &Board,
        scene: &Scene,
        effects: &mut Effects,
        cues: &mut Cues,
    ) -> Board {
        let hurry = if self.overtaken > 0 || scene.calm { 3.0 } else { 1.0 };
        let mut elapsed = scene.elapsed * hurry;
        while let (Some(event), Some(board)) = (self.events.first(), self.shown) {
            let age = self.age.unwrap_or_else(|| {
                begin(&event.change, &board, effects, cues);
                std::mem::take(&mut self.head_start) * SWAP_MS
            });
            self.age = Some(age + elapsed);
            elapsed += age - length_ms(&event.change);
            if elapsed < 0.0 {
                break;
            }
            (self.shown, self.age) = (Some(self.events.remove(0).board), None);
            self.overtaken = self.overtaken.saturating_sub(1);
        }
        if self.events.is_empty() {
            self.shown = Some(*settled);
        }
        self.shown.unwrap_or(*settled)
    }

    /// Changes a gem's pose as the event on show has it.
    pub fn pose(&self, pose: &mut Pose) {
        let (Some(event), Some(age)) = (self.events.first(), self.age) else { return };
        let (cell, grid) = (pose.cell, event.board.grid);
        match &event.change {
            &Change::Swapped(a, b) => pose.trade(grid, a, b, age / SWAP_MS),
            Change::Cleared { wave, .. } if age < BURST_MS && holds(wave.cleared, cell) => {
                let t = age / BURST_MS;
                pose.size = (1.0 - t * t) * (1.0 + t);
                if let Some(made) = wave.made.iter().find(|made| made.0 == cell) {
                    (pose.gem, pose.size) = (made.1, ease_out(t) + 0.4 * arch(t));
                }
            }
            Change::Cleared { fallen, .. } if age >= BURST_MS => {
                pose.gem = event.board.gems[cell];
                pose.fall(fallen[cell], age - BURST_MS);
            }
            Change::Cleared { .. } => {}
            Change::Reshuffled => {
                let (middle, gathered) =
                    ((grid.width as f32 / 2.0 - 0.5, 3.5), arch(age / SHUFFLE_MS));
                if age > SHUFFLE_MS / 2.0 {
                    pose.gem = event.board.gems[cell];
                }
                pose.at = between(pose.at, middle, gathered * gathered);
                pose.size = 1.0 - 0.7 * gathered;
            }
        }
    }

    pub fn draw_blasts(&self, board: &Board, paint: &Paint) {
        // Hurried waves come too quickly to flash.
        if let (
            Some(Event { change: Change::Cleared { wave, .. }, .. }),
            Some(age @ ..BLAST_MS),
            0,
        ) = (self.events.first(), self.age, self.overtaken)
        {
            paint.shining(&|| blasts::draw(paint, board, &wave.blasts, age / BLAST_MS));
        }
    }
}

pub fn announce_reshuffle(grid: Grid, effects: &mut Effects, cues: &mut Cues) {
    effects.label(word("gems.reshuffled"), (grid.width as f32 / 2.0, 4.0), 0.5, WHITE);
    cues.play(SHUFFLE);
}

/// Each step of a long cascade gets a warmer word, in place of the last.
fn praise(step: u32, x: f32, effects: &mut Effects) {
    let (rank, size) = (u64::from(step.min(7)), 0.6 + 0.08 * step.min(7) as f32);
    effects.drop_labels();
    effects.label(named("gems.praise", &rank.to_string()), (x, 1.5), size, GOLD);
    effects.label(&count("gems.cascade", step.into()), (x, 2.45), 0.56, WHITE);
}

/// The sound and sparks with which an event starts.
fn begin(change: &Change, board: &Board, effects: &mut Effects, cues: &mut Cues) {
    let middle = (board.grid.width as f32 / 2.0, 4.0);
    match *change {
        Change::Swapped(..) => cues.play(SWAP),
        Change::Reshuffled => announce_reshuffle(board.grid, effects, cues),
        Change::Cleared {
            wave: Wave { cleared, ref blasts, ref made, .. }, step, points, ..
        } => {
            let (mut heart, mut seen) = (middle, 0.0);
            for cell in (0..board.grid.area()).filter(|&cell| holds(cleared, cell)) {
                let at = centre(point(board.grid.xy(cell)));
                seen += 1.0;
                heart = between(heart, at, 1.0 / seen);
                let shards = if cleared.count_ones() > 12 { 2 } else { 5 };
                let colour = art::colour(board.gems[cell]);
                effects.burst(at, shards, 0.1, colour);
                effects.spray(Grain::Spark, at, shards / 4, 0.09, WHITE);
                if blasts.is_empty() {
                    effects.ripple(at, 0.65, shade(colour, 0.4));
                }
            }
            heart.0 = within(heart.0, 0.9, 2.0 * middle.0 - 0.9);
            heart.1 = heart.1.max(if step >= 3 { 3.2 } else { 0.9 });
            if step >= 3 {
                praise(step, middle.0, effects);
            }
            effects.label(&format!("+{points}"), heart, 0.45 + 0.04 * step.min(8) as f32, WHITE);
            cues.sounds.push((MATCH, 2 * (step.min(10) as u8 - 1)));
            cues.vibrate_ms = 8;
            if !made.is_empty() {
                cues.play(MADE);
            }
            if !blasts.is_empty() {
                effects.shake((0.04, 0.07));
                cues.play(BLAST);
                cues.vibrate_ms = 30;
            }
        }
    }
}
