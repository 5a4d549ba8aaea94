//! Weighs a swap by imagined refills, and by the swaps it sets up among gems already in view.

use crate::{
    engine::{
        coaching::coach::{Effort, best_first, hash},
        game::{rng::Rng, rules::Action},
        log::step::Step,
    },
    games::gems::board::{Board, Gem},
};

/// Budgets, in cells of the boards played out: for all the imagined refills together, and for
/// each further swap of the look ahead.
const SAMPLED_CELLS: usize = 28_000;
const PLANNED_CELLS: usize = 28_000;
/// Each further swap counts this much of the one before, as refills may spoil or outdo it.
const DISCOUNT: f32 = 0.9;

/// A game as the search sees it.
pub trait Model {
    type Position: Copy;

    fn now(&self) -> Self::Position;

    fn board(position: &Self::Position) -> &Board;

    fn swaps(position: &Self::Position) -> impl Iterator<Item = Action>;

    /// How many swaps to plan after the first.
    fn swaps_ahead(&self) -> u32;

    fn refill(&self, rng: &mut Rng) -> Gem;

    /// What a position still promises.
    fn worth(&self, position: &Self::Position) -> f32;

    /// Makes a swap and lets the board settle. Returns what that earned on the way.
    fn play_out(
        &self,
        position: &mut Self::Position,
        swap: Action,
        refill: &mut dyn FnMut() -> Gem,
    ) -> f32;
}

/// A run of swaps, and the gems that are sure to be there after it.
#[derive(Clone, Copy)]
struct Plan<Position> {
    first: Action,
    worth: f32,
    position: Position,
}

pub fn choose<M: Model>(game: &M, effort: Effort) -> Option<Action> {
    Some(best(game, openings(game, effort), effort)?.first)
}

/// The best swap, and how much less the one that was played is worth.
pub fn compare<M: Model>(game: &M, played: Action, effort: Effort) -> Option<(Action, f32)> {
    let openings = openings(game, effort);
    let better = best(game, openings.clone(), effort)?.first;
    // Each swap gets a whole beam to itself, so that the two are looked into equally.
    let worth = |swap| {
        let opening = openings.iter().find(|plan| plan.first == swap)?;
        Some(best(game, vec![*opening], effort)?.worth)
    };
    Some((better, if played == better { 0.0 } else { worth(better)? - worth(played)? }))
}

/// Every legal swap, the more promising first.
pub fn ranked<M: Model>(game: &M) -> Vec<Vec<Step>> {
    let openings = openings(game, Effort::FULL);
    best_first(&openings, |plan| plan.worth.into())
        .map(|plan| vec![Step::press(plan.first, 0)])
        .collect()
}

/// Every legal swap, as a plan of one.
fn openings<M: Model>(game: &M, effort: Effort) -> Vec<Plan<M::Position>> {
    let now = game.now();
    let swaps: Vec<Action> = M::swaps(&now).collect();
    let cells = M::board(&now).grid.area() * swaps.len().max(1);
    let samples = effort.of(SAMPLED_CELLS).div_ceil(cells);
    let open = |first| {
        let sample = |number: usize| {
            // Every swap meets the same refills, so luck favours none of them.
            let (mut rng, mut after) = (Rng::new(number as u64), now);
            game.play_out(&mut after, first, &mut || game.refill(&mut rng)) + game.worth(&after)
        };
        let mut position = now;
        game.play_out(&mut position, first, &mut || Gem::BLANK);
        Plan { first, position, worth: (1..=samples).map(sample).sum::<f32>() / samples as f32 }
    };
    swaps.into_iter().map(open).collect()
}

/// The best plan that starts with one of `plans`, by beam search.
fn best<M: Model>(
    game: &M,
    mut plans: Vec<Plan<M::Position>>,
    effort: Effort,
) -> Option<Plan<M::Position>> {
    let area = M::board(&game.now()).grid.area();
    let (width, mut weight) = (effort.of(PLANNED_CELLS) / area, 1.0);
    for _ in 0..game.swaps_ahead() {
        weight *= DISCOUNT;
        let (mut longer, mut seen) = (Vec::new(), Vec::new());
        for plan in best_first(&plans, |plan| plan.worth.into()) {
            // The same swaps in another order often leave the same board.
            let print = hash(M::board(&plan.position).gems[..area].iter().map(|gem| gem.number()));
            if seen.contains(&print) {
                continue;
            }
            seen.push(print);
            longer.push(*plan);
            let before = game.worth(&plan.position);
            for swap in M::swaps(&plan.position) {
                let mut next = *plan;
                let earned = game.play_out(&mut next.position, swap, &mut || Gem::BLANK);
                next.worth += weight * (earned + game.worth(&next.position) - before);
                longer.push(next);
            }
            if longer.len() >= width {
                break;
            }
        }
        plans = longer;
    }
    plans.into_iter().max_by(|a, b| a.worth.total_cmp(&b.worth))
}
