//! The computer rivals of a match. The higher the rung, the faster it plays, the further it looks
//! and the less it slips.

mod attack;
mod landings;
mod worth;

use crate::{
    engine::{
        coaching::{
            advice::Advice,
            coach::{Effort, hash},
        },
        game::{rng::Rng, rules::Rules},
        log::step::Step,
        phrase::Phrase,
    },
    games::blocks::{
        action::HARD_DROP,
        coach::{
            mark,
            reach::Placement,
            search::{Choice, Search},
            steering,
        },
        piece::Piece,
        rules::Blocks,
        well::Spin,
    },
};
use attack::Sight;

struct Rung {
    /// The mean ticks for a piece.
    pace: u32,
    /// How many pieces in a thousand land a column off.
    slips: usize,
    sight: Sight,
}

const fn rung(pace: u32, slips: usize, previews: usize, beam: usize, spins: bool) -> Rung {
    Rung { pace, slips, sight: Sight { previews, beam, spins } }
}

const LADDER: [Rung; 8] = [
    rung(200, 260, 0, 1, false),
    rung(135, 130, 0, 1, false),
    rung(92, 70, 1, 2, false),
    rung(64, 40, 2, 3, false),
    rung(46, 20, 3, 4, true),
    rung(35, 8, 4, 8, true),
    rung(26, 3, 5, 20, true),
    rung(20, 0, 5, 120, true),
];

/// The most ticks between two presses.
const SLOWEST_GAP: u32 = 12;

fn rung_at(number: u8) -> Option<&'static Rung> {
    LADDER.get(usize::from(number).checked_sub(1)?)
}

/// Chance that depends on the position alone, so that a question always has the same answer.
fn whim(game: &Blocks) -> Rng {
    let rows = game.well.rows.into_iter().flat_map(u16::to_le_bytes);
    Rng::new(hash(
        rows.chain(game.turns().to_le_bytes()).chain(game.queue.iter().map(|&it| it as u8)),
    ))
}

pub(super) fn contend(game: &Blocks, number: u8) -> Option<Advice> {
    let (rung, search, mut whim) = (rung_at(number)?, Search::new(game, Effort::QUICK), whim(game));
    let (ticks, slips) = (rung.ticks(&mut whim), whim.below(1000) < rung.slips);
    let mut choices = choices(&search, rung.sight);
    while let Some(place) = attack::best(game, &choices, rung.sight) {
        let meant = choices.swap_remove(place);
        let choice = slip(meant, &choices, &mut whim).filter(|_| slips).unwrap_or(meant);
        if let Some(steps) = perform(game, &search, choice, ticks) {
            return Some(Advice { steps, mark: mark(choice), reason: Phrase::default() });
        }
    }
    Some(Advice { steps: vec![Step::pause(ticks), Step::press(HARD_DROP, 0)], ..Advice::default() })
}

/// The inputs that lock a piece where another program wants it, at the pace of a rung. It holds
/// first if that is not the falling piece.
pub fn steer_to(game: &Blocks, piece: Piece, spin: Spin, rung: u8) -> Option<Vec<Step>> {
    let (search, ticks) = (Search::new(game, Effort::QUICK), rung_at(rung)?.ticks(&mut whim(game)));
    let holds = piece.shape != game.falling.piece.shape;
    // Programs differ on which spins are minis.
    [spin, Spin::Full, Spin::Mini, Spin::None].into_iter().find_map(|spin| {
        perform(game, &search, Choice { holds, placement: Placement { piece, spin } }, ticks)
    })
}

impl Rung {
    /// Nobody takes the same time over every piece.
    fn ticks(&self, whim: &mut Rng) -> u32 {
        self.pace - self.pace / 4 + whim.below((self.pace / 4 * 2 + 1) as usize) as u32
    }
}

/// A rival that sees no previews does not hold, and one that knows no spins drops straight down.
fn choices(search: &Search, sight: Sight) -> Vec<Choice> {
    let mut lines = search.openings();
    let stack = search.stack();
    lines.retain(|line| {
        let Choice { holds, placement } = line.first;
        let is_open = |(x, y): (i8, i8)| stack.columns[x as usize] >> y == 0;
        (!holds || sight.previews > 0)
            && (sight.spins || placement.piece.cells().into_iter().all(is_open))
    });
    lines.into_iter().map(|line| line.first).collect()
}

/// The same move, one column to either side.
fn slip(meant: Choice, choices: &[Choice], whim: &mut Rng) -> Option<Choice> {
    let piece = meant.placement.piece;
    let is_beside = |choice: &Choice| {
        let other = choice.placement.piece;
        (choice.holds, other.facing) == (meant.holds, piece.facing)
            && other.x.abs_diff(piece.x) == 1
    };
    Some(choices[whim.pick(choices.len(), &|place| is_beside(&choices[place]))?])
}

/// Makes a move in `ticks`: a pause for thought, and then presses as slow as that leaves time for.
/// It hurries only if the piece would fall past its way.
fn perform(game: &Blocks, search: &Search, choice: Choice, ticks: u32) -> Option<Vec<Step>> {
    let keys = search.reach(choice.holds)?.route(choice.placement)?;
    let rehearse = |thought, gap| steering::rehearse(game, choice, &keys, false, thought, gap);
    let timed = |gap| {
        let pressing: u32 = rehearse(0, gap)?.iter().map(|step| step.wait).sum();
        rehearse(ticks.checked_sub(pressing).filter(|&thought| thought >= ticks / 4)?, gap)
    };
    let gap = (ticks / (2 * keys.len() as u32 + 2)).min(SLOWEST_GAP);
    [gap, 1, 0].into_iter().find_map(timed).or_else(|| rehearse(0, 0))
}
