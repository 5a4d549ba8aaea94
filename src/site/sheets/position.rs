//! Pasting a position in and copying one out, in a game that has a notation for them.

use super::clipboard;
use crate::games;
use crate::{
    engine::game::setup::Setup,
    links::{
        route::{self, Pages},
        tidy,
    },
    site::browser,
    stage::{
        dom::{self, El},
        view::Game,
        words::{say, word},
    },
    table::Table,
};

/// The box of the modes sheet. It outlives a render, so that what is typed stays.
pub struct PositionBox {
    panel: El,
    field: El,
    alert: El,
}

impl PositionBox {
    pub fn new() -> Self {
        let panel = dom::create("div");
        let label = panel.set("class", "position").add("label", "field");
        label.add("span", "").word("position.paste");
        let field = label.add("textarea", "");
        field.set("id", "position").set("rows", "2").set("placeholder", "v115@…");
        field.set("spellcheck", "false").set("autocapitalize", "off").set("enterkeyhint", "go");
        let alert = panel.add("p", "");
        alert.set("role", "alert");
        add_copy_button(&panel).add_button(word("position.open"), "open-position");
        Self { panel, field, alert }
    }

    pub fn render(&self, parent: &El) {
        let _ = parent.0.append_child(&self.panel.0);
    }

    /// The route of the pasted position in a mode. If there is none, the box says why.
    pub fn route(&self, game: &Game, mode: Setup) -> Option<String> {
        let pasted = self.field.value();
        let text = tidy::split_board(&pasted).map_or_else(|| tidy::decoded(&pasted), |it| it.1);
        let read = games::part_of(game.spec)?.read_notation?(&text, 1);
        let (board, extent) = read.inspect_err(|fault| _ = self.alert.text(&say(fault))).ok()?;
        if let Some(pages) = Pages::of(text, 1, extent) {
            return Some(pages.route(&mode, 1));
        }
        // A new seed, or a game already begun from this position would be resumed instead.
        let setup = Setup { board, ..mode };
        Some(route::resume_link(&setup.seeded(browser::occasion(false).seed)))
    }
}

fn add_copy_button(parent: &El) -> El {
    let buttons = parent.add("div", "buttons");
    buttons.add_button(word("position.copy"), "copy-position");
    parent.add("p", "aside").set("id", "position-status").set("role", "status");
    buttons
}

/// The position on the table, for a sheet that has no box.
pub(super) fn render_code(parent: &El, table: &Table) {
    let Some(code) = table.notation() else { return };
    let panel = parent.add("div", "position");
    let label = panel.add("label", "field");
    label.add("span", "").word("position.code");
    label.add("input", "").set("id", "position").set("readonly", "").set_value(&code);
    add_copy_button(&panel);
}

/// Shows the position on the table in the sheet's field, and copies it.
pub fn copy(table: &Table) -> Option<()> {
    let (code, field) = (table.notation()?, dom::find("#position")?);
    field.set_value(&code);
    clipboard::copy(&code, field, dom::find("#position-status")?);
    Some(())
}
