//! Sums up a game's verdicts. Each move is set against a random one in the same position, so a
//! move that does not matter counts for nothing.

use super::{advice::MISTAKE, coach::Verdict};
use crate::engine::{
    game::{
        lesson::LESSONS,
        rng::Rng,
        rules::{Action, Rules},
        setup::Setup,
    },
    log::step::Step,
    phrase::Phrase,
};
use std::cmp::Reverse;

/// How many fumbled placements a review names.
const FUMBLES: usize = 2;

/// What a loss weighs in the grade. The root keeps one disaster from drowning a whole game's play.
pub(super) fn cost(loss: u32) -> f32 {
    (loss as f32).sqrt()
}

/// Plays one turn in which every input is as likely as any other.
pub(super) fn random_turn(game: &mut dyn Rules, setup: &Setup, rng: &mut Rng) -> Vec<Step> {
    let (turn, mut steps) = (game.turns(), Vec::new());
    while !game.ended() && game.turns() == turn {
        let action = Some(rng.below(1 << setup.action_bits()) as Action);
        let action = action.filter(|&action| game.act(action));
        let ticks = 0..game.step_ticks();
        let wait = ticks.take_while(|_| (!game.ended()).then(|| game.tick()).is_some()).count();
        steps.extend((action.is_some() || wait > 0).then_some(Step { action, wait: wait as u32 }));
    }
    steps
}

pub(super) struct Turn {
    /// Where it starts in the log.
    pub step: u32,
    pub loss: u32,
    /// By the same quick look as `chance`. A closer one finds smaller losses, and would flatter it.
    cost: f32,
    /// The mean cost of a random move.
    pub chance: f32,
    lesson: Option<u8>,
}

impl Turn {
    pub fn correct(&mut self, loss: u32, lesson: Option<u8>) {
        (self.loss, self.lesson) = (loss, lesson);
        if loss == 0 {
            self.cost = 0.0;
        }
    }
}

#[derive(Default)]
pub(super) struct Ledger {
    pub turns: Vec<Turn>,
    pub wasted_presses: u32,
    /// Each with the presses that it wasted in all.
    fumbles: Vec<(Phrase, u32)>,
}

impl Ledger {
    pub fn enter(&mut self, step: u32, verdict: Verdict, chance: f32) {
        let Verdict { loss, flaw, fumble, wasted_presses, .. } = verdict;
        let lesson = flaw.map(|flaw| flaw.lesson);
        self.turns.push(Turn { step, loss, cost: cost(loss), chance, lesson });
        self.wasted_presses += wasted_presses;
        match self.fumbles.iter_mut().find(|known| Some(&known.0) == fumble.as_ref()) {
            Some(known) => known.1 += wasted_presses,
            None => self.fumbles.extend(fumble.map(|fumble| (fumble, wasted_presses))),
        }
    }

    /// From 0 for play no better than chance, to 1 for play that lost nothing.
    pub fn skill(&self) -> f32 {
        let lost: f32 = self.turns.iter().map(|turn| turn.cost).sum();
        let by_chance: f32 = self.turns.iter().map(|turn| turn.chance).sum();
        if lost == 0.0 { 1.0 } else { (1.0 - lost / by_chance).max(0.0) }
    }

    /// The lesson against the flaw that lost the most, if that adds up to a mistake.
    pub fn costliest_habit(&self) -> Option<u8> {
        let lost = |lesson: u8| -> u64 {
            let flawed = self.turns.iter().filter(|turn| turn.lesson == Some(lesson));
            flawed.map(|turn| u64::from(turn.loss)).sum()
        };
        (1..=LESSONS).rev().max_by_key(|&it| lost(it)).filter(|&it| lost(it) >= MISTAKE.into())
    }

    pub fn commonest_fumbles(&mut self) -> impl Iterator<Item = Phrase> {
        self.fumbles.sort_by_key(|fumble| Reverse(fumble.1));
        let named = self.fumbles.drain(..).take(FUMBLES);
        named.map(|(fumble, wasted)| fumble.with_number(wasted.into()))
    }
}
