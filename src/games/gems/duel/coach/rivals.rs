//! The eight rivals. They differ in how many swaps they notice, and in how far they see.

use super::foresight::Foresight;
use crate::{
    engine::{
        coaching::coach::{best_first, hash},
        game::{rng::Rng, rules::Action},
        matches::opponent::RUNGS,
    },
    games::gems::{board::Power, coach::flaws::Sure, duel::rules::Duel},
};

/// How a rival chooses among the swaps that it has noticed.
#[derive(Clone, Copy)]
enum Eye {
    /// The one that is least likely to set anything off.
    Timid,
    /// The simplest line, and of those the first from the top.
    Simplest,
    /// A special, or else the most gems.
    Greedy,
    Searching(Foresight),
}

#[derive(Clone, Copy)]
struct Rival {
    eye: Eye,
    /// The percentage of the legal swaps that it notices. It always finds one.
    notices: usize,
    /// Its usual time for a swap, in ticks.
    thought: u32,
}

const GLANCE: Foresight = Foresight { samples: 6, replies: 0 };

const fn searching(samples: usize, replies: u8) -> Eye {
    Eye::Searching(Foresight { samples, replies })
}

const LADDER: [Rival; RUNGS as usize] = [
    Rival { eye: Eye::Timid, notices: 100, thought: 84 },
    Rival { eye: Eye::Simplest, notices: 100, thought: 78 },
    Rival { eye: Eye::Simplest, notices: 6, thought: 54 },
    Rival { eye: Eye::Greedy, notices: 18, thought: 72 },
    Rival { eye: Eye::Greedy, notices: 58, thought: 66 },
    Rival { eye: searching(1, 0), notices: 54, thought: 66 },
    Rival { eye: searching(2, 0), notices: 100, thought: 54 },
    Rival { eye: searching(12, 2), notices: 100, thought: 48 },
];

/// A rival's swap, and the ticks that it takes over it.
pub fn decide(game: &Duel, rung: u8) -> Option<(Action, u32)> {
    let (rival, board) = (LADDER.get(usize::from(rung).checked_sub(1)?)?, &game.gems.board);
    // Its whims come from the board, so the same position gets the same answer.
    let mut whim = Rng::new(hash(board.gems.iter().map(|gem| gem.number())));
    let mut swaps: Vec<Action> = board.legal_swaps().collect();
    let first = *swaps.get(whim.below(swaps.len()))?;
    swaps.retain(|&swap| swap == first || whim.percent(rival.notices));
    let size = |&swap: &Action| {
        Sure::of(board, swap, true).map(|sure| (sure.made != Power::Plain, sure.at_once))
    };
    let swap = match rival.eye {
        Eye::Timid => {
            best_first(&swaps, |&swap| -f64::from(GLANCE.worth(game, swap))).next().copied()
        }
        Eye::Simplest => swaps.into_iter().min_by_key(size),
        Eye::Greedy => swaps.into_iter().max_by_key(size),
        Eye::Searching(foresight) => foresight.choose(game, swaps),
    };
    Some((swap?, rival.thought * (80 + whim.below(41) as u32) / 100))
}
