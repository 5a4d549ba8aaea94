//! The coach of a duel, and its computer rivals.

mod foresight;
mod rivals;

use super::rules::Duel;
use crate::{
    engine::{
        coaching::{
            advice::{Advice, Mark, PER_MILLE},
            coach::{
                Appraisal, Coach, Effort, Flaw, ReviewStyle, Verdict, best_first, only_action,
                per_mille,
            },
        },
        game::{rules::Action, seat::Side},
        log::step::Step,
        phrase::Phrase,
    },
    games::gems::{
        board::Power,
        coach::{
            self, GemsCoach, REVIEW_STYLE,
            flaws::{self, Sure},
        },
    },
};
use foresight::Foresight;

/// The points, won or given away, that make a loss of 1000.
const WORST_LOSS: f32 = 450.0;
/// How far the lead usually moves in one turn, in points.
const SWING: f32 = 150.0;

#[derive(Default)]
pub struct DuelCoach;

fn foresight(effort: Effort) -> Foresight {
    // Doubling the samples does little once there are many, so they grow by the root.
    let samples = effort.of(16).isqrt();
    Foresight { samples, replies: 2 }
}

fn advice(game: &Duel, swap: Action) -> Option<Advice> {
    let (advice, sure) = (coach::advice(&game.gems, swap)?, sure(game, swap)?);
    let pointing = |key| flaws::pointing(key, &game.gems.board, swap);
    let reason = if sure.made != Power::Plain {
        pointing("duel.gems.special")?.with_word(flaws::name(sure.made))
    } else if sure.blasts || sure.in_all > sure.at_once {
        advice.reason
    } else {
        pointing("duel.gems.quiet")?.with_number(sure.at_once)
    };
    Some(Advice { steps: game.mover().steps(&advice.steps), reason, ..advice })
}

fn sure(game: &Duel, swap: Action) -> Option<Sure> {
    Sure::of(&game.gems.board, swap, true)
}

/// What a swap leaves on the board is the other seat's, so setting up is now the flaw.
fn flaw(game: &Duel, mine: &Sure, best: &Sure) -> Option<Flaw> {
    let is_answered = game.all_swaps_left() > 1 && mine.made == Power::Plain;
    let gift = || {
        let left = [mine, best].map(|sure| sure.follow_ups(true));
        let made = left.each_ref().map(|next| next.iter().map(|it| it.made).max());
        let [made, least_made] = made.map(Option::unwrap_or_default);
        let [gems, least_gems] =
            left.map(|next| next.iter().map(|it| it.in_all).max().unwrap_or(0));
        if made > least_made {
            let phrase = Phrase::new("duel.gems.gift").with_word(flaws::name(made));
            Some(Flaw::new(flaws::SET_UP, phrase, &[]))
        } else {
            let phrase = Phrase::new("duel.gems.opening");
            (gems > least_gems).then(|| Flaw::new(flaws::SET_UP, phrase, &[gems, least_gems]))
        }
    };
    Flaw::gravest([
        flaws::passed_over(mine, best),
        is_answered.then(gift).flatten(),
        flaws::fewer_gems(mine, best),
    ])
}

impl Coach<Duel> for DuelCoach {
    /// Between friends, for whoever is to move.
    fn advise(&mut self, game: &Duel, effort: Effort) -> Option<Advice> {
        advice(game, foresight(effort).choose(game, game.gems.board.legal_swaps().collect())?)
    }

    fn review_style(&self) -> ReviewStyle {
        REVIEW_STYLE
    }

    fn judge(&mut self, game: &Duel, played: &[Step], effort: Effort) -> Option<Verdict> {
        let (_, played) = Side::of(only_action(played)?);
        let better = self.advise(game, effort)?;
        let (best, worth) = (better.mark.action, |swap| foresight(effort).worth(game, swap));
        let lost = if played == best { 0.0 } else { worth(best) - worth(played) };
        let flaw = flaw(game, &sure(game, played)?, &sure(game, best)?);
        let loss = per_mille(lost, WORST_LOSS);
        Some(Verdict { flaw, ..Verdict::new(loss, Mark::of(played), better) })
    }

    fn moves(&mut self, game: &Duel) -> Vec<Vec<Step>> {
        let swaps: Vec<Action> = game.gems.board.legal_swaps().collect();
        let ranked = best_first(&swaps, |&swap| foresight(Effort::QUICK).worth(game, swap).into());
        ranked.map(|&swap| vec![Step::press(game.mover().action(swap), 0)]).collect()
    }

    fn appraise(&mut self, game: &Duel, steps: &[Step]) -> Option<Appraisal> {
        GemsCoach.appraise(&game.gems, &game.mover().own_steps(steps))
    }

    fn contend(&mut self, game: &Duel, side: Side, rung: u8) -> Option<Advice> {
        let (swap, thought) = (game.mover() == side).then(|| rivals::decide(game, rung))??;
        let steps = vec![Step::pause(thought), Step::press(side.action(swap), 0)];
        Some(Advice { steps, mark: Mark::of(swap), ..Advice::default() })
    }

    /// Roughly the first seat's chance of winning: its lead, against what can still change.
    fn standing(&mut self, game: &Duel) -> Option<u32> {
        let lead = game.points[Side::First] as f32 - game.points[Side::Second] as f32;
        let reach = (lead * lead + SWING * SWING * f32::from(game.all_swaps_left())).sqrt();
        Some(if reach == 0.0 { PER_MILLE / 2 } else { per_mille(reach + lead, 2.0 * reach) })
    }
}
