//! The page's one `<dialog>`, and what it can show. Each sheet owns its state.

pub mod clear_out;
pub mod clipboard;
pub mod confirmation;
mod help;

pub mod modes;
pub mod position;
pub mod rebind;
pub mod share;
mod welcome;

use super::player::Player;
use crate::site::buttons;
use crate::{
    stage::dom::{self, el},
    table::Table,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

pub enum Sheet {
    Help,
    Modes(modes::Modes),
    Share(share::Share),
    Confirmation(confirmation::Confirmation),
    Rebind(rebind::Rebind),
    ClearOut(clear_out::ClearOut),
    Welcome,
}

fn dialog() -> HtmlDialogElement {
    el("dialog").0.unchecked_into()
}

impl Sheet {
    /// Shows it, or brings it up to date. `table` is the game behind it, if any.
    pub fn render(&mut self, player: &mut Player, table: Option<&Table>) {
        let body = el("dialog-body");
        let focused =
            dom::focused().filter(|it| it.is("#dialog-body *")).map(|it| buttons::action_of(&it));
        let pasted = dom::find("dialog .pasted").map(|field| field.value());
        body.empty();
        if !dialog().open() {
            let _ = dialog().show_modal();
        }
        let title = match (self, table) {
            (Sheet::Help, Some(table)) => help::render(&body, table, player),
            (Sheet::Modes(modes), Some(table)) => modes.render(&body, table, player),
            (Sheet::Share(share), table) => {
                let title = share.render(&body, &player.settings);
                table
                    .filter(|_| matches!(share, share::Share::Game(_)))
                    .inspect(|table| position::render_code(&body, table));
                title
            }
            (Sheet::Confirmation(confirmation), _) => confirmation.render(&body),
            (Sheet::Rebind(rebind), _) => rebind.render(&body),
            (Sheet::ClearOut(clear_out), _) => clear_out.render(&body),
            (Sheet::Welcome, _) => welcome::render(&body, &pasted.unwrap_or_default()),
            (_, None) => return,
        };
        el("dialog-title").word(title);
        el("dialog").set("data-shows", title);
        // The button that caused this has just been replaced.
        if let Some(action) = focused {
            action
                .and_then(|action| buttons::find("dialog", &action))
                .unwrap_or(el("dialog-close"))
                .focus();
        }
    }

    pub fn close(self) {
        dialog().close();
        el("dialog-body").empty();
    }
}
