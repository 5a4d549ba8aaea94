//! Choosing the key, or the gamepad's button, for one of a game's buttons.

use crate::{
    profile::keys::Control,
    site::player::Player,
    stage::{
        dom::{El, el},
        words::{fill, named},
    },
    ui::names,
};
use web_sys::KeyboardEvent;

pub struct Rebind(pub Control<'static>);

impl Rebind {
    pub(super) fn render(&self, body: &El) -> &'static str {
        body.add("p", "").text(&fill("rebind.press", &[&names::control_name(self.0)]));
        body.add("p", "").set("id", "rebind-status").set("role", "alert");
        "rebind"
    }

    /// Returns what to announce, once a key is bound. Esc and Tab work the sheet as usual.
    pub fn press(&self, event: &KeyboardEvent, player: &mut Player) -> Option<String> {
        let (code, control) = (event.code(), self.0);
        if matches!(code.as_str(), "Escape" | "Tab" | "") || event.repeat() {
            return None;
        }
        event.prevent_default();
        // The browser's shortcuts begin with these, and Enter starts and resumes every game.
        let is_modifier =
            event.ctrl_key() || event.alt_key() || event.meta_key() || event.key() == "AltGraph";
        if is_modifier || (event.key() == "Enter" && !control.is_usual_key(&code)) {
            el("rebind-status").word(if is_modifier { "rebind.modifier" } else { "rebind.enter" });
            return None;
        }
        player.keycaps.learn(&mut player.settings, &mut player.store, event);
        let owner = player.settings.give_key(&mut player.store, control, &code);
        let told = |control: Control| {
            let keys = player.key_names(player.settings.keys_of(control)).join(", ");
            fill("rebind.bound", &[&names::control_name(control), &keys])
        };
        let changed = [Some(control), owner.filter(|owner| owner.name() != control.name())];
        Some(changed.into_iter().flatten().map(told).collect::<Vec<_>>().join(" "))
    }

    /// The same for a gamepad's button, which both friends share.
    pub fn press_on_pad(&self, button: u8, player: &mut Player) -> String {
        player.settings.give_pad_button(&mut player.store, self.0.game, self.0.button, button);
        fill("rebind.bound", &[named("button", self.0.button.name), &names::pad_button(button)])
    }
}
