//! Fingers and mice: gestures anywhere in the play area, and the on-screen pad.

use crate::{
    site::{App, play::focus_board, with_app},
    stage::{
        dom::{self, el},
        input::{Input, Touch},
        motion::Point,
    },
};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

pub fn install() {
    let area = el("play").0;
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        dom::listen(&area, name, |event| with_app(|app| app.pointer_event(event.unchecked_ref())));
    }
    dom::listen(&area, "pointerleave", |_| with_app(App::pointer_left));
    dom::listen(&area, "click", |event| with_app(|app| app.spoken_click(&event)));
    // A long press would bring up the menu in the middle of a drag.
    dom::listen(&area, "contextmenu", |event| {
        with_app(|app| {
            if app.profile.touching {
                event.prevent_default();
            }
        });
    });
}

fn pad_button(event: &Event) -> Option<u8> {
    Some(dom::target(event, "[data-button]")?.get("data-button").parse::<u64>().ok()? as u8)
}

impl App {
    fn pointer_event(&mut self, event: &PointerEvent) {
        let (kind, id, pad) = (event.type_(), event.pointer_id(), pad_button(event));
        let ours = self.input.pointer == Some(id);
        if kind == "pointerup" {
            self.unlock_sound();
        }
        let touch = match (kind.as_str(), pad) {
            ("pointerdown", _) => return self.pointer_down(event, pad),
            ("pointerup" | "pointercancel", Some(button)) if !ours => {
                return self.game_input(Input::Release(button));
            }
            ("pointermove", _) if ours => Touch::Drag,
            ("pointermove", _) if event.buttons() == 0 => Touch::Hover,
            ("pointerup", _) if ours => Touch::Up,
            ("pointercancel", _) if ours => {
                self.input.pointer = None;
                return self.game_input(Input::LetGo);
            }
            _ => return,
        };
        self.input.pointer.take_if(|_| touch == Touch::Up);
        self.touch(touch, (event.client_x() as f32, event.client_y() as f32), event);
    }

    fn pointer_down(&mut self, event: &PointerEvent, pad: Option<u8>) {
        self.profile.touching = event.pointer_type() != "mouse";
        let control = dom::target(event, "button, a, input");
        if event.button() != 0 || (control.is_some() && pad.is_none()) {
            return;
        }
        // Captured, so that letting go outside is still heard of.
        let _ = control.unwrap_or(el("play")).0.set_pointer_capture(event.pointer_id());
        // Keys go on working, as the focus stays with the board.
        event.prevent_default();
        el("play").toggle("data-tabbed", false);
        focus_board();
        if let Some(button) = pad {
            return self.game_input(Input::Press(button));
        }
        // The newest finger takes over, as two thumbs often overlap in quick swiping.
        self.input.pointer = Some(event.pointer_id());
        self.touch(Touch::Down, (event.client_x() as f32, event.client_y() as f32), event);
    }

    /// The mouse no longer points at anything.
    fn pointer_left(&mut self) {
        if let Some(play) = self.play.as_ref().filter(|_| self.input.pointer.is_none()) {
            self.game_input(Input::Pointer(Touch::Hover, play.pointer((-1e4, -1e4), 0.0)));
        }
    }

    /// Screen readers and voice control click without any pointer events.
    fn spoken_click(&mut self, event: &Event) {
        if event.unchecked_ref::<MouseEvent>().detail() != 0 {
        } else if let Some(button) = pad_button(event) {
            self.game_input(Input::Press(button));
            self.game_input(Input::Release(button));
        } else if let Some(cell) = dom::target(event, "[role=gridcell]") {
            let [x, y, width, height] = cell.area();
            for touch in [Touch::Down, Touch::Up] {
                self.touch(touch, (x + width / 2.0, y + height / 2.0), event);
            }
        }
    }

    fn touch(&mut self, touch: Touch, at: Point, event: &Event) {
        if let Some(play) = &self.play {
            self.game_input(Input::Pointer(touch, play.pointer(at, event.time_stamp())));
        }
    }
}
