//! The rules of Snake. An action is the [`Dir`] to turn towards.

use super::maze;
use crate::engine::{
    grid::{Dir, Grid},
    level::lessons,
    phrase::Phrase,
    rng::Rng,
    rules::{Action, Ending, Rules},
    setup::{Choice, Mode, Setup, Spec, Started, Values},
    tape::Tape,
};

const SIZES: Values = Values::Named(&[("10", 10), ("16", 16), ("24", 24)]);
/// A speed's number is what it adds to the phase each tick: 5, 7.5 and 12 cells a second.
const SPEEDS: Values = Values::Named(&[("slow", 100), ("normal", 150), ("fast", 240)]);
const OPTIONS: &[Choice] = &[
    Choice { name: "size", values: SIZES, default: 16 },
    Choice { name: "speed", values: SPEEDS, default: 150 },
];

#[derive(Clone, Copy, PartialEq)]
enum Walls {
    Around,
    /// Leaving by one side is coming in by the other.
    Open,
    /// Around, and obstacles within.
    Maze,
}

pub(super) struct Variant {
    walls: Walls,
    portals: bool,
    rushes: bool,
    /// The food that its medals take, as a share of the plain game's.
    pub medal_percent: u64,
}

const PLAIN: Variant =
    Variant { walls: Walls::Around, portals: false, rushes: false, medal_percent: 100 };

/// The segments that start on the head's own cell.
pub(super) const START_FOLDED: u8 = 3;

pub static SPEC: Spec = Spec {
    id: "snake",
    tag: 5,
    rules_version: 1,
    modes: &[
        Mode::new("classic", 1, OPTIONS).clocked().with(&PLAIN),
        Mode::new("wrap", 2, OPTIONS).clocked().with(&Variant {
            walls: Walls::Open,
            medal_percent: 120,
            ..PLAIN
        }),
        Mode::new("maze", 3, OPTIONS).clocked().with(&Variant {
            walls: Walls::Maze,
            medal_percent: 70,
            ..PLAIN
        }),
        Mode::new("portal", 4, OPTIONS).clocked().with(&Variant {
            portals: true,
            medal_percent: 80,
            ..PLAIN
        }),
        Mode::new("rush", 5, OPTIONS).clocked().with(&Variant {
            rushes: true,
            medal_percent: 60,
            ..PLAIN
        }),
        lessons(6).clocked().with(&PLAIN),
    ],
    daily_mode: "rush",
    daily_rotation: ["classic", "wrap", "maze", "portal", "rush", "wrap", "maze"],
    action_bits: 2,
    has_undo: false,
    takes_board: false,
    start,
    medals: super::medals::needed,
};

/// The snake moves a cell when its phase reaches this.
pub const FULL_PHASE: u32 = 1200;
/// Rush adds a fifth of a cell a second for each food, up to 20 cells a second.
const RUSH_GAIN: u32 = 4;
const TOP_SPEED: u32 = 400;
const QUEUED_TURNS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Free,
    Body,
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Turned,
    /// `vacated` is the cell that the tail left, unless the snake grew.
    Moved {
        vacated: Option<usize>,
    },
    /// `cell` is where the food lay. In portal mode the head is now at the other food.
    Ate {
        cell: usize,
    },
    Crashed,
}

#[derive(Clone)]
pub struct Snake {
    pub grid: Grid,
    pub wraps: bool,
    pub portals: bool,
    pub(super) rushes: bool,
    pub(super) base_speed: u32,
    pub tiles: Vec<Tile>,
    /// The cells that the snake lies on, head first. Never empty.
    pub body: Vec<u16>,
    /// Segments still stacked on the tail's cell. While there are any, the tail stays put.
    pub folded: u8,
    pub heading: Dir,
    /// Turns still to be made, one a step.
    pub queued: Vec<Dir>,
    pub food: Vec<u16>,
    pub phase: u32,
    pub crashed: bool,
    pub events: Vec<Event>,
    eaten: u32,
    steps: u32,
    rng: Rng,
}

fn start(setup: &Setup) -> Started {
    let &Variant { walls, portals, rushes, .. } = setup.variant()?;
    let side = usize::from(setup.option("size").unwrap_or(16));
    let (grid, head) = (Grid::new(side, side), side / 2 * side + side / 4);
    let mut snake = Snake {
        grid,
        wraps: walls == Walls::Open,
        portals,
        rushes,
        base_speed: setup.option("speed").unwrap_or(150).into(),
        tiles: vec![Tile::Free; grid.area()],
        body: vec![head as u16],
        folded: START_FOLDED,
        heading: Dir::Right,
        queued: Vec::new(),
        food: Vec::new(),
        phase: 0,
        crashed: false,
        events: Vec::new(),
        eaten: 0,
        steps: 0,
        rng: Rng::new(setup.seed),
    };
    if walls == Walls::Maze {
        for (tile, wall) in snake.tiles.iter_mut().zip(maze::walls(grid, head, &mut snake.rng)) {
            *tile = if wall { Tile::Wall } else { Tile::Free };
        }
    }
    snake.tiles[head] = Tile::Body;
    snake.serve_food();
    super::lessons::COURSE.start(snake, setup)
}

impl Snake {
    pub fn head(&self) -> usize {
        self.body[0].into()
    }

    pub fn length(&self) -> usize {
        self.body.len() + usize::from(self.folded)
    }

    /// What each tick adds to the phase.
    pub fn speed(&self) -> u32 {
        let gain = if self.rushes { RUSH_GAIN.saturating_mul(self.eaten) } else { 0 };
        self.base_speed.saturating_add(gain).min(TOP_SPEED)
    }

    /// The cell one step from `cell`; `None` beyond an outer wall.
    pub fn next_cell(&self, cell: usize, dir: Dir) -> Option<usize> {
        let ((x, y), (dx, dy)) = (self.grid.xy(cell), dir.offset());
        let side = self.grid.width as i32;
        let wrap = |at: i32| if self.wraps { (at + side) % side } else { at };
        self.grid.cell(wrap(x + dx), wrap(y + dy))
    }

    /// Moves one cell, making the first queued turn.
    pub fn step(&mut self) {
        if !self.queued.is_empty() {
            self.heading = self.queued.remove(0);
        }
        self.steps += 1;
        let leaving = self.body.last().filter(|_| self.folded == 0).map(|&tail| usize::from(tail));
        let ahead = self.next_cell(self.head(), self.heading);
        let Some(cell) = ahead.filter(|&cell| self.tiles[cell] == Tile::Free || ahead == leaving)
        else {
            self.crashed = true;
            return self.events.push(Event::Crashed);
        };
        let eats = self.food.contains(&(cell as u16));
        let exit = self.food.iter().map(|&food| usize::from(food)).find(|&food| food != cell);
        let head = exit.filter(|_| eats).unwrap_or(cell);
        let vacated = leaving.filter(|_| !eats);
        if let Some(tail) = vacated {
            self.tiles[tail] = Tile::Free;
            self.body.pop();
        } else if !eats {
            self.folded -= 1;
        }
        self.tiles[head] = Tile::Body;
        self.body.insert(0, head as u16);
        self.events.push(Event::Moved { vacated });
        if eats {
            self.eaten += 1;
            self.events.push(Event::Ate { cell });
            self.serve_food();
        }
    }

    fn serve_food(&mut self) {
        self.food.clear();
        let mut rng = self.rng.clone();
        for _ in 0..1 + usize::from(self.portals) {
            let free = |cell| self.tiles[cell] == Tile::Free && !self.food.contains(&(cell as u16));
            // A portal against a wall would leave no time to turn, so those are a last resort.
            let inland = |cell| Dir::ALL.iter().all(|&dir| self.next_cell(cell, dir).is_some());
            let fair = |cell| free(cell) && (!self.portals || inland(cell));
            let area = self.grid.area();
            let cell = rng.pick(area, &fair).or_else(|| rng.pick(area, &free));
            self.food.extend(cell.map(|cell| cell as u16));
        }
        self.rng = rng;
    }

    fn sync_board(&mut self, tape: &mut Tape) {
        for tile in &mut self.tiles {
            let wall = tape.exchange((*tile == Tile::Wall).into(), 1) == 1;
            *tile = if wall { Tile::Wall } else { Tile::Free };
        }
        let cell = |cell: &mut u16, tape: &mut Tape| tape.number(cell, u16::MAX.into());
        tape.list(&mut self.body, self.grid.area() as u64, cell);
        tape.list(&mut self.food, 2, cell);
        let is_free = |tiles: &[Tile], cell: u16| tiles.get(usize::from(cell)) == Some(&Tile::Free);
        for &cell in &self.body {
            tape.require(is_free(&self.tiles, cell));
            if let Some(tile) = self.tiles.get_mut(usize::from(cell)) {
                *tile = Tile::Body;
            }
        }
        tape.require(self.food.iter().all(|&cell| is_free(&self.tiles, cell)));
        tape.require(!self.body.is_empty());
    }
}

fn sync_dir(dir: &mut Dir, tape: &mut Tape) {
    *dir = Dir::from_number(tape.exchange(*dir as u64, 3) as u8).unwrap_or_default();
}

impl Rules for Snake {
    fn act(&mut self, action: Action) -> bool {
        let last = self.queued.last().copied().unwrap_or(self.heading);
        let turn = Dir::from_number(action).filter(|&dir| dir != last && dir != last.opposite());
        let Some(dir) = turn.filter(|_| self.queued.len() < QUEUED_TURNS) else { return false };
        self.queued.push(dir);
        self.events = vec![Event::Turned];
        true
    }

    fn tick(&mut self) {
        self.events.clear();
        self.phase += self.speed();
        if self.phase >= FULL_PHASE {
            self.phase -= FULL_PHASE;
            self.step();
        }
    }

    fn score(&self) -> u64 {
        self.eaten.into()
    }

    /// Food is served whenever a cell is free, so none means a full board.
    fn won(&self) -> bool {
        self.food.is_empty()
    }

    fn ended(&self) -> bool {
        self.crashed || self.won()
    }

    fn ending(&self) -> Ending {
        let ahead = self.next_cell(self.head(), self.heading).map(|cell| self.tiles[cell]);
        let crash =
            |key| Ending { shortfall: Some(Phrase::new(key)), ..Ending::new("verdict.crashed") };
        match ahead {
            _ if !self.crashed => Ending::new("verdict.filled"),
            Some(Tile::Body) => crash("near.tail"),
            _ => crash("near.wall"),
        }
    }

    fn turns(&self) -> u32 {
        self.steps
    }

    fn step_ticks(&self) -> u32 {
        (FULL_PHASE - self.phase).div_ceil(self.speed())
    }

    fn position(&self) -> String {
        self.grid.position(&|cell, text| {
            text.push(match self.tiles[cell] {
                _ if cell == self.head() => 'H',
                Tile::Body => 'o',
                Tile::Wall => 'X',
                Tile::Free if self.food.contains(&(cell as u16)) => '*',
                Tile::Free => '.',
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
        self.rng.sync(tape);
    }

    fn conceal(&mut self) {
        self.rng = Rng::new(0);
    }
}
