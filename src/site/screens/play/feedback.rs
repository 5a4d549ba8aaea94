//! What the player hears and feels.

use crate::{
    site::player::Player,
    stage::{
        dom::{self, el},
        synth,
        view::Cues,
    },
    table::Table,
};

/// Above this speed, sounds would be a din.
const AUDIBLE_SPEED: u8 = 2;

/// Plays, says and buzzes what a table or its view has asked for.
pub fn perform(cues: Cues, table: &Table, player: &Player) {
    let (Cues { sounds, speech, vibrate_ms, .. }, settings) = (cues, &player.settings);
    if table.speed() <= AUDIBLE_SPEED && settings.is_audible() {
        // Instant key repeat asks for one sound many times over.
        for (index, &(sound, semitones)) in sounds.iter().enumerate() {
            if sounds[..index].iter().all(|earlier| !std::ptr::eq(earlier.0, sound)) {
                synth::play(sound, semitones, settings.volume);
            }
        }
    }
    if table.moves_by_itself() {
        return;
    }
    if !speech.is_empty() {
        // Emptied first, so that the same words are spoken again.
        el("spoken").empty().text(&speech);
    }
    if vibrate_ms > 0 && player.touching && settings.vibration && dom::supports("vibrate") {
        dom::window().navigator().vibrate_with_duration(vibrate_ms);
    }
}
