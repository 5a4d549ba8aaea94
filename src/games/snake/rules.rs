//! The rules of Snake as the engine sees them.
//! An action is the [`Dir`] to turn towards.

use super::{
    feats,
    game::{Event, FULL_PHASE, START_FOLDED, Snake, Tile},
    garden::rules::Feature,
    maze,
};
use crate::engine::{
    encoding::tape::Tape,
    game::{
        ending::{Ending, Headline},
        feat::Witness,
        grid::{Dir, Grid},
        rng::Rng,
        rules::{Action, LevelRules, Rules},
        seat::Side,
        setup::Setup,
    },
    phrase::Phrase,
};

/// The `crash` of a peaceful game.
pub(super) const STOPS: u8 = 1;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Walls {
    Around,
    /// Leaving by one side is coming in by the other.
    Open,
    /// Around, and obstacles within.
    Maze,
}

#[derive(Clone, Copy)]
pub(super) struct Variant {
    pub walls: Walls,
    pub portals: bool,
    pub rushes: bool,
    /// The food that its medals take, as a share of the plain game's.
    pub medal_percent: u64,
}

const QUEUED_TURNS: usize = 2;
/// A garden's points: for a fruit, and for each step by which a win beats twice the par.
const FRUIT_POINTS: u64 = 100;
const STEP_POINTS: u64 = 10;

pub(super) fn deal(setup: &Setup, variant: Variant) -> Snake {
    let Variant { walls, portals, rushes, .. } = variant;
    let side = usize::from(setup.option("size").unwrap_or(16));
    let (grid, head) = (Grid::new(side, side), side / 2 * side + side / 4);
    let mut snake = Snake::new(grid, head, setup.seed);
    (snake.wraps, snake.portals, snake.rushes) = (walls == Walls::Open, portals, rushes);
    snake.base_speed = setup.option("speed").unwrap_or(150).into();
    snake.helpings = setup.option("foods").unwrap_or(1).into();
    snake.peaceful = setup.option("crash") == Some(STOPS);
    if walls == Walls::Maze {
        for (tile, wall) in snake.tiles.iter_mut().zip(maze::walls(grid, head, &mut snake.rng)) {
            *tile = if wall { Tile::Wall } else { Tile::Free };
        }
    }
    snake.tiles[head] = Tile::Body;
    snake.serve_food(0);
    snake
}

impl Snake {
    fn sync_board(&mut self, tape: &mut Tape) {
        for tile in &mut self.tiles {
            let wall = tape.exchange((*tile == Tile::Wall).into(), 1) == 1;
            *tile = if wall { Tile::Wall } else { Tile::Free };
        }
        let cell = |cell: &mut u16, tape: &mut Tape| tape.number(cell, u16::MAX.into());
        tape.list(&mut self.body, self.grid.area() as u64, cell);
        let is_free = |tiles: &[Tile], cell: u16| tiles.get(usize::from(cell)) == Some(&Tile::Free);
        for &cell in &self.body {
            tape.require(is_free(&self.tiles, cell));
            if let Some(tile) = self.tiles.get_mut(usize::from(cell)) {
                *tile = Tile::Body;
            }
        }
        if let Some(plot) = &self.plot {
            tape.number(&mut self.taken, plot.squares.iter().map(|it| u64::from(it.thing)).sum());
            self.food = plot.targets(self.taken);
        } else {
            let most = self.helpings * self.helping_size();
            tape.list(&mut self.food, most as u64, cell);
            tape.require(self.food.iter().all(|&cell| is_free(&self.tiles, cell)));
        }
        tape.require(!self.body.is_empty());
    }
}

fn sync_dir(dir: &mut Dir, tape: &mut Tape) {
    *dir = Dir::from_number(tape.exchange(*dir as u64, 3) as u8).unwrap_or_default();
}

impl Rules for Snake {
    fn act(&mut self, action: Action) -> bool {
        let last = self.queued.last().copied().unwrap_or(self.heading);
        let is_new = |dir| if self.is_waiting() { self.ahead(dir).is_some() } else { dir != last };
        let turn = Dir::from_number(action).filter(|&dir| is_new(dir) && dir != last.opposite());
        let Some(dir) = turn.filter(|_| self.queued.len() < QUEUED_TURNS) else { return false };
        self.queued.push(dir);
        self.events = vec![Event::Turned];
        true
    }

    fn tick(&mut self) {
        self.events.clear();
        if self.is_waiting() {
            return;
        }
        self.phase += self.speed();
        if self.phase >= FULL_PHASE {
            self.phase -= FULL_PHASE;
            self.step();
        }
    }

    fn score(&self) -> u64 {
        let Some(plot) = &self.plot else { return self.eaten.into() };
        let spared = if self.won() { (2 * plot.par).saturating_sub(self.steps) } else { 0 };
        FRUIT_POINTS * u64::from(self.eaten) + STEP_POINTS * u64::from(spared)
    }

    /// Food is served whenever a cell is free, so none means a full board, or a garden's goal.
    fn won(&self) -> bool {
        self.food.is_empty()
    }

    fn ended(&self) -> bool {
        self.crashed || self.won() || self.has_rotted()
    }

    fn ending(&self) -> Ending {
        let fruit = self.plot.as_ref().map(|plot| (plot.fruit & !self.taken).count_ones());
        let shortfall = fruit.map(|left| match left {
            0 => Phrase::new("garden.near.burrow"),
            left => Phrase::new("garden.near.fruit").with_number(left.into()),
        });
        let lost = |headline, why| Ending { headline, cause: Some(Phrase::new(why)), shortfall };
        match &self.plot {
            _ if self.crashed => lost(Headline::Crashed, self.obstacle(self.heading)),
            _ if self.has_rotted() => lost(Headline::Rotted, "garden.near.rotted"),
            Some(plot) => Ending::new(Headline::Won).short_of_stars(
                "near.star.steps",
                self.steps,
                plot.star_steps(),
            ),
            None => Ending::new(Headline::Filled),
        }
    }

    fn stars(&self) -> Option<u8> {
        self.plot.as_ref().map(|plot| if self.won() { plot.stars(self.steps) } else { 0 })
    }

    fn as_level(&self) -> Option<&dyn LevelRules> {
        self.plot.as_ref().map(|plot| plot as _)
    }

    fn turns(&self) -> u32 {
        self.steps
    }

    fn step_ticks(&self) -> u32 {
        (FULL_PHASE - self.phase).div_ceil(self.speed())
    }

    fn position(&self) -> String {
        self.grid.position(&|cell, text| {
            let square = self.plot.as_ref().map(|plot| plot.squares[cell]);
            let shown = square.filter(|square| square.shows(self.taken) != Feature::Grass);
            text.push(match self.tiles[cell] {
                _ if cell == self.head() => 'H',
                Tile::Body => 'o',
                Tile::Wall => 'X',
                Tile::Free if shown.is_none() && self.food.contains(&(cell as u16)) => '*',
                Tile::Free => shown.map_or('.', |square| square.letter.into()),
            });
        })
    }

    fn sync(&mut self, tape: &mut Tape) {
        self.sync_board(tape);
        tape.number(&mut self.folded, START_FOLDED.into());
        sync_dir(&mut self.heading, tape);
        tape.list(&mut self.queued, QUEUED_TURNS as u64, sync_dir);
        tape.number(&mut self.phase, u64::from(FULL_PHASE) - 1);
        tape.flag(&mut self.crashed);
        tape.count(&mut self.eaten);
        tape.count(&mut self.steps);
        if self.peaceful {
            tape.flag(&mut self.stopped);
        }
        self.rng.sync(tape);
    }

    fn witness(&self, show: &mut Witness) {
        if self.plot.is_none() {
            [&feats::FIFTY, &feats::HUNDRED].iter().for_each(|feat| show(feat, self.score()));
            show(&feats::FULL, self.won().into());
        }
    }

    fn conceal(&mut self, _: Side) {
        self.rng = Rng::new(0);
    }
}
