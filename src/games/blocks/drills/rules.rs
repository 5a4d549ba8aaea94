//! A drill is a row of tasks in a weightless well. A task that goes wrong is set again.

use super::task::{Task, route};
use crate::{
    engine::{
        encoding::tape::Tape,
        game::{
            ending::{Ending, Headline},
            mode::{Choice, Values},
            rng::Rng,
            rules::{Action, Rules},
            seat::Side,
            setup::Setup,
        },
        phrase::Phrase,
    },
    games::blocks::{
        action::HOLD,
        coach::{
            finesse::steering,
            reach::{Key, Placement},
        },
        event::Event,
        piece::Piece,
        rules::{Blocks, Goal},
        well::{Spin, WIDTH, Well},
    },
};

/// Its number is that of the pieces in each task.
pub const DRILL: Choice = Choice {
    name: "drill",
    values: Values::Named(&[
        ("finesse", 1),
        ("clear3", 3),
        ("clear4", 4),
        ("clear5", 5),
        ("clear6", 6),
    ]),
    default: 1,
};
pub const MOST_SLIPS: u32 = 20;
const TASK_SEEDS: usize = 1 << 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Each piece goes to its target by the fewest presses.
    Finesse,
    /// This many pieces empty the well.
    Clear(u8),
}

impl Kind {
    pub fn of(setup: &Setup) -> Self {
        setup.option(DRILL.name).filter(|&pieces| pieces > 1).map_or(Kind::Finesse, Kind::Clear)
    }

    pub fn tasks(self) -> u32 {
        if self == Kind::Finesse { 20 } else { 5 }
    }

    fn task(self, seed: u32) -> Task {
        match self {
            Kind::Finesse => Task::target(seed.into()),
            Kind::Clear(pieces) => Task::perfect_clear(seed.into(), pieces),
        }
    }
}

/// How a task has just come out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done,
    /// Off the target, or with blocks left over.
    Missed,
    /// On the target, by too many presses.
    Fumbled,
}

#[derive(Clone)]
pub struct Drill {
    pub game: Blocks,
    pub kind: Kind,
    pub task: Task,
    pub done: u32,
    pub slips: u32,
    /// Whether the task in hand has gone wrong before.
    pub is_repeat: bool,
    /// Of the latest action.
    pub outcome: Option<Outcome>,
    /// The task's pieces that have yet to lock.
    pub(super) left: u8,
    steered: u32,
    task_seed: u32,
    rng: Rng,
}

impl Drill {
    pub fn new(setup: &Setup) -> Result<Self, Phrase> {
        if !setup.board.is_empty() {
            return Err(Phrase::new("error.board.unsupported"));
        }
        let mut drill = Self {
            game: Blocks::empty(true, Goal::Practise { gravity: false }, 1, 0),
            kind: Kind::of(setup),
            task: Task::default(),
            done: 0,
            slips: 0,
            is_repeat: false,
            outcome: None,
            left: 0,
            steered: 0,
            task_seed: 0,
            rng: Rng::new(setup.seed),
        };
        drill.draw_task();
        drill.set_task();
        Ok(drill)
    }

    /// Where the piece must go, in a drill of finesse.
    pub fn target(&self) -> Option<Piece> {
        self.task.solution.first().copied().filter(|_| self.kind == Kind::Finesse)
    }

    /// The fewest keys to the target, for a piece as it enters.
    pub fn short_way(&self) -> Option<Vec<Key>> {
        route(&self.task.well, self.target()?)
    }

    fn draw_task(&mut self) {
        self.task_seed = self.rng.below(TASK_SEEDS) as u32;
        self.task = self.kind.task(self.task_seed);
    }

    fn set_task(&mut self) {
        let game = &mut self.game;
        game.set_colours(self.task.colours());
        game.queue = self.task.solution.iter().map(|piece| piece.shape).collect();
        (game.held, game.streak, game.last_clear_difficult) = (None, 0, false);
        (self.left, self.steered) = (game.queue.len() as u8, 0);
        game.spawn_next();
        self.keep_to_the_tasks_pieces();
    }

    /// The well tops its queue up from a bag.
    fn keep_to_the_tasks_pieces(&mut self) {
        let game = &mut self.game;
        if let Some(last) = game.held.take_if(|_| self.left == 1) {
            game.enter(game.well.spawn(last));
        }
        game.queue
            .truncate(usize::from(self.left).saturating_sub(1 + usize::from(game.held.is_some())));
    }

    fn outcome_of(&self, piece: Piece) -> Option<Outcome> {
        let at_rest = |piece| Placement { piece, spin: Spin::None };
        let Some(target) = self.target() else {
            let well = &self.game.well;
            return match well.height() {
                0 => Some(Outcome::Done),
                _ => (!has_room(well, self.left)).then_some(Outcome::Missed),
            };
        };
        Some(match self.short_way()?.len() as u32 {
            _ if !at_rest(piece).same_as(at_rest(target)) => Outcome::Missed,
            fewest if self.steered > fewest => Outcome::Fumbled,
            _ => Outcome::Done,
        })
    }

    fn settle(&mut self, piece: Piece) {
        self.left = self.left.saturating_sub(1);
        self.outcome = self.outcome_of(piece);
        let Some(outcome) = self.outcome else { return };
        self.is_repeat = outcome != Outcome::Done;
        if self.is_repeat {
            self.slips += 1;
        } else {
            self.done += 1;
            self.draw_task();
        }
        if !self.ended() {
            self.set_task();
        }
    }
}

/// Whether this many pieces are enough to fill every row that has been begun.
pub(super) fn has_room(well: &Well, pieces: u8) -> bool {
    let filled: u32 = well.rows.iter().map(|row| row.count_ones()).sum();
    well.height() * WIDTH <= filled as usize + 4 * usize::from(pieces)
}

impl Rules for Drill {
    fn act(&mut self, action: Action) -> bool {
        self.outcome = None;
        if (action == HOLD && self.left <= 1) || !self.game.act(action) {
            return false;
        }
        self.steered = self.steered.saturating_add(steering(action));
        if let Some(piece) = self.game.events.iter().find_map(Event::locked) {
            self.settle(piece);
        }
        self.keep_to_the_tasks_pieces();
        true
    }

    fn tick(&mut self) {
        self.outcome = None;
        self.game.tick();
    }

    fn score(&self) -> u64 {
        self.done.into()
    }

    fn won(&self) -> bool {
        self.done >= self.kind.tasks()
    }

    fn ended(&self) -> bool {
        self.won() || self.slips >= MOST_SLIPS || self.game.ended()
    }

    fn ending(&self) -> Ending {
        if self.won() {
            return Ending::new(Headline::Won);
        }
        let left = self.kind.tasks() - self.done;
        let cause = Some(Phrase::new("drill.slipped").with_number(self.slips.into()));
        Ending { cause, ..Ending::new(Headline::Over).short_by("drill.near", left.into()) }
    }

    fn turns(&self) -> u32 {
        self.game.turns()
    }

    fn step_ticks(&self) -> u32 {
        self.game.step_ticks()
    }

    fn trial_ticks(&self) -> u32 {
        0
    }

    fn position(&self) -> String {
        self.game.drawn(!self.ended())
    }

    fn sync(&mut self, tape: &mut Tape) {
        self.game.sync(tape);
        let seed = self.task_seed;
        for count in [&mut self.task_seed, &mut self.done, &mut self.slips, &mut self.steered] {
            tape.count(count);
        }
        if self.task_seed != seed {
            self.task = self.kind.task(self.task_seed);
        }
        tape.number(&mut self.left, self.task.solution.len() as u64);
        tape.flag(&mut self.is_repeat);
        self.rng.sync(tape);
    }

    fn conceal(&mut self, _: Side) {
        self.rng = Rng::new(0);
    }
}
