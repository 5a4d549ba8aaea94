//! The second seat of a match, where the computer has it.

use super::{
    computer::Computer,
    state::{Phase, Table},
};
use crate::engine::{
    coaching::advice::{Advice, Question},
    game::{rules::Action, seat::Side},
    log::clock::TICK_MS,
    matches::contender::Stamp,
};

/// The most of a slow frame that counts as time for thought.
const LONGEST_FRAME_MS: f64 = 100.0;

impl Table {
    /// Whether the computer has a seat in a game that is being played.
    pub fn has_computer(&self) -> bool {
        self.computer.is_some() && !self.is_watching() && !self.is_exhibit()
    }

    /// The moment that the computer needs a move for, if it does.
    pub fn computer_wonders(&self) -> Option<Stamp> {
        self.seated()?.contender.wonders(&self.session.run)
    }

    pub fn computer_question(&mut self) -> Option<Question> {
        self.computer.as_ref()?.contender.question(&mut self.session.run)
    }

    /// With no move for it, the match waits rather than go on against an empty seat.
    pub(super) fn hear_computer(&mut self, stamp: Stamp, advice: Option<Advice>) {
        let Some(computer) = &mut self.computer else { return };
        match advice {
            Some(advice) => computer.contender.hear(&self.session.run, stamp, advice),
            None => {
                computer.is_stuck = true;
                self.pause();
            }
        }
    }

    /// Whether the clock waits for its move, as a slow download must not hand over the match.
    pub(super) fn awaits_computer(&self) -> bool {
        self.seated().is_some_and(|it| it.contender.is_overdue(&self.session.run))
    }

    /// The same, before its first move.
    pub(super) fn is_computer_loading(&self) -> bool {
        self.awaits_computer() && self.seated().is_some_and(|it| !it.contender.has_planned())
    }

    /// Whether its move did not come, in a match that has no pause to resume from.
    pub fn misses_computer(&self) -> bool {
        !self.setup().mode.clocked && self.computer.as_ref().is_some_and(|it| it.is_stuck)
    }

    /// Has it ask again, if the worker failed it.
    pub(super) fn rouse_computer(&mut self) {
        self.computer.iter_mut().for_each(|computer| computer.is_stuck = false);
    }

    /// Whether the computer alone can move.
    pub(super) fn is_computers_turn(&self) -> bool {
        let is_its_turn = |moving: [bool; 2]| moving == [false, true];
        self.computer.is_some() && self.bout().is_some_and(|bout| is_its_turn(bout.moving))
    }

    /// Whether it has a move that only frames can bring nearer.
    pub(super) fn computer_wants_frame(&self) -> bool {
        !self.setup().mode.clocked && self.seated().is_some_and(|it| it.contender.has_move())
    }

    /// Whether an action is the player's or their friend's to make.
    pub(super) fn is_humans(&self, action: Action) -> bool {
        !self.is_friends_turn() && (self.computer.is_none() || Side::of(action).0 == Side::First)
    }

    /// Plays what the computer has for this tick.
    pub(super) fn move_computer(&mut self) {
        while self.seated().is_some()
            && let Some(action) =
                self.computer.as_mut().and_then(|it| it.contender.due(&self.session.run))
        {
            self.act(action);
        }
    }

    /// Without a clock, its thinking time starts once the picture has come to rest.
    pub(super) fn let_computer_think(&mut self, elapsed_ms: f64) {
        let (thinks, speed) = (self.computer_wants_frame() && !self.facts().lagging, self.speed());
        let Some(computer) = self.computer.as_mut().filter(|_| thinks) else { return };
        computer.spare_ms += elapsed_ms.min(LONGEST_FRAME_MS) * f64::from(speed);
        let (ticks, pointed) =
            ((computer.spare_ms / TICK_MS) as u32, computer.pointing().is_some());
        computer.spare_ms -= f64::from(ticks) * TICK_MS;
        (0..ticks).for_each(|_| self.move_computer());
        self.cues.repaint |=
            pointed != self.computer.as_ref().and_then(Computer::pointing).is_some();
    }

    fn seated(&self) -> Option<&Computer> {
        let is_live = self.has_computer() && self.phase() == Phase::Playing;
        self.computer.as_ref().filter(|computer| is_live && !computer.is_stuck)
    }
}
