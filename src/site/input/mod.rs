//! Keys, fingers, mice and gamepads, turned into game input and commands.

mod gamepad;
mod keyboard;
mod pointer;

use super::App;
use crate::stage::{input::Input, sound};
use gloo_timers::callback::Interval;

/// What the devices are in the middle of.
#[derive(Default)]
pub struct Devices {
    /// The codes of the held keys that press game buttons, with those buttons.
    keys: Vec<(String, u8)>,
    /// The one pointer that is making a gesture.
    pointer: Option<i32>,
    /// The gamepad buttons that are down, one bit each, and when a held direction repeats.
    gamepad_buttons: u32,
    gamepad_repeat_ms: f64,
    /// Runs only while a gamepad is connected.
    gamepad_poll: Option<Interval>,
}

impl Devices {
    pub fn forget_held(&mut self) {
        self.keys.clear();
        self.pointer = None;
    }
}

pub fn install() {
    gamepad::install();
    keyboard::install();
    pointer::install();
}

impl App {
    fn game_input(&mut self, input: Input) {
        if let Some(play) = &mut self.play {
            play.input(&mut self.profile, input);
        }
    }

    /// Browsers let sound start only during a gesture.
    fn unlock_sound(&self) {
        if self.play.is_some() && self.profile.settings.is_audible() {
            sound::unlock();
        }
    }

    /// What Enter means, if not a game's own button.
    fn confirm_command(&self) -> Option<&'static str> {
        let play = self.play.as_ref()?;
        if play.is_replay() || play.is_waiting() {
            Some("pause")
        } else {
            play.concluded().then_some("onward")
        }
    }
}
