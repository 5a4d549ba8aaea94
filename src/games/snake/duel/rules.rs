//! The rules of a Snake duel.

use crate::{
    engine::{
        encoding::{envelope::Fault, tape::Tape},
        game::{
            ending::Ending,
            grid::{Dir, Grid},
            rng::Rng,
            rules::{Action, MatchRules, Rules},
            seat::{Bout, Side},
            setup::Setup,
        },
        log::clock::TICKS_PER_SECOND,
        matches::{opponent::Opponent, rounds::Rounds},
        phrase::Phrase,
    },
    games::snake::game::{Event, FULL_PHASE, Snake, Tile},
};

pub const GRID: Grid = Grid::new(16, 16);
/// Six cells a second.
pub const STEP_TICKS: u32 = 10;
pub const ROUND_TICKS: u32 = 45 * TICKS_PER_SECOND;
const SPEED: u32 = FULL_PHASE / STEP_TICKS;
const ROUNDS_TO_WIN: u8 = 3;
const APPLES: usize = 2;
/// The first snake, head first: near the bottom left, heading right. The second is its image
/// under a half turn.
const START: [u16; 4] = [196, 195, 194, 193];
/// The first apples are at least this many steps from a head.
const HEAD_START: u32 = 5;
/// Each seat's head and body in a position.
const LETTERS: [[char; 2]; 2] = [['H', 'o'], ['R', 'r']];

/// How a snake lost a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    Wall,
    OwnBody,
    OtherBody,
    HeadOn,
    /// Time ran out, and it was not the longer.
    Outgrown,
}

#[derive(Clone)]
pub struct Duel {
    /// Each has the same food, has the other as walls, and holds its own latest events.
    pub snakes: [Snake; 2],
    pub rounds: Rounds,
    pub opponent: Opponent,
    /// In the whole match: the first seat's apples, and the steps that both snakes have made.
    apples: u32,
    steps: u32,
    rng: Rng,
}

/// Where half a turn of the garden takes a cell.
fn opposite(cell: u16) -> u16 {
    GRID.area() as u16 - 1 - cell
}

pub fn distance(a: usize, b: usize) -> u32 {
    let (a, b) = (GRID.xy(a), GRID.xy(b));
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

fn hatch(side: Side) -> Snake {
    let (body, heading) = match side {
        Side::First => (START, Dir::Right),
        Side::Second => (START.map(opposite), Dir::Left),
    };
    let (body, snake) = (body.to_vec(), Snake::new(GRID, 0, 0));
    Snake { body, heading, folded: 0, base_speed: SPEED, helpings: APPLES, ..snake }
}

impl Duel {
    pub fn new(setup: &Setup) -> Result<Self, Phrase> {
        let (snakes, rounds) = (Side::BOTH.map(hatch), Rounds::first_to(ROUNDS_TO_WIN));
        let (opponent, rng) = (setup.opponent().ok_or(Fault::Newer)?, Rng::new(setup.seed));
        let mut duel = Duel { snakes, rounds, opponent, apples: 0, steps: 0, rng };
        duel.lay_out();
        Ok(duel)
    }

    pub fn food(&self) -> &[u16] {
        &self.snakes[Side::First].food
    }

    /// Of this round.
    pub fn ticks_left(&self) -> u32 {
        let Snake { steps, phase, .. } = self.snakes[Side::First];
        ROUND_TICKS.saturating_sub(steps.saturating_mul(STEP_TICKS).saturating_add(phase / SPEED))
    }

    /// How a seat lost or drew the round that has just ended.
    pub fn mishap(&self, side: Side) -> Option<Mishap> {
        let (own, other) = (&self.snakes[side], &self.snakes[side.other()]);
        if !own.crashed {
            let is_outgrown = self.ticks_left() == 0 && own.length() <= other.length();
            return is_outgrown.then_some(Mishap::Outgrown);
        }
        let [target, others] = [own, other].map(|it| GRID.neighbour(it.head(), it.heading));
        let Some(cell) = target else { return Some(Mishap::Wall) };
        let swaps = cell == other.head() && others == Some(own.head());
        Some(match own.tiles[cell] {
            Tile::Free => Mishap::HeadOn,
            _ if other.crashed && swaps => Mishap::HeadOn,
            Tile::Body => Mishap::OwnBody,
            Tile::Wall => Mishap::OtherBody,
        })
    }

    /// Starts a round. The first apples lie as the snakes do, so neither has the better side.
    fn lay_out(&mut self) {
        self.snakes = Side::BOTH.map(hatch);
        self.fence();
        let [first, second] = &self.snakes;
        let is_far =
            |cell| [first, second].iter().all(|it| distance(it.head(), cell) >= HEAD_START);
        let is_fit = |cell| first.tiles[cell] == Tile::Free && is_far(cell);
        let apple = self.rng.pick(GRID.area(), &is_fit).unwrap_or_default() as u16;
        self.set_food(&[apple, opposite(apple)]);
    }

    fn set_food(&mut self, food: &[u16]) {
        self.snakes.iter_mut().for_each(|snake| snake.food = food.to_vec());
    }

    /// Shows each snake where both now lie.
    fn fence(&mut self) {
        for side in Side::BOTH {
            let mut tiles = vec![Tile::Free; GRID.area()];
            for (owner, tile) in [(side.other(), Tile::Wall), (side, Tile::Body)] {
                self.snakes[owner].body.iter().for_each(|&cell| tiles[usize::from(cell)] = tile);
            }
            self.snakes[side].tiles = tiles;
        }
    }

    fn clear_events(&mut self) {
        self.snakes.iter_mut().for_each(|snake| snake.events.clear());
    }

    /// Both snakes move at once. If the round ends instead, neither does.
    fn step(&mut self) {
        self.snakes.iter_mut().for_each(|snake| snake.steps += 1);
        if self.ticks_left() == 0 {
            return self.end_round(Side::BOTH.map(|side| self.mishap(side).is_some()));
        }
        let dirs = self.snakes.each_mut().map(Snake::take_turn);
        let targets = Side::BOTH.map(|side| GRID.neighbour(self.snakes[side].head(), dirs[side]));
        let eats = targets.map(|cell| cell.is_some_and(|it| self.food().contains(&(it as u16))));
        let is_clear = |&cell: &usize| {
            self.snakes.iter().zip(eats).all(|(snake, eats)| {
                // The tail moves out of the way, unless its snake grows.
                let staying = snake.body.len() - usize::from(!eats);
                !snake.body[..staying].contains(&(cell as u16))
            })
        };
        match targets.map(|cell| cell.filter(|cell| is_clear(cell) && targets[0] != targets[1])) {
            [Some(first), Some(second)] => self.move_on(dirs, [first, second], eats),
            cells => {
                for side in Side::BOTH.into_iter().filter(|&side| cells[side].is_none()) {
                    let snake = &mut self.snakes[side];
                    (snake.heading, snake.crashed) = (dirs[side], true);
                    snake.events.push(Event::Crashed);
                }
                self.end_round(cells.map(|cell| cell.is_none()));
            }
        }
    }

    fn move_on(&mut self, dirs: [Dir; 2], cells: [usize; 2], eats: [bool; 2]) {
        for side in Side::BOTH {
            let snake = &mut self.snakes[side];
            snake.heading = dirs[side];
            snake.move_to(cells[side], eats[side]);
            snake.eaten += u32::from(eats[side]);
            snake.events.extend(eats[side].then_some(Event::Ate { cell: cells[side] }));
        }
        self.steps += 1;
        self.apples += u32::from(eats[Side::First]);
        self.fence();
        let (mut food, tiles) = (self.food().to_vec(), &self.snakes[Side::First].tiles);
        food.retain(|&cell| tiles[usize::from(cell)] == Tile::Free);
        for _ in food.len()..APPLES {
            let is_free = |cell| tiles[cell] == Tile::Free && !food.contains(&(cell as u16));
            let apple = self.rng.pick(GRID.area(), &is_free);
            food.extend(apple.map(|cell| cell as u16));
        }
        self.set_food(&food);
    }

    fn end_round(&mut self, lost: [bool; 2]) {
        self.snakes.iter_mut().for_each(|snake| snake.queued.clear());
        self.rounds.settle(lost);
    }
}

impl MatchRules for Duel {
    fn bout(&self) -> Bout {
        self.rounds.bout([self.steps; 2])
    }
}

impl Rules for Duel {
    fn act(&mut self, action: Action) -> bool {
        let (side, turn) = Side::of(action);
        self.clear_events();
        self.rounds.is_playing() && self.snakes[side].act(turn)
    }

    fn tick(&mut self) {
        self.clear_events();
        if self.rounds.is_playing() {
            let phase = self.snakes[Side::First].phase + SPEED;
            self.snakes.iter_mut().for_each(|snake| snake.phase = phase % FULL_PHASE);
            if phase >= FULL_PHASE {
                self.step();
            }
        } else if self.rounds.pass_break() {
            self.lay_out();
        }
    }

    fn score(&self) -> u64 {
        self.apples.into()
    }

    fn won(&self) -> bool {
        self.rounds.winner() == Some(Side::First)
    }

    fn ended(&self) -> bool {
        self.rounds.winner().is_some()
    }

    fn ending(&self) -> Ending {
        let why = |mishap| match mishap {
            Mishap::Wall => "near.wall",
            Mishap::OwnBody => "near.tail",
            Mishap::OtherBody | Mishap::HeadOn => "duel.snake.near.other",
            Mishap::Outgrown => "duel.snake.near.outgrown",
        };
        let mishap = self.mishap(Side::First).filter(|_| self.opponent != Opponent::Friend);
        let cause = mishap.map(|mishap| Phrase::new(why(mishap)));
        Ending { cause, shortfall: self.rounds.shortfall(), ..self.bout().ending(self.opponent) }
    }

    fn stars(&self) -> Option<u8> {
        Some(self.rounds.stars())
    }

    fn turns(&self) -> u32 {
        self.bout().turns[Side::First]
    }

    fn step_ticks(&self) -> u32 {
        self.rounds.break_ticks().unwrap_or_else(|| self.snakes[Side::First].step_ticks())
    }

    fn position(&self) -> String {
        GRID.position(&|cell, text| {
            let lies_on = |&side: &Side| self.snakes[side].tiles[cell] == Tile::Body;
            text.push(match Side::BOTH.into_iter().find(lies_on) {
                Some(side) => LETTERS[side][usize::from(cell != self.snakes[side].head())],
                None if self.food().contains(&(cell as u16)) => '*',
                None => '.',
            });
        })
    }

    fn as_match(&self) -> Option<&dyn MatchRules> {
        Some(self)
    }

    fn sync(&mut self, tape: &mut Tape) {
        self.snakes.iter_mut().for_each(|snake| snake.sync(tape));
        self.rounds.sync(tape);
        [&mut self.apples, &mut self.steps].into_iter().for_each(|count| tape.count(count));
        self.rng.sync(tape);
        let [first, second] = &self.snakes;
        tape.require((first.phase, first.steps) == (second.phase, second.steps));
        tape.require(first.food == second.food && first.folded + second.folded == 0);
        tape.require(!self.rounds.is_playing() || !(first.crashed || second.crashed));
    }

    fn conceal(&mut self, side: Side) {
        self.snakes[side.other()].queued.clear();
        self.rng = Rng::new(0);
    }
}
