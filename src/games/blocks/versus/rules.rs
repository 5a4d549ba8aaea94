//! The rules of a Blocks match.

use crate::{
    engine::{
        encoding::{envelope::Fault, tape::Tape},
        game::{
            ending::Ending,
            rng::Rng,
            rules::{Action, MatchRules, Rules},
            seat::{Bout, Side},
            setup::Setup,
        },
        matches::{opponent::Opponent, rounds::Rounds},
        phrase::Phrase,
    },
    games::blocks::{
        event::Event,
        rules::{Blocks, Goal},
    },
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

fn deal(rng: &mut Rng) -> [Blocks; 2] {
    let well = Blocks::dealt(true, Goal::Outlast, 1, rng.below(DEALS) as u64);
    [well.clone(), well]
}

impl Versus {
    pub fn new(setup: &Setup) -> Result<Self, Phrase> {
        let (mut rng, opponent) = (Rng::new(setup.seed), setup.opponent().ok_or(Fault::Newer)?);
        let (wells, rounds) = (deal(&mut rng), Rounds::first_to(ROUNDS_TO_WIN));
        Ok(Versus { wells, rounds, opponent, pieces: [0; 2], attack: [0; 2], rng })
    }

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
}

impl MatchRules for Versus {
    fn bout(&self) -> Bout {
        self.rounds.bout(self.pieces)
    }

    fn rival_position(&self) -> Option<String> {
        Some(self.wells[Side::Second].position())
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
        Ending { shortfall: self.rounds.shortfall(), ..self.bout().ending(self.opponent) }
    }

    fn stars(&self) -> Option<u8> {
        Some(self.rounds.stars())
    }

    fn turns(&self) -> u32 {
        self.bout().turns[Side::First]
    }

    fn step_ticks(&self) -> u32 {
        self.rounds.break_ticks().unwrap_or_else(|| self.wells[Side::First].step_ticks())
    }

    fn trial_ticks(&self) -> u32 {
        self.rounds.rest().unwrap_or_else(|| self.wells[Side::First].trial_ticks())
    }

    fn position(&self) -> String {
        self.wells[Side::First].position()
    }

    fn as_match(&self) -> Option<&dyn MatchRules> {
        Some(self)
    }

    fn sync(&mut self, tape: &mut Tape) {
        self.wells.iter_mut().for_each(|well| well.sync(tape));
        self.rounds.sync(tape);
        self.pieces.iter_mut().chain(&mut self.attack).for_each(|count| tape.count(count));
        self.rng.sync(tape);
        tape.require(!self.rounds.is_playing() || self.wells.iter().all(|well| !well.ended()));
    }

    fn conceal(&mut self, seat: Side) {
        self.wells.iter_mut().for_each(|well| well.conceal(seat));
        self.rng = Rng::new(0);
    }
}
