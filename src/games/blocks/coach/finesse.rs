//! Presses that a piece did not need, counted alike in a review and during play.

use super::{
    reach::{Handling, Key, Placement, Reach},
    stack::Stack,
};
use crate::{
    engine::{
        game::rules::Action,
        log::gauge::{Gauge, KeyStats},
    },
    games::blocks::{action::*, event::Event, rules::Blocks, well::Well},
};

/// The shifts and turns that an action is. A half turn counts as the two that it stands for, so
/// that a player is neither faulted for doing without it nor given a slip for using it.
pub fn steering(action: Action) -> u32 {
    match action {
        LEFT | RIGHT | TURN_CW | TURN_CCW => 1,
        TURN_HALF => 2,
        _ => 0,
    }
}

/// Those beyond the `fewest`. Tucks, spins and pieces that land at once are not counted.
pub(super) fn wasted(steered: u32, fewest: &[Key], handling: Handling) -> u32 {
    let counts = !handling.heavy && !fewest.contains(&Key::Sink);
    if counts { steered.saturating_sub(fewest.len() as u32) } else { 0 }
}

pub struct Finesse {
    /// The well, and how pieces move in it, before the latest action or tick.
    before: (Well, Handling),
    /// Of the piece in hand.
    presses: u32,
    steered: u32,
}

impl Finesse {
    pub fn starting_at(game: &Blocks) -> Self {
        Self { before: (game.well, Handling::of(game)), presses: 0, steered: 0 }
    }

    pub fn forget_steering(&mut self) {
        self.steered = 0;
    }
}

/// Whether an action is a key going down, and not its repeat or its release.
fn is_press(action: Action, modern: bool) -> bool {
    match action {
        LEFT_REPEAT | RIGHT_REPEAT | SOFT_DROP => false,
        // A modern soft drop logs its speed too.
        DOWN => !modern,
        _ => true,
    }
}

impl Gauge<Blocks> for Finesse {
    fn note(&mut self, game: &Blocks, action: Option<Action>) -> Option<KeyStats> {
        self.presses += u32::from(action.is_some_and(|action| is_press(action, game.modern)));
        self.steered += action.map_or(0, steering);
        let (well, handling) = std::mem::replace(&mut self.before, (game.well, Handling::of(game)));
        let piece = game.events.iter().find_map(Event::locked)?;
        let spin = game.latest_clear().map(|clear| clear.spin).unwrap_or_default();
        let reach = Reach::of_new(&Stack::of(&well), piece.shape, handling);
        let steered = std::mem::take(&mut self.steered);
        let fewest = reach.route(Placement { piece, spin });
        let faults = fewest.map_or(0, |fewest| wasted(steered, &fewest, handling));
        Some(KeyStats { moves: 1, presses: std::mem::take(&mut self.presses), faults })
    }
}
