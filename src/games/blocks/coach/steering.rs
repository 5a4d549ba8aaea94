//! Turns keys into timed inputs, and inputs back into a move, by playing them under the real rules.

use super::{
    reach::{Key, Placement},
    search::Choice,
};
use crate::{
    engine::{
        game::rules::{Action, Rules},
        log::step::Step,
    },
    games::blocks::{action::*, event::Event, piece::CLOCKWISE, rules::Blocks, well::Spin},
};

/// The ticks between presses: the first that gravity allows is used.
const GAPS: [u32; 3] = [4, 1, 0];

/// One piece being played on a copy of the game. Inputs after it locks are ignored.
pub struct Rehearsal {
    pub game: Blocks,
    pub steps: Vec<Step>,
    /// The move made, once the piece has locked.
    pub made: Option<Choice>,
    held: bool,
    /// The rows that have come up under the piece. Its move is given as if none had.
    risen: i8,
}

impl Rehearsal {
    pub fn new(game: &Blocks) -> Self {
        Self { game: game.clone(), steps: Vec::new(), made: None, held: false, risen: 0 }
    }

    /// With the soft drop let go, and a hard drop allowed.
    pub fn ready(game: &Blocks) -> Self {
        let mut ready = Self::new(game);
        if game.soft_drop > 0 {
            ready.press(SOFT_DROP);
        }
        ready.wait(game.drop_guard.into());
        ready
    }

    /// The move that these inputs make, if they lock a piece.
    pub fn choice_of(game: &Blocks, steps: &[Step]) -> Option<Choice> {
        let mut rehearsal = Self::new(game);
        steps.iter().for_each(|&step| rehearsal.play(step));
        rehearsal.made
    }

    fn play(&mut self, step: Step) {
        if let Some(action) = step.action {
            self.press(action);
        }
        self.wait(step.wait);
    }

    fn is_over(&self) -> bool {
        self.made.is_some() || self.game.ended()
    }

    /// Returns whether the rules took the press.
    pub fn press(&mut self, action: Action) -> bool {
        let accepted = !self.is_over() && self.game.act(action);
        if accepted {
            self.steps.push(Step::press(action, 0));
            self.held |= action == HOLD;
            self.note_lock();
        }
        accepted
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.is_over() {
                return;
            }
            match self.steps.last_mut() {
                Some(last) => last.wait += 1,
                None => self.steps.push(Step::pause(1)),
            }
            self.game.tick();
            self.note_lock();
        }
    }

    fn note_lock(&mut self) {
        for event in &self.game.events {
            match (event, &mut self.made) {
                (&Event::Locked { piece }, made) => {
                    let piece = piece.moved(0, -self.risen.min(piece.bottom()));
                    let placement = Placement { piece, spin: Spin::None };
                    *made = Some(Choice { holds: self.held, placement });
                }
                (Event::Scored { clear, .. }, Some(made)) => made.placement.spin = clear.spin,
                (&Event::Rose { rows }, None) => self.risen = self.risen.saturating_add(rows as i8),
                _ => {}
            }
        }
    }

    fn is_airborne(&self) -> bool {
        !self.is_over() && self.game.well.fits(self.game.falling.piece.moved(0, -1))
    }

    fn sink(&mut self, ticks_a_row: u32) {
        while self.is_airborne() {
            self.press(DOWN);
            // Classic's piece is only hurried, and needs time to fall.
            self.wait(if self.game.modern { ticks_a_row } else { 1 });
        }
    }

    fn strike(&mut self, key: Key, gap: u32) {
        match key {
            Key::Shift(dx) => _ = self.press(if dx < 0 { LEFT } else { RIGHT }),
            Key::Slide(dx) => {
                self.strike(Key::Shift(dx), gap);
                while self.press(if dx < 0 { LEFT_REPEAT } else { RIGHT_REPEAT }) {
                    self.wait(gap.min(1));
                }
            }
            Key::Turn(turn) => _ = self.press(if turn == CLOCKWISE { TURN_CW } else { TURN_CCW }),
            Key::Sink => self.sink(gap.min(1)),
        }
        self.wait(gap);
    }

    fn drop_piece(&mut self) {
        if self.game.modern {
            self.press(HARD_DROP);
        } else {
            self.press(DOWN);
            while !self.is_over() {
                self.wait(1);
            }
        }
    }
}

/// The inputs that make `choice` by way of `keys`, unless the piece would fall past its way.
pub fn steer(game: &Blocks, choice: Choice, keys: &[Key], heavy: bool) -> Option<Vec<Step>> {
    GAPS.into_iter().find_map(|gap| rehearse(game, choice, keys, heavy, gap, gap))
}

/// The same after `thought` ticks, and with `gap` between presses.
pub fn rehearse(
    game: &Blocks,
    choice: Choice,
    keys: &[Key],
    heavy: bool,
    thought: u32,
    gap: u32,
) -> Option<Vec<Step>> {
    let mut rehearsal = Rehearsal::new(game);
    rehearsal.wait(thought);
    if choice.holds {
        rehearsal.press(HOLD);
        rehearsal.wait(gap);
    }
    for &key in keys {
        if heavy {
            rehearsal.sink(0);
        }
        rehearsal.strike(key, gap);
    }
    rehearsal.drop_piece();
    // With no lock, the game has ended on the way, which is as it should be if time ran out.
    let arrived = |made: Choice| made.placement.same_as(choice.placement);
    rehearsal.made.map_or(rehearsal.game.won(), arrived).then_some(rehearsal.steps)
}
