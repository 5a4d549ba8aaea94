//! The settings page, made from the table in `profile::settings`.

use crate::{
    engine::phrase::Phrase,
    games::GAMES,
    links::door::Door,
    profile::{
        backup::MAX_FILE_BYTES,
        settings::{
            COLOURS, PALETTE, SECTIONS, Section, Setting, SettingKind, Settings, VIBRATION,
        },
    },
    site::{browser, hosting, player::Player},
    stage::{
        dom::{self, El, el},
        sound, synth,
        view::Game,
        words::{fill, lookup, named, say},
    },
};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

pub(super) fn render(player: &Player) {
    let list = el("settings-list");
    redraw(|| {
        render_sections(&list, SECTIONS, GAMES, &player.settings);
        let panel = list.add("div", "panel");
        panel.add("h2", "").word("settings.games");
        let links = panel.add("div", "buttons");
        for game in GAMES {
            links.add_link(named("game", game.spec.id), &Door::Controls.route(game.spec));
        }
    });
}

/// Writes a list afresh, and keeps its focus and what was unfolded in it.
pub(super) fn redraw(write: impl FnOnce()) {
    let focused = dom::focused().map(|control| control.get("id")).unwrap_or_default();
    let opened = dom::find_all("section:not([hidden]) details[open]");
    let by_id = |id: &str| dom::find(&format!("[id='{id}']"));
    // The same setting can be on both pages, and its id must stay unique.
    ["settings-list", "behind-body"].iter().for_each(|id| _ = el(id).empty());
    write();
    opened
        .iter()
        .filter_map(|old| by_id(&old.get("id")))
        .for_each(|it| _ = it.toggle("open", true));
    by_id(&focused).inspect(|control| control.focus_in_place());
}

/// With the settings that any of `games` has.
pub(super) fn render_sections(
    list: &El,
    sections: &[Section],
    games: &[&Game],
    settings: &Settings,
) {
    // Chromium on a desktop has the call, and nothing to shake.
    let vibrates = dom::supports("vibrate") && dom::supports("maxTouchPoints");
    let is_offered = |it: &&Setting| {
        games.iter().any(|game| it.applies_to(game)) && (vibrates || it.name != VIBRATION.name)
    };
    for (name, section) in sections.iter().filter(|it| it.1.iter().any(|it| is_offered(&it))) {
        let panel = list.add("div", "panel");
        panel.add("h2", "").text(named("settings", name));
        section
            .iter()
            .filter(is_offered)
            .for_each(|setting| render_setting(&panel, setting, settings));
        if section.iter().any(|setting| setting.name == PALETTE.name) {
            render_palette(&panel.add("div", "palette"), settings);
        }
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
