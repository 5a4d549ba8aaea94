//! The rules settle a swap at once. This tells it afterwards, wave by wave.

use super::{
    announce, blasts,
    board::{Board, Cells},
    event::{Change, Event, Picture},
    pose::SWAP_MS,
};
use crate::stage::{
    effects::Effects,
    paint::Paint,
    view::{Cues, Scene},
};

const BLAST_MS: f32 = 400.0;

#[derive(Default)]
pub struct Animation {
    /// What is still to be shown, and the board before the first of it.
    events: Vec<Event>,
    shown: Option<Picture>,
    /// The time since the first event began; `None` until it has.
    age: Option<f32>,
    /// How many events predate the newest swap. They are hurried through.
    overtaken: usize,
    /// How much of the next swap the finger has already made.
    pub head_start: f32,
}

impl Animation {
    pub fn is_running(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn tell(&mut self, events: &[Event]) {
        let Some(first) = events.first() else { return };
        if self.events.is_empty() {
            self.shown = first.before().or(self.shown);
        }
        self.overtaken = self.events.len();
        self.events.extend_from_slice(events);
        // Input or autoplay can outrun any picture, which then skips ahead.
        while self.overtaken > 6 {
            (self.shown, self.age) = (Some(self.events.remove(0).after), None);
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
        settled: &Picture,
        scene: &Scene,
        effects: &mut Effects,
        cues: &mut Cues,
    ) -> Picture {
        let hurry = if self.overtaken > 0 || scene.calm { 3.0 } else { 1.0 };
        let mut elapsed = scene.elapsed * hurry;
        while let (Some(event), Some(board)) = (self.events.first(), self.shown) {
            let age = self.age.unwrap_or_else(|| {
                announce::event(event, &board, effects, cues);
                std::mem::take(&mut self.head_start) * SWAP_MS
            });
            self.age = Some(age + elapsed);
            elapsed += age - event.length_ms();
            if elapsed < 0.0 {
                break;
            }
            (self.shown, self.age) = (Some(self.events.remove(0).after), None);
            self.overtaken = self.overtaken.saturating_sub(1);
        }
        if self.events.is_empty() {
            self.shown = Some(*settled);
        }
        self.shown.unwrap_or(*settled)
    }

    /// The event on show, and its age.
    pub fn showing(&self) -> Option<(&Event, f32)> {
        self.events.first().zip(self.age)
    }

    /// Draws the blasts of the wave on show, if there is one.
    pub fn draw_blasts(&self, board: &Board, paint: &Paint) {
        // Hurried waves come too quickly to flash.
        if let (Some((event, age @ ..BLAST_MS)), 0) = (self.showing(), self.overtaken)
            && let Change::Cleared { wave, .. } = &event.change
        {
            let cells = [0.0, 0.0, board.grid.width as f32, board.grid.height as f32];
            let draw = || blasts::draw(paint, board, &wave.blasts, age / BLAST_MS);
            paint.clipped(cells, 0.0, &|| paint.shining(&draw));
        }
    }
}
