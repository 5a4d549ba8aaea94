//! Gamepads, in games and in menus. They send no events, so a connected one is polled.

use super::shared::{confirmation, friends_are_playing, input};
use crate::{
    engine::game::seat::Side,
    site::{
        bus::{Message, send},
        screens::play::focus_board,
        toast::notify,
    },
    stage::{
        dom::{self, El},
        input::{Input, heading, seated},
        view::is_shared,
    },
    table::{Command, Phase, Prompt, Table},
    ui::action::UiAction,
};
use gloo_timers::callback::Interval;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, Gamepad, GamepadButton, GamepadMappingType};

// Buttons of the standard mapping.
const A: u8 = 0;
const B: u8 = 1;
const X: u8 = 2;
const Y: u8 = 3;
const LEFT_TRIGGER: u8 = 6;
const RIGHT_TRIGGER: u8 = 7;
const SELECT: u8 = 8;
const START: u8 = 9;
const UP: u8 = 12;
const DOWN: u8 = 13;
const LEFT: u8 = 14;
const RIGHT: u8 = 15;

const POLL_MS: u32 = 8;
const STICK_THRESHOLD: f32 = 0.55;
const REPEAT_DELAY_MS: f64 = 320.0;
const REPEAT_EVERY_MS: f64 = 110.0;
const CONTROLS: &str = "a[href], button, select, summary, input:not([type=file])";

#[derive(Default)]
pub struct Gamepads {
    seats: [Hands; 2],
    /// How many that work are connected.
    count: usize,
    /// Runs only while a gamepad is connected.
    poll: Option<Interval>,
}

/// What one person is doing with a gamepad.
#[derive(Default)]
struct Hands {
    /// The buttons that are down, one bit each, and when a held direction repeats.
    held: u32,
    repeat_ms: f64,
    /// The game's button that each of them is holding down.
    holding: [Option<u8>; 16],
}

/// The list may be refused or hold gaps.
fn connected() -> Vec<Gamepad> {
    let Ok(list) = dom::window().navigator().get_gamepads() else { return Vec::new() };
    list.iter().filter(|pad| pad.is_truthy()).map(JsCast::unchecked_into).collect()
}

/// Only the standard mapping's numbers mean anything.
fn is_standard(pad: &Gamepad) -> bool {
    pad.mapping() == GamepadMappingType::Standard
}

fn held_buttons(pad: &Gamepad) -> u32 {
    let pressed = |number: &u32| {
        let button = pad.buttons().get(*number);
        button.is_truthy() && button.unchecked_into::<GamepadButton>().pressed()
    };
    let held = (0..16).filter(pressed).fold(0, |held, number| held | 1 << number);
    let [x, y] = [0, 1].map(|axis| pad.axes().get(axis).as_f64().unwrap_or(0.0) as f32);
    let (dir, tilt) = heading((x, y));
    held | u32::from(tilt > STICK_THRESHOLD) << [UP, RIGHT, DOWN, LEFT][dir as usize]
}

impl Gamepads {
    /// Returns whether one that worked has gone. A friend's would then change seats.
    pub fn recount(&mut self) -> bool {
        let pads = connected();
        if !pads.iter().all(is_standard) {
            notify("gamepad.unknown");
        }
        let count = pads.iter().filter(|pad| is_standard(pad)).count();
        self.poll = (count > 0).then(|| dom::every(POLL_MS, || send(Message::PollGamepads)));
        count < std::mem::replace(&mut self.count, count)
    }

    /// `table` is the game that has the input, if any does.
    pub fn poll(&mut self, table: Option<&Table>) -> Vec<UiAction> {
        let mut held = [0; 2];
        for (place, pad) in connected().iter().filter(|pad| is_standard(pad)).enumerate() {
            // Kept apart even when they play as one, so that a match starts with no press.
            held[place % 2] |= held_buttons(pad);
        }
        let is_shared = table.is_some_and(|table| is_shared(table.setup()));
        let mut actions = Vec::new();
        for hands in Side::BOTH {
            let side = if is_shared { hands } else { Side::First };
            actions.extend(self.seats[hands].feel(held[hands], side, table));
        }
        actions
    }
}

impl Hands {
    fn feel(&mut self, held: u32, side: Side, table: Option<&Table>) -> Vec<UiAction> {
        let (changed, now) = (held ^ std::mem::replace(&mut self.held, held), dom::now());
        let repeats = changed == 0 && now > self.repeat_ms;
        if changed != 0 || repeats {
            self.repeat_ms = now + if repeats { REPEAT_EVERY_MS } else { REPEAT_DELAY_MS };
        }
        let action = |button: u8| {
            let holding = &mut self.holding[usize::from(button)];
            match (changed >> button & 1, held >> button & 1) {
                (1, 1) => press(button, side, Input::Press, table).inspect(|action| {
                    if let UiAction::Table(Command::Input(Input::Press(number))) = action {
                        *holding = Some(*number);
                    }
                }),
                // The game hears of it even while a sheet has the input.
                (1, _) => holding.take().map(|number| input(Input::Release(number))),
                (_, 1) if repeats && button >= UP => press(button, side, Input::Repeat, table),
                _ => None,
            }
        };
        (0..16).filter_map(action).collect()
    }
}

/// The game's own button, if its mode has one for this.
fn bound(table: &Table, button: u8) -> Option<u8> {
    Some(table.game.buttons_in(table.setup()).find(|it| it.1.gamepad.contains(&button))?.0)
}

fn press(button: u8, side: Side, kind: fn(u8) -> Input, table: Option<&Table>) -> Option<UiAction> {
    let control = dom::focused().filter(|focused| focused.is(CONTROLS));
    let is_playing = |table: &&Table| match table.phase() {
        _ if control.is_some() || table.is_watching() => false,
        _ if table.is_exhibit() => table.awaits_try(),
        Phase::Ready => button != A,
        Phase::Paused => !table.game.veils(table.setup()),
        Phase::CountingIn { .. } | Phase::Playing => true,
        Phase::Concluded(_) => !table.shows_result() || table.guards_result(dom::now()),
    };
    if let Some(number) = table.filter(is_playing).and_then(|table| bound(table, button)) {
        return Some(input(kind(seated(side, number))));
    }
    match (button, table, &control) {
        // A direction that was still held when play stopped is not meant for the menu.
        (.., None) if kind(0) == Input::Repeat(0) => {}
        (UP..=RIGHT, ..) => move_in_menu(button),
        (A, _, Some(control)) => click(control.clone()),
        (A | START, Some(table), _) => {
            focus_board();
            return confirmation(table).or(Some(UiAction::Toggle));
        }
        (B, None, _) => {
            return Some(if dom::el("dialog").is("[open]") {
                UiAction::Close
            } else {
                UiAction::Back
            });
        }
        (B, _, Some(_)) => focus_board(),
        (B, Some(table), _) if table.is_exhibit() => return Some(UiAction::Back),
        (Y, Some(table), _) if table.is_exhibit() => return Some(UiAction::Study(Prompt::Reveal)),
        // Blocks turns its pieces with B and X.
        (B | LEFT_TRIGGER, Some(_), _) => return Some(UiAction::Table(Command::Undo)),
        (X | RIGHT_TRIGGER, Some(_), _) => return Some(UiAction::Table(Command::Redo)),
        (Y, Some(table), _) if friends_are_playing(table) => {}
        (Y, Some(_), _) => return Some(UiAction::Table(Command::Hint)),
        (SELECT, Some(_), _) => {
            // An embedded game has no Back.
            dom::find("[data-embed] [data-do=modes]").unwrap_or(dom::el("exit")).focus();
            return Some(UiAction::Table(Command::LookAway));
        }
        _ => {}
    }
    None
}

/// Once the present message is done with, or the app would hear of it too late to stop a link.
fn click(control: El) {
    dom::settle(&Promise::resolve(&JsValue::NULL), Box::new(move |_| control.0.click()));
}

/// Left and right adjust a slider or a list. Otherwise each direction moves the focus.
fn move_in_menu(button: u8) {
    let (step, focused) = (if matches!(button, DOWN | RIGHT) { 1 } else { -1 }, dom::focused());
    dom::el("root").toggle("data-gamepad", true);
    if let Some(control) =
        focused.as_ref().filter(|it| button >= LEFT && it.is("select, [type=range]"))
    {
        return adjust(control, step);
    }
    let in_dialog = dom::el("dialog").is("[open]");
    let mut controls = dom::find_all(CONTROLS);
    controls.retain(|it| it.area()[2] > 0.0 && it.is("dialog *") == in_dialog);
    controls.retain(|it| !it.is("details:not([open]) > div *, [data-button]"));
    let at = controls.iter().position(|control| Some(control) == focused.as_ref());
    let main = controls.iter().position(|control| control.is(".primary")).unwrap_or(0);
    let next =
        at.map_or(main, |at| (at + controls.len()).wrapping_add_signed(step) % controls.len());
    controls.get(next).inspect(|control| control.focus());
}

fn adjust(control: &El, step: isize) {
    let number = |text: String| text.parse::<u64>().unwrap_or(0);
    let (value, highest) =
        (number(control.value()), number(control.get("max") + &control.get("data-max")));
    let value = value.saturating_add_signed(step as i64 * (highest / 20).max(1) as i64);
    control.set_value(&value.min(highest).to_string());
    if let Ok(event) = Event::new("input") {
        event.init_event_with_bubbles("input", true);
        let _ = control.0.dispatch_event(&event);
    }
}
