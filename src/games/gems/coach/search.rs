//! Weighs a swap by imagined refills, and by the swaps it sets up among gems already in view.

use crate::{
    engine::{
        coach::{Effort, best_first, hash},
        rng::Rng,
        rules::Action,
    },
    games::gems::{
        board::{Board, Gem, KINDS, Power},
        cascade::{Cause, Wave},
        rules::{Gems, Limit, POINTS_PER_GEM},
    },
};

/// Budgets, in cells of the boards played out: for all the imagined refills together, and for
/// each further swap of the look ahead.
const SAMPLED_CELLS: usize = 28_000;
const PLANNED_CELLS: usize = 28_000;
const SWAPS_AHEAD: u32 = 5;
/// What a plain gem, a bomb, a cross and a prism left on the board are worth, in points.
const KEPT_WORTH: [f32; 4] = [0.0, 50.0, 90.0, 180.0];
/// Each further swap counts this much of the one before, as refills may spoil or outdo it.
const DISCOUNT: f32 = 0.9;
/// Stands for a refill that is not known yet. It never makes a line.
pub const UNKNOWN: Gem = Gem { kind: KINDS, power: Power::Plain };

/// A run of swaps, and the gems that are sure to be there after it.
#[derive(Clone, Copy)]
pub struct Plan {
    pub first: Action,
    /// In points.
    pub worth: f32,
    board: Board,
}

pub fn kept_worth(board: &Board) -> f32 {
    let specials = board.gems[..board.grid.area()].iter().filter(|gem| gem.is_special());
    specials.map(|gem| KEPT_WORTH[gem.power as usize]).sum()
}

/// Makes a swap and lets the board settle. Returns the points, plus the worth of the specials left.
fn play_out(game: &Gems, board: &mut Board, swap: Action, refill: &mut dyn FnMut() -> Gem) -> f32 {
    let Some((a, b)) = board.swapped_cells(swap) else { return 0.0 };
    board.gems.swap(a, b);
    let (mut cause, mut gems) = (Cause::Swap(a, b), 0);
    for step in 1.. {
        let wave = Wave::find(board, cause, game.with_specials);
        if wave.cleared == 0 {
            break;
        }
        gems += wave.cleared.count_ones() * step;
        wave.collapse(board, refill);
        cause = Cause::Falling;
    }
    (POINTS_PER_GEM * u64::from(gems)) as f32 + kept_worth(board)
}

/// Every legal swap, as a plan of one.
pub fn openings(game: &Gems, effort: Effort) -> Vec<Plan> {
    let swaps: Vec<Action> = game.board.legal_swaps().collect();
    let samples = effort.of(SAMPLED_CELLS).div_ceil(game.board.grid.area() * swaps.len().max(1));
    let open = |first| {
        let sample = |number: usize| {
            // Every swap meets the same refills, so luck favours none of them.
            let mut rng = Rng::new(number as u64);
            let refill = &mut || Gem::plain(rng.below(KINDS.into()) as u8);
            play_out(game, &mut game.board.clone(), first, refill)
        };
        let mut board = game.board;
        play_out(game, &mut board, first, &mut || UNKNOWN);
        Plan { first, board, worth: (1..=samples).map(sample).sum::<f32>() / samples as f32 }
    };
    swaps.into_iter().map(open).collect()
}

/// The best plan that starts with one of `plans`, by beam search.
pub fn best(game: &Gems, mut plans: Vec<Plan>, effort: Effort) -> Option<Plan> {
    let ahead = match game.limit {
        Limit::Swaps(_) => SWAPS_AHEAD.min(game.left()?.saturating_sub(1)),
        _ => SWAPS_AHEAD,
    };
    let (width, mut weight) = (effort.of(PLANNED_CELLS) / game.board.grid.area(), 1.0);
    for _ in 0..ahead {
        weight *= DISCOUNT;
        let (mut longer, mut seen) = (Vec::new(), Vec::new());
        for plan in best_first(&plans, |plan| plan.worth.into()) {
            // The same swaps in another order often leave the same board.
            let print = fingerprint(&plan.board);
            if seen.contains(&print) {
                continue;
            }
            seen.push(print);
            longer.push(*plan);
            let kept = kept_worth(&plan.board);
            for swap in plan.board.legal_swaps() {
                let mut next = *plan;
                next.worth +=
                    weight * (play_out(game, &mut next.board, swap, &mut || UNKNOWN) - kept);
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

fn fingerprint(board: &Board) -> u64 {
    hash(board.gems[..board.grid.area()].iter().map(|gem| gem.number()))
}
