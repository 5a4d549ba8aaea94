//! What the devices share.

use crate::{
    site::action::Action,
    stage::{dom, input::Input, view::is_shared},
    table::{Command, Driver, Phase, Table},
};

pub fn input(input: Input) -> Action {
    Action::Table(Command::Input(input))
}

/// What Enter means, if not a game's own button.
pub fn confirmation(table: &Table) -> Option<Action> {
    match table.phase() {
        _ if table.is_exhibit() => (!table.awaits_try()).then_some(Action::Onward),
        _ if table.driver() == Driver::Replay => Some(Action::Toggle),
        Phase::Ready | Phase::Paused => Some(Action::Table(Command::Start)),
        Phase::Concluded if !table.guards_result(dom::now()) => Some(Action::Onward),
        _ => None,
    }
}

/// While they are, a stray key or button is more likely a slip than a command.
pub fn friends_are_playing(table: &Table) -> bool {
    is_shared(table.setup()) && table.phase() == Phase::Playing
}
