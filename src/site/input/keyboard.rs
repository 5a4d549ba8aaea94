//! The keyboard. Movement goes by a key's position, and commands by its letter.

use crate::{
    site::{App, dialogs::Dialog, play::focus_board, with_app},
    stage::{dom, input::Input},
};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

pub fn install() {
    dom::listen(&dom::window(), "keydown", |event| {
        // Autofill sends key events that have no key.
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        if !(event.ctrl_key() || event.meta_key() || event.alt_key()) {
            with_app(|app| {
                if app.key_down(event) {
                    event.prevent_default();
                }
            });
        }
    });
    dom::listen(&dom::window(), "keyup", |event| {
        if let Some(event) = event.dyn_ref::<KeyboardEvent>() {
            with_app(|app| app.key_up(&event.code()));
        }
    });
}

/// The key's letter, in lower case. A layout without Latin letters goes by position.
fn letter(key: &str, code: &str) -> u8 {
    match (key.as_bytes(), code.as_bytes()) {
        (&[letter], _) => letter.to_ascii_lowercase(),
        (_, &[b'K', b'e', b'y', letter]) => letter.to_ascii_lowercase(),
        _ => 0,
    }
}

impl App {
    /// Returns whether the key was used.
    fn key_down(&mut self, event: &KeyboardEvent) -> bool {
        let (key, code, repeat) = (event.key(), event.code(), event.repeat());
        let focus_is = |selector| dom::target(event, selector).is_some();
        if let Dialog::Rebind(..) = self.dialog {
            return self.bind_key(&code);
        }
        // On a button these press it, or start a Shift+Tab.
        let activates =
            matches!(key.as_str(), "Enter" | " " | "Shift") && focus_is("button, a, summary");
        if key == "Tab" {
            dom::el("play").toggle("data-tabbed", true);
        }
        if self.dialog.is_open() || activates || key == "Tab" {
            return false;
        }
        self.unlock_sound();
        let Some(play) = &self.play else { return false };
        self.profile.touching = false;
        let (replay, clocked) = (play.is_replay(), play.session.run.setup.mode.clocked);
        let button = self.profile.settings.button_of(play.game, &code).filter(|_| !replay);
        let confirming =
            self.confirm_command().filter(|_| key == "Enter" || (replay && key == " "));
        if let (Some(button), None) = (button, confirming) {
            // Back in the game, Space must not press a button that was tabbed to.
            if !focus_is("#board") {
                focus_board();
            }
            self.key_press(code, button, repeat);
            return true;
        }
        let command = match (confirming, key.as_str(), letter(&key, &code)) {
            (Some(command), ..) => command,
            (_, "Escape", _) | (_, _, b'p') if clocked || replay => "pause",
            (_, "Enter", _) => "carry-on",
            (_, "F1", _) | (_, _, b'?') => "help",
            (_, "Home", _) if replay => "first",
            (_, "End", _) if replay => "last",
            (_, "ArrowLeft", _) if replay => "back",
            (_, "ArrowRight", _) if replay => "forward",
            (.., b'u') => "undo",
            (.., b'y') => "redo",
            (.., b'h') => "hint",
            (.., b'r') => "again",
            (.., b'm') => "mute",
            _ => return false,
        };
        if !repeat || matches!(command, "undo" | "redo" | "back" | "forward") {
            if command == "pause" && !replay {
                focus_board();
            }
            self.command(command);
        }
        true
    }

    fn key_press(&mut self, code: String, button: u8, repeat: bool) {
        if !repeat {
            self.input.keys.retain(|held| held.0 != code);
            self.input.keys.push((code, button));
            self.game_input(Input::Press(button));
        } else if self.input.keys.iter().any(|held| held.0 == code) {
            self.game_input(Input::Repeat(button));
        }
    }

    /// A button with two keys stays down until both are up.
    fn key_up(&mut self, code: &str) {
        let keys = &mut self.input.keys;
        if let Some((_, button)) =
            keys.iter().position(|held| held.0 == code).map(|n| keys.remove(n))
            && keys.iter().all(|held| held.1 != button)
        {
            self.game_input(Input::Release(button));
        }
    }
}
