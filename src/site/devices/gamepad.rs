//! Gamepads, in games and in menus. They send no events, so a connected one is polled.

use super::{
    pad_menus::{CONTROLS, click, move_in_menu},
    shared::{confirmation, friends_are_playing, input},
};
use crate::{
    engine::game::seat::Side,
    profile::settings::Settings,
    site::{
        bus::{Message, send},
        hosting,
        screens::play::focus_board,
        toast::notify,
    },
    stage::{
        dom,
        input::{Input, UNKNOWN_LAYOUT, seated},
        motion::Point,
        view::is_shared,
    },
    table::{Command, Phase, Prompt, Table},
    ui::{
        action::UiAction,
        pads::{Buttons, RIGHT, Thumbs, UP, free_seat},
    },
};
use gloo_timers::callback::Interval;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

// Buttons of the standard mapping.
const A: u8 = 0;
const B: u8 = 1;
const X: u8 = 2;
const Y: u8 = 3;
const LEFT_TRIGGER: u8 = 6;
const RIGHT_TRIGGER: u8 = 7;
const SELECT: u8 = 8;
const START: u8 = 9;

const POLL_MS: u32 = 8;
const REPEAT_DELAY_MS: f64 = 320.0;
const REPEAT_EVERY_MS: f64 = 110.0;
/// The time in which a press that costs a record is to be repeated.
const CONFIRM_MS: f64 = 3000.0;

/// What has a pad's input.
#[derive(Clone, Copy)]
pub enum Listener<'a> {
    Page,
    Game(&'a Table, &'a Settings),
    /// The sheet that waits for a button to bind.
    Rebinding,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Press,
    /// Of a direction that is held.
    Repeat,
}

#[derive(Default)]
pub struct Gamepads {
    pads: Vec<Pad>,
    /// Runs only while a gamepad is connected.
    poll: Option<Interval>,
}

struct Pad {
    /// Its place in the browser's list, which stays while others come and go.
    place: usize,
    seat: Side,
    thumbs: Thumbs,
    /// When a held direction repeats.
    repeat_ms: f64,
    /// Each button that is holding down one of the game's.
    holding: Vec<(u8, u8)>,
    /// The help that it has asked for once, and when.
    doubted: Option<(UiAction, f64)>,
}

/// Each with its place. The list may be refused or hold gaps.
fn connected() -> Vec<(usize, Gamepad)> {
    let Ok(list) = dom::window().navigator().get_gamepads() else { return Vec::new() };
    list.iter()
        .enumerate()
        .filter(|it| it.1.is_truthy())
        .map(|(place, pad)| (place, pad.unchecked_into()))
        .collect()
}

fn is_standard(pad: &Gamepad) -> bool {
    pad.mapping() == GamepadMappingType::Standard
}

/// Its buttons and its left stick. Only the standard mapping's numbers mean anything by themselves.
fn read(pad: &Gamepad) -> (Buttons, Point) {
    let (first, count) = if is_standard(pad) { (0, 16) } else { (UNKNOWN_LAYOUT.into(), 32) };
    let (buttons, axes) = (pad.buttons(), pad.axes());
    let pressed = |number: &u32| {
        let button = buttons.get(*number);
        button.is_truthy() && button.unchecked_into::<GamepadButton>().pressed()
    };
    let held = (0..count).filter(pressed).fold(0, |held, number| held | 1 << (first + number));
    (held, [0, 1].map(|axis| axes.get(axis).as_f64().unwrap_or(0.0) as f32).into())
}

impl Gamepads {
    /// If one has gone, returns the release of what it held, and a pause.
    pub fn recount(&mut self) -> Vec<UiAction> {
        let connected = connected();
        let mut actions = Vec::new();
        for gone in self.pads.extract_if(.., |pad| connected.iter().all(|it| it.0 != pad.place)) {
            actions.extend(gone.holding.iter().map(|it| input(Input::Release(it.1))));
            actions.push(UiAction::Table(Command::LookAway));
        }
        for (place, pad) in connected {
            if self.pads.iter().all(|known| known.place != place) {
                let seat = free_seat(self.pads.iter().map(|known| known.seat));
                self.pads.push(Pad {
                    place,
                    seat,
                    thumbs: Thumbs::default(),
                    repeat_ms: 0.0,
                    holding: Vec::new(),
                    doubted: None,
                });
                if !is_standard(&pad) {
                    notify("gamepad.unknown");
                }
            }
        }
        self.poll =
            (!self.pads.is_empty()).then(|| dom::every(POLL_MS, || send(Message::PollGamepads)));
        actions
    }

    pub fn poll(&mut self, listener: Listener) -> Vec<UiAction> {
        // Every frame of a page sees its pads, but only the one with the focus is being played.
        let is_heard = hosting::may_take_focus();
        let mut actions = Vec::new();
        for (place, gamepad) in connected() {
            let (buttons, stick) = if is_heard { read(&gamepad) } else { Default::default() };
            if let Some(pad) = self.pads.iter_mut().find(|pad| pad.place == place) {
                actions.extend(pad.feel(buttons, stick, listener));
            }
        }
        actions
    }
}

impl Pad {
    fn feel(&mut self, buttons: Buttons, stick: Point, listener: Listener) -> Vec<UiAction> {
        let ((changed, rolled), now) = (self.thumbs.feel(buttons, stick), dom::now());
        let (held, repeats) = (self.thumbs.held, changed == 0 && now > self.repeat_ms);
        if changed != 0 || repeats {
            self.repeat_ms = now + if repeats { REPEAT_EVERY_MS } else { REPEAT_DELAY_MS };
        }
        let action = |button: u8| match (changed >> button & 1, held >> button & 1) {
            (1, 1) if rolled >> button & 1 == 1 && !may_roll_onto(button, listener) => None,
            (1, 1) => {
                let action = press(button, self.seat, Stroke::Press, listener)?;
                if let UiAction::Table(Command::Input(Input::Press(number))) = action {
                    self.holding.push((button, number));
                }
                self.is_meant(&action, listener, now).then_some(action)
            }
            // The game hears of it even while a sheet has the input.
            (1, _) => self
                .holding
                .extract_if(.., |it| it.0 == button)
                .next()
                .map(|it| input(Input::Release(it.1))),
            (_, 1) if repeats && held == 1 << button && (UP..=RIGHT).contains(&button) => {
                press(button, self.seat, Stroke::Repeat, listener)
            }
            _ => None,
        };
        (0..Buttons::BITS as u8).filter_map(action).collect()
    }

    /// Hint and Undo lie beside the buttons of play, and their first use costs a game its record.
    fn is_meant(&mut self, action: &UiAction, listener: Listener, now_ms: f64) -> bool {
        let before = self.doubted.take().filter(|it| now_ms < it.1 + CONFIRM_MS);
        let (UiAction::Table(help @ (Command::Hint | Command::Undo)), Listener::Game(table, _)) =
            (action, listener)
        else {
            return true;
        };
        let costs = table.offers(help) && table.session().could_set_record();
        if !costs || before.is_some_and(|it| it.0 == *action) {
            return true;
        }
        self.doubted = Some((action.clone(), now_ms));
        notify("gamepad.again");
        false
    }
}

/// The game's own button, if its mode has one for this.
fn bound(table: &Table, settings: &Settings, button: u8) -> Option<u8> {
    let binding = settings.on_pad(table.game, button)?;
    Some(table.game.buttons_in(table.setup()).find(|it| it.1 == binding)?.0)
}

/// Steering is done by rolling, and a shift or a soft drop is small. A slide or a hard drop is final.
fn may_roll_onto(button: u8, listener: Listener) -> bool {
    let Listener::Game(table, settings) = listener else { return false };
    table.game.is_steered
        || bound(table, settings, button).is_some_and(|it| table.game.is_holdable(it))
}

fn press(button: u8, seat: Side, stroke: Stroke, listener: Listener) -> Option<UiAction> {
    let (table, own) = match listener {
        Listener::Page => (None, None),
        Listener::Game(table, settings) => (Some(table), bound(table, settings, button)),
        Listener::Rebinding if matches!(button, START | SELECT) => return Some(UiAction::Close),
        Listener::Rebinding => {
            return (stroke == Stroke::Press).then_some(UiAction::BindPadButton(button));
        }
    };
    let control = dom::focused().filter(|focused| focused.is(CONTROLS));
    let is_playing = |table: &&Table| match table.phase() {
        _ if control.is_some() || table.is_watching() => false,
        _ if table.is_exhibit() => table.awaits_try(),
        Phase::Ready => button != A,
        Phase::Paused => !table.game.veils(table.setup()),
        Phase::CountingIn { .. } | Phase::Playing => true,
        Phase::Concluded(_) => !table.shows_result() || table.guards_result(dom::now()),
    };
    if let Some((table, number)) = table.filter(is_playing).zip(own) {
        let side = if is_shared(table.setup()) { seat } else { Side::First };
        return Some(input(match stroke {
            Stroke::Press => Input::Press(seated(side, number)),
            Stroke::Repeat => Input::Repeat(seated(side, number)),
        }));
    }
    match (button, table, &control) {
        // A direction that was still held when play stopped is not meant for the menu.
        (.., None) if stroke == Stroke::Repeat => {}
        (UP..=RIGHT, ..) => move_in_menu(button),
        (A | UNKNOWN_LAYOUT.., _, Some(control)) => click(control.clone()),
        (_, Some(table), None) if own.is_some() && table.ends_unawares() => {}
        (A | START | UNKNOWN_LAYOUT.., Some(table), _)
            if button < UNKNOWN_LAYOUT || table.phase() != Phase::Playing =>
        {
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
