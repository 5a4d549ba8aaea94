//! What buttons and keys ask for. A command is a word, sometimes followed by a space and an
//! argument; a button carries its own in `data-do`.

use super::{App, browser, dialogs::Dialog, play::focus_board, with_app};
use crate::stage::dom::{self, el};
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

pub fn install() {
    let document = dom::document();
    dom::listen(&document, "click", |event| {
        let Some(button) = dom::target(&event, "[data-do]") else { return };
        let command = button.get("data-do");
        // After a click the keys belong to the game again: Space must not repeat the button.
        // Someone who tabbed to a button keeps their place, unless it starts play.
        let by_pointer = event.unchecked_ref::<MouseEvent>().detail() > 0;
        if button.is("#play *") && (by_pointer || command == "pause") {
            focus_board();
        }
        with_app(|app| app.command(&command));
    });
    dom::listen(&document, "input", |event| {
        let Some(control) = dom::target(&event, "input, select") else { return };
        with_app(|app| match (control.get("id").as_str(), &mut app.play) {
            ("scrubber", Some(play)) => {
                play.seek(control.value().parse::<u64>().unwrap_or(0) as u32)
            }
            ("file", _) => app.read_file(&control),
            _ => app.change_setting(&control),
        });
    });
    // Esc closes a dialog without asking.
    dom::listen(&el("dialog").0, "close", |_| {
        if !el("dialog").is("[open]") {
            with_app(App::close_dialog);
        }
    });
    dom::listen(&el("dialog").0, "pointerdown", |event| {
        if dom::target(&event, ".sheet").is_none() {
            with_app(App::close_dialog);
        }
    });
}

impl App {
    pub(super) fn command(&mut self, command: &str) {
        let (name, argument) = command.split_once(' ').unwrap_or((command, ""));
        let Self { profile, play, .. } = self;
        match (name, play) {
            ("close", _) => self.close_dialog(),
            ("mute", _) => {
                let muted = !profile.settings.is_on("muted");
                profile.settings.set(&mut profile.store, "muted", muted.into());
                self.notify(if muted { "sound.off" } else { "sound.on" });
                self.render_page();
            }
            ("replay" | "race", _) if !argument.is_empty() => match profile.store.get(argument) {
                Some(code) => browser::visit(&[name, "/", &code].concat()),
                None => self.notify("error.replay.gone"),
            },
            ("share-daily", _) => self.share_daily(),
            ("copy" | "send" | "save", _) => self.pass_on(name),
            ("export", _) => self.export(),
            ("choose-file", _) => el("file").0.click(),
            ("ask-clear", _) => self.open_dialog(Dialog::Clear),
            ("confirm", _) => self.confirm(),
            ("rebind", _) => self.rebind(argument),
            ("reset-keys", _) => self.reset_keys(argument),
            (_, None) => {}
            ("help", _) => self.open_dialog(Dialog::Help),
            ("modes", Some(play)) => {
                let setup = play.session.run.setup.clone();
                self.open_dialog(Dialog::Picker(setup));
            }
            ("draft", _) => self.draft(argument),
            ("go", _) => self.go(argument),
            ("share", _) => self.share_game(),
            ("review", _) => self.start_review(),
            ("race", _) => self.race_this(),
            ("retry", _) => self.play_on(argument.parse::<u64>().ok().map(|step| step as u32)),
            ("pause", Some(play)) => play.toggle_pause(profile),
            ("speed", Some(play)) => play.change_speed(),
            ("back", Some(play)) => play.step_back(),
            ("forward", Some(play)) => play.step_forward(),
            ("first", Some(play)) => play.seek(0),
            ("last", Some(play)) => play.seek(u32::MAX),
            (_, Some(play)) if play.is_replay() => {}
            ("new", _) => self.new_game(),
            ("again", _) => self.again(),
            ("onward", _) => self.onward(),
            ("restore", _) => self.restore(),
            ("undo", Some(play)) => play.undo(profile),
            ("redo", Some(play)) => play.redo(),
            ("carry-on", Some(play)) => play.take_control(),
            ("hint" | "autoplay", Some(play)) => {
                // A key that is still held would take the game straight back.
                self.input.forget_held();
                if name == "hint" { play.ask_hint() } else { play.toggle_autoplay() }
            }
            _ => {}
        }
    }
}
