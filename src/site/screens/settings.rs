//! The settings page, made from the table in `profile::settings`.

use crate::{
    engine::{game::mode::Kind, phrase::Phrase},
    games::GAMES,
    profile::{
        backup::MAX_FILE_BYTES,
        keys::Control,
        settings::{COLOURS, PALETTE, SECTIONS, Setting, SettingKind, Settings, VIBRATION},
    },
    site::{browser, buttons, hosting, player::Player},
    stage::{
        dom::{self, El, el},
        sound, synth,
        view::GameSetting,
        words::{fill, lookup, named, say, word},
    },
    ui::{
        action::{Opening, UiAction},
        names,
    },
};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

pub(super) fn render(player: &Player) {
    let (list, settings) = (el("settings-list"), &player.settings);
    let focused = dom::focused().map(|control| control.get("id")).unwrap_or_default();
    // Chromium on a desktop has the call, and nothing to shake.
    let vibrates = dom::supports("vibrate") && dom::supports("maxTouchPoints");
    let opened: Vec<String> =
        dom::find_all("details[open]").iter().map(|it| it.get("id")).collect();
    list.empty();
    for (name, section) in SECTIONS.iter().filter(|it| it.1.iter().any(Setting::applies)) {
        let panel = list.add("div", "panel");
        panel.add("h2", "").text(named("settings", name));
        let offered =
            section.iter().filter(|it| it.applies() && (vibrates || it.name != VIBRATION.name));
        offered.for_each(|setting| render_setting(&panel, setting, settings));
        if section.iter().any(|setting| setting.name == PALETTE.name) {
            render_palette(&panel.add("div", "palette"), settings);
        }
    }
    let panel = list.add("div", "panel");
    for game in GAMES {
        let (id, title) = (game.spec.id, fill("settings.keys", &[named("game", game.spec.id)]));
        let add_folded = |parent: &El, id: String, title: &str| {
            let details = parent.add("details", "");
            details
                .set("id", &id)
                .toggle("open", opened.contains(&id))
                .add("summary", "")
                .text(title);
            details.add("div", "")
        };
        // Only a game that is all about its keys has them in view.
        let keys = if game.has(GameSetting::Handling) {
            let own = list.add("div", "panel");
            own.add("h2", "").text(&title);
            own
        } else {
            add_folded(&panel, format!("keys-{id}"), &title)
        };
        render_keys(&keys, Control::all(game, false), player);
        if game.spec.modes.iter().any(|mode| mode.kind == Kind::Match && mode.clocked) {
            let friends = add_folded(&keys, format!("friends-{id}"), word("settings.friends-keys"));
            render_keys(&friends, Control::all(game, true), player);
        }
        buttons::add(&keys, word("settings.reset-keys"), UiAction::ResetKeys(game))
            .set("id", &format!("reset-{id}"));
    }
    let _ = list.0.append_child(&panel.show(panel.0.has_child_nodes()).0);
    // The control that caused this has just been replaced.
    if let Some(control) = dom::find(&format!("#settings-list [id='{focused}']")) {
        control.focus();
    }
}

fn render_keys(parent: &El, controls: Vec<Control<'static>>, player: &Player) {
    for control in controls {
        let (id, name) = (control.game.spec.id, control.name());
        let row = buttons::add(parent, "", UiAction::Open(Opening::Rebind(control)));
        row.set("class", "setting").set("id", &format!("key-{id}-{name}"));
        row.add("span", "names").text(&names::control_name(control));
        let keys = player.key_names(player.settings.keys_of(control));
        let pad =
            player.settings.chosen_pad_button(control.game, control.button).map(names::pad_button);
        keys.iter()
            .chain(&pad)
            .filter(|key| !key.is_empty())
            .for_each(|key| _ = row.add("kbd", "").text(key));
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
        row.add(if matches!(setting.kind, SettingKind::OneOf(_)) { "select" } else { "input" }, "");
    control.set("name", setting.name).set("id", &["set-", setting.name].concat());
    match setting.kind {
        SettingKind::Switch => {
            control.set("type", "checkbox").set("role", "switch").toggle("checked", value != 0);
        }
        SettingKind::OneOf(choices) => {
            for (place, choice) in choices.iter().enumerate() {
                if setting.name == "language" && place > 0 && !hosting::offers_language(choice) {
                    continue;
                }
                let option = control.add("option", "");
                option.text(named("choice", choice)).set("value", &(place as u64).to_string());
            }
            control.set("data-max", &(choices.len() as u64 - 1).to_string());
            // The stored choice may be one that this site does not offer.
            if control.set_value(&value.to_string()).value().is_empty() {
                control.set_value("0");
            }
        }
        SettingKind::Range(highest, unit) => {
            control.set("type", "range").set("max", &highest.to_string()).set("data-unit", unit);
            row.add("span", "reading").set("aria-hidden", "true");
            show_reading(control.set_value(&value.to_string()));
        }
    }
}

fn render_palette(parent: &El, settings: &Settings) {
    for (name, colour) in COLOURS.into_iter().zip(settings.skin().palette) {
        let (swatch, piece) = (parent.add("label", ""), name.trim_start_matches("colour-"));
        let input = swatch.add("input", "");
        input.set("type", "color").set("name", name).set("id", &["set-", name].concat());
        input.set("aria-label", &fill("setting.colour", &[piece]));
        input.set_value(&format!("#{colour:06x}"));
        swatch.add("b", "").text(piece);
    }
}

fn show_reading(slider: &El) {
    let reading = slider.value() + &slider.get("data-unit");
    if let Some(label) = slider.0.next_sibling() {
        label.set_text_content(Some(&reading));
    }
}

/// Stores a control's value. Returns whether the page may now look different.
pub fn change(control: &El, player: &mut Player) -> bool {
    let Player { store, settings, .. } = player;
    if let Some(colour) = control.value().strip_prefix('#') {
        settings.set_colour(
            store,
            &control.get("name"),
            u32::from_str_radix(colour, 16).unwrap_or(0),
        );
        // Redrawing the page would close the picker.
        el("set-palette").set_value(&settings.get(PALETTE.name).to_string());
        return false;
    }
    let before = (settings.muted, settings.volume, settings.left_handed);
    settings.set(
        store,
        &control.get("name"),
        control.value().parse().unwrap_or(control.is(":checked").into()),
    );
    if (settings.muted, settings.volume) != (before.0, before.1) && settings.is_audible() {
        synth::unlock();
        synth::play(sound::TICK, 0, settings.volume);
    }
    // Redrawing the page would take a slider from under the finger.
    if control.is("[type=range]") {
        show_reading(control);
    }
    control.is("select") || settings.left_handed != before.2
}

/// Reads the file that has been chosen.
pub fn read_file(input: &El) {
    let files = input.0.unchecked_ref::<HtmlInputElement>().files();
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    // Emptied, so that choosing the same file again is noticed.
    input.set_value("");
    el("settings-alert").empty();
    if file.size() > MAX_FILE_BYTES as f64 {
        complain(&Phrase::new("error.file.large"));
    } else {
        browser::read_text(&file);
    }
}

pub fn complain(problem: &Phrase) {
    dom::find("dialog[open] [role=alert]").unwrap_or(el("settings-alert")).text(&say(problem));
}
