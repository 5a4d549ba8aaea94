//! The recording that a race is run against.

use super::{Display, written::Written};
use crate::{
    engine::run::Run,
    site::data::{
        records::{beats, value_text},
        session::Session,
    },
    stage::{
        dom::el,
        view::{Game, Scene},
        words::{count, fill, word},
    },
};

pub struct Ghost {
    run: Run,
    /// The score or time that it finishes with.
    value: u64,
    display: Option<Display>,
    /// The position that is drawn.
    drawn: String,
    written: Written,
}

impl Ghost {
    /// `recording` stands at its end.
    pub fn new(recording: Session) -> Self {
        let value = recording.outcome().value;
        Self {
            run: recording.run,
            value,
            display: None,
            drawn: String::new(),
            written: Written::default(),
        }
    }

    pub fn invalidate(&mut self) {
        (self.display, self.drawn, self.written) = Default::default();
    }

    /// Keeps level with the player: by the clock if there is one, or else move for move.
    pub fn follow(&mut self, game: &Game, player: &Run, scene: &Scene) {
        let ticks = player.now().ticks;
        self.run.seek(match player.setup.mode.clocked {
            true => ticks + self.run.log().partition_point(|entry| entry.tick < ticks) as u32,
            false => player.game().turns(),
        });
        let position = self.run.game().position();
        if position != self.drawn {
            let [_, _, width, height] = el("ghost-room").area();
            let display =
                self.display.get_or_insert_with(|| Display::new(game, el("ghost-canvas")));
            display.draw_still(self.run.game(), (width, height), scene);
            self.drawn = position;
        }
        let lead = player.game().progress() - self.run.game().progress();
        let key = ["race.behind", "race.level", "race.ahead"][(lead.signum() + 1) as usize];
        self.written.text("lead", &count(key, lead.unsigned_abs()));
        self.written.set("lead", "data-lead", key);
    }

    pub fn verdict(&self, player: &Session) -> String {
        let (setup, value) = (&self.run.setup, player.outcome().value);
        let key = match (beats(setup, value, self.value), beats(setup, self.value, value)) {
            (true, _) => "race.won",
            (_, true) => "race.lost",
            _ => return word("race.tied").into(),
        };
        fill(key, &[&value_text(setup, self.value)])
    }
}
