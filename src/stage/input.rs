//! Input as a game's controls receive it, whatever the device.

use super::motion::Point;
use crate::engine::game::{grid::Dir, seat::Side};

/// One of a game's buttons, and everything that presses it.
#[derive(PartialEq)]
pub struct Binding {
    /// Its word is `button.<name>`, and its icon on the on-screen pad `#i-<name>`.
    pub name: &'static str,
    /// Default `KeyboardEvent.code` values, joined by spaces.
    pub keys: &'static str,
    /// The keys of each of two friends at one keyboard, if they play at once.
    pub pair: [&'static str; 2],
    /// Buttons of the standard gamepad mapping. The left stick acts as the D-pad.
    pub gamepad: &'static [u8],
}

/// A button's number is its place in the list. The first four are numbered as [`Dir`] is.
pub const ARROWS_AND_PICK: &[Binding] = &[
    Binding { name: "up", keys: "ArrowUp KeyW", pair: ["KeyW", "ArrowUp"], gamepad: &[12] },
    Binding {
        name: "right",
        keys: "ArrowRight KeyD",
        pair: ["KeyD", "ArrowRight"],
        gamepad: &[15],
    },
    Binding { name: "down", keys: "ArrowDown KeyS", pair: ["KeyS", "ArrowDown"], gamepad: &[13] },
    Binding { name: "left", keys: "ArrowLeft KeyA", pair: ["KeyA", "ArrowLeft"], gamepad: &[14] },
    Binding { name: "pick", keys: "Enter Space NumpadEnter", pair: [""; 2], gamepad: &[0] },
];
pub const ARROWS: &[Binding] = ARROWS_AND_PICK.split_at(4).0;
/// Added to the number of a gamepad's button if the browser does not know that pad's layout.
pub const UNKNOWN_LAYOUT: u8 = 32;
pub const PICK: u8 = 4;
/// Added to the number of a button that a friend in the second seat presses.
const SECOND_SEAT: u8 = 16;

/// A button's number when it is pressed from a seat.
pub fn seated(side: Side, button: u8) -> u8 {
    button + SECOND_SEAT * side as u8
}

/// The reverse of [`seated`].
pub fn unseated(button: u8) -> (Side, u8) {
    match button.checked_sub(SECOND_SEAT) {
        Some(own) => (Side::Second, own),
        None => (Side::First, button),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(u8),
    /// The keyboard's own repeat of a held key.
    Repeat(u8),
    Release(u8),
    Pointer(Touch, Pointer),
    /// A finger in a friend's half of the screen.
    SecondPointer(Touch, Pointer),
    /// A tick is about to pass.
    Tick,
    /// Every button and finger is to be taken as lifted.
    LetGo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down,
    Drag,
    Up,
    /// A mouse that moves with no button held.
    Hover,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    /// In the view's units. It may lie outside the board.
    pub at: Point,
    /// CSS pixels a unit. Gestures are measured in these, as fingers do not scale.
    pub pixels: f32,
    pub time_ms: f64,
    /// Tells apart fingers that are down together.
    pub finger: i32,
}

/// The player's choices that change how input becomes actions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Handling {
    pub repeat_delay_ms: f32,
    /// 0 is instant.
    pub repeat_every_ms: f32,
    /// For how long a held key stops repeating after a turn or a new piece.
    pub repeat_cut_ms: f32,
    /// For how long after a hard drop another is ignored.
    pub drop_guard_ms: f32,
    /// Which of the soft-drop speeds, from 1 for the slowest.
    pub soft_drop: u8,
    /// Whether time moves only on input.
    pub step_mode: bool,
}

impl Input {
    /// In a match: what a seat's own controls make of it, unless it is the other seat's.
    pub fn for_seat(self, side: Side) -> Option<Input> {
        let own = |button| Some(unseated(button)).filter(|it| it.0 == side).map(|it| it.1);
        match self {
            Input::Press(button) => own(button).map(Input::Press),
            Input::Repeat(button) => own(button).map(Input::Repeat),
            Input::Release(button) => own(button).map(Input::Release),
            Input::Pointer(..) => (side == Side::First).then_some(self),
            Input::SecondPointer(touch, at) => {
                (side == Side::Second).then_some(Input::Pointer(touch, at))
            }
            Input::Tick | Input::LetGo => Some(self),
        }
    }

    /// What a finger or the mouse did, in either seat.
    pub fn touch(self) -> Option<Touch> {
        match self {
            Input::Pointer(touch, _) | Input::SecondPointer(touch, _) => Some(touch),
            _ => None,
        }
    }

    /// The direction of a pressed or repeating arrow.
    pub fn arrow(self) -> Option<Dir> {
        match self {
            Input::Press(button) | Input::Repeat(button) => Dir::from_number(button),
            _ => None,
        }
    }
}

impl Pointer {
    /// How far it is from an earlier one, in CSS pixels.
    pub fn moved(&self, earlier: &Pointer) -> Point {
        ((self.at.0 - earlier.at.0) * self.pixels, (self.at.1 - earlier.at.1) * self.pixels)
    }
}

/// The main direction of a movement, and its length that way.
pub fn heading((dx, dy): Point) -> (Dir, f32) {
    match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
        (true, true, _) => (Dir::Right, dx),
        (true, false, _) => (Dir::Left, -dx),
        (false, _, true) => (Dir::Down, dy),
        (false, _, false) => (Dir::Up, -dy),
    }
}

const SWIPE_PIXELS: f32 = 20.0;

/// Finds swipes while the finger is still moving.
#[derive(Default)]
pub struct Swipes {
    anchor: Option<Pointer>,
    last: Option<Dir>,
}

impl Swipes {
    /// With `chain`, each change of direction is another swipe; without, a touch makes one.
    pub fn feed(&mut self, input: Input, chain: bool) -> Option<Dir> {
        let Input::Pointer(touch, pointer) = input else { return None };
        if touch == Touch::Down {
            *self = Self { anchor: Some(pointer), last: None };
        }
        let (dir, length) = heading(pointer.moved(&self.anchor.filter(|_| touch != Touch::Hover)?));
        if length < SWIPE_PIXELS {
            return None;
        }
        self.anchor = chain.then_some(pointer);
        (self.last.replace(dir) != Some(dir)).then_some(dir)
    }
}
