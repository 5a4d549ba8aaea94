//! A match by links: the friend's turn is shown, and then the player makes one to send.

use super::state::Table;
use crate::{
    engine::game::{rules::Action, seat::Side},
    profile::attempt::Purpose,
};

/// The board is at rest for this long before each of the friend's moves.
pub(super) const PAUSE_MS: f32 = 900.0;

impl Table {
    /// The player's seat, in a match by links that is being played.
    pub fn own_seat(&self) -> Option<Side> {
        let is_guest = self.session.attempt.purpose == Purpose::Guest;
        (self.setup().is_by_links() && self.session.is_saved())
            .then_some(Side::BOTH[usize::from(is_guest)])
    }

    /// The friend's next move that has yet to be shown.
    pub fn arriving(&self) -> Option<Action> {
        self.heard.get(self.session.run.log().len()).map(|entry| entry.action)
    }

    /// Whether the player's turn is over, and the friend has not answered it.
    pub fn has_turn_to_send(&self) -> bool {
        let last = self.session.run.log().last().map(|entry| Side::of(entry.action).0);
        self.own_seat().is_some_and(|seat| last == Some(seat))
            && self.is_friends_turn()
            && self.arriving().is_none()
    }

    pub(super) fn is_friends_turn(&self) -> bool {
        let is_waiting =
            self.own_seat().zip(self.bout()).is_some_and(|(seat, bout)| !bout.moving[seat]);
        is_waiting || self.arriving().is_some()
    }

    pub(super) fn show_friends_move(&mut self, elapsed_ms: f32) {
        let Some(action) = self.arriving().filter(|_| !self.facts().lagging) else { return };
        self.pace.earn(elapsed_ms);
        if self.pace.is_due() {
            self.pace.spend(PAUSE_MS);
            self.act(action);
        }
    }
}
