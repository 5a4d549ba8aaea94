//! Which key, and which button of a gamepad, presses which of a game's buttons.

use super::{settings::Settings, store::Store};
use crate::{
    engine::game::seat::Side,
    stage::{
        input::{Binding, UNKNOWN_LAYOUT, seated},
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

    /// Whether a key is one that it, or another on its keyboard, has to begin with.
    pub fn is_usual_key(self, code: &str) -> bool {
        Self::all(self.game, self.friend.is_some())
            .into_iter()
            .any(|it| has_key(it.default_keys(), code))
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

fn pad_note(button: &Binding) -> String {
    format!("pad-{}", button.name)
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

    /// The gamepad button that the player has chosen for one of a game's.
    pub fn chosen_pad_button(&self, game: &Game, button: &Binding) -> Option<u8> {
        self.note(game, &pad_note(button)).parse().ok()
    }

    /// Which of a game's buttons a gamepad's presses. A choice for a pad of unknown layout leaves the
    /// standard pad's in place.
    pub fn on_pad<'a>(&self, game: &'a Game, pressed: u8) -> Option<&'a Binding> {
        let chosen = |button| self.chosen_pad_button(game, button);
        let keeps_usual = |it: &&'a Binding| {
            chosen(it).is_none_or(|number| number >= UNKNOWN_LAYOUT)
                && it.gamepad.contains(&pressed)
        };
        game.buttons
            .iter()
            .find(|it| chosen(it) == Some(pressed))
            .or_else(|| game.buttons.iter().find(keeps_usual))
    }

    /// A button that had it gets the one given up, if that is of the same kind of pad.
    pub fn give_pad_button(
        &mut self,
        store: &mut Store,
        game: &Game,
        button: &Binding,
        pressed: u8,
    ) {
        let is_alike = |number: &u8| (*number >= UNKNOWN_LAYOUT) == (pressed >= UNKNOWN_LAYOUT);
        let given_up = self
            .chosen_pad_button(game, button)
            .into_iter()
            .chain(button.gamepad.iter().copied())
            .find(is_alike);
        if let Some(owner) = self.on_pad(game, pressed) {
            self.set_note(
                store,
                game,
                &pad_note(owner),
                &given_up.map(|it| it.to_string()).unwrap_or_default(),
            );
        }
        self.set_note(store, game, &pad_note(button), &pressed.to_string());
    }

    /// A lone player's, the friends', and the gamepad's too.
    pub fn reset_keys(&mut self, store: &mut Store, game: &Game) {
        for control in Control::every(game) {
            self.set_note(store, game, &control.name(), "");
            self.set_note(store, game, &pad_note(control.button), "");
        }
    }
}
