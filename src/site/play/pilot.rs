//! Play that moves by itself: a replay, or the coach's autoplay. Also the coach's hints.
//!
//! In autoplay time passes only as the coach's steps say, so a slow answer never costs a life.

use super::{Hint, Phase, Play};
use crate::{
    engine::{
        advice::{Advice, Step},
        clock::TICK_MS,
        run::Moment,
    },
    site::{Profile, browser},
    stage::{dom, sound, words::say},
};

const SPEEDS: [u8; 5] = [1, 2, 4, 16, 64];
/// The most time that a frame spends on moves, whatever the speed.
const FRAME_BUDGET_MS: f64 = 5.0;
/// The most real time that waiting for the coach can be made up for.
const CATCH_UP_MS: f32 = 50.0;

#[derive(Default)]
pub struct Pilot {
    /// An index into `SPEEDS`.
    speed: usize,
    /// Game time that is due and not yet played. Negative while a move is being shown.
    credit_ms: f32,
    /// What is left of the coach's move, during autoplay.
    steps: Option<Vec<Step>>,
}

impl Pilot {
    pub fn is_autoplaying(&self) -> bool {
        self.steps.is_some()
    }

    pub fn land(&mut self) {
        (self.steps, self.credit_ms) = (None, 0.0);
    }

    pub fn speed(&self) -> u8 {
        SPEEDS[self.speed]
    }

    /// How far it is into the next tick.
    pub fn fraction(&self) -> f32 {
        (1.0 + self.credit_ms / TICK_MS as f32).min(1.0)
    }
}

impl Play {
    pub(super) fn is_piloted(&self) -> bool {
        let piloted = self.is_replay() || self.pilot.is_autoplaying();
        piloted && self.phase == Phase::Playing && !self.concluded()
    }

    pub(super) fn animation_speed(&self) -> f32 {
        if self.is_piloted() { self.pilot.speed().into() } else { 1.0 }
    }

    pub fn change_speed(&mut self) {
        self.pilot.speed = (self.pilot.speed + 1) % SPEEDS.len();
        self.refresh();
    }

    /// Plays the moves that `elapsed` milliseconds make due.
    pub(super) fn fly(&mut self, elapsed: f32) {
        let (speed, deadline) = (self.animation_speed(), dom::now() + FRAME_BUDGET_MS);
        self.pilot.credit_ms = (self.pilot.credit_ms + elapsed * speed).min(CATCH_UP_MS * speed);
        let clocked = self.session.run.setup.mode.clocked;
        while self.pilot.credit_ms >= 0.0 && self.is_piloted() && dom::now() < deadline {
            let before = self.session.run.now();
            let waits_for_picture = !clocked && speed < 16.0;
            if waits_for_picture && self.display.view.facts(self.session.run.game()).lagging {
                return self.pilot.credit_ms = -speed * CATCH_UP_MS;
            }
            if !if self.is_replay() { self.play_logged() } else { self.play_advised() } {
                return;
            }
            self.pilot.credit_ms -= match clocked {
                true => (self.session.run.now().ticks - before.ticks) as f32 * TICK_MS as f32,
                false => self.game.pace_ms,
            };
        }
    }

    fn play_logged(&mut self) -> bool {
        let played = self.session.run.forward();
        if played {
            self.react();
        } else {
            self.phase = Phase::Paused;
            self.refresh();
        }
        played
    }

    /// Takes the next action or tick of the coach's move, if any is left.
    fn play_advised(&mut self) -> bool {
        let Some(steps) = &mut self.pilot.steps else { return false };
        let Some(step) = steps.first_mut() else { return false };
        let action = step.action.take();
        step.wait = step.wait.saturating_sub(action.is_none().into());
        if step.wait == 0 {
            steps.remove(0);
        }
        match action {
            Some(action) => self.act(action),
            None => self.tick(),
        }
        // Nobody is there to say "keep going".
        let game = self.session.run.game();
        self.session.status.gone_on |= game.won() && !game.ended();
        true
    }

    /// Goes to a step of a replay.
    pub fn seek(&mut self, step: u32) {
        if self.is_replay() {
            let before = self.session.run.now();
            self.session.run.seek(step);
            if self.phase == Phase::Ready && self.revision > 0 && before != self.session.run.now() {
                self.phase = Phase::Paused;
            }
            self.jumped();
        }
    }

    /// Shows a replay's next input or turn.
    pub fn step_forward(&mut self) {
        let place = |play: &Play| (play.session.run.now().entries, play.session.run.game().turns());
        let start = place(self);
        if self.is_replay() {
            while place(self) == start && self.play_logged() {}
            self.phase = Phase::Paused;
        }
    }

    /// Goes back to just before a replay's last input.
    pub fn step_back(&mut self) {
        let entries = self.session.run.now().entries.saturating_sub(1);
        let entry = self.session.run.log().get(entries as usize);
        let step = Moment { entries, ticks: entry.map_or(0, |entry| entry.tick) }.step();
        if self.is_replay() {
            self.seek(if step < self.session.run.now().step() { step } else { 0 });
            self.phase = Phase::Paused;
        }
    }

    pub fn ask_hint(&mut self) {
        if !self.concluded() {
            if self.phase == Phase::Paused {
                self.take_control();
            }
            self.let_go();
            self.pilot.land();
            self.hint = Hint::Wanted;
            self.refresh();
        }
    }

    pub fn toggle_autoplay(&mut self) {
        let starting = !self.pilot.is_autoplaying() && !self.concluded();
        self.take_control();
        self.let_go();
        self.pilot.steps = starting.then(Vec::new);
    }

    pub fn wants_advice(&self) -> bool {
        let out_of_steps = self.pilot.steps.as_ref().is_some_and(Vec::is_empty);
        (out_of_steps || matches!(self.hint, Hint::Wanted)) && !self.concluded()
    }

    pub(in crate::site) fn take_advice(&mut self, profile: &mut Profile, advice: Advice) {
        let (store, today) = (&mut profile.store, browser::today());
        if let Some(steps) = &mut self.pilot.steps {
            self.session.unrank(store, today);
            *steps = advice.steps;
            self.fly(0.0);
        } else if matches!(self.hint, Hint::Wanted) {
            self.session.assist(store, today);
            self.cues.play(sound::IDEA);
            self.cues.say(&say(&advice.reason));
            self.hint = Hint::Shown(advice);
            self.save(profile);
        }
        self.refresh();
    }

    /// A clocked game is paused, as the player may not be ready for it to move.
    pub(in crate::site) fn do_without_coach(&mut self, profile: &mut Profile) {
        self.hint = Hint::None;
        self.pause(profile);
    }
}
