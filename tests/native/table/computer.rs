//! The computer in the second seat.

use crate::support::{
    runs::{every_mode, random_run, state_of, watch},
    seat::{HARD_DROP, Seat},
};
use fivefold::{
    engine::{
        coaching::{
            advice::{Advice, Answer, Question},
            service::CoachService,
        },
        game::{mode::Kind, seat::Side, setup::Setup},
        log::{entry::Entry, run::Run, step::Step},
        matches::opponent::RUNGS,
    },
    games::{COACHES, SPECS, blocks::action},
    links::{challenge::Intent, route::mode_link},
    stage::input::{Input, seated},
    table::{Command, Note, Phase, ResultAction, State},
};

const VERSUS: &str = "blocks?mode=versus&rival=5";

fn every_match(rival: u8) -> impl Iterator<Item = Setup> {
    let matches = every_mode(3).into_iter().filter(|setup| setup.mode.kind == Kind::Match);
    matches.map(move |setup| Setup { options: vec![rival], ..setup })
}

fn started(link: &str) -> Seat {
    let mut seat = Seat::at(link);
    seat.tell(Command::Start);
    seat
}

fn let_it_play(seat: &mut Seat, ms: u32) {
    for _ in 0..ms / 20 {
        seat.hear_computer();
        seat.wait(20);
    }
}

fn its_inputs(run: &Run) -> Vec<Entry> {
    run.log().iter().copied().filter(|entry| Side::of(entry.action).0 == Side::Second).collect()
}

#[test]
fn its_inputs_are_logged_so_that_a_replay_needs_no_coach() {
    for setup in every_match(4) {
        let mut seat = started(&mode_link(&setup));
        while its_inputs(seat.run()).len() < 2 {
            seat.play(1);
        }
        seat.tell(Command::LookAway);
        let mut played = seat.run().fork(u32::MAX).unwrap();
        let code = seat.table.session().replay().unwrap().encode();
        assert_eq!(state_of(&mut watch(&code)), state_of(&mut played));
        let link = seat.link("", Intent::Watch);
        seat.go(&link).tell(Command::Start);
        assert!(!seat.table.has_computer() && seat.table.computer_wonders().is_none());
    }
}

#[test]
fn every_rung_has_a_move_in_either_seat_and_is_told_no_seed() {
    let mut service = CoachService::new(SPECS, COACHES);
    for setup in every_match(1) {
        for steps in [1, 2, 9] {
            let mut run = random_run(&setup, steps);
            let moving = run.game().bout().unwrap().moving;
            let side = if moving[Side::Second] { Side::Second } else { Side::First };
            for rung in 1..=RUNGS {
                let question = Question::for_seat(&mut run, side, rung).unwrap();
                let Question::Contend { setup: blank, snapshot, .. } = &question else { panic!() };
                assert!(*snapshot != state_of(&mut run) && blank.ends_with(&[0; 8]));
                let question = Question::decode(&question.encode()).unwrap();
                let Answer::Advice(advice) = service.answer(&question, &mut |_| {}) else {
                    panic!("{} rival {rung} has no move", setup.spec.id)
                };
                let mut actions = advice.steps.iter().filter_map(|step| step.action);
                assert!(actions.all(|action| Side::of(action).0 == side));
            }
        }
    }
}

#[test]
fn time_goes_on_while_it_thinks_and_a_late_answer_keeps_its_pace() {
    let first_drop = |late_ms| {
        let mut seat = started(&format!("{VERSUS}&seed=1"));
        let answer = seat.computers_move().unwrap();
        assert!(seat.wait(late_ms).ticks() >= late_ms * 59 / 1000);
        seat.tell(answer);
        its_inputs(seat.wait(1500).run())
    };
    assert!(!first_drop(0).is_empty());
    assert_eq!(first_drop(0), first_drop(100));
}

#[test]
fn the_clock_waits_for_an_answer_that_is_overdue_and_says_so_at_the_start() {
    for link in [VERSUS, "snake?mode=duel&rival=8"] {
        let mut seat = started(link);
        assert!(seat.wait(20_000).ticks() < 10 && !seat.table.wants_frame());
        assert_eq!(seat.hud().note, Some(Note::Loading));
        seat.hear_computer();
        assert!((10..100).contains(&seat.wait(20_000).ticks()), "{link}");
        let hud = seat.hud();
        assert_eq!((hud.note, hud.bout.unwrap().tally), (None, [0, 0]));
    }
}

#[test]
fn an_answer_about_an_earlier_turn_is_dropped() {
    let mut seat = started(VERSUS);
    let answer = seat.computers_move().unwrap();
    seat.tell(answer.clone());
    let first_piece = its_inputs(seat.wait(2000).run());
    seat.tell(answer);
    assert_eq!(its_inputs(seat.wait(2000).run()), first_piece);
    assert!(seat.table.computer_wonders().is_some());
}

#[test]
fn it_stands_still_in_a_pause_and_plays_on_after_a_reload() {
    let mut seat = started(VERSUS);
    let_it_play(&mut seat, 2000);
    seat.tell(Command::Pause);
    let before = (seat.hud().rival_position, its_inputs(seat.run()).len());
    let_it_play(&mut seat, 2000);
    seat.reload();
    assert_eq!((seat.hud().rival_position, its_inputs(seat.run()).len()), before);
    seat.tell(Command::Start);
    let_it_play(&mut seat, 4000);
    assert!(its_inputs(seat.run()).len() > before.1);
}

#[test]
fn without_its_worker_the_match_waits_until_the_player_goes_on() {
    for go_on in [Command::Start, Command::Autoplay] {
        let mut seat = started(VERSUS);
        let stamp = seat.table.computer_wonders().unwrap();
        seat.tell(Command::ComputerMove(stamp, None));
        assert_eq!((seat.table.phase(), seat.table.computer_wonders()), (Phase::Paused, None));
        seat.tell(go_on);
        assert!(seat.wait(1600).table.computer_wonders().is_some());
    }
}

#[test]
fn nobody_else_moves_for_it() {
    let mut seat = started(VERSUS);
    assert!(!seat.table.offers(&Command::Input(Input::Press(seated(Side::Second, HARD_DROP)))));
    seat.press(seated(Side::Second, HARD_DROP)).input(Input::Release(seated(Side::Second, 2)));
    assert!(seat.run().log().is_empty());
}

/// A stand-in for the worker has the rival drop every piece where it enters.
fn outlast(seat: &mut Seat) {
    let steps = Side::Second.steps(&[Step::press(action::HARD_DROP, 0)]);
    for _ in 0..100 {
        if let Some(stamp) = seat.table.computer_wonders() {
            let advice = Advice { steps: steps.clone(), ..Advice::default() };
            seat.tell(Command::ComputerMove(stamp, Some(advice)));
        }
        seat.wait(100);
    }
}

#[test]
fn a_win_is_kept_as_stars_and_leads_up_the_ladder() {
    let mut seat = started("blocks?mode=versus&rival=7");
    outlast(&mut seat);
    let (hud, record) = (seat.hud(), seat.record());
    assert_eq!((hud.state, hud.bout.unwrap().tally), (State::Won, [2, 0]));
    assert_eq!((record.wins, record.stars, hud.report.unwrap().stars), (1, 3, Some(3)));
    assert_eq!(seat.onward(), ResultAction::NextRival("blocks?mode=versus&rival=8".into()));
    seat.go("blocks?mode=versus&rival=8").take_hint();
    seat.tell(Command::Start);
    outlast(&mut seat);
    assert_eq!((seat.record().stars, seat.onward()), (2, ResultAction::Again));
}

#[test]
fn a_loss_earns_nothing_and_leads_to_another_try() {
    let mut seat = started(VERSUS);
    (0..100).for_each(|_| seat.press(HARD_DROP).wait(100).hear_computer());
    assert_eq!((seat.hud().state, seat.onward()), (State::Over, ResultAction::Again));
    assert_eq!((seat.record().played, seat.record().stars), (1, 0));
    assert!(!seat.table.is_triumph());
}
