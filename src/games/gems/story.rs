//! The rules settle a swap at once. This tells it afterwards, wave by wave.

use super::{
    art, blasts,
    board::{Board, Cells, Gem, each, holds},
    cascade::Wave,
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

pub const SWAP_MS: f32 = 120.0;
pub const BURST_MS: f32 = 170.0;
/// The time to fall one row. Longer falls take the square root more.
const FALL_MS: f32 = 135.0;
pub const BOUNCE_MS: f32 = 110.0;
const BLAST_MS: f32 = 400.0;
pub const SHUFFLE_MS: f32 = 700.0;

pub const SWAP: Sound = &[tone(Noise, [80, 92], 0, 100, 60)];
const MATCH: Sound = &[note(72, 0, 200), note(79, 45, 300)];
const MADE: Sound = &[note(88, 100, 140), note(95, 170, 320)];
const BLAST: Sound = &[tone(Noise, [80, 40], 0, 420, 140), tone(Soft, [48, 28], 0, 320, 100)];
const SHUFFLE: Sound = &[tone(Noise, [60, 96], 0, 480, 90)];

/// An event that takes time to show.
pub trait Episode: Clone {
    type Picture: Copy;

    /// What it started from, if it is a swap.
    fn before(&self) -> Option<Self::Picture>;

    fn after(&self) -> Self::Picture;

    fn length_ms(&self) -> f32;

    /// The cells whose gem it changes.
    fn stirred(&self) -> Cells;

    /// The sound and sparks with which it starts.
    fn begin(&self, before: &Self::Picture, effects: &mut Effects, cues: &mut Cues);
}

pub struct Story<E: Episode> {
    /// What is still to be shown, and the board before the first of it.
    events: Vec<E>,
    shown: Option<E::Picture>,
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

    /// Shows it `age` ms into a wave, which may take it or make a special of it.
    pub fn burst(&mut self, wave: &Wave, age: f32) {
        let t = age / BURST_MS;
        if let Some(made) = wave.made.iter().find(|made| made.0 == self.cell) {
            (self.gem, self.size) = (made.1, ease_out(t) + 0.4 * arch(t));
        } else if holds(wave.cleared, self.cell) {
            self.size = (1.0 - t * t) * (1.0 + t);
        }
    }

    /// Shows it `age` ms after it has landed. The longer the fall, the harder it lands.
    pub fn land(&mut self, rows: u8, age: f32) {
        self.squash = 0.09 * f32::from(rows.min(4)).sqrt() * arch(progress(age, 0.0, BOUNCE_MS));
    }

    /// Shows it `age` ms into a reshuffle that leaves `after`.
    pub fn shuffle(&mut self, after: &Board, age: f32) {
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
pub fn rows_fallen(age: f32) -> f32 {
    (age / FALL_MS) * (age / FALL_MS)
}

pub fn fall_ms(rows: u8) -> f32 {
    FALL_MS * f32::from(rows).sqrt()
}

impl<E: Episode> Default for Story<E> {
    fn default() -> Self {
        Self { events: Vec::new(), shown: None, age: None, overtaken: 0, head_start: 0.0 }
    }
}

impl<E: Episode> Story<E> {
    pub fn is_running(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn tell(&mut self, events: &[E]) {
        let Some(first) = events.first() else { return };
        if self.events.is_empty() {
            self.shown = first.before().or(self.shown);
        }
        self.overtaken = self.events.len();
        self.events.extend_from_slice(events);
        // Input or autoplay can outrun any picture, which then skips ahead.
        while self.overtaken > 6 {
            (self.shown, self.age) = (Some(self.events.remove(0).after()), None);
            self.overtaken -= 1;
        }
    }

    /// The cells whose gem will not be the one that is shown there now.
    pub fn unsettled(&self) -> Cells {
        self.events.iter().fold(0, |cells, event| cells | event.stirred())
    }

    /// Moves on by a frame, and returns the board to draw.
    pub fn advance(
        &mut self,
        settled: &E::Picture,
        scene: &Scene,
        effects: &mut Effects,
        cues: &mut Cues,
    ) -> E::Picture {
        let hurry = if self.overtaken > 0 || scene.calm { 3.0 } else { 1.0 };
        let mut elapsed = scene.elapsed * hurry;
        while let (Some(event), Some(board)) = (self.events.first(), self.shown) {
            let age = self.age.unwrap_or_else(|| {
                event.begin(&board, effects, cues);
                std::mem::take(&mut self.head_start) * SWAP_MS
            });
            self.age = Some(age + elapsed);
            elapsed += age - event.length_ms();
            if elapsed < 0.0 {
                break;
            }
            (self.shown, self.age) = (Some(self.events.remove(0).after()), None);
            self.overtaken = self.overtaken.saturating_sub(1);
        }
        if self.events.is_empty() {
            self.shown = Some(*settled);
        }
        self.shown.unwrap_or(*settled)
    }

    /// The event on show, and its age.
    pub fn showing(&self) -> Option<(&E, f32)> {
        self.events.first().zip(self.age)
    }

    /// Draws the blasts of the wave on show.
    pub fn draw_blasts(&self, wave: &Wave, board: &Board, paint: &Paint) {
        // Hurried waves come too quickly to flash.
        if let (Some(age @ ..BLAST_MS), 0) = (self.age, self.overtaken) {
            paint.shining(&|| blasts::draw(paint, board, &wave.blasts, age / BLAST_MS));
        }
    }
}

pub fn announce_reshuffle(grid: Grid, effects: &mut Effects, cues: &mut Cues) {
    effects.label(word("gems.reshuffled"), middle(grid), 0.5, WHITE);
    cues.play(SHUFFLE);
}

/// Each step of a long cascade gets a warmer word, in place of the last.
fn praise(step: u32, x: f32, effects: &mut Effects) {
    let (rank, size) = (u64::from(step.min(7)), 0.6 + 0.08 * step.min(7) as f32);
    effects.drop_labels();
    effects.label(named("gems.praise", &rank.to_string()), (x, 1.5), size, GOLD);
    effects.label(&count("gems.cascade", step.into()), (x, 2.45), 0.56, WHITE);
}

/// The sound and sparks with which a wave starts. `step` is its place in the cascade.
pub fn announce_wave(
    wave: &Wave,
    step: u32,
    points: u64,
    board: &Board,
    effects: &mut Effects,
    cues: &mut Cues,
) {
    let (&Wave { cleared, ref blasts, ref made, .. }, middle) = (wave, middle(board.grid));
    let (mut heart, mut seen) = (middle, 0.0);
    for cell in each(cleared) {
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
