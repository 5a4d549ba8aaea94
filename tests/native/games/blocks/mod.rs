//! Blocks.

pub mod controls;
pub mod drills;
pub mod gauges;
pub mod handling;
pub mod modes;
pub mod moves;
pub mod positions;
pub mod practice;
pub mod scoring;
pub mod versus;

use fivefold::{
    engine::{
        coaching::{
            advice::{Answer, Question},
            coach::Effort,
            service::CoachService,
        },
        game::setup::Setup,
        log::run::Run,
    },
    games::{COACHES, SPECS, blocks::rules::Blocks},
};

/// The buttons of Blocks.
const LEFT: u8 = 0;
const RIGHT: u8 = 1;
const SOFT: u8 = 2;
const DROP: u8 = 3;
const TURN: u8 = 5;
const HOLD: u8 = 6;
const HALF: u8 = 7;

fn well(run: &Run) -> &Blocks {
    run.game().downcast().unwrap()
}

fn quick_service() -> CoachService {
    let mut service = CoachService::new(SPECS, COACHES);
    service.effort = Effort(10);
    service
}

/// Has the coach play up to this many pieces, and shows `check` the game after each.
fn coached(setup: Setup, pieces: u32, mut check: impl FnMut(&Blocks)) -> Run {
    let (mut run, mut service) = (Run::new(setup).unwrap(), quick_service());
    while !run.game().ended() && run.game().turns() < pieces {
        let answer = service.answer(&Question::about(&mut run).unwrap(), &mut |_| {});
        let Answer::Advice(advice) = answer else { panic!("the coach has no move") };
        advice.steps.iter().for_each(|step| _ = step.play(&mut run));
        check(well(&run));
    }
    run
}
