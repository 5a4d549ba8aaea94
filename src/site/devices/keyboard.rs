//! The keyboard. Movement goes by a key's position, and commands by its letter.

use super::shared::{confirmation, friends_are_playing, input};
use crate::{
    profile::{keys::Control, settings::Settings},
    site::screens::play::focus_board,
    stage::{dom, input::Input, view::is_shared},
    table::{Command, NextGame, Prompt, Table},
    ui::action::{Opening, SheetAction, UiAction},
};
use web_sys::KeyboardEvent;

struct Key {
    code: String,
    /// The game's button that it is holding down.
    button: Option<u8>,
}

#[derive(Default)]
pub struct Keyboard {
    down: Vec<Key>,
    /// The buttons whose keys are Shift. They wait to see whether Shift is only typing another key.
    shifted: Vec<u8>,
}

/// The key's letter, in lower case. A layout without Latin letters goes by position.
fn letter(event: &KeyboardEvent) -> u8 {
    match (event.key().as_bytes(), event.code().as_bytes()) {
        (&[letter], _) | (_, &[b'K', b'e', b'y', letter]) => letter.to_ascii_lowercase(),
        _ => 0,
    }
}

fn tap(button: u8) -> [UiAction; 2] {
    [input(Input::Press(button)), input(Input::Release(button))]
}

impl Keyboard {
    /// `table` is the game that has the keys, if any does.
    pub fn press(
        &mut self,
        event: &KeyboardEvent,
        table: Option<&Table>,
        settings: &Settings,
    ) -> Vec<UiAction> {
        let (key, code) = (event.key(), event.code());
        let shifted = if key == "Shift" { Vec::new() } else { std::mem::take(&mut self.shifted) };
        // Chrome before 137 can report a repeat as a fresh press.
        let repeats = event.repeat() || self.down.iter().any(|down| down.code == code);
        // macOS sends no key-up for any key while Cmd is down.
        let mut actions = if event.meta_key() { self.release_all() } else { Vec::new() };
        if !repeats && !event.meta_key() && !code.is_empty() {
            self.down.push(Key { code: code.clone(), button: None });
        }
        if key == "Tab" {
            dom::el("play").toggle("data-tabbed", true);
        }
        // With Shift, Enter starts another row of a position.
        if key == "Enter" && !event.shift_key() && dom::target(event, "textarea#position").is_some()
        {
            event.prevent_default();
            actions.push(UiAction::InSheet(SheetAction::OpenPosition));
        }
        // On a button these press it, or start a Shift+Tab.
        let works_button = matches!(key.as_str(), "Enter" | " " | "Shift")
            && dom::target(event, "button, a, summary").is_some();
        let Some(table) = table.filter(|_| !works_button && !event.alt_key()) else {
            return actions;
        };
        let confirms = key == "Enter" || (key == " " && table.is_watching());
        let control = settings.control_of(table.game, is_shared(table.setup()), &code);
        if control.is_some()
            && table.ends_unawares()
            && !event.ctrl_key()
            && !event.meta_key()
            && key != "?"
        {
            event.prevent_default();
            return actions;
        }
        let button = control
            .and_then(Control::number)
            .filter(|&it| table.offers(&Command::Input(Input::Press(it))));
        let command = match (confirmation(table).filter(|_| confirms), button) {
            _ if event.ctrl_key() || event.meta_key() => shortcut(event, table),
            (None, Some(button)) if key != "?" => {
                event.prevent_default();
                // Back in the game, Space must not press a button that was tabbed to.
                if dom::target(event, "#board").is_none() {
                    focus_board();
                }
                actions.extend(shifted.into_iter().flat_map(tap));
                actions.extend(self.hold(event, button, repeats, table));
                return actions;
            }
            (confirmation, _) => confirmation.or_else(|| command(event, table)),
        };
        if let Some(command) = command {
            event.prevent_default();
            let steps = matches!(
                command,
                UiAction::Table(
                    Command::Undo | Command::Redo | Command::StepBack | Command::StepForward
                )
            );
            actions.extend((steps || !repeats).then_some(command));
        }
        actions
    }

    fn hold(
        &mut self,
        event: &KeyboardEvent,
        button: u8,
        repeats: bool,
        table: &Table,
    ) -> Option<UiAction> {
        let (code, holdable) = (event.code(), table.game.is_holdable(button));
        if event.key() == "Shift" && !holdable {
            self.shifted.extend((!repeats && !self.shifted.contains(&button)).then_some(button));
            return None;
        }
        let was_holding = self.down.iter().any(|key| key.code == code && key.button.is_some());
        // A key that went down while the game was not listening counts from its first repeat.
        if repeats && (was_holding || !holdable) {
            return was_holding.then(|| input(Input::Repeat(button)));
        }
        self.down.retain(|key| key.code != code);
        self.down.push(Key { code, button: Some(button) });
        Some(input(Input::Press(button)))
    }

    pub fn release(&mut self, event: &KeyboardEvent) -> Vec<UiAction> {
        let (key, code) = (event.key(), event.code());
        if key == "Meta" {
            return self.release_all();
        }
        let button = self.down.iter().find(|key| key.code == code).and_then(|key| key.button);
        self.down.retain(|key| key.code != code);
        // A button with two keys stays down until both are up.
        let lifted = button.filter(|_| self.down.iter().all(|key| key.button != button));
        // Windows reports only one key-up for both Shifts.
        let shifted = self.shifted.extract_if(.., |_| key == "Shift").flat_map(tap);
        shifted.chain(lifted.map(|button| input(Input::Release(button)))).collect()
    }

    /// For when key-ups will not be heard of.
    pub fn release_all(&mut self) -> Vec<UiAction> {
        self.shifted.clear();
        self.down.drain(..).filter_map(|key| Some(input(Input::Release(key.button?)))).collect()
    }
}

/// With Ctrl or Cmd. All others are the browser's.
fn shortcut(event: &KeyboardEvent, table: &Table) -> Option<UiAction> {
    let command = match letter(event) {
        b'z' if event.shift_key() => Command::Redo,
        b'z' => Command::Undo,
        b'y' if event.ctrl_key() => Command::Redo,
        _ => return None,
    };
    table.setup().has_undo().then_some(UiAction::Table(command))
}

fn command(event: &KeyboardEvent, table: &Table) -> Option<UiAction> {
    let (watching, studying) = (table.is_watching(), table.is_exhibit());
    Some(match (event.key().as_str(), letter(event)) {
        ("Escape", _) if studying => UiAction::Back,
        ("Enter", _) if studying => UiAction::Proceed,
        ("PageDown", _) | (_, b'n') if studying => UiAction::Study(Prompt::Next),
        ("PageUp", _) | (_, b'p') if studying => UiAction::Study(Prompt::Previous),
        (_, b'h') if studying => UiAction::Study(Prompt::Reveal),
        ("Escape", _) | (_, b'p') if table.setup().mode.clocked || watching => UiAction::Toggle,
        ("Enter", _) => UiAction::Table(Command::Start),
        ("F1", _) | (_, b'?') => UiAction::Open(Opening::Help),
        ("Home", _) if watching => UiAction::Table(Command::Seek(0)),
        ("End", _) if watching => UiAction::Table(Command::Seek(u32::MAX)),
        ("ArrowLeft", _) if watching => UiAction::Table(Command::StepBack),
        ("ArrowRight", _) if watching => UiAction::Table(Command::StepForward),
        _ if friends_are_playing(table) => return None,
        (_, b'u') => UiAction::Table(Command::Undo),
        (_, b'y') => UiAction::Table(Command::Redo),
        (_, b'h') => UiAction::Table(Command::Hint),
        (_, b'r') => UiAction::NextGame(NextGame::Again),
        (_, b'm') => UiAction::Mute,
        _ => return None,
    })
}
