//! Presses that a piece did not need, counted alike in a review and during play.

use super::{
    reach::{Handling, Key, Placement, Reach},
    stack::Stack,
};
use crate::{
    engine::{
        contest::Side,
        gauge::{Gauge, Handiwork},
        rules::{Action, Rules},
    },
    games::blocks::{
        action::*,
        rules::{Blocks, Event},
        well::Well,
    },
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

/// Counts for the player's own well, in a match too.
pub struct Finesse {
    /// The well, and how pieces move in it, before the latest action or tick.
    before: Option<(Well, Handling)>,
    /// Of the piece in hand.
    presses: u32,
    steered: u32,
}

impl Finesse {
    pub fn from_start(game: &dyn Rules) -> Box<dyn Gauge> {
        let before = Blocks::of_player(game).map(|game| (game.well, Handling::of(game)));
        Box::new(Self { before, presses: 0, steered: 0 })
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

impl Gauge for Finesse {
    fn note(&mut self, game: &dyn Rules, action: Option<Action>) -> Option<Handiwork> {
        let action = match action.filter(|_| game.bout().is_some()).map(Side::of) {
            Some((side, own)) => (side == Side::First).then_some(own),
            None => action,
        };
        // A piece that the end of a round cut short is not held against the next.
        if game.bout().is_some_and(|bout| !bout.moving[Side::First]) {
            self.steered = 0;
        }
        let game = Blocks::of_player(game)?;
        self.presses += u32::from(action.is_some_and(|action| is_press(action, game.modern)));
        self.steered += action.map_or(0, steering);
        let (well, handling) = self.before.replace((game.well, Handling::of(game)))?;
        let piece = game.events.iter().find_map(|event| match *event {
            Event::Locked { piece } => Some(piece),
            _ => None,
        })?;
        let spin = game.latest_clear().map(|clear| clear.spin).unwrap_or_default();
        let reach = Reach::of_new(&Stack::of(&well), piece.shape, handling);
        let steered = std::mem::take(&mut self.steered);
        let fewest = reach.route(Placement { piece, spin });
        let faults = fewest.map_or(0, |fewest| wasted(steered, &fewest, handling));
        Some(Handiwork { moves: 1, presses: std::mem::take(&mut self.presses), faults })
    }
}
