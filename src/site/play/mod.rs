//! The play screen: one session, its picture, and whoever is moving it along.

mod display;
mod ghost;
mod hud;
mod legend;
mod pilot;
mod restart;

pub use display::Display;
pub use ghost::Ghost;
pub use legend::key_names;
pub use legend::render_keys;

use super::{
    Profile, browser,
    data::{
        records::Record,
        save::{self, Head},
        session::{Session, Slot},
    },
};
use crate::{
    engine::{
        advice::Advice,
        clock::{Clock, TICKS_PER_SECOND},
        rules::Action,
    },
    stage::{
        dom::{self, el},
        input::{Handling, Input, Touch},
        sound,
        view::{Cues, Game, Scene},
        words::word,
    },
};
use pilot::Pilot;

/// What the first frame after a rest is taken to follow.
const FRAME_MS: f32 = 16.0;
/// A longer silence between moves is a break, and is not counted as time played.
const LONGEST_THOUGHT_MS: f64 = 30_000.0;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Ready,
    Playing,
    Paused,
}

/// A hint holds the clock from when it is asked for until the next input.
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
    /// The revision, score and tick of the last save, and its time.
    saved: (u32, u64, u32),
    saved_at_ms: f64,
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
            pilot: Pilot::default(),
            hint: Hint::None,
            handling: Handling::default(),
            scene: Scene::default(),
            cues: Cues::default(),
            last_frame_ms: None,
            animating: false,
            stale_picture: true,
            stale_text: true,
            saved: Default::default(),
            saved_at_ms: dom::now(),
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

    /// Whether it waits to be started or resumed.
    pub fn is_waiting(&self) -> bool {
        self.phase != Phase::Playing && !self.concluded()
    }

    pub(super) fn input(&mut self, profile: &mut Profile, input: Input) {
        if self.is_replay() || self.concluded() || self.phase == Phase::Paused {
            return;
        }
        if self.clock_runs() {
            self.pass_time(profile, dom::now());
        }
        let actions = self.controls(input);
        let pressed = matches!(input, Input::Press(_) | Input::Repeat(_));
        let acts = !actions.is_empty() && !matches!(input, Input::Release(_) | Input::LetGo);
        if pressed || acts || matches!(input, Input::Pointer(Touch::Up, _)) {
            self.take_control();
        }
        let turns = self.session.run.game().turns();
        if self.phase == Phase::Playing && !self.pilot.is_autoplaying() {
            actions.into_iter().for_each(|action| self.act(action));
        }
        if self.steps_on_input() && (pressed || acts) {
            self.session.assist(&mut profile.store, browser::today());
            (0..self.session.run.game().step_ticks()).for_each(|_| self.tick());
            self.hud.describe_aloud(turns != self.session.run.game().turns());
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
        if self.stale_picture || self.animating || self.glides() {
            self.draw(elapsed, time_ms);
        }
        self.last_frame_ms = self.wants_frame().then_some(time_ms);
    }

    pub fn wants_frame(&self) -> bool {
        self.stale_picture || self.animating || self.clock_runs() || self.is_piloted()
    }

    /// Does what the latest changes call for.
    pub(super) fn settle(&mut self, profile: &mut Profile) {
        let (run, (revision, score, ticks)) = (&self.session.run, self.saved);
        // Time alone is saved once a second, and whenever the game is paused or left.
        let overdue = !run.setup.mode.clocked
            || run.now().ticks >= ticks.saturating_add(TICKS_PER_SECOND)
            || run.game().score() != score
            || self.concluded();
        if self.revision != revision && overdue {
            self.save(profile);
        }
        if std::mem::take(&mut self.stale_text) {
            self.update(profile);
        }
        self.perform(profile);
    }

    pub(super) fn pause(&mut self, profile: &mut Profile) {
        let released = self.controls(Input::LetGo);
        if self.phase == Phase::Playing && !self.concluded() {
            if self.is_replay() || self.session.run.setup.mode.clocked {
                self.phase = Phase::Paused;
            }
            if !self.is_replay() {
                released.into_iter().for_each(|action| self.act(action));
            }
        }
        self.pilot.land();
        if self.revision != self.saved.0 {
            self.save(profile);
        }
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

    /// Follows this game if another tab has played on in it.
    pub(super) fn catch_up(&mut self, profile: &mut Profile) {
        let (store, session) = (&mut profile.store, &mut self.session);
        session.record = Record::load(store, &session.run.setup);
        let ours = |head: &Head| head.status.id == session.status.id;
        let keys = [session.key(), save::previous(&session.key())];
        if self.revision == self.saved.0
            && let Some(head) = keys.iter().find_map(|key| Head::load(store, key).filter(ours))
            && !head.shows(&mut session.run, session.status)
            && let Some(newer) = Session::resume(store, &head, session.slot)
        {
            *session = newer;
            self.pilot.land();
            self.jumped();
            self.saved.0 = self.revision;
            if self.session.run.setup.mode.clocked {
                self.phase = Phase::Paused;
            }
        }
        self.display.forget_pictures();
        self.fit(profile);
        self.refresh();
    }

    pub(super) fn close(&mut self, profile: &mut Profile) {
        if self.hud.archived != self.revision {
            self.session.archive(&mut profile.store, browser::today());
        }
        hud::clear();
    }

    fn save(&mut self, profile: &mut Profile) {
        let (session, now) = (&mut self.session, dom::now());
        let (game, ticks) = (session.run.game(), session.run.now().ticks);
        session.uncounted_ms += match session.run.setup.mode.clocked {
            _ if self.revision == 0 => 0,
            true => {
                u64::from(ticks.saturating_sub(self.saved.2)) * 1000 / u64::from(TICKS_PER_SECOND)
            }
            false => (now - self.saved_at_ms).min(LONGEST_THOUGHT_MS) as u64,
        };
        session.stars = self.display.view.facts(game).stars.unwrap_or(0);
        (self.saved, self.saved_at_ms) = ((self.revision, game.score(), ticks), now);
        if session.concluded() && self.revision > 0 {
            session.archive(&mut profile.store, browser::today());
            self.hud.archived = self.revision;
        } else {
            session.save(&mut profile.store, browser::today());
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
    fn take_control(&mut self) {
        if !self.clock_runs() {
            self.clock.start(dom::now());
        }
        let resumed = std::mem::replace(&mut self.phase, Phase::Playing) == Phase::Paused;
        self.hint = Hint::None;
        self.pilot.land();
        if resumed && !self.is_replay() {
            // A save can hold a soft drop whose key is long since up.
            self.controls(Input::LetGo).into_iter().for_each(|action| self.act(action));
        }
        self.refresh();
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
            // A clock that only counts down gives no cause to paint.
            let stale = self.stale_picture;
            self.react();
            self.stale_picture = stale || self.concluded();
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

    /// Plays, says and buzzes what the view has asked for.
    fn perform(&mut self, profile: &Profile) {
        let Cues { sounds, speech, vibrate_ms, .. } = std::mem::take(&mut self.cues);
        let (settings, hurried) = (&profile.settings, self.animation_speed() > 2.0);
        if !sounds.is_empty() && !hurried && settings.is_audible() {
            // Instant key repeat asks for one sound many times over.
            for (index, &(sound, semitones)) in sounds.iter().enumerate() {
                if sounds[..index].iter().all(|earlier| !std::ptr::eq(earlier.0, sound)) {
                    sound::play(sound, semitones, settings.get("volume") as f32 / 100.0);
                }
            }
        }
        if !speech.is_empty() && !self.is_piloted() {
            // Emptied first, so that the same words are spoken again.
            el("spoken").empty().text(&speech);
        }
        let by_hand = profile.touching && !self.is_piloted();
        if vibrate_ms > 0 && by_hand && settings.is_on("vibration") && dom::supports("vibrate") {
            dom::window().navigator().vibrate_with_duration(vibrate_ms);
        }
    }
}
