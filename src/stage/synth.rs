//! Plays tones through Web Audio. Play never waits on audio, and goes on without it.

use super::sound::{
    Sound, Tone,
    Wave::{self, *},
};
use crate::stage::dom;
use gloo_timers::callback::Interval;
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioParam, AudioScheduledSourceNode,
    BiquadFilterType, OscillatorType,
};

/// A running context keeps the processor awake, so it rests after this many idle half seconds.
const REST_AFTER: u8 = 3;
/// Sounds started while the context wakes play once it has. More would be a pile-up.
const MAX_WAITING: u32 = 3;
/// Made with the context, so that few moves have to wait for one.
const FIRST_VOICES: [Wave; 9] = [Soft, Soft, Soft, Bell, Bell, Bell, Noise, Noise, Chip];

pub struct Synth {
    pub context: AudioContext,
    noise: AudioBuffer,
    voices: Vec<Voice>,
    waiting: u32,
    /// Counts `idle` up while the context is awake.
    watch: Option<Interval>,
    idle: u8,
}

/// A source that runs for good, silent between tones. Making nodes for every tone would be the
/// dearest part of a move.
struct Voice {
    wave: Wave,
    pitch: AudioParam,
    gain: AudioParam,
    /// When its last tone ends, in the context's seconds.
    free_at: f64,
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

/// Call when the page is shown again, as hiding it may have interrupted the audio.
pub fn recover() {
    SYNTH.with_borrow_mut(|synth| synth.as_mut().map(Synth::wake));
}

/// Plays a sound `semitones` higher than written, at a volume from 0 to 1.
pub fn play(sound: Sound, semitones: u8, volume: f32) {
    SYNTH.with_borrow_mut(|synth| {
        let Some(synth) = synth else { return };
        synth.waiting = if synth.wake() { 0 } else { synth.waiting.saturating_add(1) };
        if synth.waiting <= MAX_WAITING {
            let now = synth.context.current_time();
            for tone in sound {
                let _ = synth.start(tone, now, semitones, volume);
            }
        }
    });
}

fn count_idleness() {
    SYNTH.with_borrow_mut(|synth| {
        let Some(synth) = synth else { return };
        synth.idle += 1;
        if synth.idle > REST_AFTER {
            synth.watch = None;
            ignore(synth.context.suspend());
        }
    });
}

pub fn ignore(promise: Result<js_sys::Promise, JsValue>) {
    if let Ok(promise) = promise {
        dom::settle(&promise, Box::new(drop));
    }
}

impl Synth {
    pub fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let samples: Vec<f32> = (0..22_050).map(|_| js_sys::Math::random() as f32 - 0.5).collect();
        let noise = context.create_buffer(1, samples.len() as u32, 44_100.0)?;
        noise.copy_to_channel(&samples, 0)?;
        let mut synth =
            Self { context, noise, voices: Vec::new(), waiting: 0, watch: None, idle: 0 };
        for wave in FIRST_VOICES {
            synth.voices.push(synth.new_voice(wave)?);
        }
        Ok(synth)
    }

    /// Returns whether the context was already running.
    fn wake(&mut self) -> bool {
        // Safari has an `interrupted` state that web-sys cannot name.
        let running = self.context.state() == AudioContextState::Running;
        if !running {
            ignore(self.context.resume());
        }
        self.idle = 0;
        self.watch.get_or_insert_with(|| dom::every(500, count_idleness));
        running
    }

    pub fn start(
        &mut self,
        tone: &Tone,
        now: f64,
        semitones: u8,
        volume: f32,
    ) -> Result<(), JsValue> {
        let start = now + f64::from(tone.delay_ms) / 1000.0;
        let end = start + f64::from(tone.length_ms) / 1000.0;
        let is_free = |voice: &Voice| voice.wave == tone.wave && voice.free_at < start;
        let index = self.voices.iter().position(is_free).unwrap_or(self.voices.len());
        if index == self.voices.len() {
            self.voices.push(self.new_voice(tone.wave)?);
        }
        let Voice { pitch, gain, free_at, .. } = &mut self.voices[index];
        *free_at = end;

        let hertz = |note: u8| {
            let octaves = (f64::from(note) + f64::from(semitones) - 69.0) / 12.0;
            440.0 * js_sys::Math::pow(2.0, octaves) as f32
        };
        pitch.set_value_at_time(hertz(tone.notes[0]), start)?;
        if tone.notes[0] != tone.notes[1] {
            pitch.exponential_ramp_to_value_at_time(hertz(tone.notes[1]), end)?;
        }
        let peak = volume * volume * f32::from(tone.percent) / 150.0;
        let rise = if tone.wave == Swell { (end - start) / 6.0 } else { 0.004 };
        gain.set_value_at_time(0.0001, start)?;
        gain.exponential_ramp_to_value_at_time(peak, start + rise)?;
        gain.exponential_ramp_to_value_at_time(peak / 100.0, end)?;
        gain.set_value_at_time(0.0, end).map(drop)
    }

    fn new_voice(&self, wave: Wave) -> Result<Voice, JsValue> {
        let envelope = self.context.create_gain()?;
        let gain = envelope.gain();
        gain.set_value_at_time(0.0, 0.0)?;
        envelope.connect_with_audio_node(&self.context.destination())?;
        let shape = match wave {
            Soft | Swell => Some(OscillatorType::Sine),
            Bell => Some(OscillatorType::Triangle),
            Chip => Some(OscillatorType::Square),
            Noise => None,
        };
        let (pitch, source): (_, AudioScheduledSourceNode) = if let Some(shape) = shape {
            let oscillator = self.context.create_oscillator()?;
            oscillator.set_type(shape);
            oscillator.connect_with_audio_node(&envelope)?;
            (oscillator.frequency(), oscillator.into())
        } else {
            let (hiss, filter) =
                (self.context.create_buffer_source()?, self.context.create_biquad_filter()?);
            hiss.set_buffer(Some(&self.noise));
            hiss.set_loop(true);
            filter.set_type(BiquadFilterType::Bandpass);
            hiss.connect_with_audio_node(&filter)?.connect_with_audio_node(&envelope)?;
            (filter.frequency(), hiss.into())
        };
        source.start()?;
        Ok(Voice { wave, pitch, gain, free_at: 0.0 })
    }
}
