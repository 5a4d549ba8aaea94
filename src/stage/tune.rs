//! A world's music as it is written in `www/music`. docs/formats.md has the notation.

use super::sound::{Tone, Wave, tone};

pub struct Tune {
    /// Each with its start, in milliseconds, and the earliest first.
    pub notes: Vec<(u32, Tone)>,
    pub length_ms: u32,
}

/// One instrument's line, which is repeated to the end of the longest.
struct Voice {
    wave: Wave,
    percent: u8,
    /// The steps for which a note rings on after it is let go.
    ring: u32,
    /// Each note's first step, its pitch, and the steps for which it is held.
    notes: Vec<(u32, u8, u32)>,
    steps: u32,
}

/// A note such as `c4` or `f#5`, as its MIDI number.
fn pitch(name: &str) -> Option<u8> {
    let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let scale = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"];
    let place = scale.iter().position(|it| *it == letter)? as u8;
    Some(12 * (octave.parse::<u8>().ok()? + 1) + place)
}

impl Voice {
    fn read(text: &str) -> Option<Self> {
        let mut words = text.split_ascii_whitespace().filter(|word| *word != "|");
        let waves = [("soft", Wave::Soft), ("bell", Wave::Bell), ("swell", Wave::Swell)];
        let wave = words.next().and_then(|name| waves.iter().find(|it| it.0 == name))?.1;
        let (percent, ring) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let mut voice = Self { wave, percent, ring, notes: Vec::new(), steps: 0 };
        for word in words {
            match word {
                "." => {}
                "-" => voice.notes.last_mut()?.2 += 1,
                name => voice.notes.push((voice.steps, pitch(name)?, 1)),
            }
            voice.steps += 1;
        }
        (voice.steps > 0).then_some(voice)
    }
}

impl Tune {
    /// `None` unless it is well written, and every voice ends with the loop.
    pub fn read(text: &str) -> Option<Self> {
        let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with('#')).collect();
        let text = lines.join(" ");
        let mut parts = text.split("voice ");
        let step_ms: u32 = parts.next()?.trim().strip_prefix("step ")?.parse().ok()?;
        let voices: Vec<Voice> = parts.map(Voice::read).collect::<Option<_>>()?;
        let steps = voices.iter().map(|voice| voice.steps).max()?;
        let mut notes = Vec::new();
        for step in 0..steps {
            for voice in &voices {
                if let Some(&(_, pitch, held)) =
                    voice.notes.iter().find(|it| it.0 == step % voice.steps)
                {
                    let length_ms = ((held + voice.ring) * step_ms).try_into().ok()?;
                    notes.push((
                        step * step_ms,
                        tone(voice.wave, [pitch; 2], 0, length_ms, voice.percent),
                    ));
                }
            }
        }
        let is_even = voices.iter().all(|voice| steps.is_multiple_of(voice.steps));
        (is_even && step_ms > 0 && !notes.is_empty())
            .then_some(Self { notes, length_ms: steps * step_ms })
    }
}
