//! Weighs a swap by imagined refills, less the best that the other seat can then make of the board.

use crate::{
    engine::{
        coaching::coach::best_first,
        game::{rng::Rng, rules::Action},
    },
    games::gems::{
        board::{Board, Gem},
        coach::{Haul, search::Model},
        duel::rules::Duel,
    },
};

/// What it is worth to be the one to move, in points: half of a usual turn.
const INITIATIVE: f32 = 60.0;
/// What each gem that is yet to fall in adds, by the cascades that it may start.
const REFILL_WORTH: f32 = 6.0;
/// Of the replies, only this many of the richest are followed further.
const FOLLOWED: usize = 3;
/// A swap that is weighed alone gets this many times the first samples.
const CLOSE_LOOK: usize = 4;

#[derive(Clone, Copy)]
pub struct Foresight {
    /// The refills that every swap is first tried against.
    pub samples: usize,
    /// How many swaps are looked at after it.
    pub replies: u8,
}

impl Foresight {
    /// The better half of the swaps meet as many refills again, until one is left.
    pub fn choose(self, game: &Duel, swaps: Vec<Action>) -> Option<Action> {
        let mut field: Vec<(Action, f32)> = swaps.into_iter().map(|swap| (swap, 0.0)).collect();
        let mut samples = 0..self.samples;
        while field.len() > 1 {
            for (swap, sum) in &mut field {
                *sum += samples.clone().map(|number| self.sample(game, *swap, number)).sum::<f32>();
            }
            let kept = field.len().div_ceil(2);
            field = best_first(&field, |it| it.1.into()).take(kept).copied().collect();
            samples = samples.end..2 * samples.end;
        }
        field.first().map(|it| it.0)
    }

    /// The lead that a swap gains for the mover, in points.
    pub fn worth(self, game: &Duel, swap: Action) -> f32 {
        let samples = CLOSE_LOOK * self.samples;
        (0..samples).map(|number| self.sample(game, swap, number)).sum::<f32>() / samples as f32
    }

    fn sample(self, game: &Duel, swap: Action, number: usize) -> f32 {
        // Every swap meets the same refills, so luck favours none of them.
        let (mut rng, mut board) = (Rng::new(number as u64), game.gems.board);
        let haul = Haul::of(&mut board, swap, true, &mut || game.gems.refill(&mut rng));
        haul.points + sequel(&board, haul, game.all_swaps_left(), self.replies)
    }
}

/// What follows a swap, for the seat that made it with `left` turns in the match.
fn sequel(board: &Board, haul: Haul, left: u8, replies: u8) -> f32 {
    match haul.makes_special {
        true => promise(board, left, replies),
        false => -promise(board, left.saturating_sub(1), replies),
    }
}

/// The lead that the mover can gain from a board. Later refills stay blank: a seat that chose
/// among imagined ones would seem to know what is coming.
fn promise(board: &Board, left: u8, replies: u8) -> f32 {
    if left == 0 {
        return 0.0;
    } else if replies == 0 {
        return INITIATIVE;
    }
    let play = |swap| {
        let mut after = *board;
        let haul = Haul::of(&mut after, swap, true, &mut || Gem::BLANK);
        (after, haul)
    };
    let worth = |(after, haul): &(Board, Haul), replies| {
        haul.points + REFILL_WORTH * haul.gems as f32 + sequel(after, *haul, left, replies)
    };
    let swaps: Vec<(Board, Haul)> = board.legal_swaps().map(play).collect();
    let richest = best_first(&swaps, |swap| worth(swap, 0).into()).take(FOLLOWED);
    richest.map(|swap| worth(swap, replies - 1)).reduce(f32::max).unwrap_or(INITIATIVE)
}
