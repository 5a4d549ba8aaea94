//! What the player hears and feels.

use super::Play;
use crate::{
    site::Profile,
    stage::{
        dom::{self, el},
        sound,
        view::Cues,
    },
};

impl Play {
    /// Plays, says and buzzes what the view has asked for.
    pub(super) fn perform(&mut self, profile: &Profile) {
        let Cues { sounds, speech, vibrate_ms, .. } = std::mem::take(&mut self.cues);
        let (settings, hurried) = (&profile.settings, self.animation_speed() > 2.0);
        if !sounds.is_empty() && !hurried && settings.is_audible() {
            // Instant key repeat asks for one sound many times over.
            for (index, &(sound, semitones)) in sounds.iter().enumerate() {
                if sounds[..index].iter().all(|earlier| !std::ptr::eq(earlier.0, sound)) {
                    sound::play(sound, semitones, settings.get("volume") as f32 / 100.0);
                }
            }
        }
        if !speech.is_empty() && !self.is_piloted() {
            // Emptied first, so that the same words are spoken again.
            el("spoken").empty().text(&speech);
        }
        let by_hand = profile.touching && !self.is_piloted();
        if vibrate_ms > 0 && by_hand && settings.is_on("vibration") && dom::supports("vibrate") {
            dom::window().navigator().vibrate_with_duration(vibrate_ms);
        }
    }
}
