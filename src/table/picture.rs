//! How a table's game is shown: drawn, read aloud, and as figures.

use super::{
    computer::Computer,
    state::{Driver, Hint, Phase, Table},
};
use crate::{
    engine::{
        game::{
            mode::Kind,
            rules::{LevelRules, Rules},
        },
        log::gauge::per_minute,
        matches::opponent::Opponent,
    },
    stage::{
        seating::Seating,
        view::{AnyView, Facts, Scene},
    },
};

impl Table {
    pub fn is_veiled(&self) -> bool {
        self.phase() == Phase::Paused && self.is_by_hand() && self.game.veils(self.setup())
    }

    pub fn facts(&self) -> Facts {
        let game = self.session.run.game();
        let mut facts = self.view.facts(game);
        if let Some((id, amount)) = facts.rate {
            facts.number(id, per_minute(amount, self.session.run.now().ticks));
        }
        if let Some(left) = game.as_level().and_then(LevelRules::turns_left) {
            facts.number("turns-left", left);
            (facts.headline, facts.track) = (&["turns-left"], None);
        }
        facts
    }

    /// Not against a clock, where it would save time, nor where one move is the right one.
    pub fn may_nudge(&self) -> bool {
        let mode = self.setup().mode;
        let is_thinking = matches!(self.driver, Driver::Player) && self.hint.is_none();
        is_thinking && !self.is_concluded() && !mode.clocked && mode.kind != Kind::Lesson
    }

    /// Stirs some legal move. That is not help, as the move may be the worst.
    pub fn nudge(&mut self) {
        self.view.nudge(self.session.run.game());
    }

    /// Where it stands, if its game has a notation.
    pub fn notation(&self) -> Option<String> {
        self.view.notation(self.session.run.game())
    }

    /// For screen readers.
    pub fn describe(&self) -> Vec<String> {
        self.view.describe(self.session.run.game())
    }

    /// How many times faster than life the picture moves.
    pub fn speed(&self) -> u8 {
        if self.moves_by_itself() { self.pace.speed() } else { 1 }
    }

    /// Whether time alone moves the picture.
    pub fn glides(&self) -> bool {
        (self.clock_runs() || self.moves_by_itself()) && self.needs_reflexes()
    }

    /// What there is to draw, in `scene` as this table has it at the latest frame.
    pub fn picture<'a>(
        &'a mut self,
        mut scene: Scene<'a>,
    ) -> (&'a mut AnyView, &'a dyn Rules, Scene<'a>) {
        scene.elapsed *= f32::from(self.speed());
        scene.between_ticks = self.glides().then(|| match &self.clock {
            Some(clock) => clock.fraction(self.frame_ms),
            None => self.pace.fraction(),
        });
        let is_comparing = self.comparison().is_some();
        scene.ticks = self.session.run.now().ticks;
        scene.misses_rival = self.misses_computer();
        scene.most_stars = Some(self.session.attempt.most_stars(self.setup()));
        let advice = self.hint.as_ref().and_then(Hint::advice).filter(|_| !self.is_told_lost());
        let pointing = self.computer.as_ref().filter(|_| self.is_computers_turn());
        scene.mark = advice.map(|advice| &advice.mark).or(pointing.and_then(Computer::pointing));
        if scene.seating == Seating::FaceToFace
            && (self.is_watching() || self.setup().opponent() != Some(Opponent::Friend))
        {
            scene.seating = Seating::Stacked;
        }
        if let Driver::Study(it) = &self.driver
            && it.turn == self.session.run.game().turns()
        {
            (scene.mark, scene.mistaken) = (it.mark.as_ref(), it.is_mistake);
        }
        let lines = self.comparison.as_ref().filter(|_| is_comparing);
        if let Some(line) = lines.and_then(|it| it.lines.as_ref()?.get(it.chosen)) {
            scene.mark = Some(&line.mark);
        }
        (&mut *self.view, self.session.run.game(), scene)
    }
}
