//! Sounds, written as short tones.

#[derive(Clone, Copy, PartialEq)]
pub enum Wave {
    Soft,
    Bell,
    Chip,
    Noise,
    /// As `Soft`, but it comes in slowly.
    Swell,
}

/// A wave that glides from one pitch to another as it dies away. Pitches are MIDI note numbers.
#[derive(Clone, Copy)]
pub struct Tone {
    pub(super) wave: Wave,
    pub(super) notes: [u8; 2],
    pub(super) delay_ms: u16,
    pub(super) length_ms: u16,
    pub(super) percent: u8,
}

pub type Sound = &'static [Tone];

pub const fn tone(wave: Wave, notes: [u8; 2], delay_ms: u16, length_ms: u16, percent: u8) -> Tone {
    Tone { wave, notes, delay_ms, length_ms, percent }
}

pub const fn note(note: u8, delay_ms: u16, length_ms: u16) -> Tone {
    tone(Wave::Bell, [note, note], delay_ms, length_ms, 45)
}

pub const TICK: Sound = &[tone(Wave::Soft, [84, 80], 0, 35, 25)];
pub const REFUSED: Sound = &[tone(Wave::Soft, [50, 43], 0, 110, 60)];
pub const REWIND: Sound = &[tone(Wave::Soft, [76, 64], 0, 110, 35)];
pub const IDEA: Sound = &[note(81, 0, 120), note(88, 70, 260)];
pub const LEVEL_UP: Sound = &[note(74, 0, 140), note(81, 80, 140), note(86, 160, 380)];
pub const WIN: Sound = &[
    note(69, 0, 200),
    note(76, 110, 200),
    note(73, 220, 200),
    note(81, 330, 700),
    note(85, 330, 700),
];
pub const OVER: Sound = &[note(64, 0, 260), note(60, 160, 260), note(57, 320, 650)];
