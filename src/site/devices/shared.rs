//! What the devices share.

use crate::{
    site::action::Action,
    stage::{dom, input::Input, view::is_shared},
    table::{Command, Phase, Table},
};

pub fn input(input: Input) -> Action {
    Action::Table(Command::Input(input))
}

/// What Enter means, if not a game's own button.
pub fn confirmation(table: &Table) -> Option<Action> {
    match table.phase() {
        _ if table.is_exhibit() => (!table.awaits_try()).then_some(Action::Proceed),
        _ if table.is_watching() => Some(Action::Toggle),
        Phase::Ready | Phase::Paused => Some(Action::Table(Command::Start)),
        Phase::Concluded(_) if !table.guards_result(dom::now()) => Some(Action::Proceed),
        _ => None,
    }
}

/// While they are, a stray key or button is more likely a slip than a command.
pub fn friends_are_playing(table: &Table) -> bool {
    is_shared(table.setup()) && table.phase() == Phase::Playing
}
