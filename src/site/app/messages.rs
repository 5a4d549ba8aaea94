//! What each message does, and what follows every one of them.

use super::shell::{MENUS, WORKSHOP};
use super::{
    actions,
    arrivals::{self, restyle},
    loading,
    shell::Shell,
};
use crate::{
    engine::game::feat::Feat,
    links::door::Door,
    profile::{attempt::Counted, history, legacy, settings::Settings, store::Trouble},
    site::{
        achievements, browser,
        bus::{Message, send},
        buttons,
        devices::{Gamepads, Keyboard, Listener, Pointers},
        downloads::Downloads,
        screens::{Screen, play::focus_board},
        scroll_focus::ScrollFocus,
        sheets::Sheet,
        toast,
    },
    stage::{dom, input::Input, synth},
    table::Command,
    ui::{action::UiAction, history::Move},
};
use wasm_bindgen::JsValue;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

pub struct App {
    shell: Shell,
    keyboard: Keyboard,
    pointers: Pointers,
    gamepads: Gamepads,
    /// The storage troubles that the player has been told of.
    told: Vec<Trouble>,
    /// The achievements that they have yet to be told of.
    earned: Vec<&'static Feat>,
    has_asked_to_persist: bool,
    on_frame: js_sys::Function,
    is_frame_requested: bool,
}

impl App {
    pub fn new() -> Self {
        loading::add_own_words();
        let on_frame =
            dom::lasting(|time: JsValue| send(Message::Frame(time.as_f64().unwrap_or_default())));
        let (keyboard, pointers, gamepads, told, has_asked_to_persist, is_frame_requested) =
            Default::default();
        Self {
            shell: Shell::new(Downloads::new(loading::begin)),
            keyboard,
            pointers,
            gamepads,
            told,
            earned: Vec::new(),
            has_asked_to_persist,
            on_frame,
            is_frame_requested,
        }
    }

    pub fn receive(&mut self, message: Message) {
        let shell = &mut self.shell;
        let is_making = matches!(shell.screen, Screen::Maker(_));
        match message {
            Message::Edited(_) | Message::Coach(_) | Message::Resized if is_making => {
                to_workshop(shell, message)
            }
            Message::Easel(_) | Message::ClipFrame => to_workshop(shell, message),
            Message::Key(event) => self.key(&event),
            Message::Pointer(event) => self.pointer(&event),
            Message::TouchMove(event) => self.pointers.prevent_fling(&event),
            Message::Click(event) => self.click(&event),
            // A long press would bring up the menu in the middle of a drag.
            Message::ContextMenu(event) if shell.player.touching => event.prevent_default(),
            // The menu takes the keys, though the window keeps the focus.
            Message::ContextMenu(_) => self.look_away(),

            Message::SheetDismissed => shell.close_sheet(),
            Message::GamepadsChanged => self.recount_gamepads(),
            Message::PollGamepads => self.poll_gamepads(),
            Message::Traversed => traversed(shell),
            Message::Away => self.look_away(),
            Message::Returned => come_back(shell),
            Message::Outdated => catch_up(shell),
            Message::Resized => shell.screen.play().map_or((), |play| play.fit()),
            Message::Restyle => restyle(shell),
            Message::Frame(time_ms) => self.frame(time_ms),
            Message::Downloaded(file, has_arrived) => {
                shell.player.downloads.end(&file, has_arrived);
                if has_arrived {
                    arrivals::arrived(shell, &file);
                } else {
                    arrivals::failed(shell, &file);
                }
            }
            Message::Idle => shell.screen.play().map_or((), |play| play.nudge()),
            Message::Chores => shell.tell(Command::DoChores),
            Message::LoadAhead => arrivals::load_ahead(shell),
            Message::Online => arrivals::go_online(shell),
            Message::Layout(layout) => {
                shell.player.keycaps.set_layout(layout);
                rename_keys(shell);
            }
            // Nothing has been asked of it yet, and the first question will start another.
            Message::Coach(None) if MENUS.get().is_none() => shell.coach.dismiss(),
            Message::Edited(_) | Message::ContinueCheck | Message::Coach(_) | Message::File(_) => {
                MENUS.get().inspect(|menus| (menus.receive)(shell, message));
            }
        }
        self.settle();
    }

    /// Does what the latest changes call for.
    fn settle(&mut self) {
        let shell = &mut self.shell;
        arrivals::resume(shell);
        if let Some(play) = shell.screen.play() {
            play.settle(&mut shell.player);
            for feat in play.table.take_earned() {
                self.earned.push(feat);
                shell.player.downloads.want_topic(achievements::TOPIC);
            }
            let (table, session) = (&play.table, play.table.session());
            shell.history.set_game(session.is_saved().then_some(session.attempt.id));
            if play.wants_frame() && !self.is_frame_requested {
                self.is_frame_requested =
                    dom::window().request_animation_frame(&self.on_frame).is_ok();
            }
            // Firefox puts the question to the player, so it waits for the clock to stop.
            if session.attempt.counted != Counted::Nothing
                && !table.wants_frame()
                && !std::mem::replace(&mut self.has_asked_to_persist, true)
            {
                browser::ask_to_persist();
            }
        }
        MENUS.get().inspect(|menus| (menus.settle)(shell));
        achievements::announce(&mut self.earned);
        history::make_room(&mut shell.player.store);

        // Once there is room the warning goes, and it comes again if the room runs out again.
        if !shell.player.store.is_full() && self.told.contains(&Trouble::Full) {
            self.told.retain(|&it| it != Trouble::Full);
            toast::withdraw_offer();
        }
        if !matches!(shell.screen, Screen::Blank)
            && let Some(trouble) =
                shell.player.store.trouble.take().filter(|it| !self.told.contains(it))
        {
            self.told.push(trouble);
            toast::tell_of(trouble);
        }
    }

    fn perform(&mut self, actions: impl IntoIterator<Item = UiAction>) {
        for action in actions {
            if matches!(
                action,
                UiAction::NextGame(_)
                    | UiAction::RetryMark
                    | UiAction::Proceed
                    | UiAction::Study(_)
            ) {
                self.pointers.end_gesture();
            }
            actions::perform(&mut self.shell, action);
        }
    }

    fn frame(&mut self, time_ms: f64) {
        self.is_frame_requested = false;
        if let Some(play) = self.shell.screen.play() {
            play.frame(&mut self.shell.player, time_ms);
        }
    }

    fn key(&mut self, event: &KeyboardEvent) {
        let shell = &mut self.shell;
        if event.type_() == "keyup" {
            let actions = self.keyboard.release(event);
            return self.perform(actions);
        }
        if let (Some(Sheet::Rebind(_)), Some(menus)) = (&shell.sheet, MENUS.get()) {
            return (menus.receive)(shell, Message::Key(event.clone()));
        }
        let table = shell.table().filter(|_| shell.sheet.is_none());
        let actions = self.keyboard.press(event, table, &shell.player.settings);
        let player = &mut shell.player;
        if !actions.is_empty() {
            player.touching = false;
            player.unlock_sound();
        }
        let presses_button =
            matches!(actions.last(), Some(UiAction::Table(Command::Input(Input::Press(_)))));
        if presses_button && player.keycaps.learn(&mut player.settings, &mut player.store, event) {
            rename_keys(shell);
        }
        self.perform(actions);
    }

    fn pointer(&mut self, event: &PointerEvent) {
        let Shell { screen, player, .. } = &mut self.shell;
        match event.type_().as_str() {
            "pointerdown" => player.touching = event.pointer_type() != "mouse",
            "pointerup" => player.unlock_sound(),
            _ => {}
        }
        let action = screen.play().and_then(|play| self.pointers.feed(event, play));
        self.perform(action);
    }

    fn click(&mut self, event: &MouseEvent) {
        let Shell { screen, player, .. } = &mut self.shell;
        // A game that is played by swipes alone has no later tap to start its sound with.
        player.unlock_sound();
        if let Some(taps) = screen.play().and_then(|play| Pointers::spoken_click(event, play)) {
            return self.perform(taps);
        }
        let Some(button) = dom::target(event, "[data-do]") else { return };
        // With Ctrl or Shift, a link opens elsewhere as usual.
        if button.is("a") && (event.ctrl_key() || event.meta_key() || event.shift_key()) {
            return;
        }
        event.prevent_default();
        let (action, by_pointer) = (buttons::action_of(&button), event.detail() > 0);
        // A finger that was on its way to the board or the pad now finds the result there, as does
        // the second half of a double click.
        let is_hasty = player.touching || player.settings.pad || event.detail() > 1;
        let is_late = by_pointer && is_hasty && button.is(".controls *");
        if is_late && screen.play().is_some_and(|play| play.table.guards_result(dom::now())) {
            return;
        }
        // After a click the keys belong to the game again: Space must not repeat the button.
        // Someone who tabbed to a button keeps their place, unless it starts play.
        if button.is("#play *")
            && (by_pointer
                || matches!(action, Some(UiAction::Table(Command::Start | Command::Pause))))
        {
            focus_board();
        }
        self.perform(action);
    }

    fn recount_gamepads(&mut self) {
        let actions = self.gamepads.recount();
        self.perform(actions);
    }

    fn poll_gamepads(&mut self) {
        let actions = self.gamepads.poll(match (&self.shell.sheet, self.shell.table()) {
            (Some(Sheet::Rebind(_)), _) => Listener::Rebinding,
            (None, Some(table)) => Listener::Game(table, &self.shell.player.settings),
            _ => Listener::Page,
        });
        if !actions.is_empty() {
            self.shell.player.unlock_sound();
        }
        self.perform(actions);
    }

    /// Keys that are let go while the page is not looking are never reported.
    fn look_away(&mut self) {
        self.shell.tell(Command::LookAway);
        let (keys, fingers) = (self.keyboard.release_all(), self.pointers.release_all());
        self.perform(keys.into_iter().chain(fingers));
        self.shell.player.store.flush();
    }
}

fn to_workshop(shell: &mut Shell, message: Message) {
    WORKSHOP.get().inspect(|workshop| (workshop.receive)(shell, message));
}

fn traversed(shell: &mut Shell) {
    match shell.history.follow(shell.sheet.is_some()) {
        // The first route waits for its language.
        _ if matches!(shell.screen, Screen::Blank) => {}
        Move::None => {}
        Move::CloseSheet => shell.close_sheet(),
        Move::Elsewhere => shell.navigate(),
    }
}

fn rename_keys(shell: &mut Shell) {
    match &mut shell.screen {
        Screen::Play(play) => play.rename_keys(&shell.player),
        Screen::Door(_) => shell.render(),
        _ => {}
    }
}

/// While the page was away its canvas may have been wiped, its sound stopped, and storage changed.
fn come_back(shell: &mut Shell) {
    catch_up(shell);
    synth::recover();
    if let Some(play) = shell.screen.play() {
        play.repaint();
    }
}

/// Takes in what another tab has stored, and a new day.
fn catch_up(shell: &mut Shell) {
    legacy::migrate(&mut shell.player.store);
    let settings = Settings::load(&mut shell.player.store);
    let is_restyled =
        std::mem::replace(&mut shell.player.settings, settings) != shell.player.settings;
    shell.tell(Command::CatchUp);
    match shell.screen {
        _ if is_restyled => restyle(shell),
        // A slider may be in use.
        Screen::Blank | Screen::Settings | Screen::Play(_) | Screen::Maker(_) => {}
        Screen::Door(ref it) if it.door == Door::Controls => {}
        _ => {
            let scroll_focus = ScrollFocus::here();
            shell.render_screen();
            scroll_focus.restore();
        }
    }
}
