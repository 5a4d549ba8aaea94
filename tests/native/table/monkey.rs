//! Random commands in every mode, and what must hold after each.

use crate::support::{
    runs::{every_mode, state_of, watch},
    seat::Seat,
};
use fivefold::{
    engine::{
        game::{rng::Rng, seat::Side},
        log::run::Run,
    },
    links::{challenge::Intent, route::mode_link},
    profile::{
        attempt::Worth,
        outcome::{Outcome, beats},
    },
    stage::input::{Input, Pointer, Touch, seated},
    table::{Command, NextGame, Phase},
};

const SEEDS: u64 = 3;
const TURNS: usize = 250;

fn any_input(seat: &Seat, rng: &mut Rng) -> Input {
    let button = seated(Side::BOTH[usize::from(rng.percent(20))], rng.below(8) as u8);
    let at = (rng.below(100) as f32 / 10.0 - 1.0, rng.below(100) as f32 / 10.0 - 1.0);
    let touch = [Touch::Down, Touch::Drag, Touch::Up, Touch::Hover][rng.below(4)];
    match rng.below(8) {
        0..=2 => Input::Press(button),
        3 | 4 => Input::Release(button),
        5 => Input::Repeat(button),
        6 => Input::SecondPointer(
            touch,
            Pointer { at, pixels: 40.0, time_ms: seat.frame_ms, finger: 0 },
        ),
        _ => Input::Pointer(touch, Pointer { at, pixels: 40.0, time_ms: seat.frame_ms, finger: 0 }),
    }
}

fn any_command(seat: &Seat, rng: &mut Rng) -> Command {
    let mut commands = vec![
        Command::Start,
        Command::Start,
        Command::Pause,
        Command::LookAway,
        Command::CatchUp,
        Command::Undo,
        Command::Redo,
        Command::KeepGoing,
        Command::Hint,
        Command::Autoplay,
        Command::NoAdvice,
        Command::Speed,
        Command::Seek(rng.below(200) as u32),
        Command::StepBack,
        Command::StepForward,
    ];
    match rng.percent(50) {
        true => Command::Input(any_input(seat, rng)),
        false => commands.swap_remove(rng.below(commands.len())),
    }
}

fn snapshot(run: &Run) -> Vec<u8> {
    state_of(&mut run.fork(run.now().step()).unwrap())
}

fn obey_or_ignore(seat: &mut Seat, command: Command) {
    let state = |seat: &Seat| {
        let (table, hud) = (&seat.table, seat.hud());
        let standing = (table.phase(), table.is_autoplaying(), table.revision(), seat.attempt());
        (standing, hud.position, hud.note, hud.speed, seat.browser.contents())
    };
    let before = (!seat.table.offers(&command)).then(|| state(seat));
    let cues = seat.tell(command.clone());
    if let Some(before) = before {
        assert!(before == state(seat), "{command:?} was not offered");
        assert!(cues.sounds.is_empty() && cues.speech.is_empty() && !cues.repaint);
    }
}

fn move_on(seat: &mut Seat, rng: &mut Rng, link: &str) {
    let step = rng.below(seat.run().end().step() as usize + 1) as u32;
    let sequels = [
        NextGame::New,
        NextGame::Again,
        NextGame::Rematch,
        NextGame::Restore,
        NextGame::RetryFrom(step),
        NextGame::PlayOn,
    ];
    let (shelved, left) = (seat.tab.shelved(), seat.id());
    match rng.below(sequels.len() + 3).checked_sub(3).map(|place| sequels[place]) {
        Some(sequel) if seat.offers(sequel) => {
            assert!(seat.try_follow(sequel).err().is_none_or(|key| key == "error.ended"));
        }
        _ => {
            let [watch, race] = [Intent::Watch, Intent::Race].map(|it| seat.link("Ada", it));
            seat.go([link, &watch, &race][rng.below(3)]);
        }
    }
    let kept = seat.tab.shelved();
    assert!(shelved.iter().all(|id| kept.contains(id) || *id == left), "a game has left the shelf");
    seat.table.handling.step_mode = rng.percent(10);
}

fn take_turn(seat: &mut Seat, rng: &mut Rng, link: &str) {
    match rng.below(100) {
        0..=54 => obey_or_ignore(seat, any_command(seat, rng)),
        55..=69 => {
            let stands_still = !seat.table.wants_frame();
            let before = seat.run().now();
            seat.wait(rng.below(700) as u32);
            assert!(!stands_still || seat.run().now() == before, "it moved with no frame wanted");
        }
        70..=79 => seat.hear_coach(),
        80..=93 if !seat.table.is_watching() => _ = seat.play(rng.below(12)),
        94 => seat.frame_ms += 5000.0,
        _ => move_on(seat, rng, link),
    }
}

fn assert_consistent(seat: &mut Seat) {
    let (hud, phase) = (seat.hud(), seat.table.phase());
    assert!(hud.report.is_none() || seat.table.is_concluded());
    assert_eq!(
        hud.count.is_some_and(|beats| (1..=3).contains(&beats)),
        matches!(phase, Phase::CountingIn { .. })
    );
    assert_eq!(seat.tab.store.trouble, None);
    if seat.table.wants_frame() || !seat.table.session().is_saved() {
        return;
    }
    // A game at rest has been saved.
    let mut saved = seat.browser.tab().saved(seat.id());
    assert!(saved.run.log() == seat.run().log() && saved.run.undone == seat.run().undone);
    assert_eq!((saved.run.now(), saved.attempt), (seat.run().now(), seat.attempt()));
    assert_eq!(saved.run.game().position(), hud.position);
    assert!(state_of(&mut saved.run) == snapshot(seat.run()), "its log leads elsewhere");
    assert_eq!(saved.best(), hud.best);
}

fn assert_lists_are_true(seat: &mut Seat, finished: &[Outcome]) {
    seat.tell(Command::LookAway);
    let record = seat.record();
    for outcome in record.listed() {
        assert_eq!(seat.tab.watched_value(outcome), Some(outcome.value), "{outcome:?}");
    }
    for outcome in &record.recent {
        let ended = finished.iter().find(|it| it.id == outcome.id);
        assert!(ended.is_none_or(|ended| ended == outcome), "{ended:?} became {outcome:?}");
    }
    let originals = record.recent.iter().filter(|it| record.remarks(it.id).copy_of.is_none());
    assert!(record.played >= originals.count() as u64 && record.wins <= record.played);
}

#[test]
fn whatever_is_done_the_game_is_saved_replays_and_lowers_no_best() {
    for setup in (0..SEEDS).flat_map(every_mode) {
        let link = mode_link(&setup);
        println!("{link}, seed {}", setup.seed);
        let (mut seat, mut finished) = (Seat::at(&link), Vec::new());
        let mut rng = Rng::new(seat.tab.occasion(false).seed);
        for _ in 0..TURNS {
            let (best, was_ranked) =
                (seat.record().best, (seat.table.session().worth() == Worth::Ranked));
            take_turn(&mut seat, &mut rng, &link);
            assert_consistent(&mut seat);
            let (session, now_best) = (seat.table.session(), seat.record().best);
            assert!(now_best == best || (was_ranked && beats(&setup, now_best, best)));
            if session.ended() && session.worth() != Worth::Nothing {
                finished.push(session.outcome());
            }
        }
        assert_lists_are_true(&mut seat, &finished);
        let code = seat.table.session().replay().unwrap().encode();
        assert_eq!(watch(&code).end(), seat.run().end());
    }
}
