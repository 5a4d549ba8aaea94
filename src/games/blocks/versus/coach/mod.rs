//! Coaching in a match: the usual coach, shown the player's own well.

pub mod rival;

use super::rules::Versus;
use crate::{
    engine::{
        coaching::{
            advice::{Advice, Review},
            coach::{Appraisal, Coach, Effort, ReviewStyle, Verdict},
        },
        game::{rules::Rules, seat::Side},
        log::step::Step,
    },
    games::blocks::coach::{BlocksCoach, finesse_note},
};

#[derive(Default)]
pub struct VersusCoach;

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

impl Coach<Versus> for VersusCoach {
    fn advise(&mut self, game: &Versus, effort: Effort) -> Option<Advice> {
        if let Some(advice) = Advice::for_break(&game.rounds) {
            return Some(advice);
        }
        let advice = BlocksCoach.advise(&game.wells[Side::First], effort)?;
        Some(Advice { steps: within_round(game, Side::First.steps(&advice.steps)), ..advice })
    }

    fn judge(&mut self, game: &Versus, played: &[Step], effort: Effort) -> Option<Verdict> {
        let well = Some(&game.wells[Side::First]).filter(|_| game.rounds.is_playing())?;
        let verdict = BlocksCoach.judge(well, &Side::First.own_steps(played), effort)?;
        Some(Verdict { better_steps: Side::First.steps(&verdict.better_steps), ..verdict })
    }

    fn moves(&mut self, game: &Versus) -> Vec<Vec<Step>> {
        let moves = BlocksCoach.moves(&game.wells[Side::First]);
        moves.iter().map(|steps| within_round(game, Side::First.steps(steps))).collect()
    }

    fn appraise(&mut self, game: &Versus, steps: &[Step]) -> Option<Appraisal> {
        let well = Some(&game.wells[Side::First]).filter(|_| game.rounds.is_playing())?;
        BlocksCoach.appraise(well, &Side::First.own_steps(steps))
    }

    fn contend(&mut self, game: &Versus, side: Side, rung: u8) -> Option<Advice> {
        let advice = rival::contend(&game.wells[side], rung)?;
        Some(Advice { steps: side.steps(&advice.steps), ..advice })
    }

    fn standing(&mut self, game: &Versus) -> Option<u32> {
        BlocksCoach.standing(&game.wells[Side::First])
    }

    fn review_style(&self) -> ReviewStyle {
        BlocksCoach.review_style()
    }

    fn conclude(&self, review: &mut Review, end: &Versus, wasted_presses: u32) {
        review.notes.extend(finesse_note(wasted_presses, end.turns()));
    }
}
