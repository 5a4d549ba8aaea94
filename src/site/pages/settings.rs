//! The settings page, made from the table in `data::settings`.

use crate::{
    games::{self, GAMES},
    site::{
        App, Profile,
        data::settings::{Kind, SECTIONS, Setting, Settings},
        dialogs::Dialog,
        play::key_names,
    },
    stage::{
        dom::{self, El, el},
        sound,
        words::{fill, lookup, named, word},
    },
};

pub(in crate::site) fn render(profile: &mut Profile) {
    let (list, settings) = (el("settings-list"), &profile.settings);
    let focused = dom::focused().map(|control| control.get("id")).unwrap_or_default();
    list.empty();
    for (name, section) in SECTIONS {
        let panel = list.add("div", "panel");
        panel.add("h2", "").text(named("settings", name));
        section.iter().for_each(|setting| render_setting(&panel, setting, settings));
    }
    for game in GAMES.iter().filter(|game| game.rebindable) {
        let (panel, id) = (list.add("div", "panel"), game.spec.id);
        panel.add("h2", "").text(&fill("settings.keys", &[named("game", id)]));
        for button in game.buttons {
            let row = panel.add_button("", &["rebind ", id, " ", button.name].concat());
            row.set("class", "setting").set("id", &["key-", id, "-", button.name].concat());
            row.add("span", "names").text(named("button", button.name));
            for name in key_names(settings.keys(game, button)) {
                row.add("kbd", "").text(name);
            }
        }
        let reset = panel.add_button(word("settings.reset-keys"), &["reset-keys ", id].concat());
        reset.set("id", &["reset-", id].concat());
    }
    // The control that caused this has just been replaced.
    if let Some(control) = dom::find(&["#settings-list [id='", &focused, "']"].concat()) {
        control.focus();
    }
}

fn render_setting(panel: &El, setting: &Setting, settings: &Settings) {
    let (row, value) = (panel.add("label", "setting"), settings.get(setting.name));
    let (names, key) = (row.add("span", "names"), ["setting.", setting.name].concat());
    names.add("span", "").word(&key);
    if let Some(about) = lookup(&[&key, ".about"].concat()) {
        names.add("small", "").text(about);
    }
    let control =
        row.add(if matches!(setting.kind, Kind::OneOf(_)) { "select" } else { "input" }, "");
    control.set("name", setting.name).set("id", &["set-", setting.name].concat());
    match setting.kind {
        Kind::Switch => {
            control.set("type", "checkbox").set("role", "switch").toggle("checked", value != 0);
        }
        Kind::OneOf(choices) => {
            for (place, choice) in choices.iter().enumerate() {
                let option = control.add("option", "");
                option.text(named("choice", choice)).set("value", &(place as u64).to_string());
            }
            control.set("data-max", &(choices.len() as u64 - 1).to_string());
            control.set_value(&value.to_string());
        }
        Kind::Range(highest, unit) => {
            control.set("type", "range").set("max", &highest.to_string()).set("data-unit", unit);
            row.add("span", "reading").set("aria-hidden", "true");
            show_reading(control.set_value(&value.to_string()));
        }
    }
}

fn show_reading(slider: &El) {
    let reading = slider.value() + &slider.get("data-unit");
    if let Some(label) = slider.0.next_sibling() {
        label.set_text_content(Some(&reading));
    }
}

impl App {
    pub(in crate::site) fn change_setting(&mut self, control: &El) {
        let Profile { store, settings, .. } = &mut self.profile;
        let (name, checked) = (control.get("name"), control.is(":checked"));
        if name.is_empty() {
            return;
        }
        settings.set(store, &name, control.value().parse().unwrap_or(checked.into()));
        if (name == "volume" || name == "muted") && settings.is_audible() {
            sound::unlock();
            sound::play(sound::TICK, 0, settings.get("volume") as f32 / 100.0);
        }
        // Redrawing the page would take a slider from under the finger.
        if control.is("[type=range]") {
            show_reading(control);
        } else if control.is("select") || name == "left-handed" {
            self.apply_settings();
        }
    }

    /// `which` is a game's id and a button's name.
    pub(in crate::site) fn rebind(&mut self, which: &str) {
        if let Some((game, name)) = which.split_once(' ')
            && let Some(game) = games::game(game)
            && let Some(button) = game.buttons.iter().find(|button| button.name == name)
        {
            self.open_dialog(Dialog::Rebind(game, button));
        }
    }

    /// Returns whether the key was taken. Those that work the dialog are not.
    pub(in crate::site) fn bind_key(&mut self, code: &str) -> bool {
        let Dialog::Rebind(game, button) = self.dialog else { return false };
        if matches!(code, "Escape" | "Tab" | "Enter" | "") {
            return false;
        }
        self.profile.settings.bind(&mut self.profile.store, game, button, code);
        self.close_dialog();
        self.render_page();
        true
    }

    pub(in crate::site) fn reset_keys(&mut self, game: &str) {
        let Some(game) = games::game(game) else { return };
        for button in game.buttons {
            self.profile.settings.set_note(&mut self.profile.store, game, button.name, "");
        }
        self.render_page();
    }
}
