//! Choosing the key for one of a game's buttons.

use crate::{
    site::player::Player,
    stage::{
        dom::{El, el},
        input::Binding,
        view::Game,
        words::{fill, named},
    },
};
use web_sys::KeyboardEvent;

pub struct Rebind {
    pub game: &'static Game,
    pub button: &'static Binding,
}

impl Rebind {
    pub(super) fn render(&self, body: &El) -> &'static str {
        body.add("p", "").text(&fill("rebind.press", &[named("button", self.button.name)]));
        body.add("p", "").set("id", "rebind-status").set("role", "alert");
        "rebind"
    }

    /// Returns what to announce, once a key is bound. Esc and Tab work the sheet as usual.
    pub fn press(&self, event: &KeyboardEvent, player: &mut Player) -> Option<String> {
        let (code, game, button) = (event.code(), self.game, self.button);
        if matches!(code.as_str(), "Escape" | "Tab" | "") || event.repeat() {
            return None;
        }
        event.prevent_default();
        // The browser's shortcuts begin with these, and Enter starts and resumes every game.
        let is_modifier =
            event.ctrl_key() || event.alt_key() || event.meta_key() || event.key() == "AltGraph";
        if is_modifier || event.key() == "Enter" {
            el("rebind-status").word(if is_modifier { "rebind.modifier" } else { "rebind.enter" });
            return None;
        }
        let owner =
            player.settings.button_of(game, &code).map(|number| &game.buttons[usize::from(number)]);
        player.keycaps.learn(&mut player.settings, &mut player.store, event);
        player.settings.bind(&mut player.store, game, button, &code);
        let told = |button: &Binding| {
            let keys = player.key_names(player.settings.keys(game, button)).join(", ");
            fill("rebind.bound", &[named("button", button.name), &keys])
        };
        let changed = [Some(button), owner.filter(|owner| owner.name != button.name)];
        Some(changed.into_iter().flatten().map(told).collect::<Vec<_>>().join(" "))
    }
}
