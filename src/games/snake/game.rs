//! The snake on its board, and what one step does.

use super::garden::rules::{Feature, Plot, Things};
use crate::engine::game::{
    grid::{Dir, Grid},
    rng::Rng,
};
use std::ops::Range;

/// The snake moves a cell when its phase reaches this.
pub const FULL_PHASE: u32 = 1200;
/// Rush adds a fifth of a cell a second for each food, up to 20 cells a second.
const RUSH_GAIN: u32 = 4;
const TOP_SPEED: u32 = 400;
/// Three and a half cells a second, as a garden's paths are narrow.
const GARDEN_SPEED: u32 = 70;
/// The segments that start on the head's own cell.
pub const START_FOLDED: u8 = 3;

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
    /// A crash in a peaceful game. A snake that was boxed in has `shed` part of its tail.
    Stopped {
        shed: bool,
    },
    /// The head went through a garden's portal.
    Warped,
    /// The head is on a key that it has picked up.
    Unlocked,
    Rotted,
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
    /// In portal mode, each pair lies side by side here. In a garden, what the goal allows now.
    pub food: Vec<u16>,
    pub phase: u32,
    pub crashed: bool,
    pub events: Vec<Event>,
    /// How many foods, or pairs of them, are kept on the board.
    pub(super) helpings: usize,
    pub(super) peaceful: bool,
    /// Whether it has crashed in a peaceful game, and not moved since.
    pub(super) stopped: bool,
    /// The garden, and what has been taken from it.
    pub(super) plot: Option<Plot>,
    pub(super) taken: Things,
    pub(super) eaten: u32,
    pub(super) steps: u32,
    pub(super) rng: Rng,
}

impl Snake {
    /// On an empty board, on which it has yet to be laid.
    pub(super) fn new(grid: Grid, head: usize, seed: u64) -> Self {
        Self {
            grid,
            wraps: false,
            portals: false,
            rushes: false,
            base_speed: GARDEN_SPEED,
            tiles: vec![Tile::Free; grid.area()],
            body: vec![head as u16],
            folded: START_FOLDED,
            heading: Dir::Right,
            queued: Vec::new(),
            food: Vec::new(),
            phase: 0,
            crashed: false,
            events: Vec::new(),
            helpings: 1,
            peaceful: false,
            stopped: false,
            plot: None,
            taken: 0,
            eaten: 0,
            steps: 0,
            rng: Rng::new(seed),
        }
    }

    pub(super) fn in_garden(plot: Plot) -> Self {
        let mut snake = Self::new(plot.grid, 0, 0);
        for (tile, square) in snake.tiles.iter_mut().zip(&plot.squares) {
            *tile = if square.feature.is_wall() { Tile::Wall } else { Tile::Free };
        }
        plot.body.iter().for_each(|&cell| snake.tiles[usize::from(cell)] = Tile::Body);
        let (body, heading, food) = (plot.body.clone(), plot.heading, plot.targets(0));
        Self { body, heading, food, folded: 0, plot: Some(plot), ..snake }
    }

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

    /// Where a head that moves onto `cell` lands, unless a garden stops it.
    pub(super) fn landing(&self, cell: usize, dir: Dir) -> Option<usize> {
        self.plot.as_ref().map_or(Some(cell), |plot| plot.enter(cell, dir, self.taken))
    }

    /// The places in `food` of what goes when the food on `cell` is eaten: it, and its twin.
    pub(super) fn helping(&self, cell: usize) -> Option<Range<usize>> {
        let index = self.food.iter().position(|&food| usize::from(food) == cell)?;
        let first = index - index % self.helping_size();
        Some(first..self.food.len().min(first + self.helping_size()))
    }

    /// Where the head is once it has eaten the food on `cell`.
    pub(super) fn exit(&self, cell: usize) -> usize {
        let helping = self.food[self.helping(cell).unwrap_or_default()].iter();
        helping.map(|&food| usize::from(food)).find(|&food| food != cell).unwrap_or(cell)
    }

    pub(super) fn helping_size(&self) -> usize {
        1 + usize::from(self.portals)
    }

    /// The cell that the tail leaves on a step that does not eat.
    fn leaving(&self) -> Option<usize> {
        self.body.last().filter(|_| self.folded == 0).map(|&tail| usize::from(tail))
    }

    /// The cell that a step this way reaches, unless it is a crash.
    pub(super) fn ahead(&self, dir: Dir) -> Option<usize> {
        let is_clear =
            |&cell: &usize| self.tiles[cell] == Tile::Free || Some(cell) == self.leaving();
        let cell = self.next_cell(self.head(), dir).filter(is_clear)?;
        self.landing(cell, dir).filter(is_clear)
    }

    /// The ways that are neither a crash nor a reversal.
    pub(super) fn open_ways(&self) -> impl Iterator<Item = Dir> {
        let is_open = |&dir: &Dir| dir != self.heading.opposite() && self.ahead(dir).is_some();
        Dir::ALL.into_iter().filter(is_open)
    }

    /// The key of the sentence about a crash this way.
    pub(super) fn obstacle(&self, dir: Dir) -> &'static str {
        let Some(cell) = self.next_cell(self.head(), dir) else { return "near.wall" };
        let stopper = self.plot.as_ref().filter(|_| self.landing(cell, dir).is_none());
        match stopper.map(|plot| plot.squares[cell].feature) {
            Some(Feature::Gate(_)) => "garden.near.gate",
            Some(Feature::OneWay(_)) => "garden.near.arrow",
            Some(Feature::Numbered(_)) => "garden.near.husk",
            Some(Feature::Water) => "garden.near.water",
            Some(Feature::Flowers) => "garden.near.flowers",
            Some(_) => "garden.near.hedge",
            None if self.tiles[cell] == Tile::Wall => "near.wall",
            None => "near.tail",
        }
    }

    /// Whether it stands still until it is steered.
    pub(super) fn is_waiting(&self) -> bool {
        self.stopped && self.queued.is_empty()
    }

    /// The way of the step that is due, which uses up the first queued turn.
    pub(super) fn take_turn(&mut self) -> Dir {
        if self.queued.is_empty() { self.heading } else { self.queued.remove(0) }
    }

    /// Moves one cell, making the first queued turn.
    pub fn step(&mut self) {
        let dir = self.take_turn();
        self.steps += 1;
        let ahead = self.ahead(dir);
        self.stopped = self.peaceful && ahead.is_none();
        if self.stopped {
            return self.stop();
        }
        self.heading = dir;
        let Some(cell) = ahead else {
            self.crashed = true;
            return self.events.push(Event::Crashed);
        };
        if self.next_cell(self.head(), dir) != ahead {
            self.events.push(Event::Warped);
        }
        let found =
            self.plot.as_ref().map(|plot| (plot.squares[cell].yields(self.taken), plot.fruit));
        let helping = self.helping(cell).filter(|_| found.is_none());
        let eats = helping.is_some() || found.is_some_and(|(thing, fruit)| thing & fruit != 0);
        self.move_to(self.exit(cell), eats);
        if eats {
            self.eaten += 1;
            self.events.push(Event::Ate { cell });
        }
        if let Some(helping) = helping {
            self.food.drain(helping.clone());
            self.serve_food(helping.start);
        } else if let Some((thing, _)) = found {
            self.take(thing);
        }
    }

    pub(super) fn move_to(&mut self, head: usize, grows: bool) {
        let vacated = self.leaving().filter(|_| !grows);
        if let Some(tail) = vacated {
            self.tiles[tail] = Tile::Free;
            self.body.pop();
        } else if !grows {
            self.folded -= 1;
        }
        self.tiles[head] = Tile::Body;
        self.body.insert(0, head as u16);
        self.events.push(Event::Moved { vacated });
    }

    /// A peaceful game cannot be lost, so a snake that is boxed in sheds its tail until it is not.
    fn stop(&mut self) {
        let length = self.body.len();
        while self.open_ways().next().is_none() && self.body.len() > 1 {
            self.folded = 0;
            self.body.pop().into_iter().for_each(|tail| self.tiles[usize::from(tail)] = Tile::Free);
        }
        self.queued.clear();
        // The next turn then moves it at once.
        self.phase = FULL_PHASE - 1;
        self.events.push(Event::Stopped { shed: self.body.len() < length });
    }

    fn take(&mut self, thing: Things) {
        let Some(plot) = &self.plot else { return };
        self.taken |= thing;
        self.food = plot.targets(self.taken);
        if thing & !plot.goal != 0 {
            self.events.push(Event::Unlocked);
        }
        if self.has_rotted() {
            self.events.push(Event::Rotted);
        }
    }

    /// The steps that the ripest pear has left.
    pub(super) fn time_left(&self) -> Option<u32> {
        self.plot.as_ref()?.time_left(self.taken, self.steps)
    }

    pub(super) fn has_rotted(&self) -> bool {
        self.time_left() == Some(0)
    }

    /// Tops up the food. A whole helping goes in at `place`, so that the others keep their colours.
    pub(super) fn serve_food(&mut self, place: usize) {
        let (mut rng, kept, size) = (self.rng.clone(), self.food.len(), self.helping_size());
        for _ in kept..self.helpings * size {
            let free = |cell| self.tiles[cell] == Tile::Free && !self.food.contains(&(cell as u16));
            // A portal against a wall would leave no time to turn, so those are a last resort.
            let inland = |cell| Dir::ALL.iter().all(|&dir| self.next_cell(cell, dir).is_some());
            let fair = |cell| free(cell) && (!self.portals || inland(cell));
            let area = self.grid.area();
            let cell = rng.pick(area, &fair).or_else(|| rng.pick(area, &free));
            self.food.extend(cell.map(|cell| cell as u16));
        }
        self.rng = rng;
        if self.food.len() >= kept + size {
            for (from, to) in (kept..kept + size).zip(place..) {
                let food = self.food.remove(from);
                self.food.insert(to, food);
            }
        }
    }
}
