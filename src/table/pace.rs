//! The pace of play that moves by itself: a replay, or the coach's autoplay.

use crate::engine::{
    game::rules::Action,
    log::{clock::TICK_MS, step::Step},
};

const SPEEDS: [u8; 5] = [1, 2, 4, 16, 64];
/// The most real time that is made up for, after a slow frame or a wait for the coach.
const CATCH_UP_MS: f32 = 50.0;
/// A move that is played out is first seen marked for this long, and then takes no longer than that.
const MARKED_MS: f32 = 600.0;
const PLAY_OUT_TICKS: u32 = 300;

#[derive(Default)]
pub(super) struct Pace {
    /// An index into `SPEEDS`.
    speed: usize,
    /// Game time that is due and not yet played. Negative while a move is being shown.
    credit_ms: f32,
}

/// The smallest part of a move.
pub(super) enum Beat {
    Act(Action),
    Tick,
}

impl Pace {
    pub fn speed(&self) -> u8 {
        SPEEDS[self.speed]
    }

    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    pub fn stop(&mut self) {
        self.credit_ms = 0.0;
    }

    /// Gets ready to show a move that took this many ticks.
    pub fn play_out(&mut self, ticks: u32) {
        let is_slow = |&speed: &u8| ticks / u32::from(speed) > PLAY_OUT_TICKS;
        self.speed = SPEEDS.partition_point(is_slow).min(SPEEDS.len() - 1);
        self.credit_ms = -MARKED_MS * f32::from(self.speed());
    }

    pub fn earn(&mut self, elapsed_ms: f32) {
        let speed = f32::from(self.speed());
        self.credit_ms = (self.credit_ms + elapsed_ms * speed).min(CATCH_UP_MS * speed);
    }

    pub fn spend(&mut self, game_ms: f32) {
        self.credit_ms -= game_ms;
    }

    /// Holds the next move back for a few frames.
    pub fn wait(&mut self) {
        self.credit_ms = -CATCH_UP_MS * f32::from(self.speed());
    }

    pub fn is_due(&self) -> bool {
        self.credit_ms >= 0.0
    }

    /// How far it is into the next tick.
    pub fn fraction(&self) -> f32 {
        (1.0 + self.credit_ms / TICK_MS as f32).min(1.0)
    }
}

impl Beat {
    /// Takes the next one off a move.
    pub fn take(steps: &mut Vec<Step>) -> Option<Beat> {
        let step = steps.first_mut()?;
        let action = step.action.take();
        step.wait = step.wait.saturating_sub(action.is_none().into());
        if step.wait == 0 {
            steps.remove(0);
        }
        Some(action.map_or(Beat::Tick, Beat::Act))
    }
}
