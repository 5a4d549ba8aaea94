//! The rules of a Blocks match.

use crate::{
    engine::{
        contest::{Bout, Opponent, Rounds, Side},
        envelope::Fault,
        rng::Rng,
        rules::{Action, Ending, Rules},
        setup::{Setup, Started},
        tape::Tape,
    },
    games::blocks::rules::{Blocks, Event, Goal},
};

const ROUNDS_TO_WIN: u8 = 2;
/// How many deals a round can have.
const DEALS: usize = 1 << 30;

#[derive(Clone)]
pub struct Versus {
    /// Each holds its own events of the latest action or tick.
    pub wells: [Blocks; 2],
    pub rounds: Rounds,
    pub opponent: Opponent,
    /// In the whole match. Rows that only cancelled others count as attack too.
    pub pieces: [u32; 2],
    pub attack: [u32; 2],
    rng: Rng,
}

pub(in crate::games::blocks) fn start(setup: &Setup) -> Started {
    let mut rng = Rng::new(setup.seed);
    Ok(Box::new(Versus {
        wells: deal(&mut rng),
        rounds: Rounds::first_to(ROUNDS_TO_WIN),
        opponent: setup.opponent().ok_or(Fault::Newer)?,
        pieces: [0; 2],
        attack: [0; 2],
        rng,
    }))
}

fn deal(rng: &mut Rng) -> [Blocks; 2] {
    let well = Blocks::dealt(true, Goal::Outlast, 1, rng.below(DEALS) as u64);
    [well.clone(), well]
}

impl Versus {
    fn clear_events(&mut self) {
        self.wells.iter_mut().for_each(|well| well.events.clear());
    }

    /// Passes on what each well has just sent, and ends the round if one has topped out.
    fn settle(&mut self) {
        self.rounds.settle(self.wells.each_ref().map(|well| well.topped_out));
        for side in Side::BOTH {
            let mut sent_rows = 0;
            for event in &self.wells[side].events {
                match *event {
                    // The end of a round counts as a turn already.
                    Event::Locked { .. } if self.rounds.is_playing() => self.pieces[side] += 1,
                    Event::Attacked { rows, sent } => {
                        self.attack[side] += rows;
                        sent_rows += sent;
                    }
                    _ => {}
                }
            }
            self.wells[side.other()].incoming.add(sent_rows);
        }
    }

    fn standing(&self) -> Bout {
        self.rounds.bout(self.pieces)
    }
}

impl Rules for Versus {
    fn act(&mut self, action: Action) -> bool {
        let (side, action) = Side::of(action);
        self.clear_events();
        (self.rounds.is_playing() && self.wells[side].act(action)).then(|| self.settle()).is_some()
    }

    fn tick(&mut self) {
        if self.rounds.is_playing() {
            self.wells.iter_mut().for_each(Blocks::tick);
            self.settle();
        } else if self.rounds.pass_break() {
            self.wells = deal(&mut self.rng);
        } else {
            self.clear_events();
        }
    }

    fn score(&self) -> u64 {
        self.attack[Side::First].into()
    }

    fn won(&self) -> bool {
        self.rounds.winner() == Some(Side::First)
    }

    fn ended(&self) -> bool {
        self.rounds.winner().is_some()
    }

    fn ending(&self) -> Ending {
        self.standing().ending(self.opponent)
    }

    fn stars(&self) -> Option<u8> {
        Some(self.rounds.stars())
    }

    fn turns(&self) -> u32 {
        self.standing().turns[Side::First]
    }

    fn step_ticks(&self) -> u32 {
        self.rounds.break_ticks().unwrap_or_else(|| self.wells[Side::First].step_ticks())
    }

    fn position(&self) -> String {
        self.wells[Side::First].position()
    }

    fn rival_position(&self) -> Option<String> {
        Some(self.wells[Side::Second].position())
    }

    fn bout(&self) -> Option<Bout> {
        Some(self.standing())
    }

    fn sync(&mut self, tape: &mut Tape) {
        self.wells.iter_mut().for_each(|well| well.sync(tape));
        self.rounds.sync(tape);
        self.pieces.iter_mut().chain(&mut self.attack).for_each(|count| tape.count(count));
        self.rng.sync(tape);
        tape.require(!self.rounds.is_playing() || self.wells.iter().all(|well| !well.ended()));
    }

    fn conceal(&mut self) {
        self.wells.iter_mut().for_each(Blocks::conceal);
        self.rng = Rng::new(0);
    }
}
