//! Turns elapsed time into whole ticks, whatever the screen's refresh rate.

pub const TICKS_PER_SECOND: u32 = 60;
pub const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;
/// A longer silence means that the device slept or froze. Catching up would be unplayable.
const LONGEST_GAP_MS: f64 = 1000.0;

pub struct Clock {
    /// The time up to which ticks have been handed out.
    counted_ms: f64,
}

impl Clock {
    pub fn starting(now_ms: f64) -> Self {
        Self { counted_ms: now_ms }
    }

    /// The ticks that have come due, or `None` after a gap that should pause the game.
    pub fn due(&mut self, now_ms: f64) -> Option<u32> {
        if now_ms - self.counted_ms > LONGEST_GAP_MS {
            return None;
        }
        // The sliver keeps rounding from losing a tick that is exactly due.
        let ticks = ((now_ms - self.counted_ms) / TICK_MS + 1e-6) as u32;
        self.counted_ms += f64::from(ticks) * TICK_MS;
        Some(ticks)
    }

    /// How far into the next tick `now_ms` is, just after [`Clock::due`].
    pub fn fraction(&self, now_ms: f64) -> f32 {
        // A frame can be stamped earlier than the input that started the clock.
        ((now_ms - self.counted_ms) / TICK_MS).max(0.0) as f32
    }
}

/// `m:ss`, or `h:mm:ss` from an hour up.
pub fn minutes_text(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The time that is left, which reads 0:00 only once it is up.
pub fn countdown_text(ticks: u32) -> String {
    minutes_text(ticks.div_ceil(TICKS_PER_SECOND).into())
}

/// `m:ss.hh`, for times that are records.
pub fn stopwatch_text(ticks: u64) -> String {
    let rate = u64::from(TICKS_PER_SECOND);
    format!("{}.{:02}", minutes_text(ticks / rate), ticks % rate * 100 / rate)
}
