//! Gamepads, in games and in menus. They send no events, so a connected one is polled.

use crate::{
    site::{
        App, browser,
        play::{Play, focus_board},
        with_app,
    },
    stage::{
        dom::{self, El},
        input::{Input, heading},
    },
};
use wasm_bindgen::JsCast;
use web_sys::{Event, Gamepad, GamepadButton, GamepadMappingType};

// Buttons of the standard mapping.
const A: u8 = 0;
const B: u8 = 1;
const X: u8 = 2;
const Y: u8 = 3;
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

pub fn install() {
    for name in ["gamepadconnected", "gamepaddisconnected"] {
        dom::listen(&dom::window(), name, |_| {
            with_app(|app| {
                let connected = !gamepads().is_empty();
                app.input.gamepad_poll = connected.then(|| dom::every(POLL_MS, poll));
                if !connected {
                    app.look_away();
                }
            });
        });
    }
}

/// The list may be refused or hold gaps, and only the standard mapping's numbers mean anything.
fn gamepads() -> Vec<Gamepad> {
    let Ok(list) = dom::window().navigator().get_gamepads() else { return Vec::new() };
    let present = list.iter().filter(|pad| pad.is_truthy()).map(JsCast::unchecked_into::<Gamepad>);
    present.filter(|pad| pad.mapping() == GamepadMappingType::Standard).collect()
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

/// What a press does to the page's own controls. That fires events, so the app must be free.
enum Menu {
    Click,
    Move(u8),
}

fn poll() {
    let (held, now) = (gamepads().iter().fold(0, |held, pad| held | held_buttons(pad)), dom::now());
    let mut menu = None;
    with_app(|app| {
        let changed = held ^ std::mem::replace(&mut app.input.gamepad_buttons, held);
        let repeats = changed == 0 && now > app.input.gamepad_repeat_ms;
        if changed != 0 || repeats {
            app.input.gamepad_repeat_ms =
                now + if repeats { REPEAT_EVERY_MS } else { REPEAT_DELAY_MS };
        }
        for button in 0..16 {
            let kind: fn(u8) -> Input = match (changed >> button & 1, held >> button & 1) {
                (1, 1) => Input::Press,
                (1, _) => Input::Release,
                (_, 1) if repeats && button >= UP => Input::Repeat,
                _ => continue,
            };
            menu = app.gamepad_button(button, kind).or(menu.take());
        }
    });
    match menu {
        Some(Menu::Click) => dom::focused().iter().for_each(|control| control.0.click()),
        Some(Menu::Move(button)) => move_in_menu(button),
        None => {}
    }
}

impl App {
    fn gamepad_button(&mut self, button: u8, kind: fn(u8) -> Input) -> Option<Menu> {
        let on_control = dom::focused().is_some_and(|focused| focused.is(CONTROLS));
        let play = self.play.as_ref().filter(|_| !self.dialog.is_open());
        let starts = play.is_some_and(Play::is_ready) && button != A;
        let playing = !on_control && (starts || self.confirm_command().is_none());
        let bound = |play: &Play| {
            play.game.buttons.iter().position(|binding| binding.gamepad.contains(&button))
        };
        let in_game = play.is_some();
        if let Some(number) = play.filter(|_| playing).and_then(bound) {
            self.unlock_sound();
            self.game_input(kind(number as u8));
            return None;
        }
        match button {
            _ if kind(0) == Input::Release(0) => {}
            // A direction that was still held when play stopped is not meant for the menu.
            _ if kind(0) == Input::Repeat(0) && !on_control => {}
            UP..=RIGHT => return Some(Menu::Move(button)),
            A if on_control => return Some(Menu::Click),
            A | START if in_game => {
                focus_board();
                self.command(self.confirm_command().unwrap_or("pause"));
            }
            B if self.dialog.is_open() => self.close_dialog(),
            B if in_game && on_control => focus_board(),
            B if in_game => self.command("undo"),
            B => browser::visit(""),
            X if in_game => self.command("redo"),
            Y if in_game => self.command("hint"),
            SELECT if in_game => {
                self.look_away();
                dom::el("exit").focus();
            }
            _ => {}
        }
        None
    }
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
