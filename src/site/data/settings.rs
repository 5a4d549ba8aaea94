//! The player's choices, and the little that the site remembers about their last visit.

use super::store::Store;
use crate::{
    engine::json::Json,
    stage::{
        input::{Binding, Handling},
        view::Game,
    },
};

pub const KEY: &str = "settings";

pub enum Kind {
    Switch,
    OneOf(&'static [&'static str]),
    /// A number from 0 up to this, and its unit.
    Range(u64, &'static str),
}

/// Its word is `setting.<name>`. It reads as a number: 0 or 1, a place in the list, or itself.
pub struct Setting {
    pub name: &'static str,
    pub kind: Kind,
    default: u64,
}

const fn setting(name: &'static str, kind: Kind, default: u64) -> Setting {
    Setting { name, kind, default }
}

/// The settings page, as sections. A section's word is `settings.<name>`.
pub const SECTIONS: &[(&str, &[Setting])] = &[
    (
        "look",
        &[
            setting("language", Kind::OneOf(&["system", "en", "zh"]), 0),
            setting("theme", Kind::OneOf(&["system", "light", "dark"]), 0),
            setting("motion", Kind::OneOf(&["system", "reduced", "full"]), 0),
        ],
    ),
    (
        "sound",
        &[
            setting("muted", Kind::Switch, 0),
            setting("volume", Kind::Range(100, "%"), 70),
            setting("vibration", Kind::Switch, 1),
        ],
    ),
    (
        "controls",
        &[
            setting("pad", Kind::Switch, 0),
            setting("left-handed", Kind::Switch, 0),
            setting("step-mode", Kind::Switch, 0),
        ],
    ),
    (
        "handling",
        &[
            setting("repeat-delay", Kind::Range(400, " ms"), 167),
            setting("repeat-rate", Kind::Range(100, " ms"), 33),
            setting("soft-drop", Kind::OneOf(&["5×", "10×", "20×", "40×", "instant"]), 2),
        ],
    ),
];

fn find(name: &str) -> Option<&'static Setting> {
    SECTIONS.iter().flat_map(|section| section.1).find(|setting| setting.name == name)
}

#[derive(Default, PartialEq)]
pub struct Settings(Json);

impl Settings {
    pub fn load(store: &mut Store) -> Self {
        Self(store.json(KEY))
    }

    /// A stored value that makes no sense reads as the default.
    pub fn get(&self, name: &str) -> u64 {
        let Some(setting) = find(name) else { return 0 };
        let stored = match (&setting.kind, self.0.get(name)) {
            (Kind::Switch, &Json::Flag(on)) => Some(on.into()),
            (&Kind::Range(highest, _), &Json::Number(number)) => Some(number.min(highest)),
            (Kind::OneOf(names), Json::Text(text)) => {
                names.iter().position(|name| name == text).map(|place| place as u64)
            }
            _ => None,
        };
        stored.unwrap_or(setting.default)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) != 0
    }

    pub fn is_audible(&self) -> bool {
        !self.is_on("muted") && self.is_on("volume")
    }

    /// The name of a choice from a list.
    pub fn choice(&self, name: &str) -> &'static str {
        let Some(Kind::OneOf(names)) = find(name).map(|setting| &setting.kind) else { return "" };
        names[self.get(name) as usize]
    }

    pub fn set(&mut self, store: &mut Store, name: &str, number: u64) {
        let value = match find(name).map(|setting| &setting.kind) {
            Some(Kind::Switch) => Json::Flag(number != 0),
            Some(Kind::OneOf(names)) => Json::Text(names[number as usize % names.len()].into()),
            _ => Json::Number(number),
        };
        self.write(store, name, value);
    }

    /// Something remembered about a game, such as its `mode`; empty if nothing is.
    pub fn note(&self, game: &Game, name: &str) -> &str {
        self.0.get(&[game.spec.id, ".", name].concat()).text().unwrap_or_default()
    }

    pub fn set_note(&mut self, store: &mut Store, game: &Game, name: &str, text: &str) {
        if self.note(game, name) != text {
            self.write(store, &[game.spec.id, ".", name].concat(), Json::Text(text.into()));
        }
    }

    /// The key codes of a button, joined by spaces.
    pub fn keys<'a>(&'a self, game: &Game, button: &'a Binding) -> &'a str {
        Some(self.note(game, button.name)).filter(|keys| !keys.is_empty()).unwrap_or(button.keys)
    }

    pub fn button_of(&self, game: &Game, code: &str) -> Option<u8> {
        let bound = |button| self.keys(game, button).split(' ').any(|key| key == code);
        game.buttons.iter().position(bound).filter(|_| !code.is_empty()).map(|place| place as u8)
    }

    /// Makes `code` a button's one key. A button left without a key gets the ones given up.
    pub fn bind(&mut self, store: &mut Store, game: &Game, button: &Binding, code: &str) {
        let given_up = self.keys(game, button).to_string();
        if let Some(owner) = self.button_of(game, code).map(|n| &game.buttons[usize::from(n)]) {
            let kept: Vec<&str> =
                self.keys(game, owner).split(' ').filter(|&k| k != code).collect();
            let keys = if kept.is_empty() { given_up } else { kept.join(" ") };
            self.set_note(store, game, owner.name, &keys);
        }
        self.set_note(store, game, button.name, code);
    }

    pub fn handling(&self) -> Handling {
        Handling {
            repeat_delay_ms: self.get("repeat-delay") as f32,
            repeat_every_ms: self.get("repeat-rate") as f32,
            soft_drop: self.get("soft-drop") as u8 + 1,
            step_mode: self.is_on("step-mode"),
        }
    }

    /// Reads first, so that a change made in another tab is not undone.
    fn write(&mut self, store: &mut Store, name: &str, value: Json) {
        *self = Self::load(store);
        self.0.set(name, value);
        store.set_json(KEY, self.0.clone());
    }
}
