//! What a thumb on a gamepad means, and whose seat each pad is in.

use crate::{
    engine::game::seat::Side,
    stage::{input::heading, motion::Point},
};

// The standard mapping's D-pad, which the left stick acts as.
pub const UP: u8 = 12;
pub const DOWN: u8 = 13;
pub const LEFT: u8 = 14;
pub const RIGHT: u8 = 15;
const VERTICAL: Buttons = 1 << UP | 1 << DOWN;
const HORIZONTAL: Buttons = 1 << LEFT | 1 << RIGHT;

/// A stick takes a direction at the first tilt, and keeps it down to the second, so that a
/// trembling thumb makes one press.
const TILT_ON: f32 = 0.55;
const TILT_OFF: f32 = 0.35;

/// One bit for each.
pub type Buttons = u64;

#[derive(Default)]
pub struct Thumbs {
    pub held: Buttons,
    stick: Option<u8>,
}

impl Thumbs {
    /// Takes in how a pad now stands. Returns the buttons that have changed, and those of them
    /// that a thumb may only have rolled onto from another direction.
    pub fn feel(&mut self, buttons: Buttons, (x, y): Point) -> (Buttons, Buttons) {
        let ((dir, tilt), across) = (heading((x, y)), x.abs().min(y.abs()));
        let along = |button| [-y, y, -x, x][usize::from(button - UP)];
        self.stick = match self.stick {
            _ if tilt > TILT_ON && across < 0.6 * tilt => {
                Some([UP, RIGHT, DOWN, LEFT][dir as usize])
            }
            kept => kept.filter(|&button| along(button) > TILT_OFF),
        };
        let held = buttons | self.stick.map_or(0, |button| 1 << button);
        let before = std::mem::replace(&mut self.held, held);
        let beside =
            |axis: Buttons, other: Buttons| if (before | held) & other == 0 { 0 } else { axis };
        (
            before ^ held,
            held & !before & (beside(VERTICAL, HORIZONTAL) | beside(HORIZONTAL, VERTICAL)),
        )
    }
}

/// A pad keeps its seat for as long as it is connected. A new one takes the emptier.
pub fn free_seat(taken: impl Iterator<Item = Side>) -> Side {
    let lead: i32 = taken.map(|side| [1, -1][side]).sum();
    Side::BOTH[usize::from(lead > 0)]
}
