//! Undo and redo: by the action, or in a sandbox by the turn, with its time.

use super::{Moment, Run};
use crate::engine::game::{mode::Kind, rules::Action};

/// How many undone moves can still be redone after a reload.
const SAVED_MOVES: usize = 1_000;
/// Among the undone actions of a sandbox, this ends a turn, and `PAUSE + n` lets `n` ticks pass.
const TURN_END: Action = 128;
const PAUSE: Action = 128;
/// How far back the start of a turn is first looked for, in steps.
const LOOK_BACK: u32 = 256;

impl Run {
    pub fn can_undo(&self) -> bool {
        let has_idle_turn =
            self.setup.mode.kind == Kind::Sandbox && self.complete && self.game.turns() > 0;
        self.setup.has_undo() && (!self.log.is_empty() || has_idle_turn)
    }

    /// Takes back the last move, with its random draws. Only a sandbox turns the clock back.
    pub fn undo(&mut self) -> bool {
        match self.log.last() {
            _ if !self.can_undo() => return false,
            Some(&last) if self.setup.mode.kind != Kind::Sandbox => {
                let ticks = self.now.ticks;
                self.seek(Moment { entries: self.log.len() as u32 - 1, ticks: last.tick }.step());
                self.cut_here();
                while self.now.ticks < ticks && self.tick() {}
                self.undone.push(last.action);
            }
            _ => self.undo_turn(),
        }
        true
    }

    pub fn redo(&mut self) -> bool {
        if self.setup.mode.kind != Kind::Sandbox {
            return self.undone.pop().is_some_and(|action| self.record(action));
        } else if self.undone.is_empty() {
            return false;
        }
        self.seek_turn(self.game.turns());
        self.cut_here();
        while let Some(code) = self.undone.pop().filter(|&code| code != TURN_END) {
            match code.checked_sub(PAUSE) {
                Some(ticks) => (0..ticks).for_each(|_| _ = self.pass_tick()),
                None => _ = self.record(code),
            }
        }
        true
    }

    /// The part of [`Run::undone`] that a save keeps.
    pub fn redos_to_save(&self) -> &[Action] {
        let starts_move =
            |&at: &usize| self.setup.mode.kind != Kind::Sandbox || self.undone[at] == TURN_END;
        let first = (0..self.undone.len()).rev().filter(starts_move).nth(SAVED_MOVES - 1);
        &self.undone[first.unwrap_or(0)..]
    }

    /// Drops the turn in hand, and takes back the one before it, if there is one.
    fn undo_turn(&mut self) {
        let turn = self.game.turns();
        self.seek_turn(turn.saturating_sub(1));
        let (start, mut codes) = (self.now.step(), Vec::new());
        while self.game.turns() < turn {
            match (self.next_action(), codes.last_mut()) {
                (Some(action), _) => codes.push(action),
                (None, Some(pause)) if (PAUSE..Action::MAX).contains(pause) => *pause += 1,
                (None, _) => codes.push(PAUSE + 1),
            }
            if !self.forward() {
                break;
            }
        }
        if !codes.is_empty() {
            self.undone.push(TURN_END);
            self.undone.extend(codes.iter().rev());
        }
        self.seek(start);
        self.cut_here();
    }

    /// Goes to where a turn began, or to the start of the log if that is later.
    fn seek_turn(&mut self, turn: u32) {
        let (origin, mut back) = (self.checkpoints[0].moment.step(), LOOK_BACK);
        while self.game.turns() >= turn && self.now.step() > origin && back > 0 {
            self.seek(self.now.step().saturating_sub(back));
            back <<= 1;
        }
        while self.game.turns() < turn && self.forward() {}
    }
}
