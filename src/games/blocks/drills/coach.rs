//! The coach of the drills, which is exact: a move does the task or it does not.

use super::{
    rules::{Drill, Outcome, has_room},
    task::WEIGHTLESS,
};
use crate::{
    engine::{
        coaching::{
            advice::{Advice, PER_MILLE},
            coach::{Appraisal, Coach, Effort, Verdict, per_mille},
        },
        game::rules::Rules,
        log::step::Step,
        phrase::Phrase,
    },
    games::blocks::{
        coach::{self, BlocksCoach, reach::Reach, stack::Stack, steering::Rehearsal},
        piece::Shape,
        well::Well,
    },
};

#[derive(Default)]
pub struct DrillCoach;

/// Whether some order that holding allows empties the well. The held piece counts as the second.
fn can_clear(well: &Well, pieces: &[Shape]) -> bool {
    let left = pieces.len().saturating_sub(1) as u8;
    well.height() == 0
        || (0..pieces.len().min(2)).any(|chosen| {
            let mut rest = pieces.to_vec();
            let reach = Reach::of_new(&Stack::of(well), rest.remove(chosen), WEIGHTLESS);
            reach.placements().any(|placement| {
                let mut after = *well;
                after.lock(placement.piece);
                has_room(&after, left) && can_clear(&after, &rest)
            })
        })
}

/// The drill once a turn has been played.
fn after(drill: &Drill, steps: &[Step]) -> Drill {
    let mut after = drill.clone();
    for action in steps.iter().filter_map(|step| step.action) {
        if after.turns() == drill.turns() {
            after.act(action);
        }
    }
    after
}

/// Whether a turn does the task, or leaves it still to be done.
fn is_right(drill: &Drill, steps: &[Step]) -> bool {
    let Drill { outcome, game, .. } = after(drill, steps);
    let pieces = [game.falling.piece.shape].into_iter().chain(game.held).chain(game.queue);
    outcome.map_or_else(|| can_clear(&game.well, &Vec::from_iter(pieces)), |it| it == Outcome::Done)
}

/// Every move, and whether it is right. The right ones come first.
fn choices(drill: &Drill) -> Vec<(Vec<Step>, bool)> {
    let is_allowed = |steps: &Vec<Step>| {
        drill.left > 1
            || Rehearsal::choice_of(&drill.game, steps).is_some_and(|choice| !choice.holds)
    };
    let moves = BlocksCoach.moves(&drill.game).into_iter().filter(is_allowed);
    let (right, wrong): (Vec<_>, Vec<_>) =
        moves.map(|steps| (is_right(drill, &steps), steps)).partition(|it| it.0);
    right.into_iter().chain(wrong).map(|(is_right, steps)| (steps, is_right)).collect()
}

/// The best move, and whether it is right.
fn best(drill: &Drill) -> Option<(Advice, bool)> {
    let (steps, is_right) = choices(drill).into_iter().next()?;
    let choice = Rehearsal::choice_of(&drill.game, &steps)?;
    let reason = match drill.short_way() {
        _ if !is_right => coach::naming(&drill.game, choice).with_word("drill.coach.spoilt"),
        None => coach::naming(&drill.game, choice).with_word("drill.coach.clears"),
        Some(keys) => coach::short_way("drill.coach.way", &drill.game, choice, &keys),
    };
    Some((Advice { steps, mark: coach::mark(choice), reason }, is_right))
}

impl Coach<Drill> for DrillCoach {
    fn advise(&mut self, drill: &Drill, _: Effort) -> Option<Advice> {
        Some(best(drill)?.0)
    }

    fn judge(&mut self, drill: &Drill, played: &[Step], _: Effort) -> Option<Verdict> {
        let (made, (advice, could)) = (Rehearsal::choice_of(&drill.game, played)?, best(drill)?);
        let loss = if could && !is_right(drill, played) { PER_MILLE } else { 0 };
        Some(Verdict::new(loss, coach::mark(made), advice))
    }

    fn moves(&mut self, drill: &Drill) -> Vec<Vec<Step>> {
        choices(drill).into_iter().map(|choice| choice.0).collect()
    }

    fn appraise(&mut self, drill: &Drill, steps: &[Step]) -> Option<Appraisal> {
        let figure = Phrase::new(match (drill.target(), is_right(drill, steps)) {
            (Some(_), true) => "drill.coach.hit",
            (None, true) => "drill.coach.open",
            (_, false) => "drill.coach.slip",
        });
        Some(Appraisal { figure, ..BlocksCoach.appraise(&drill.game, steps)? })
    }

    fn standing(&mut self, drill: &Drill) -> Option<u32> {
        Some(per_mille((drill.done + 1) as f32, (drill.done + drill.slips + 1) as f32))
    }
}
