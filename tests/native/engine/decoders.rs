//! No decoder panics or hangs on arbitrary input, or on good input with a few bytes changed.
//! What one accepts must be safe to use.

use crate::{engine::json::any_json, games::gems::rules as gems, support::runs::*};
use fivefold::{
    engine::{
        coaching::advice::{Advice, Answer, Mark, Question, Review, TurningPoint},
        date::Date,
        encoding::{
            envelope::{open, seal},
            json::Json,
        },
        game::{rng::Rng, setup::Setup},
        log::{
            replay::Replay,
            run::{Checkpoint, Moment, Run},
            step::Step,
        },
        phrase::Phrase,
    },
    games::SPECS,
};
use proptest::{collection::vec, prelude::*};

/// Changes, adds or removes a few bytes, favouring values at the edge of a range.
fn mutated(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..1 + rng.below(3) {
        // A board comes first and is most of the bytes, so the fields after it get extra turns.
        let span = if rng.percent(50) { bytes.len() } else { bytes.len().min(40) };
        let Some(at) = bytes.len().checked_sub(1 + rng.below(span)) else { break };
        match rng.below(8) {
            0 => _ = bytes.remove(at),
            1 => bytes.insert(at, rng.below(256) as u8),
            2 => _ = bytes.splice(at..=at, [0x80, 0x80, 0x80, 0x80, 0x08]),
            3 => bytes[at] = rng.below(256) as u8,
            4 => bytes[at] = bytes[rng.below(bytes.len())],
            5 => bytes[at] ^= 1 << rng.below(8),
            _ => bytes[at] = rng.below(10) as u8,
        }
    }
    bytes
}

fn mutated_text(text: &str, rng: &mut Rng) -> String {
    String::from_utf8_lossy(&mutated(text.as_bytes(), rng)).into()
}

/// Does all that the page does with a game. A damaged one may be stuck, so tries are counted.
fn exercise(run: &mut Run, rng: &mut Rng) {
    for _ in 0..60 {
        run.act(any_action(&run.setup, rng));
        (0..run.game().step_ticks().max(1)).for_each(|_| _ = run.tick());
    }
    let game = run.game();
    std::hint::black_box((game.position(), game.score(), game.progress(), game.won()));
    run.undo();
    run.redo();
    run.seek(rng.below(run.end().step() as usize) as u32);
    run.replay(true).map(|replay| replay.encode());
    run.checkpoint();
}

/// Returns whether the code held a game.
fn try_code(code: &str, rng: &mut Rng) -> bool {
    let Ok(Ok(mut run)) = Replay::decode(code, SPECS).map(Run::watching) else { return false };
    run.seek(u32::MAX);
    exercise(&mut run, rng);
    true
}

/// Returns whether the snapshot held a game.
fn try_snapshot(setup: &Setup, snapshot: Vec<u8>, rng: &mut Rng) -> bool {
    let saved = Checkpoint { moment: Moment::default(), snapshot };
    let run = Run::resume(setup.clone(), Some(saved.clone()), Vec::new(), &saved);
    run.map(|mut run| exercise(&mut run, rng)).is_some()
}

/// Returns whether the position held a game.
fn try_board(game: &str, mode: &str, board: &str, rng: &mut Rng) -> bool {
    Run::new(with_board(game, mode, board)).map(|mut run| exercise(&mut run, rng)).is_ok()
}

/// Both outcomes must occur, or the mutations are not reaching far enough.
fn assert_some_accepted(tries: usize, what: &str, mut accepts: impl FnMut() -> bool) {
    let accepted = (0..tries).filter(|_| accepts()).count();
    assert!(0 < accepted && accepted < tries, "{what}: {accepted} of {tries} accepted");
}

#[test]
fn mutated_replays_with_a_good_checksum() {
    let rng = &mut Rng::new(1);
    for setup in every_mode(1) {
        let payload = open(&code_of(&random_run(&setup, 100))).unwrap();
        assert_some_accepted(400, &name(&setup), || try_code(&seal(&mutated(&payload, rng)), rng));
    }
}

#[test]
fn mutated_snapshots() {
    let rng = &mut Rng::new(2);
    for (seed, steps) in [(1, 0), (2, 25), (3, 400)] {
        for setup in every_mode(seed) {
            let good = state_of(&mut random_run(&setup, steps));
            let accepts = || try_snapshot(&setup, mutated(&good, rng), rng);
            assert_some_accepted(300, &name(&setup), accepts);
        }
    }
}

#[test]
fn mutated_positions() {
    let rng = &mut Rng::new(3);
    for (game, mode, board) in [
        ("2048", "standard", "2,4,8/0,1073741824,0/16,1073741824,2"),
        ("gems", "moves", &gems::position(&["*+B", "**", "A+A"])),
        ("windows", "hard", "ooLxo/xLooo/ooxxL"),
    ] {
        let accepts = || try_board(game, mode, &mutated_text(board, rng), rng);
        assert_some_accepted(3000, game, accepts);
    }
}

#[test]
fn mutated_dates() {
    let rng = &mut Rng::new(4);
    assert_some_accepted(5000, "dates", || {
        let text = mutated_text("2028-02-29", rng);
        Date::parse(&text).inspect(|date| assert_eq!(date.text(), text)).is_some()
    });
}

fn answers() -> [Answer; 4] {
    let mark = Mark { action: 255, cells: vec![0, 575] };
    let reason = Phrase::new("why").with("五").with_number(u64::MAX);
    let steps = vec![Step { action: Some(255), wait: 0 }, Step { action: None, wait: 300 }];
    let point = TurningPoint { step: 9, turn: 4, better: mark.clone(), ..Default::default() };
    let review = Review {
        standings: vec![0, 1000],
        turning_points: vec![point],
        notes: vec![reason.clone()],
    };
    let advice = Advice { steps, mark, reason };
    [Answer::Advice(advice), Answer::Review(review), Answer::Progress(500), Answer::Nothing]
}

#[test]
fn coach_messages_whole_and_mutated() {
    let rng = &mut Rng::new(5);
    for answer in answers() {
        let bytes = answer.clone().encode();
        assert_eq!(Answer::decode(&bytes), Some(answer));
        assert_some_accepted(3000, "answers", || Answer::decode(&mutated(&bytes, rng)).is_some());
    }
    for setup in every_mode(1) {
        let mut run = random_run(&setup, 20);
        let review = Question::Review { code: code_of(&run) };
        for question in [Question::about(&mut run).unwrap(), review] {
            let bytes = question.clone().encode();
            assert_eq!(Question::decode(&bytes), Some(question));
            let accepts = || Question::decode(&mutated(&bytes, rng)).is_some();
            assert_some_accepted(200, "questions", accepts);
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn mutated_json(json in any_json(), seed: u64) {
        if let Some(read) = Json::parse(&mutated_text(&json.print(1), &mut Rng::new(seed))) {
            prop_assert_eq!(Json::parse(&read.print(0)), Some(read));
        }
    }

    #[test]
    fn arbitrary_bytes(bytes in vec(prop_oneof![any::<u8>(), 0..6u8], 0..300), seed: u64) {
        let (rng, text) = (&mut Rng::new(seed), String::from_utf8_lossy(&bytes));
        prop_assert!(open(&text).is_err());
        std::hint::black_box((Json::parse(&text), Date::parse(&text)));
        std::hint::black_box((Question::decode(&bytes), Answer::decode(&bytes)));
        try_code(&seal(&bytes), rng);
        for spec in SPECS {
            let mode = &spec.modes[rng.below(spec.modes.len())];
            let header = [spec.tag, spec.rules_version, mode.tag];
            try_code(&seal(&[&header[..], &bytes].concat()), rng);
            try_snapshot(&Setup::new(spec, mode), bytes.clone(), rng);
            try_board(spec.id, mode.id, &text, rng);
        }
    }
}
