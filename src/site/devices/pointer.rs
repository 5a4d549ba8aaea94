//! Fingers and mice: gestures anywhere in the play area, and the on-screen pad.

use super::shared::input;
use crate::{
    engine::game::seat::Side,
    site::{
        buttons,
        screens::play::{Play, focus_board},
    },
    stage::{
        dom::{self, el},
        input::{Input, Pointer, Touch, heading},
        motion::Point,
        view::is_shared,
    },
    ui::action::UiAction,
};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

/// Where a mouse is taken to be once it has left.
const FAR_AWAY: Point = (-1e4, -1e4);
/// A finger that strays less than this may still be tapping.
const TAP_PIXELS: f32 = 12.0;

#[derive(Default)]
pub struct Pointers {
    /// Those that are making gestures, each with its seat.
    gesturing: Vec<(i32, Side)>,
    /// Those that are holding down a button of the pad, each with that button.
    on_pad: Vec<(i32, u8)>,
    /// Where the latest one went down, for as long as it stays there.
    tapping: Option<Point>,
}

fn pad_button(event: &Event) -> Option<u8> {
    dom::target(event, "[data-button]")?.get("data-button").parse().ok()
}

fn touch(play: &Play, side: Side, touch: Touch, at: Point, event: &Event) -> UiAction {
    let kind = if side == Side::First { Input::Pointer } else { Input::SecondPointer };
    let finger = event.dyn_ref().map_or(0, PointerEvent::pointer_id);
    input(kind(touch, Pointer { finger, ..play.pointer(at, event.time_stamp()) }))
}

impl Pointers {
    pub fn feed(&mut self, event: &PointerEvent, play: &Play) -> Option<UiAction> {
        let (id, at) = (event.pointer_id(), (event.client_x() as f32, event.client_y() as f32));
        let seat = self.gesturing.iter().find(|it| it.0 == id).map(|it| it.1);
        let pad = self.on_pad.iter().position(|it| it.0 == id);
        self.tapping.take_if(|from| heading((at.0 - from.0, at.1 - from.1)).1 > TAP_PIXELS);
        let hover = |at| touch(play, Side::First, Touch::Hover, at, event);
        Some(match (event.type_().as_str(), pad, seat) {
            ("pointerdown", ..) => return self.press(event, at, play),
            ("pointerup" | "pointercancel", Some(place), _) => {
                input(Input::Release(self.on_pad.remove(place).1))
            }
            ("pointermove", _, Some(side)) => touch(play, side, Touch::Drag, at, event),
            ("pointermove", ..) if event.buttons() == 0 && play.has_cells() => hover(at),
            ("pointerleave", ..) if self.gesturing.is_empty() && play.has_cells() => {
                hover(FAR_AWAY)
            }
            ("pointerup", _, Some(side)) => {
                self.gesturing.retain(|it| it.0 != id);
                touch(play, side, Touch::Up, at, event)
            }
            ("pointercancel", _, Some(side)) => {
                self.gesturing.retain(|it| it.0 != id);
                // Letting go would lift the other fingers too, and a friend's keys.
                match is_shared(play.table.setup()) || !self.gesturing.is_empty() {
                    true => touch(play, side, Touch::Hover, at, event),
                    false => input(Input::LetGo),
                }
            }
            _ => return None,
        })
    }

    fn press(&mut self, event: &PointerEvent, at: Point, play: &Play) -> Option<UiAction> {
        let pad = pad_button(event);
        self.tapping = Some(at);
        // A browser makes no click of a second finger, and the clock must not wait for the first.
        let clock = dom::target(event, "[data-do=pause], [data-do=start]");
        if let Some(button) = clock.filter(|_| !event.is_primary()) {
            return buttons::action_of(&button);
        }
        if event.button() != 0
            || (pad.is_none() && dom::target(event, "button, a, input").is_some())
        {
            return None;
        }
        // Captured, so that letting go is heard of outside, or after the pad has been taken away.
        let _ = el("play").0.set_pointer_capture(event.pointer_id());
        // Keys go on working, as the focus stays with the board.
        event.prevent_default();
        el("play").toggle("data-tabbed", false);
        // In a frame that has not been played, a finger may only be scrolling past.
        if event.pointer_type() == "mouse" || !el("root").is("[data-guest]") {
            focus_board();
        }
        if let Some(button) = pad {
            self.on_pad.push((event.pointer_id(), button));
            return Some(input(Input::Press(button)));
        }
        // The newest finger takes over, as two thumbs often overlap in quick swiping.
        let side = play.side_at(at);
        self.gesturing.retain(|it| {
            it.0 != event.pointer_id() && (it.1 != side || play.table.game.is_two_handed)
        });
        self.gesturing.push((event.pointer_id(), side));
        Some(touch(play, side, Touch::Down, at, event))
    }

    /// Left alone, a brisk swipe starts a fling that scrolls nothing and swallows the next tap.
    pub fn prevent_fling(&self, touch_move: &Event) {
        let is_on = |selector| dom::target(touch_move, selector).is_some();
        // A shaky tap, a slider and a pinch need the browser's own handling.
        let is_tap = self.tapping.is_some() && is_on("button, a");
        if touch_move.cancelable() && !is_tap && !is_on("input, [data-zoomed] *, [data-guest] *") {
            touch_move.prevent_default();
        }
    }

    /// Screen readers and voice control click without any pointer events.
    pub fn spoken_click(event: &MouseEvent, play: &Play) -> Option<[UiAction; 2]> {
        (event.detail() == 0).then_some(())?;
        if let Some(button) = pad_button(event) {
            return Some([Input::Press(button), Input::Release(button)].map(input));
        }
        let [x, y, width, height] = dom::target(event, "[role=gridcell]")?.area();
        Some(
            [Touch::Down, Touch::Up]
                .map(|it| touch(play, Side::First, it, (x + width / 2.0, y + height / 2.0), event)),
        )
    }

    /// A gesture belongs to the game that it began in.
    pub fn end_gesture(&mut self) {
        self.gesturing.clear();
    }

    pub fn release_all(&mut self) -> Vec<UiAction> {
        self.end_gesture();
        self.on_pad.drain(..).map(|(_, button)| input(Input::Release(button))).collect()
    }
}
