//! Plays the music of the world that was last on show, while the player wants it and can hear it.

use super::player::Player;
use crate::{
    games::GAMES,
    stage::{
        dom,
        synth::{Synth, ignore},
        tune::Tune,
        view::Game,
    },
};
use gloo_timers::callback::Interval;
use std::cell::RefCell;
use web_sys::AudioContextState;

/// Notes are handed to the browser this far ahead, so that a busy page misses no beat.
const AHEAD_SECONDS: f64 = 1.0;
const TOP_UP_MS: u32 = 250;

/// It has a synthesiser of its own, so that stopping it cuts off no sound of the game's.
struct Band {
    world: &'static str,
    synth: Synth,
    tune: Tune,
    volume: f32,
    /// When the present round began, in the synthesiser's seconds, and its next note.
    began: f64,
    next: usize,
    /// While the page is in view.
    timer: Option<Interval>,
}

thread_local! {
    static BAND: RefCell<Option<Band>> = const { RefCell::new(None) };
}

/// Call after every message: browsers let sound start only on a gesture.
pub fn follow(game: Option<&Game>, player: &mut Player) {
    BAND.with_borrow_mut(|band| {
        let Some(volume) = player.settings.music_volume() else { return *band = None };
        let world = game.map(|game| game.spec.id).or(band.as_ref().map(|band| band.world));
        let world = world.unwrap_or(GAMES[0].spec.id);
        if band.as_ref().is_none_or(|band| band.world != world) {
            *band = player.downloads.tune(world).and_then(|text| Band::new(world, &text));
        }
        if let Some(band) = band {
            band.volume = volume;
            band.play_while(!dom::document().hidden());
        }
    });
}

impl Band {
    fn new(world: &'static str, text: &str) -> Option<Self> {
        let (tune, synth) = (Tune::read(text)?, Synth::new().ok()?);
        let began = synth.context.current_time() + 0.1;
        Some(Self { world, synth, tune, volume: 0.0, began, next: 0, timer: None })
    }

    fn play_while(&mut self, is_heard: bool) {
        let context = &self.synth.context;
        match (is_heard, context.state() == AudioContextState::Running) {
            (true, false) => ignore(context.resume()),
            (false, _) if self.timer.is_some() => ignore(context.suspend()),
            _ => {}
        }
        let top_up = || BAND.with_borrow_mut(|band| band.iter_mut().for_each(Band::top_up));
        self.timer =
            is_heard.then(|| self.timer.take().unwrap_or_else(|| dom::every(TOP_UP_MS, top_up)));
    }

    fn top_up(&mut self) {
        let (now, seconds) = (self.synth.context.current_time(), |ms| f64::from(ms) / 1000.0);
        loop {
            let (start_ms, tone) = &self.tune.notes[self.next];
            let start = self.began + seconds(*start_ms);
            if start > now + AHEAD_SECONDS {
                return;
            }
            // After a stall, the notes that were missed would all sound at once.
            if start >= now {
                let _ = self.synth.start(tone, start, 0, self.volume);
            }
            self.next = (self.next + 1) % self.tune.notes.len();
            if self.next == 0 {
                self.began += seconds(self.tune.length_ms);
            }
        }
    }
}

impl Drop for Band {
    fn drop(&mut self) {
        ignore(self.synth.context.close());
    }
}
