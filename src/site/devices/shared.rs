//! What the devices share.

use crate::{
    stage::{dom, input::Input, view::is_shared},
    table::{Command, Phase, Table},
    ui::action::UiAction,
};

pub fn input(input: Input) -> UiAction {
    UiAction::Table(Command::Input(input))
}

/// What Enter means, if not a game's own button.
pub fn confirmation(table: &Table) -> Option<UiAction> {
    match table.phase() {
        _ if table.is_exhibit() => (!table.awaits_try()).then_some(UiAction::Proceed),
        _ if table.is_watching() => Some(UiAction::Toggle),
        Phase::Ready | Phase::Paused => Some(UiAction::Table(Command::Start)),
        Phase::Concluded(_) if !table.guards_result(dom::now()) => Some(UiAction::Proceed),
        _ => None,
    }
}

/// While they are, a stray key or button is more likely a slip than a command.
pub fn friends_are_playing(table: &Table) -> bool {
    is_shared(table.setup()) && table.phase() == Phase::Playing
}
