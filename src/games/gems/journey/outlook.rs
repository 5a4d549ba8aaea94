//! How a level stands, counted in the swaps that it is likely to take.

use super::{
    field::{Field, Thing},
    goals::{Goal, Target},
    position::{MAX_WAVES, Position},
    rules::Journey,
};
use crate::{
    engine::game::{rng::Rng, rules::Action},
    games::gems::{
        board::{Board, Gem, Power, each},
        cascade::Cause,
        coach::search::Model,
    },
};

const SWAPS_AHEAD: u16 = 3;
/// The next three are for a plain gem, a bomb, a cross and a prism: the swaps that one in hand
/// saves, those that it takes to make one, and then to set it off.
const KEPT: [f32; 4] = [0.0, 0.8, 1.3, 2.2];
const MAKING: [f32; 4] = [0.0, 3.0, 5.0, 9.0];
const FIRING: [f32; 4] = [0.0, 2.0, 2.5, 3.0];
/// Any obstacle is in the way, whether or not it is a goal.
const HIT: f32 = 0.2;
const SPREAD: f32 = 0.5;
const WIN: f32 = 4.0;

/// Plays a swap for at most this many waves, and returns whether that leaves moss to spread.
pub fn play(
    position: &mut Position,
    swap: Action,
    waves: u32,
    refill: &mut dyn FnMut() -> Gem,
) -> bool {
    let Some((a, b)) = position.swap(swap) else { return false };
    let (mut cause, mut cuts_moss) = (Cause::Swap(a, b), false);
    for _ in 0..waves {
        let Some(strike) = position.strike(position.next_wave(cause)) else { break };
        position.fill(refill, &mut |_| {});
        (cause, cuts_moss) = (Cause::Falling, cuts_moss || strike.cuts_moss);
    }
    !cuts_moss && !position.is_over() && position.field.things.contains(&Thing::Moss)
}

/// The swaps that a position still needs. Goals advance side by side, so the longest counts most.
pub fn swaps_needed(position: &Position) -> f32 {
    position.goals().map(|goal| goal_swaps(goal, &position.field).powi(2)).sum::<f32>().sqrt()
}

fn goal_swaps(goal: &Goal, field: &Field) -> f32 {
    let work = f32::from(goal.work(field));
    let held = |test: &dyn Fn(Gem) -> bool| field.board.select(test).count_ones() as f32;
    let rooted = |hits: &dyn Fn(usize) -> u8| -> f32 {
        let cells = (0..field.grid().area()).filter(|&cell| hits(cell) > 0);
        cells.map(|cell| f32::from(hits(cell)) * remoteness(field, cell)).sum()
    };
    match goal.target {
        Target::Kind(_) => 0.07 * field.kinds.all().len() as f32 * work,
        Target::Frost => rooted(&|cell| field.frost[cell]),
        Target::Chains => 1.5 * rooted(&|cell| (field.things[cell] == Thing::Chained).into()),
        Target::Crates => rooted(&|cell| match field.things[cell] {
            Thing::Crate(hits) => hits,
            _ => 0,
        }),
        Target::Moss => 0.7 * work,
        Target::Relics => {
            let relics = each(field.select(|thing| thing == Thing::Relic));
            0.6 * work + relics.map(|cell| 2.0 * remoteness(field, cell)).sum::<f32>()
        }
        Target::Make(power) => MAKING[power as usize] * work,
        Target::Fire(power) => {
            let unmade = (work - held(&|gem| gem.power == power)).max(0.0);
            MAKING[power as usize] * unmade + FIRING[power as usize] * work
        }
        Target::Pair => {
            let unmade = (2.0 * work - held(&Gem::is_special)).max(0.0);
            2.0 * unmade + (5.0 + nearest_pair(&field.board)) * work.min(1.0) + 6.0 * work
        }
    }
}

/// The swaps that it takes to hit a cell: more where fewer lines can pass through it.
fn remoteness(field: &Field, cell: usize) -> f32 {
    let (x, y) = field.grid().xy(cell);
    let walls = [(-1, 0, 0.25), (1, 0, 0.25), (0, -1, 0.15), (0, 1, 0.3)];
    let walled = walls.iter().filter(|(dx, dy, _)| !field.is_floor(x + dx, y + dy));
    0.3 + 0.02 * y as f32 + walled.map(|wall| wall.2).sum::<f32>()
}

/// How many steps lie between the two specials that are closest, up to 4.
fn nearest_pair(board: &Board) -> f32 {
    let specials = board.select(&Gem::is_special);
    let steps = each(specials).flat_map(|a| {
        let (x, y) = board.grid.xy(a);
        let others = each(specials).filter(move |&b| b > a).map(|b| board.grid.xy(b));
        others.map(move |other| other.0.abs_diff(x) + other.1.abs_diff(y))
    });
    steps.fold(4, u32::min) as f32
}

/// Worth is in swaps.
impl Model for Journey {
    type Position = Position;

    fn now(&self) -> Position {
        self.now
    }

    fn board(position: &Position) -> &Board {
        &position.field.board
    }

    fn swaps(position: &Position) -> impl Iterator<Item = Action> {
        let is_over = position.is_over();
        position.field.legal_swaps().take_while(move |_| !is_over)
    }

    fn swaps_ahead(&self) -> u32 {
        SWAPS_AHEAD.min(self.now.swaps.saturating_sub(1)).into()
    }

    fn refill(&self, rng: &mut Rng) -> Gem {
        self.now.field.kinds.draw(rng)
    }

    fn worth(&self, position: &Position) -> f32 {
        if position.is_won() {
            return WIN;
        }
        let (field, needed) = (&position.field, swaps_needed(position));
        let powers = field.board.gems[..field.grid().area()].iter().map(|gem| gem.power);
        let kept: f32 = powers.filter(|&it| it != Power::Plain).map(|it| KEPT[it as usize]).sum();
        let hits: u16 = field.things.iter().map(|thing| u16::from(thing.hits())).sum();
        // Specials and open room pay only while there are swaps left to use them.
        let time = (f32::from(position.swaps) / 4.0).min(1.0);
        time * (kept.min(needed + WIN / 2.0) - HIT * f32::from(hits)) - needed
    }

    fn play_out(&self, after: &mut Position, swap: Action, refill: &mut dyn FnMut() -> Gem) -> f32 {
        if play(after, swap, MAX_WAVES, refill) { -SPREAD } else { 0.0 }
    }
}
