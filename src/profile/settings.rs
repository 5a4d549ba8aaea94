//! The player's choices, and the little that the site remembers about their last visit.

use super::store::Store;
use crate::{
    engine::{encoding::json::Json, game::mode::Mode},
    links::challenge::clean_name,
    stage::{
        input::Handling,
        skin::{FAMILIAR_PALETTE, OUR_PALETTE, Palette, Skin, readable},
        view::{Game, GameSetting},
    },
};

pub const KEY: &str = "settings";

/// A language is its code here, and its word lists in `www/words`.
pub const LANGUAGES: &[&str] = &["system", "en", "zh"];

pub enum SettingKind {
    Switch,
    OneOf(&'static [&'static str]),
    /// A number from 0 up to this, and its unit.
    Range(u64, &'static str),
}

/// Its word is `setting.<name>`. It reads as a number: 0 or 1, a place in the list, or itself.
pub struct Setting {
    pub name: &'static str,
    pub kind: SettingKind,
    default: u64,
    /// `None` if it is for every game.
    group: Option<GameSetting>,
}

const fn setting(name: &'static str, kind: SettingKind, default: u64) -> Setting {
    Setting { name, kind, default, group: None }
}

const fn of_handling(name: &'static str, kind: SettingKind, default: u64) -> Setting {
    Setting { name, kind, default, group: Some(GameSetting::Handling) }
}

const LANGUAGE: Setting = setting("language", SettingKind::OneOf(LANGUAGES), 0);
const THEME: Setting = setting("theme", SettingKind::OneOf(&["system", "light", "dark"]), 0);
const MOTION: Setting = setting("motion", SettingKind::OneOf(&["system", "reduced", "full"]), 0);
pub const MUTED: Setting = setting("muted", SettingKind::Switch, 0);
const VOLUME: Setting = setting("volume", SettingKind::Range(100, "%"), 70);
const MUSIC: Setting = setting("music", SettingKind::Switch, 0);
const MUSIC_VOLUME: Setting = setting("music-volume", SettingKind::Range(100, "%"), 60);
pub const VIBRATION: Setting = setting("vibration", SettingKind::Switch, 1);
const PAD: Setting =
    Setting { group: Some(GameSetting::Reflexes), ..setting("pad", SettingKind::Switch, 0) };
const LEFT_HANDED: Setting = setting("left-handed", SettingKind::Switch, 0);
const STEP_MODE: Setting =
    Setting { group: Some(GameSetting::Reflexes), ..setting("step-mode", SettingKind::Switch, 0) };
const NUDGE: Setting =
    Setting { group: Some(GameSetting::Nudge), ..setting("nudge", SettingKind::Switch, 1) };
const REPEAT_DELAY: Setting = of_handling("repeat-delay", SettingKind::Range(400, " ms"), 167);
const REPEAT_RATE: Setting = of_handling("repeat-rate", SettingKind::Range(100, " ms"), 33);
const SOFT_DROP: Setting =
    of_handling("soft-drop", SettingKind::OneOf(&["5×", "10×", "20×", "40×", "instant"]), 2);
const REPEAT_CUT: Setting = of_handling("repeat-cut", SettingKind::Range(333, " ms"), 0);
const DROP_GUARD: Setting = of_handling("drop-guard", SettingKind::Range(200, " ms"), 0);
const GHOST: Setting = of_handling("ghost", SettingKind::Switch, 1);
const GRID: Setting = of_handling("grid", SettingKind::Switch, 1);
const GAUGES: Setting = of_handling("gauges", SettingKind::Switch, 0);
pub const PALETTE: Setting =
    of_handling("palette", SettingKind::OneOf(&["ours", "familiar", "own"]), 0);
/// The ready-made choices of that list. The last is the player's own.
const PALETTES: [Palette; 2] = [OUR_PALETTE, FAMILIAR_PALETTE];
/// Where the player's own palette is kept, piece by piece.
pub const COLOURS: [&str; 7] =
    ["colour-I", "colour-O", "colour-T", "colour-S", "colour-Z", "colour-J", "colour-L"];

/// A section's word is `settings.<name>`.
pub type Section = (&'static str, &'static [Setting]);

/// Those of the settings page.
pub const SECTIONS: &[Section] = &[
    ("look", &[LANGUAGE, THEME, MOTION]),
    ("sound", &[MUTED, VOLUME, MUSIC, MUSIC_VOLUME, VIBRATION]),
    ("controls", CONTROLS),
];
/// Those of a game's own page of controls, as far as it has them.
pub const GAME_SECTIONS: &[Section] = &[
    ("handling", &[REPEAT_DELAY, REPEAT_RATE, REPEAT_CUT, SOFT_DROP, DROP_GUARD]),
    ("well", &[GHOST, GRID, GAUGES, PALETTE]),
    ("controls", CONTROLS),
];
const CONTROLS: &[Setting] = &[PAD, LEFT_HANDED, STEP_MODE, NUDGE];

impl Setting {
    pub fn applies_to(&self, game: &Game) -> bool {
        self.group.is_none_or(|group| game.has(group))
    }

    fn named(name: &str) -> Option<&'static Setting> {
        SECTIONS
            .iter()
            .chain(GAME_SECTIONS)
            .flat_map(|section| section.1)
            .find(|setting| setting.name == name)
    }

    /// A stored value that makes no sense reads as the default.
    fn read(&self, stored: &Json) -> u64 {
        let value = match (&self.kind, stored.get(self.name)) {
            (SettingKind::Switch, &Json::Flag(on)) => Some(on.into()),
            (&SettingKind::Range(highest, _), &Json::Number(number)) => Some(number.min(highest)),
            (SettingKind::OneOf(names), Json::Text(text)) => {
                names.iter().position(|name| name == text).map(|place| place as u64)
            }
            _ => None,
        };
        value.unwrap_or(self.default)
    }
}

/// Something that the player needs to be shown only until they have seen it.
#[derive(Clone, Copy)]
pub enum Tip<'a> {
    /// How a game is played.
    HowToPlay(&'a Game),
    /// Which keys play it.
    Keys(&'a Game),
    /// That this browser may clear the site's data.
    Eviction,
    /// That an installed app must be handed their progress.
    Moving,
}

impl Tip<'_> {
    fn name(self) -> String {
        match self {
            Tip::HowToPlay(game) => format!("{}.seen", game.spec.id),
            Tip::Keys(game) => format!("{}.keyed", game.spec.id),
            Tip::Eviction => "told-eviction".into(),
            Tip::Moving => "asked-progress".into(),
        }
    }
}

/// A choice that is `None` follows the system.
pub struct Settings {
    pub language: Option<&'static str>,
    pub dark: Option<bool>,
    pub calm: Option<bool>,
    pub muted: bool,
    /// From 0 to 1.
    pub volume: f32,
    pub vibration: bool,
    pub pad: bool,
    pub left_handed: bool,
    stored: Json,
}

impl Default for Settings {
    fn default() -> Self {
        Self::read(Json::Null)
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.stored == other.stored
    }
}

impl Settings {
    pub fn load(store: &mut Store) -> Self {
        Self::read(store.json(KEY))
    }

    fn read(stored: Json) -> Self {
        let chosen = |setting: Setting| Some(setting.read(&stored) as usize).filter(|&it| it > 0);
        Self {
            language: chosen(LANGUAGE).map(|place| LANGUAGES[place]),
            dark: chosen(THEME).map(|place| place == 2),
            calm: chosen(MOTION).map(|place| place == 1),
            muted: chosen(MUTED).is_some(),
            volume: VOLUME.read(&stored) as f32 / 100.0,
            vibration: chosen(VIBRATION).is_some(),
            pad: chosen(PAD).is_some(),
            left_handed: chosen(LEFT_HANDED).is_some(),
            stored,
        }
    }

    pub fn is_audible(&self) -> bool {
        !self.muted && self.volume > 0.0
    }

    /// From 0 to 1, unless the music is off.
    pub fn music_volume(&self) -> Option<f32> {
        let percent = MUSIC.read(&self.stored) * MUSIC_VOLUME.read(&self.stored);
        (percent > 0 && !self.muted).then_some(percent as f32 / 100.0)
    }

    pub fn nudges_in(&self, game: &Game) -> bool {
        NUDGE.applies_to(game) && NUDGE.read(&self.stored) != 0
    }

    pub fn handling(&self) -> Handling {
        Handling {
            repeat_delay_ms: REPEAT_DELAY.read(&self.stored) as f32,
            repeat_every_ms: REPEAT_RATE.read(&self.stored) as f32,
            repeat_cut_ms: REPEAT_CUT.read(&self.stored) as f32,
            drop_guard_ms: DROP_GUARD.read(&self.stored) as f32,
            soft_drop: SOFT_DROP.read(&self.stored) as u8 + 1,
            step_mode: STEP_MODE.read(&self.stored) != 0,
        }
    }

    pub fn skin(&self) -> Skin {
        let own = |piece: usize| {
            let chosen = self.stored.number(COLOURS[piece]);
            chosen.map_or(OUR_PALETTE[piece], |colour| readable(colour as u32))
        };
        let ready_made = PALETTES.get(PALETTE.read(&self.stored) as usize).copied();
        Skin {
            look: 0,
            ghost: GHOST.read(&self.stored) != 0,
            grid: GRID.read(&self.stored) != 0,
            palette: ready_made.unwrap_or_else(|| std::array::from_fn(own)),
        }
    }

    /// The place among a game's looks of the one that it wears.
    pub fn look(&self, game: &Game) -> u8 {
        self.note(game, "look").parse().unwrap_or(0)
    }

    pub fn set_look(&mut self, store: &mut Store, game: &Game, look: u8) {
        self.set_note(store, game, "look", &look.to_string());
    }

    /// Changes one piece's colour in the palette on show, which becomes the player's own.
    pub fn set_colour(&mut self, store: &mut Store, name: &str, colour: u32) {
        for (piece, shown) in COLOURS.into_iter().zip(self.skin().palette) {
            let colour = if piece == name { colour } else { shown };
            self.write(store, piece, Json::Number(colour.into()));
        }
        self.set(store, PALETTE.name, PALETTES.len() as u64);
    }

    /// Whether the player's pace, presses and faults are shown as they play.
    pub fn shows_gauges(&self) -> bool {
        GAUGES.read(&self.stored) != 0
    }

    /// A setting as its control on the settings page holds it.
    pub fn get(&self, name: &str) -> u64 {
        Setting::named(name).map_or(0, |setting| setting.read(&self.stored))
    }

    pub fn set(&mut self, store: &mut Store, name: &str, number: u64) {
        let value = match Setting::named(name).map(|setting| &setting.kind) {
            Some(SettingKind::Switch) => Json::Flag(number != 0),
            Some(SettingKind::OneOf(names)) => {
                Json::Text(names[number as usize % names.len()].into())
            }
            _ => Json::Number(number),
        };
        self.write(store, name, value);
    }

    /// The name that the player signs challenges with; empty for none.
    pub fn name(&self) -> String {
        clean_name(self.text("name"))
    }

    pub fn set_name(&mut self, store: &mut Store, name: &str) {
        self.set_text(store, "name", &clean_name(name));
    }

    pub fn has_seen(&self, tip: Tip) -> bool {
        !self.text(&tip.name()).is_empty()
    }

    pub fn note_seen(&mut self, store: &mut Store, tip: Tip) {
        self.set_text(store, &tip.name(), "yes");
    }

    pub fn last_mode(&self, game: &Game) -> Option<&'static Mode> {
        game.spec.modes.iter().find(|mode| mode.id == self.note(game, "mode"))
    }

    pub fn set_last_mode(&mut self, store: &mut Store, game: &Game, mode: &Mode) {
        self.set_note(store, game, "mode", mode.id);
    }

    /// Something remembered about a game, such as its `mode`; empty if nothing is.
    pub fn note(&self, game: &Game, name: &str) -> &str {
        self.text(&format!("{}.{name}", game.spec.id))
    }

    pub fn set_note(&mut self, store: &mut Store, game: &Game, name: &str, text: &str) {
        self.set_text(store, &format!("{}.{name}", game.spec.id), text);
    }

    /// What was printed on a key when it was bound, for browsers that cannot be asked.
    pub fn key_cap(&self, code: &str) -> Option<&str> {
        Some(self.text(&format!("cap.{code}"))).filter(|cap| !cap.is_empty())
    }

    pub fn set_key_cap(&mut self, store: &mut Store, code: &str, cap: &str) {
        self.set_text(store, &format!("cap.{code}"), cap);
    }

    fn text(&self, name: &str) -> &str {
        self.stored.get(name).text().unwrap_or_default()
    }

    fn set_text(&mut self, store: &mut Store, name: &str, text: &str) {
        if self.text(name) != text {
            self.write(store, name, Json::Text(text.into()));
        }
    }

    /// Reads first, so that a change made in another tab is not undone.
    fn write(&mut self, store: &mut Store, name: &str, value: Json) {
        let mut stored = store.json(KEY);
        stored.set(name, value);
        store.set_json(KEY, stored);
        *self = Self::load(store);
    }
}
