//! Sounds, synthesised from short tones. Play never waits on audio, and goes on without it.

use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioNode, AudioParam, AudioScheduledSourceNode,
    BiquadFilterType, OscillatorType,
};

#[derive(Clone, Copy)]
pub enum Wave {
    Soft,
    Bell,
    Chip,
    Noise,
}

/// A wave that glides from one pitch to another as it dies away. Pitches are MIDI note numbers.
#[derive(Clone, Copy)]
pub struct Tone {
    wave: Wave,
    notes: [u8; 2],
    delay_ms: u16,
    length_ms: u16,
    percent: u8,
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

/// A running context keeps the processor awake, so it rests after this much silence.
const REST_AFTER_MS: u32 = 1500;
/// Sounds started while the context wakes play once it has. More would be a pile-up.
const MAX_WAITING: u32 = 3;

struct Synth {
    context: AudioContext,
    noise: AudioBuffer,
    waiting: u32,
    rest: Option<Timeout>,
}

thread_local! {
    static SYNTH: RefCell<Option<Synth>> = const { RefCell::new(None) };
}

/// Call on each gesture: browsers start audio, and restart it after a phone call, only then.
pub fn unlock() {
    SYNTH.with_borrow_mut(|synth| {
        if synth.is_none() {
            *synth = Synth::new().ok();
        }
        if let Some(synth) = synth {
            synth.wake();
        }
    });
}

/// Plays a sound `semitones` higher than written, at a volume from 0 to 1.
pub fn play(sound: Sound, semitones: u8, volume: f32) {
    SYNTH.with_borrow_mut(|synth| {
        let Some(synth) = synth else { return };
        synth.waiting = if synth.wake() { 0 } else { synth.waiting.saturating_add(1) };
        if synth.waiting <= MAX_WAITING {
            for tone in sound {
                let _ = synth.start(tone, semitones, volume);
            }
        }
    });
}

impl Synth {
    fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let samples: Vec<f32> = (0..22_050).map(|_| js_sys::Math::random() as f32 - 0.5).collect();
        let noise = context.create_buffer(1, samples.len() as u32, 44_100.0)?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self { context, noise, waiting: 0, rest: None })
    }

    /// Returns whether the context was already running.
    fn wake(&mut self) -> bool {
        let ignore = |promise: Result<js_sys::Promise, _>| {
            promise.map_or((), |promise| super::dom::settle(&promise, Box::new(drop)))
        };
        // Safari has an `interrupted` state that web-sys cannot name.
        let running = self.context.state() == AudioContextState::Running;
        if !running {
            ignore(self.context.resume());
        }
        let context = self.context.clone();
        self.rest = Some(Timeout::new(REST_AFTER_MS, move || ignore(context.suspend())));
        running
    }

    fn start(&self, tone: &Tone, semitones: u8, volume: f32) -> Result<(), JsValue> {
        let start = self.context.current_time() + f64::from(tone.delay_ms) / 1000.0;
        let end = start + f64::from(tone.length_ms) / 1000.0;
        let (source, output, pitch) = self.voice(tone.wave)?;
        let hertz = |note: u8| {
            let octaves = (f64::from(note) + f64::from(semitones) - 69.0) / 12.0;
            440.0 * js_sys::Math::pow(2.0, octaves) as f32
        };
        pitch.set_value_at_time(hertz(tone.notes[0]), start)?;
        pitch.exponential_ramp_to_value_at_time(hertz(tone.notes[1]), end)?;
        let envelope = self.context.create_gain()?;
        let (gain, peak) = (envelope.gain(), volume * volume * f32::from(tone.percent) / 150.0);
        gain.set_value_at_time(0.0001, start)?;
        gain.exponential_ramp_to_value_at_time(peak, start + 0.004)?;
        gain.exponential_ramp_to_value_at_time(peak / 100.0, end)?;
        output.connect_with_audio_node(&envelope)?;
        envelope.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(start)?;
        source.stop_with_when(end)
    }

    /// What to start, what to listen to, and what sets its pitch.
    fn voice(
        &self,
        wave: Wave,
    ) -> Result<(AudioScheduledSourceNode, AudioNode, AudioParam), JsValue> {
        let shape = match wave {
            Wave::Soft => OscillatorType::Sine,
            Wave::Bell => OscillatorType::Triangle,
            Wave::Chip => OscillatorType::Square,
            Wave::Noise => {
                let source = self.context.create_buffer_source()?;
                let filter = self.context.create_biquad_filter()?;
                source.set_buffer(Some(&self.noise));
                filter.set_type(BiquadFilterType::Bandpass);
                source.connect_with_audio_node(&filter)?;
                let pitch = filter.frequency();
                return Ok((source.into(), filter.into(), pitch));
            }
        };
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(shape);
        let pitch = oscillator.frequency();
        Ok((oscillator.clone().into(), oscillator.into(), pitch))
    }
}
