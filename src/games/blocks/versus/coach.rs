//! Coaching in a match: the usual coach, shown the player's own well.

use super::rules::Versus;
use crate::engine::{
    advice::{Advice, Review, Step},
    coach::{Coach, Effort, Verdict},
    contest::Side,
    rules::Rules,
};

/// Passes any other game straight to `solo`.
pub struct MatchCoach<Solo> {
    pub solo: Solo,
}

/// Without the steps that would come after the other well has filled up by itself.
fn within_round(game: &Versus, mut steps: Vec<Step>) -> Vec<Step> {
    let mut game = game.clone();
    steps.retain(|step| {
        let is_open = game.rounds.is_playing();
        step.action.iter().for_each(|&action| _ = game.act(action));
        (0..step.wait).all(|_| game.rounds.is_playing().then(|| game.tick()).is_some());
        is_open
    });
    steps
}

fn own_well(game: &dyn Rules) -> &dyn Rules {
    game.downcast::<Versus>().map_or(game, |game| &game.wells[Side::First])
}

impl<Solo: Coach> Coach for MatchCoach<Solo> {
    fn advise(&mut self, game: &dyn Rules, effort: Effort) -> Option<Advice> {
        let Some(game) = game.downcast::<Versus>() else { return self.solo.advise(game, effort) };
        if let Some(advice) = Advice::for_break(&game.rounds) {
            return Some(advice);
        }
        let advice = self.solo.advise(&game.wells[Side::First], effort)?;
        Some(Advice { steps: within_round(game, Side::First.steps(&advice.steps)), ..advice })
    }

    fn judge(&mut self, game: &dyn Rules, played: &[Step], effort: Effort) -> Option<Verdict> {
        let Some(game) = game.downcast::<Versus>() else {
            return self.solo.judge(game, played, effort);
        };
        let well = Some(&game.wells[Side::First]).filter(|_| game.rounds.is_playing())?;
        let verdict = self.solo.judge(well, &Side::First.own_steps(played), effort)?;
        Some(Verdict { better_steps: Side::First.steps(&verdict.better_steps), ..verdict })
    }

    fn contend(&mut self, game: &dyn Rules, side: Side, rung: u8) -> Option<Advice> {
        let advice = self.solo.contend(&game.downcast::<Versus>()?.wells[side], side, rung)?;
        Some(Advice { steps: side.steps(&advice.steps), ..advice })
    }

    fn standing(&mut self, game: &dyn Rules) -> Option<u32> {
        self.solo.standing(own_well(game))
    }

    fn aftermath(&self) -> usize {
        self.solo.aftermath()
    }

    fn conclude(&self, review: &mut Review, end: &dyn Rules, wasted_presses: u32) {
        self.solo.conclude(review, end, wasted_presses);
    }
}
