//! Which key presses which of a game's buttons.

use super::{settings::Settings, store::Store};
use crate::{
    engine::game::seat::Side,
    stage::{
        input::{Binding, seated},
        view::Game,
    },
};

/// One of a game's buttons, in somebody's hands.
#[derive(Clone, Copy, PartialEq)]
pub struct Control<'a> {
    pub game: &'a Game,
    pub button: &'a Binding,
    /// Which of two friends at one keyboard has it; `None` for someone who has it alone.
    pub friend: Option<Side>,
}

/// Everyone who has a part of the keyboard.
pub fn hands(is_shared: bool) -> &'static [Option<Side>] {
    if is_shared { &[Some(Side::First), Some(Side::Second)] } else { &[None] }
}

impl<'a> Control<'a> {
    /// Those that have a keyboard between them: a lone player's, or both friends'.
    pub fn all(game: &'a Game, is_shared: bool) -> Vec<Self> {
        let mut all = Vec::new();
        for &friend in hands(is_shared) {
            all.extend(game.buttons.iter().map(|button| Self { game, button, friend }));
        }
        all
    }

    fn every(game: &'a Game) -> Vec<Self> {
        [Self::all(game, false), Self::all(game, true)].concat()
    }

    /// Its name in storage and in the page, such as `hold` or `hold-2`.
    pub fn name(self) -> String {
        [self.button.name, self.friend.map_or("", |side| ["-1", "-2"][side])].concat()
    }

    /// As the table knows it.
    pub fn number(self) -> Option<u8> {
        let place = self.game.buttons.iter().position(|it| it.name == self.button.name)?;
        Some(seated(self.friend.unwrap_or(Side::First), place as u8))
    }

    fn default_keys(self) -> &'static str {
        self.friend.map_or(self.button.keys, |side| self.button.pair[side])
    }
}

fn has_key(keys: &str, code: &str) -> bool {
    !code.is_empty() && keys.split(' ').any(|key| key == code)
}

impl Settings {
    /// Key codes, joined by spaces. Defaults give way to the player's own keys, which may be older
    /// than the button, so it can be left with none.
    pub fn keys_of(&self, control: Control) -> &str {
        let chosen = |control: Control| self.note(control.game, &control.name());
        if !chosen(control).is_empty() {
            return chosen(control);
        }
        let all = Control::all(control.game, control.friend.is_some());
        let is_free = |key: &&str| !all.iter().any(|&other| has_key(chosen(other), key));
        match control.default_keys() {
            keys if keys.split(' ').all(|key| is_free(&key)) => keys,
            keys => keys.split(' ').find(is_free).unwrap_or_default(),
        }
    }

    pub fn control_of<'a>(
        &self,
        game: &'a Game,
        is_shared: bool,
        code: &str,
    ) -> Option<Control<'a>> {
        Control::all(game, is_shared).into_iter().find(|&it| has_key(self.keys_of(it), code))
    }

    /// Makes `code` a control's one key, and returns the control that had it. If that is left
    /// without a key, it gets the ones given up.
    pub fn give_key<'a>(
        &mut self,
        store: &mut Store,
        control: Control<'a>,
        code: &str,
    ) -> Option<Control<'a>> {
        let (game, given_up) = (control.game, self.keys_of(control).to_string());
        let owner = self.control_of(game, control.friend.is_some(), code);
        if let Some(owner) = owner {
            let kept: Vec<&str> = self.keys_of(owner).split(' ').filter(|&k| k != code).collect();
            let keys = if kept.is_empty() { given_up } else { kept.join(" ") };
            self.set_note(store, game, &owner.name(), &keys);
        }
        self.set_note(store, game, &control.name(), code);
        owner
    }

    /// A lone player's, and the friends' too.
    pub fn reset_keys(&mut self, store: &mut Store, game: &Game) {
        for control in Control::every(game) {
            self.set_note(store, game, &control.name(), "");
        }
    }
}
