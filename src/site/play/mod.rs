//! The play screen: one session, its picture, and whoever is moving it along.

mod display;
mod feedback;
mod fitting;
mod ghost;
mod hud;
mod legend;
mod pilot;
mod reading;
mod restart;
mod result;
mod saving;
mod written;

pub use display::Display;
pub use ghost::Ghost;
pub use legend::{key_names, render_keys};

use super::{
    Profile, browser,
    data::{save::Slot, session::Session},
};
use crate::{
    engine::{advice::Advice, clock::Clock, rules::Action},
    stage::{
        dom::{self, el},
        input::{Handling, Input, Touch},
        sound,
        view::{Cues, Game, Scene},
        words::word,
    },
};
use pilot::Pilot;
use web_sys::FocusOptions;

/// What the first frame after a rest is taken to follow.
const FRAME_MS: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Ready,
    Playing,
    Paused,
}

/// A hint holds the clock from when it is asked for until play goes on.
enum Hint {
    None,
    Wanted,
    Shown(Advice),
}

pub struct Play {
    pub game: &'static Game,
    pub session: Session,
    /// Counts changes of position, so that advice about an earlier one can be dropped.
    pub revision: u32,
    display: Display,
    ghost: Option<Ghost>,
    phase: Phase,
    clock: Clock,
    /// Whether the clock was running after the last event.
    clock_ran: bool,
    pilot: Pilot,
    hint: Hint,
    hud: hud::Hud,
    handling: Handling,
    /// The theme, and motion, that frames are drawn in.
    scene: Scene<'static>,
    cues: Cues,
    /// The time of the last frame, if another is to follow it.
    last_frame_ms: Option<f64>,
    animating: bool,
    /// Whether the picture, and the text round it, are out of date.
    stale_picture: bool,
    stale_text: bool,
    saved: saving::Saved,
}

/// Gives the keys to the game.
pub fn focus_board() {
    // Asking to scroll would lay out the page at once.
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = el("board").0.focus_with_options(&options);
}

impl Play {
    pub(super) fn new(
        profile: &mut Profile,
        game: &'static Game,
        session: Session,
        ghost: Option<Ghost>,
    ) -> Self {
        let phase = match session.run.setup.mode.clocked {
            _ if session.slot == Slot::None => Phase::Ready,
            true if session.begun() => Phase::Paused,
            true => Phase::Ready,
            false => Phase::Playing,
        };
        let mut play = Self {
            game,
            hud: hud::Hud::new(&session),
            session,
            revision: 0,
            display: Display::new(game, el("canvas")),
            ghost,
            phase,
            clock: Clock::default(),
            clock_ran: false,
            pilot: Pilot::default(),
            hint: Hint::None,
            handling: Handling::default(),
            scene: Scene::default(),
            cues: Cues::default(),
            last_frame_ms: None,
            animating: false,
            stale_picture: true,
            stale_text: true,
            saved: saving::Saved::default(),
        };
        play.seek(0);
        if play.session.slot == Slot::Mode {
            let mode = play.session.run.setup.mode.id;
            profile.settings.set_note(&mut profile.store, game, "mode", mode);
        }
        play.save(profile);
        play
    }

    pub fn is_replay(&self) -> bool {
        self.session.slot == Slot::None
    }

    /// Whether the game is over, or waits to hear whether to go on after a win.
    pub fn concluded(&self) -> bool {
        let run = &self.session.run;
        run.now() == run.end() && self.session.concluded()
    }

    pub fn is_ready(&self) -> bool {
        self.phase == Phase::Ready && !self.is_replay()
    }

    /// Whether it waits to be started or resumed.
    pub fn is_waiting(&self) -> bool {
        self.phase != Phase::Playing && !self.concluded()
    }

    pub(super) fn input(&mut self, profile: &mut Profile, input: Input) {
        if self.clock_runs() {
            self.pass_time(profile, dom::now());
        }
        let idle = matches!(input, Input::Pointer(Touch::Hover, _)) && !self.hud.reader.has_cells();
        if idle || self.is_replay() || self.concluded() || self.phase == Phase::Paused {
            return;
        }
        let actions = self.controls(input);
        let pressed = matches!(input, Input::Press(_));
        let acts = !actions.is_empty() && !matches!(input, Input::Release(_) | Input::LetGo);
        if pressed || acts || matches!(input, Input::Pointer(Touch::Up, _)) {
            // Where time waits anyway, a hint stays up while the cursor makes its way there.
            let waits = self.session.run.game().step_ticks() == 0;
            let hint = std::mem::replace(&mut self.hint, Hint::None);
            self.take_control();
            if waits && matches!(hint, Hint::Shown(_)) {
                self.hint = hint;
            }
        }
        let turns = self.session.run.game().turns();
        if self.phase == Phase::Playing && !self.pilot.is_autoplaying() {
            actions.into_iter().for_each(|action| self.act(action));
        }
        if self.steps_on_input() && (pressed || acts) {
            self.session.assist(&mut profile.store, browser::today());
            (0..self.session.run.game().step_ticks()).for_each(|_| self.tick());
            self.hud.reader.read_aloud(turns != self.session.run.game().turns());
        }
        self.refresh();
    }

    pub(super) fn frame(&mut self, profile: &mut Profile, time_ms: f64) {
        let elapsed =
            self.last_frame_ms.map_or(FRAME_MS, |last| (time_ms - last).min(250.0) as f32);
        if self.clock_runs() {
            self.pass_time(profile, time_ms);
        } else if self.is_piloted() {
            self.fly(elapsed);
        }
        if self.stale_picture || self.animating {
            self.draw(elapsed, time_ms);
        }
        self.last_frame_ms = self.wants_frame().then_some(time_ms);
    }

    pub fn wants_frame(&self) -> bool {
        self.stale_picture || self.animating || self.clock_runs() || self.is_piloted()
    }

    /// Does what the latest changes call for.
    pub(super) fn settle(&mut self, profile: &mut Profile) {
        if self.clock_runs() && !self.clock_ran {
            self.clock.start(dom::now());
        }
        self.clock_ran = self.clock_runs();
        self.save_if_due(profile);
        if std::mem::take(&mut self.stale_text) {
            self.update(profile);
        }
        self.perform(profile);
    }

    pub(super) fn pause(&mut self, profile: &mut Profile) {
        self.let_go();
        let can_pause = self.is_replay() || self.session.run.setup.mode.clocked;
        if self.phase == Phase::Playing && can_pause && !self.concluded() {
            (self.phase, self.hint) = (Phase::Paused, Hint::None);
        }
        self.pilot.land();
        self.save_changes(profile);
        self.refresh();
    }

    pub(super) fn toggle_pause(&mut self, profile: &mut Profile) {
        if self.is_replay() && self.session.run.now() == self.session.run.end() {
            self.seek(0);
        }
        if self.is_waiting() {
            self.take_control();
        } else {
            self.pause(profile);
        }
    }

    pub(super) fn undo(&mut self, profile: &mut Profile) {
        if self.session.run.setup.spec.has_undo && !self.session.run.log().is_empty() {
            self.session.assist(&mut profile.store, browser::today());
            self.take_control();
            self.session.run.undo();
            self.jumped();
            self.cues.play(sound::REWIND);
            self.cues.say(word("undone"));
        }
    }

    pub fn redo(&mut self) {
        if !self.concluded() && self.session.run.redo() {
            self.take_control();
            self.react();
        }
    }

    fn steps_on_input(&self) -> bool {
        self.handling.step_mode && self.session.run.game().step_ticks() > 0
    }

    fn clock_runs(&self) -> bool {
        self.session.run.setup.mode.clocked
            && self.phase == Phase::Playing
            && matches!(self.hint, Hint::None)
            && !(self.is_piloted() || self.is_replay() || self.concluded() || self.steps_on_input())
    }

    /// Whether time alone moves the picture.
    fn glides(&self) -> bool {
        (self.clock_runs() || self.is_piloted()) && self.session.run.game().step_ticks() > 0
    }

    /// Hands the game to the player, running.
    pub fn take_control(&mut self) {
        let resumed = std::mem::replace(&mut self.phase, Phase::Playing) == Phase::Paused;
        self.hint = Hint::None;
        self.pilot.land();
        if resumed {
            // A save can hold a soft drop whose key is long since up.
            self.let_go();
        }
        self.refresh();
    }

    /// Takes every button and finger as lifted.
    fn let_go(&mut self) {
        let released = self.controls(Input::LetGo);
        if self.phase == Phase::Playing && !self.is_replay() {
            released.into_iter().for_each(|action| self.act(action));
        }
    }

    fn pass_time(&mut self, profile: &mut Profile, now_ms: f64) {
        let Some(ticks) = self.clock.due(now_ms) else { return self.pause(profile) };
        for _ in 0..ticks {
            self.controls(Input::Tick).into_iter().for_each(|action| self.act(action));
            self.tick();
        }
    }

    fn controls(&mut self, input: Input) -> Vec<Action> {
        self.display.view.input(self.session.run.game(), input, &self.handling, &mut self.cues);
        std::mem::take(&mut self.cues.actions)
    }

    fn act(&mut self, action: Action) {
        if self.concluded() {
        } else if self.session.run.act(action) {
            self.react();
        } else {
            self.display.view.refused(action, &mut self.cues);
        }
    }

    fn tick(&mut self) {
        if !self.concluded() && self.session.run.tick() {
            let stale = self.stale_picture;
            self.react();
            self.stale_picture = stale || self.cues.repaint || self.concluded();
        }
    }

    fn react(&mut self) {
        self.display.view.react(self.session.run.game(), &mut self.cues);
        self.changed();
    }

    fn jumped(&mut self) {
        self.display.view.jumped();
        self.changed();
    }

    fn changed(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.hint = Hint::None;
        self.refresh();
    }

    fn refresh(&mut self) {
        (self.stale_picture, self.stale_text) = (true, true);
    }

    fn draw(&mut self, elapsed: f32, time_ms: f64) {
        let mut scene = Scene { elapsed: elapsed * self.animation_speed(), ..self.scene };
        if self.glides() {
            let piloted = self.is_piloted().then(|| self.pilot.fraction());
            scene.between_ticks = piloted.or(Some(self.clock.fraction(time_ms)));
        }
        if let Hint::Shown(advice) = &self.hint {
            scene.mark = Some(&advice.mark);
        }
        self.animating = self.display.draw(self.session.run.game(), &scene, &mut self.cues);
        self.stale_picture = false;
        // The result waits for the picture.
        self.stale_text |= self.concluded() && !self.hud.shows_result;
    }
}
