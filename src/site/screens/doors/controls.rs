//! A game's own settings, and its keys.

use crate::{
    engine::game::mode::Kind,
    profile::{keys::Control, settings::GAME_SECTIONS},
    site::{buttons, player::Player, screens::settings},
    stage::{dom::El, view::Game, words::word},
    ui::{
        action::{Opening, UiAction},
        names,
    },
};

pub(super) fn render(body: &El, game: &'static Game, player: &Player) {
    settings::render_sections(body, GAME_SECTIONS, &[game], &player.settings);
    let keys = body.add("div", "panel");
    keys.add("h2", "").word("settings.keys");
    render_keys(&keys, Control::all(game, false), player);
    if game.spec.mode_of_kind(Kind::Match).is_some_and(|mode| mode.clocked) {
        let friends = keys.add("details", "");
        friends.set("id", "friends-keys").add("summary", "").word("settings.friends-keys");
        render_keys(&friends.add("div", ""), Control::all(game, true), player);
    }
    buttons::add(&keys, word("settings.reset-keys"), UiAction::ResetKeys(game))
        .set("id", "reset-keys");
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
