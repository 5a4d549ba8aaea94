//! Figures that only a game's log holds, such as its splits and its presses. A snapshot has none of
//! them, so they are found by playing the log a second time, as it grows.

use super::{
    clock::TICKS_PER_SECOND,
    run::{Moment, Run},
};
use crate::engine::game::rules::{Action, Rules, Typed};

/// What a player's hands have done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyStats {
    pub moves: u32,
    pub presses: u32,
    /// The presses that could have been spared.
    pub faults: u32,
}

pub trait Gauge<Game: ?Sized> {
    /// Takes in the action, or else the tick, that has just happened. Reports on a move that it ends.
    fn note(&mut self, game: &Game, action: Option<Action>) -> Option<KeyStats>;
}

pub type AnyGauge = dyn Gauge<dyn Rules>;

impl<Game: Rules> Gauge<dyn Rules> for Typed<Box<dyn Gauge<Game>>, Game> {
    fn note(&mut self, game: &dyn Rules, action: Option<Action>) -> Option<KeyStats> {
        self.0.note(game.downcast()?, action)
    }
}

/// How a game stood at the end of a move.
#[derive(Clone, Copy)]
struct Reading {
    moment: Moment,
    progress: i64,
    total: KeyStats,
}

pub struct Logbook {
    game: Box<dyn Rules>,
    gauge: Box<AnyGauge>,
    start: Moment,
    now: Moment,
    readings: Vec<Reading>,
}

impl Logbook {
    /// Of a run as far as it has come. `new_gauge` is given the game as its log begins.
    pub fn new(run: &Run, new_gauge: &dyn Fn(&dyn Rules) -> Option<Box<AnyGauge>>) -> Option<Self> {
        let (mut game, origin) = (run.setup.start().ok()?, run.origin());
        origin.is_none_or(|origin| game.restore(&origin.snapshot)).then_some(())?;
        let (start, gauge) = (start_of(run), new_gauge(&*game)?);
        let mut book = Self { game, gauge, start, now: start, readings: Vec::new() };
        book.follow(run);
        Some(book)
    }

    /// Whether the run's log begins where this one's does.
    pub fn starts_with(&self, run: &Run) -> bool {
        self.start == start_of(run)
    }

    pub fn read_to(&self) -> Moment {
        self.now
    }

    /// Catches up with a run. What it has read of the log must not have changed.
    pub fn follow(&mut self, run: &Run) {
        while self.now.step() < run.now().step() && !self.game.ended() {
            let next = run.log().get(self.now.entries as usize);
            let action = next.filter(|entry| entry.tick <= self.now.ticks).map(|it| it.action);
            if let Some(action) = action {
                self.game.act(action);
                self.now.entries += 1;
            } else {
                self.game.tick();
                self.now.ticks += 1;
            }
            if let Some(KeyStats { moves, presses, faults }) = self.gauge.note(&*self.game, action)
            {
                let mut total = self.key_stats(self.now);
                total.moves += moves;
                total.presses += presses;
                total.faults += faults;
                self.readings.push(Reading {
                    moment: self.now,
                    progress: self.game.progress(),
                    total,
                });
            }
        }
    }

    /// In all the moves that had ended by a moment.
    pub fn key_stats(&self, by: Moment) -> KeyStats {
        self.until(by).last().map(|reading| reading.total).unwrap_or_default()
    }

    /// The tick at which the game's progress reached a mark, if it had by a moment.
    pub fn split(&self, mark: u32, by: Moment) -> Option<u32> {
        Some(self.until(by).iter().find(|it| it.progress >= mark.into())?.moment.ticks)
    }

    fn until(&self, moment: Moment) -> &[Reading] {
        &self.readings[..self.readings.partition_point(|it| it.moment.step() <= moment.step())]
    }
}

fn start_of(run: &Run) -> Moment {
    run.origin().map(|origin| origin.moment).unwrap_or_default()
}

/// With two decimals; 0 if there is nothing to divide by.
pub fn ratio_text(part: u64, whole: u64) -> String {
    let hundredths = (part * 100).checked_div(whole).unwrap_or(0);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// The first ten seconds count as ten, or one early move would give a wild figure.
pub fn per_minute(amount: u32, ticks: u32) -> u32 {
    let ticks = ticks.max(10 * TICKS_PER_SECOND);
    ((u64::from(amount) * 60 * u64::from(TICKS_PER_SECOND) + u64::from(ticks / 2))
        / u64::from(ticks)) as u32
}
