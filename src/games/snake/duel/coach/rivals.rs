//! The eight rivals. They differ in how far they see, and in how often their minds wander.

use super::search::{Search, Sight};
use crate::{
    engine::{
        coaching::{advice::Advice, coach::hash},
        game::{
            grid::Dir,
            rng::Rng,
            rules::{Action, Rules},
            seat::Side,
        },
        log::step::Step,
        matches::opponent::RUNGS,
    },
    games::snake::duel::rules::{Duel, STEP_TICKS},
};

/// The steps that a rival plans, in case its next answers are late.
const PLANNED_STEPS: usize = 4;
/// How long a mind stays on the game, or off it, in steps.
const SPELL: u32 = 4;

#[derive(Clone, Copy)]
struct Rival {
    sight: Sight,
    /// The percentage of spells in which it daydreams, and turns only when the way is blocked.
    daydreams: usize,
    /// In how many of a thousand such turns it is too late.
    slips: usize,
}

const fn rival(
    depth: usize,
    horizon: usize,
    is_wary: bool,
    daydreams: usize,
    slips: usize,
) -> Rival {
    Rival { sight: Sight { depth, horizon, is_wary }, daydreams, slips }
}

const LADDER: [Rival; RUNGS as usize] = [
    rival(1, 0, false, 55, 220),
    rival(1, 2, false, 42, 130),
    rival(1, 4, false, 33, 75),
    rival(1, 8, true, 25, 35),
    rival(1, 12, true, 14, 20),
    rival(1, 20, true, 4, 0),
    rival(2, 20, true, 8, 0),
    rival(4, 20, true, 0, 0),
];

/// Chance that comes from the position alone, and is the same for `steps` steps.
fn whim(game: &Duel, side: Side, steps: u32) -> Rng {
    let apples = game.food().iter().flat_map(|cell| cell.to_le_bytes());
    let moment = (game.turns() / steps).to_le_bytes();
    Rng::new(hash(apples.chain(moment).chain([side as u8, steps as u8])))
}

impl Rival {
    /// The way that it keeps to without thinking, if it does.
    fn drift(&self, game: &Duel, side: Side, search: &Search) -> Option<Dir> {
        let heading = game.snakes[side].heading;
        let is_open = search.target(&search.start(), side, heading).is_some();
        let is_dreaming = whim(game, side, SPELL).percent(self.daydreams);
        let slips = || whim(game, side, 1).below(1000) < self.slips;
        (is_dreaming && (is_open || slips())).then_some(heading)
    }
}

pub fn contend(game: &Duel, side: Side, rung: u8) -> Option<Advice> {
    let (rival, snake) = (LADDER.get(usize::from(rung).checked_sub(1)?)?, &game.snakes[side]);
    let search = Search::new(game, side, rival.sight);
    let mut first = snake.queued.clone();
    if first.is_empty() {
        first.push(rival.drift(game, side, &search).unwrap_or_else(|| search.best(&[]).0));
    }
    let later = search.line(&first, PLANNED_STEPS).skip(first.len());
    let ways: Vec<Dir> = first.iter().copied().chain(later.map(|it| it.headings[side])).collect();
    let (mut steps, mut heading, mut wait) = (Vec::new(), snake.heading, game.step_ticks());
    for (index, way) in ways.into_iter().enumerate() {
        // A turn cannot be taken back, so each waits for the last tick, and for any newer answer.
        let turn = (way != heading && index >= snake.queued.len()).then_some(way as Action);
        steps.extend([Step::pause(wait - 1), Step { action: turn, wait: 1 }]);
        (heading, wait) = (way, STEP_TICKS);
    }
    Some(Advice { steps: side.steps(&steps), ..Advice::default() })
}
