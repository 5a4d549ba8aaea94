//! Keys and gestures in Blocks.

use super::{action::*, rules::Blocks, well::WIDTH};
use crate::{
    engine::{
        game::{
            grid::Dir,
            rules::{Action, Rules},
        },
        log::clock::TICK_MS,
    },
    stage::input::{Binding, Handling, Input, Pointer, Touch, heading},
};

/// In the order of the on-screen pad.
pub const BUTTONS: &[Binding] = &[
    Binding { name: "left", keys: "ArrowLeft KeyA", pair: ["KeyA", "ArrowLeft"], gamepad: &[14] },
    Binding {
        name: "right",
        keys: "ArrowRight KeyD",
        pair: ["KeyD", "ArrowRight"],
        gamepad: &[15],
    },
    Binding { name: "soft", keys: "ArrowDown KeyS", pair: ["KeyS", "ArrowDown"], gamepad: &[13] },
    Binding { name: "hard", keys: "Space", pair: ["Space", "Enter NumpadEnter"], gamepad: &[12] },
    Binding { name: "ccw", keys: "KeyZ", pair: ["KeyQ", "Period"], gamepad: &[1] },
    Binding { name: "cw", keys: "ArrowUp KeyW KeyX", pair: ["KeyW", "ArrowUp"], gamepad: &[0] },
    Binding {
        name: "hold",
        keys: "KeyC ShiftLeft ShiftRight",
        pair: ["KeyC", "Slash"],
        gamepad: &[4, 5],
    },
    Binding { name: "half", keys: "KeyV KeyE", pair: ["KeyE", "Comma"], gamepad: &[2] },
];
/// What each button does when pressed. A shift's button has its action's number.
const PRESSED: [Action; 8] = [LEFT, RIGHT, DOWN, HARD_DROP, TURN_CCW, TURN_CW, HOLD, TURN_HALF];
const SOFT_BUTTON: u8 = 2;
pub(super) const HOLD_BUTTON: u8 = 6;
pub(super) const HOLDABLE: &[u8] = &[LEFT, RIGHT, SOFT_BUTTON];
/// Hard drop, the anticlockwise turn, hold and the half turn.
pub(super) const MODERN_BUTTONS: &[u8] = &[3, 4, HOLD_BUTTON, 7];

/// Lets 167 ms mean ten ticks, as players take it to.
const SLACK_MS: f32 = 0.5;
/// A finger that strays less than this, and lifts this soon, has tapped.
const TAP_PIXELS: f32 = 10.0;
const TAP_MS: f64 = 350.0;
/// A flick covers this much within this time; a soft-drop drag is slower.
const FLICK_PIXELS: f32 = 56.0;
const FLICK_MS: f64 = 90.0;
/// A short stroke that lifts this soon is a flick too.
const STROKE_PIXELS: f32 = 36.0;
const STROKE_MS: f64 = 220.0;

#[derive(Default)]
pub struct Controls {
    /// The shifts whose buttons are held, the newest last.
    shifts: Vec<Action>,
    /// Until the held shift repeats.
    wait_ms: f32,
    /// For how much longer repeats are cut, and a hard drop is taken for a bounce of its key.
    cut_ms: f32,
    bounce_ms: f32,
    /// The piece that the last tick saw: its turn, and whether holding brought it.
    piece: Option<(u32, bool)>,
    /// One for each finger that is down.
    gestures: Vec<Gesture>,
}

struct Gesture {
    start: Pointer,
    /// Where the last whole cell of dragging ended.
    anchor: Pointer,
    /// Where the finger has lately been, oldest first.
    trail: Vec<Pointer>,
    /// A gesture steers one piece only, so that a late drag cannot drop the next.
    piece: u32,
    strayed: bool,
    shifted: bool,
}

impl Controls {
    pub fn feed(
        &mut self,
        game: &Blocks,
        input: Input,
        handling: &Handling,
        out: &mut Vec<Action>,
    ) {
        match input {
            Input::Press(SOFT_BUTTON) if game.modern && !handling.step_mode => {
                // The first row falls at once, so that even the shortest tap shows.
                out.extend_from_slice(&[DOWN, SOFT_DROP + handling.soft_drop]);
            }
            Input::Press(shift @ (LEFT | RIGHT)) => {
                self.shifts.retain(|&held| held != shift);
                self.shifts.push(shift);
                self.wait_ms = handling.repeat_delay_ms;
                out.push(shift);
            }
            Input::Press(button) => {
                let action = PRESSED.get(usize::from(button)).copied();
                out.extend(action.filter(|&action| self.admits(action, handling)));
            }
            Input::Release(SOFT_BUTTON) => out.push(SOFT_DROP),
            Input::Release(button) => {
                if self.shifts.last() == Some(&button) {
                    self.wait_ms = handling.repeat_delay_ms;
                }
                self.shifts.retain(|&held| held != button);
            }
            Input::LetGo => {
                *self = Self::default();
                out.push(SOFT_DROP);
            }
            Input::Tick => self.tick(game, handling, out),
            Input::Pointer(touch, pointer) => self.touch(game, touch, pointer, out),
            // With no ticks to count, the keyboard's own repeat has to do.
            Input::Repeat(shift @ (LEFT | RIGHT)) if handling.step_mode => {
                out.push(shift + LEFT_REPEAT)
            }
            Input::Repeat(SOFT_BUTTON) if handling.step_mode => out.push(DOWN),
            Input::Repeat(_) | Input::SecondPointer(..) => {}
        }
    }

    /// Whether a press is meant. It starts the wait that its action is followed by.
    fn admits(&mut self, action: Action, handling: &Handling) -> bool {
        match action {
            // In step mode no ticks come to end the wait.
            HARD_DROP if self.bounce_ms >= SLACK_MS && !handling.step_mode => return false,
            HARD_DROP => self.bounce_ms = handling.drop_guard_ms,
            TURN_CW | TURN_CCW | TURN_HALF => self.cut_ms = handling.repeat_cut_ms,
            _ => {}
        }
        true
    }

    fn tick(&mut self, game: &Blocks, handling: &Handling, out: &mut Vec<Action>) {
        let piece = (game.turns(), game.hold_used);
        if self.piece.replace(piece).is_some_and(|before| before != piece) {
            self.cut_ms = handling.repeat_cut_ms;
        }
        let is_cut = self.cut_ms >= SLACK_MS;
        for left in [&mut self.cut_ms, &mut self.bounce_ms] {
            *left = (*left - TICK_MS as f32).max(0.0);
        }
        let Some(&shift) = self.shifts.last() else { return };
        // The delay goes on charging through a cut.
        self.wait_ms -= TICK_MS as f32;
        for _ in 0..WIDTH {
            if self.wait_ms < SLACK_MS && !is_cut {
                out.push(shift + LEFT_REPEAT);
                self.wait_ms += handling.repeat_every_ms;
            }
        }
        self.wait_ms = self.wait_ms.max(0.0);
    }

    fn touch(&mut self, game: &Blocks, touch: Touch, now: Pointer, out: &mut Vec<Action>) {
        let begun = self.gestures.extract_if(.., |it| it.start.finger == now.finger).next();
        let mut gesture = match (touch, begun) {
            (Touch::Down, _) => Gesture {
                start: now,
                anchor: now,
                trail: vec![now],
                piece: game.turns(),
                strayed: false,
                shifted: false,
            },
            (Touch::Drag | Touch::Up, Some(gesture)) if gesture.piece == game.turns() => gesture,
            _ => return,
        };
        let lifted = touch == Touch::Up;
        if let Some(action) = gesture.ending(now, lifted) {
            out.push(if action == HARD_DROP && !game.modern { DOWN } else { action });
        } else {
            gesture.drag(now, out);
            self.gestures.extend((!lifted).then_some(gesture));
        }
    }
}

impl Gesture {
    /// The tap or flick that this turns out to be, if it does.
    fn ending(&mut self, now: Pointer, lifted: bool) -> Option<Action> {
        self.trail.retain(|earlier| now.time_ms - earlier.time_ms <= FLICK_MS);
        self.trail.push(now);
        let (whole, held_ms) = (now.moved(&self.start), now.time_ms - self.start.time_ms);
        self.strayed |= heading(whole).1 > TAP_PIXELS;
        let steep = |(dx, dy): (f32, f32), length: f32| dy > length && dy > 1.5 * dx.abs();
        if steep(now.moved(&self.trail[0]), FLICK_PIXELS)
            || (lifted && held_ms < STROKE_MS && steep(whole, STROKE_PIXELS))
        {
            Some(HARD_DROP)
        } else if steep(self.anchor.moved(&now), STROKE_PIXELS) {
            Some(HOLD)
        } else {
            (lifted && !self.strayed && held_ms < TAP_MS).then_some(TURN_CW)
        }
    }

    /// Follows the finger cell by cell, along one axis at a time so that a drop does not drift.
    fn drag(&mut self, now: Pointer, out: &mut Vec<Action>) {
        // A cell of the well, unless that is too fine for a thumb.
        let cell = now.pixels.max(18.0) / now.pixels;
        for _ in 0..2 * WIDTH {
            let (dir, pixels) = heading(now.moved(&self.anchor));
            if pixels < cell * now.pixels || dir == Dir::Up {
                return;
            }
            let (x, y) = self.anchor.at;
            if dir == Dir::Down {
                self.anchor.at = (now.at.0, y + cell);
                out.push(DOWN);
            } else {
                let (shift, way) = if dir == Dir::Left { (LEFT, -cell) } else { (RIGHT, cell) };
                self.anchor.at = (x + way, now.at.1);
                let again = std::mem::replace(&mut self.shifted, true);
                out.push(if again { shift + LEFT_REPEAT } else { shift });
            }
        }
    }
}
