//! The coach of Gems. It plays each swap against imagined refills, and adds what the swap sets up.

use super::{
    board::{Board, Gem, KINDS, Power},
    cascade::{Cause, Wave},
    rules::{Gems, Limit, POINTS_PER_GEM},
};
use crate::engine::{
    advice::{Advice, Mark, Step},
    coach::{Coach, Effort, Verdict, only_action, per_mille},
    phrase::Phrase,
    rng::Rng,
    rules::{Action, Rules},
};

/// The cells of imagined boards played out for one decision, shared among its swaps.
const SAMPLED_CELLS: usize = 48_000;
/// What a plain gem, a bomb, a cross and a prism left on the board are worth, in points.
const KEPT_WORTH: [f32; 4] = [0.0, 130.0, 260.0, 420.0];
/// How much the best swap that is set up counts. Refills may spoil it, or offer a better one.
const FOLLOW_UP_SHARE: f32 = 0.6;
/// The ticks that a swap takes when there is a clock.
const SWAP_TICKS: u32 = 45;
/// Stands for a refill that is not known yet. It never makes a line.
const UNKNOWN: Gem = Gem { kind: KINDS, power: Power::Plain };

pub fn new() -> Box<dyn Coach> {
    Box::new(GemsCoach)
}

struct GemsCoach;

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

fn kept_worth(board: &Board) -> f32 {
    board.gems[..board.grid.area()].iter().map(|gem| KEPT_WORTH[gem.power as usize]).sum()
}

/// What the best next swap gains among the gems that are sure to be there.
fn follow_up(game: &Gems, swap: Action) -> f32 {
    let mut known = game.board;
    play_out(game, &mut known, swap, &mut || UNKNOWN);
    let gain =
        |next| play_out(game, &mut known.clone(), next, &mut || UNKNOWN) - kept_worth(&known);
    known.legal_swaps().map(gain).fold(0.0, f32::max)
}

/// Every legal swap with its worth in points, the best first.
fn ranked(game: &Gems, effort: Effort) -> Vec<(Action, f32)> {
    let swaps: Vec<Action> = game.board.legal_swaps().collect();
    let samples = (effort.of(SAMPLED_CELLS) / game.board.grid.area() / swaps.len().max(1)).max(1);
    let is_last = matches!(game.limit, Limit::Swaps(_)) && game.left() == Some(1);
    let worth = |swap| {
        let sample = |number: usize| {
            // Every swap meets the same refills, so luck favours none of them.
            let mut rng = Rng::new(number as u64);
            let refill = &mut || Gem::plain(rng.below(KINDS.into()) as u8);
            play_out(game, &mut game.board.clone(), swap, refill)
        };
        let now = (1..=samples).map(sample).sum::<f32>() / samples as f32;
        (swap, if is_last { now } else { now + FOLLOW_UP_SHARE * follow_up(game, swap) })
    };
    let mut ranked: Vec<_> = swaps.into_iter().map(worth).collect();
    ranked.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    ranked
}

/// Says only what happens whatever falls in.
fn reason(game: &Gems, swap: Action) -> Option<Phrase> {
    let mut board = game.board;
    let (a, b) = board.swapped_cells(swap)?;
    board.gems.swap(a, b);
    let both_special = board.gems[a].is_special() && board.gems[b].is_special();
    let wave = Wave::find(&board, Cause::Swap(a, b), game.with_specials);
    wave.collapse(&mut board, &mut || UNKNOWN);
    let key = match wave.made.iter().map(|made| made.1.power).max() {
        _ if both_special => "coach.gems.pair",
        Some(Power::Prism) => "coach.gems.prism",
        Some(Power::Cross) => "coach.gems.cross",
        Some(_) => "coach.gems.bomb",
        None if !wave.blasts.is_empty() => "coach.gems.blast",
        None if Wave::find(&board, Cause::Falling, false).cleared != 0 => "coach.gems.cascade",
        None => "coach.gems.line",
    };
    let partner = if b == a + 1 { "coach.gems.right" } else { "coach.gems.below" };
    let cleared = wave.cleared.count_ones().into();
    Some(Phrase::new(key).with_cell(board.grid, a).with_word(partner).with_number(cleared))
}

/// The points that a good player makes with a swap.
fn good_pace(game: &Gems) -> f32 {
    if game.with_specials { 250.0 } else { 100.0 }
}

impl Coach for GemsCoach {
    fn advise(&mut self, game: &dyn Rules, effort: Effort) -> Option<Advice> {
        let game = game.downcast::<Gems>()?;
        let swap = ranked(game, effort).first()?.0;
        let wait = if matches!(game.limit, Limit::Ticks(_)) { SWAP_TICKS } else { 0 };
        let steps = vec![Step::press(swap, wait)];
        Some(Advice { steps, mark: Mark::of(swap), reason: reason(game, swap)? })
    }

    fn judge(&mut self, game: &dyn Rules, played: &[Step], effort: Effort) -> Option<Verdict> {
        let (game, played) = (game.downcast::<Gems>()?, only_action(played)?);
        let ranked = ranked(game, effort);
        let (&(best, best_worth), own) = (ranked.first()?, ranked.iter().find(|s| s.0 == played)?);
        Some(Verdict {
            loss: per_mille(best_worth - own.1, 3.0 * good_pace(game)),
            played: Mark::of(played),
            better: Mark::of(best),
            reason: reason(game, best)?,
            wasted_presses: 0,
        })
    }

    /// Half while the score, with the specials in hand, keeps a good player's pace.
    fn standing(&mut self, game: &dyn Rules) -> Option<u32> {
        let game = game.downcast::<Gems>()?;
        // A head start of three swaps keeps the first few from swinging the graph.
        let own = game.score() as f32 + kept_worth(&game.board) + 3.0 * good_pace(game);
        Some(per_mille(own, own + (game.turns() as f32 + 3.0) * good_pace(game)))
    }
}
