//! What every screen and sheet needs to know about the person at the page.

use super::{
    appearance::{CALM, DARK},
    browser,
    downloads::Downloads,
    hosting,
    keycaps::Keycaps,
};
use crate::{
    profile::{
        legacy,
        settings::{LANGUAGES, Settings},
        store::Store,
    },
    stage::{
        dom, synth,
        view::{Game, Scene},
        words,
    },
};

pub struct Player {
    pub store: Store,
    pub settings: Settings,
    /// Whether the latest input came from a finger.
    pub touching: bool,
    pub keycaps: Keycaps,
    pub downloads: Downloads,
}

impl Player {
    pub fn new(downloads: Downloads) -> Self {
        let mut store = Store::new(browser::disk());
        legacy::migrate(&mut store);
        let (settings, touching) = (Settings::load(&mut store), dom::media("(pointer: coarse)"));
        Self { store, settings, touching, keycaps: Keycaps::ask(), downloads }
    }

    /// A scene in the player's theme, with nothing going on.
    pub fn scene(&self) -> Scene<'static> {
        let dark = self.settings.dark.unwrap_or_else(|| dom::media(DARK));
        Scene {
            dark,
            calm: self.settings.calm.unwrap_or_else(|| dom::media(CALM)),
            skin: self.settings.skin(),
            ..Scene::default()
        }
    }

    /// The same, with a game in the look that it wears.
    pub fn scene_in(&self, game: &Game) -> Scene<'static> {
        let mut scene = self.scene();
        scene.skin.look = self.settings.look(game);
        scene
    }

    pub fn language(&self) -> &'static str {
        let tag = dom::window().navigator().language().unwrap_or_default();
        let preferred = LANGUAGES.iter().copied().find(|&code| tag.split('-').next() == Some(code));
        let mut wishes =
            [self.settings.language, hosting::asked_language(), preferred].into_iter().flatten();
        wishes.find(|code| hosting::offers_language(code)).unwrap_or(words::own_language())
    }

    /// Browsers let sound start only during a gesture, and iOS only during a tap.
    pub fn unlock_sound(&self) {
        if self.settings.is_audible() {
            synth::unlock();
        }
    }

    /// What is printed on each key of a list of codes, without repeats.
    pub fn key_names(&self, codes: &str) -> Vec<String> {
        let mut names = Vec::new();
        for name in codes.split(' ').map(|code| self.keycaps.name(&self.settings, code)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}
