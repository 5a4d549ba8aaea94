//! The rules of a level. Actions are those of Gems.

use super::{
    level::Plan,
    position::{MAX_WAVES, Position},
};
use crate::{
    engine::{
        encoding::{
            envelope::Fault,
            tape::{MAX_SCORE, Tape},
        },
        game::{
            ending::{Ending, Headline},
            feat::Witness,
            rng::Rng,
            rules::{Action, LevelRules, Rules},
            seat::Side,
            setup::{FIRST_RULES, Setup},
        },
        phrase::Phrase,
    },
    games::gems::{
        board::{Power, each},
        cascade::{Cause, POINTS_PER_GEM, Wave},
        event::{self, Change, Event},
    },
};

const POINTS_PER_SPARE_SWAP: u64 = 200;
/// Three bring down the strongest crate.
const MAX_TREMORS: usize = 3;

#[derive(Clone)]
pub struct Journey {
    pub now: Position,
    pub level: Plan,
    /// Only its looks depend on this.
    pub(super) chapter: u8,
    pub events: Vec<Event>,
    turns: u32,
    score: u64,
    rng: Rng,
}

impl Journey {
    pub fn new(setup: &Setup) -> Result<Journey, Phrase> {
        let level = Plan::read(&setup.level()?).or(Err(Fault::Newer))?;
        let (mut now, mut rng) = (level.start, Rng::new(setup.seed));
        now.counts_lent = setup.rules_version > FIRST_RULES;
        if !now.field.deal(&mut rng) {
            return Err(Fault::Newer.into());
        }
        let chapter = setup.chapter().unwrap_or(1);
        Ok(Journey { now, level, chapter, events: Vec::new(), turns: 0, score: 0, rng })
    }

    /// The same position, with other gems to come.
    pub(super) fn with_luck(&self, seed: u64) -> Self {
        Self { rng: Rng::new(seed), ..self.clone() }
    }

    /// What a win with this many swaps to spare earns.
    pub fn stars_for(&self, spare: u16) -> u8 {
        1 + self.level.stars.iter().filter(|&&needed| spare >= needed).count() as u8
    }

    fn report(&mut self, change: Change) {
        self.events.push(Event { change, after: self.now.picture() });
    }

    /// Returns whether any moss was cleared.
    fn cascade(&mut self, mut wave: Wave) -> bool {
        let (kinds, mut cuts_moss) = (self.now.field.kinds, false);
        for step in 1..=MAX_WAVES {
            let Some(strike) = self.now.strike(wave) else { break };
            let mut falls = Vec::new();
            self.now.fill(&mut || kinds.draw(&mut self.rng), &mut |fall| falls.push(fall));
            let count = (strike.wave.cleared | strike.struck).count_ones();
            let points = POINTS_PER_GEM * u64::from(count * step);
            self.score += points;
            cuts_moss |= strike.cuts_moss;
            self.report(Change::Cleared {
                wave: strike.wave,
                struck: strike.struck,
                step,
                points,
                falls,
            });
            // Once the level is won no more specials are made, which keeps the finale short.
            wave = Wave::find(&self.now.field.board, Cause::Falling, !self.now.is_won());
        }
        cuts_moss
    }

    fn spread_moss(&mut self) {
        if let Some(cell) = self.now.field.spread_moss(&mut self.rng) {
            self.now.recount();
            self.report(Change::Spread(cell));
        }
    }

    /// Where obstacles leave no room for any swap, a tremor hits them all. Only a shape with no
    /// room even then ends the level.
    fn ensure_swap(&mut self) {
        for tremors in 0..=MAX_TREMORS {
            if self.now.is_over() || self.now.field.is_playable() {
                return;
            }
            if self.now.field.reshuffle(&mut self.rng) {
                return self.report(Change::Reshuffled);
            }
            if tremors < MAX_TREMORS {
                let mut tremor = Wave::default();
                tremor.cleared = self.now.field.select(|thing| thing.hits() > 0);
                self.cascade(tremor);
            }
        }
        self.now.swaps = 0;
    }

    /// Each swap to spare makes a special, and then they all go off.
    fn finale(&mut self) {
        let (field, mut charged) = (&mut self.now.field, 0);
        for power in [Power::Bomb, Power::Cross].into_iter().cycle().take(self.now.swaps.into()) {
            let plain = field.plain_gems();
            if let Some(cell) = each(plain).nth(self.rng.below(plain.count_ones() as usize)) {
                field.board.gems[cell].power = power;
                charged |= 1 << cell;
            }
        }
        self.score += POINTS_PER_SPARE_SWAP * u64::from(self.now.swaps);
        self.report(Change::Charged(charged));
        self.cascade(Wave::find(&self.now.field.board, Cause::Finale, false));
    }
}

impl LevelRules for Journey {
    fn tip(&self) -> Option<Phrase> {
        self.level.tip.as_ref().map(|tip| Phrase::new(&["journey.tip.", tip].concat()))
    }

    fn aim(&self) -> Phrase {
        let keys: Vec<String> = self.now.goals().map(|goal| goal.target.key("aim")).collect();
        self.tip().unwrap_or_else(|| Phrase::new("journey.aim").with_word(&keys.join(" ")))
    }
}

impl Rules for Journey {
    fn act(&mut self, action: Action) -> bool {
        let Some((a, b)) = self.now.swap(action) else { return false };
        self.events.clear();
        self.turns += 1;
        self.report(Change::Swapped(a, b));
        let cuts_moss = self.cascade(self.now.next_wave(Cause::Swap(a, b)));
        if !cuts_moss && !self.now.is_over() {
            self.spread_moss();
        }
        self.ensure_swap();
        if self.won() {
            self.finale();
        }
        true
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn won(&self) -> bool {
        self.now.is_won()
    }

    fn ended(&self) -> bool {
        self.now.is_over()
    }

    fn ending(&self) -> Ending {
        if !self.won() {
            let done = self.now.done().min(999) / 10;
            return Ending::new(Headline::OutOfSwaps).short_by("journey.near", done.into());
        }
        let (ending, spare) = (Ending::new(Headline::Won), self.now.swaps);
        match self.level.stars.iter().find(|&&needed| spare < needed) {
            Some(&needed) => ending.short_by("journey.near-star", (needed - spare).into()),
            None => ending,
        }
    }

    fn stars(&self) -> Option<u8> {
        Some(if self.won() { self.stars_for(self.now.swaps) } else { 0 })
    }

    fn turns(&self) -> u32 {
        self.turns
    }

    fn as_level(&self) -> Option<&dyn LevelRules> {
        Some(self)
    }

    fn progress(&self) -> i64 {
        self.now.done().into()
    }

    fn position(&self) -> String {
        self.now.field.position()
    }

    fn sync(&mut self, tape: &mut Tape) {
        self.now.field.sync(tape);
        for goal in self.now.goals.iter_mut().flatten() {
            tape.number(&mut goal.left, u16::MAX.into());
        }
        self.now.recount();
        tape.number(&mut self.now.swaps, self.level.start.swaps.into());
        tape.count(&mut self.turns);
        tape.number(&mut self.score, MAX_SCORE);
        self.rng.sync(tape);
        tape.require(!tape.is_reading() || self.ended() || self.now.field.is_playable());
    }

    fn witness(&self, show: &mut Witness) {
        event::witness(&self.events, show);
    }

    fn conceal(&mut self, _: Side) {
        self.rng = Rng::new(0);
    }
}
