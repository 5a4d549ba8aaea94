//! A model of an ordinary Blocks player: uneven pauses, slips, holds and soft drops.

use fivefold::{
    engine::{
        game::{
            rng::Rng,
            rules::{Action, Rules},
        },
        log::run::Run,
    },
    games::blocks::{action::*, rules::Blocks, well::Well},
};

fn blocks(run: &Run) -> &Blocks {
    run.game().downcast().unwrap()
}

/// Grows with holes, a ragged surface and height.
fn mess(well: &Well) -> u32 {
    let (mut covered, mut mess) = (0, 0);
    for &row in well.rows.iter().rev() {
        mess += 8 * (covered & !row).count_ones();
        covered |= row;
        let walled = covered << 1 | 0x801;
        mess += ((walled ^ walled >> 1) & 0x7ff).count_ones();
    }
    mess
}

/// The turns and shifts to the tidiest place for the falling piece, and the mess there.
fn best_keys(game: &Blocks) -> (u32, Vec<Action>) {
    let mut plans = Vec::new();
    for turns in [&[][..], &[TURN_CW], &[TURN_CCW], &[TURN_CW; 2]] {
        for (tap, repeat) in [(LEFT, LEFT_REPEAT), (RIGHT, RIGHT_REPEAT)] {
            for shifts in 0..6 {
                let shift = (0..shifts).map(|n| if n > 0 && shifts > 2 { repeat } else { tap });
                let keys: Vec<Action> = turns.iter().copied().chain(shift).collect();
                let mut trial = game.clone();
                if keys.iter().all(|&key| trial.act(key)) {
                    let piece = trial.well.dropped(trial.falling.piece);
                    trial.well.lock(piece);
                    plans.push((mess(&trial.well) + piece.bottom() as u32, keys));
                }
            }
        }
    }
    plans.into_iter().min_by_key(|plan| (plan.0, plan.1.len())).unwrap()
}

fn press(run: &mut Run, key: Action, rng: &mut Rng) {
    let pause = match key {
        LEFT_REPEAT | RIGHT_REPEAT => 2 + 8 * rng.below(2),
        _ => 4 + rng.below(14),
    };
    (0..pause).for_each(|_| _ = run.tick());
    run.act(key);
}

pub fn place_piece(run: &mut Run, rng: &mut Rng) {
    (0..rng.below(40)).for_each(|_| _ = run.tick());
    let mut holding = blocks(run).clone();
    if holding.act(HOLD) && !holding.ended() && best_keys(&holding).0 < best_keys(blocks(run)).0 {
        press(run, HOLD, rng);
    }
    while rng.percent(35) {
        press(run, [LEFT, RIGHT, TURN_CW][rng.below(3)], rng);
    }
    if run.game().ended() {
        return;
    }
    let mut keys = best_keys(blocks(run)).1;
    if rng.percent(20) {
        keys.extend([SOFT_DROP + 3, SOFT_DROP]);
    }
    for key in keys.into_iter().chain([HARD_DROP]) {
        press(run, key, rng);
    }
}
