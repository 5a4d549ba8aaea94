//! What every coach must do: its advice, its reasons and its reviews.

pub mod advice;
pub mod duels;

pub mod grades;
pub mod lessons;

pub mod reviews;
pub mod rivals;
pub mod sentences;
pub mod strength;
pub mod tries;
pub mod words;

use crate::support::runs;
use fivefold::{
    engine::{
        coaching::{
            advice::{Advice, Answer, Question, Review},
            coach::Effort,
            service::CoachService,
        },
        game::setup::Setup,
        log::run::Run,
    },
    games::{COACHES, SPECS},
};

fn service(effort: Effort) -> CoachService {
    let mut service = CoachService::new(SPECS, COACHES);
    service.effort = effort;
    service
}

/// Asks as the page does, with both messages passed as bytes.
fn ask(service: &mut CoachService, question: Question, progress: &mut dyn FnMut(u32)) -> Answer {
    let answer = service.answer(&Question::decode(&question.encode()).unwrap(), &mut |answer| {
        if let Answer::Progress(done) = answer {
            progress(done);
        }
    });
    Answer::decode(&answer.encode()).unwrap()
}

fn advice(service: &mut CoachService, run: &mut Run) -> Advice {
    match ask(service, Question::about(run).unwrap(), &mut |_| panic!("advice showed progress")) {
        Answer::Advice(advice) => advice,
        other => panic!("{other:?} in {} at {}", runs::name(&run.setup), run.game().position()),
    }
}

/// Plays advice, which must make exactly one turn unless the game ends.
fn follow(advice: &Advice, run: &mut Run) {
    let (turn, name) = (run.game().turns(), runs::name(&run.setup));
    for step in &advice.steps {
        assert!(step.play(run), "{name} refused {step:?} on turn {turn}");
    }
    assert!(run.game().turns() == turn + 1 || run.game().ended(), "{name} on turn {turn}");
}

/// Lets the coach make this many turns, or as many as the game lasts.
fn autoplay(service: &mut CoachService, run: &mut Run, turns: u32) {
    for _ in 0..turns {
        if run.game().ended() {
            return;
        }
        follow(&advice(service, run), run);
    }
}

fn coached(service: &mut CoachService, setup: Setup, turns: u32) -> Run {
    let mut run = Run::new(setup).unwrap();
    autoplay(service, &mut run, turns);
    run
}

fn review(service: &mut CoachService, run: &Run) -> Review {
    match ask(service, Question::Review { code: runs::code_of(run) }, &mut |_| {}) {
        Answer::Review(review) => review,
        other => panic!("{other:?} for {}", runs::name(&run.setup)),
    }
}

fn game<Game: fivefold::engine::game::rules::Rules + Clone>(run: &Run) -> Game {
    run.game().downcast::<Game>().unwrap().clone()
}
