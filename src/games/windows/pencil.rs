//! Pencil marks: the player's own notes on the windows. The rules never hear of them.

use super::{
    art,
    house::{House, Windows},
};
use crate::{
    engine::game::grid::{Grid, holds},
    stage::{
        cursor,
        input::Pointer,
        motion::point,
        paint::Paint,
        sound::{self, Sound, Wave, tone},
        view::Cues,
        words::{fill, named, word},
    },
};

/// However small the switch is drawn, a finger finds it from this many CSS pixels away.
const FINGER_REACH: f32 = 24.0;
const SCRATCH: Sound = &[tone(Wave::Noise, [100, 108], 0, 70, 30)];

#[derive(Clone, Copy, Default)]
pub struct Pencil {
    marks: Windows,
    /// Whether a tap marks a window instead of pressing it.
    pub in_hand: bool,
}

impl Pencil {
    /// Whether a pointer is on the switch that takes up the pencil.
    pub fn is_switch(grid: Grid, pointer: &Pointer) -> bool {
        let ((x, y), radius) = art::pencil_place(grid);
        let reach = radius.max(FINGER_REACH / pointer.pixels);
        let across = x - reach..=x + reach.max(radius * (1.0 + art::PENCIL_LABEL));
        across.contains(&pointer.at.0) && (pointer.at.1 - y).abs() <= reach
    }

    pub fn switch(&mut self, cues: &mut Cues) {
        self.in_hand = !self.in_hand;
        cues.play(sound::TICK);
        cues.say(word(if self.in_hand { "windows.pencil-on" } else { "windows.pencil-off" }));
    }

    /// Marks a window, or rubs its mark out. A locked one takes no mark.
    pub fn toggle(&mut self, house: &House, cell: usize, cues: &mut Cues) {
        let window = 1 << cell & house.unlocked();
        self.marks ^= window;
        cues.play(if window == 0 { sound::REFUSED } else { SCRATCH });
        cues.say(&self.label(house, cell));
    }

    pub fn saved(&self) -> Vec<u8> {
        if self.marks == 0 { Vec::new() } else { self.marks.to_le_bytes().to_vec() }
    }

    pub fn restore(&mut self, saved: &[u8]) {
        self.marks = saved.try_into().map_or(0, Windows::from_le_bytes);
    }

    pub fn rub_out(&mut self, cell: usize) {
        self.marks &= !(1 << cell);
    }

    /// A window in words, with its mark.
    pub fn label(&self, house: &House, cell: usize) -> String {
        let letter = house.letter(cell).to_string();
        let label = cursor::label(house.grid, cell, named("windows", &letter));
        if holds(self.marks, cell) { fill("windows.pencilled", &[&label]) } else { label }
    }

    pub fn draw(&self, paint: &Paint, grid: Grid, switch_pointed: bool) {
        for cell in (0..grid.area()).filter(|&cell| holds(self.marks, cell)) {
            art::chalk_mark(paint, point(grid.xy(cell)));
        }
        art::pencil_switch(paint, grid, self.in_hand, switch_pointed);
    }
}
