//! Plays a duel between any two minds.

use crate::support::runs::setup;
use fivefold::{
    engine::{
        coaching::{
            advice::{Advice, Answer, Question},
            service::CoachService,
        },
        game::seat::Side,
        log::run::Run,
        matches::contender::Contender,
    },
    games::{COACHES, SPECS},
};

#[derive(Clone, Copy)]
pub enum Mind {
    Rival(u8),
    /// Only in the first seat.
    Coach,
}

pub fn service() -> CoachService {
    CoachService::new(SPECS, COACHES)
}

pub fn duel(game: &str, seed: u64) -> Run {
    Run::new(setup(game, "duel").seeded(seed)).unwrap()
}

pub fn ask(service: &mut CoachService, run: &mut Run, side: Side, mind: Mind) -> Advice {
    let question = match mind {
        Mind::Rival(rung) => Question::for_seat(run, side, rung),
        Mind::Coach => Question::about(run),
    };
    let Answer::Advice(advice) = service.answer(&question.unwrap(), &mut |_| {}) else {
        panic!("no move in {}", run.game().position())
    };
    advice
}

/// Until the match ends, or has had this many turns. Every input must be accepted.
pub fn play(run: &mut Run, minds: [Mind; 2], turns: u32) {
    let (mut service, mut seats) = (service(), Side::BOTH.map(|side| Contender::new(side, 1)));
    while !run.game().ended() && run.game().turns() < turns {
        for side in Side::BOTH {
            if let Some(stamp) = seats[side].wonders(run) {
                let advice = ask(&mut service, run, side, minds[side]);
                seats[side].hear(run, stamp, advice);
            }
        }
        for seat in &mut seats {
            while let Some(action) = seat.due(run) {
                assert!(run.act(action));
            }
        }
        run.tick();
    }
}

pub fn played(game: &str, seed: u64, minds: [Mind; 2]) -> Run {
    let mut run = duel(game, seed);
    play(&mut run, minds, u32::MAX);
    run
}
