//! Replay codes hold the whole game, in few characters.

use crate::support::{runs::*, sprinter::place_piece};
use fivefold::{
    engine::{
        encoding::envelope::MAX_CODE_CHARS,
        game::{grid::Dir, rng::Rng, setup::Setup},
        log::{
            entry::{Entry, MAX_ENTRIES, MAX_TICKS},
            replay::Replay,
            run::Run,
        },
    },
    games::SPECS,
};
use proptest::{collection::vec, prelude::*};

fn assert_round_trip(replay: &Replay) {
    let read = Replay::decode(&replay.encode(), SPECS).unwrap();
    assert!(read.setup.same_deal(&replay.setup));
    assert_eq!(
        (&read.log, read.ticks, read.assisted),
        (&replay.log, replay.ticks, replay.assisted)
    );
}

/// A recording of any actions at all, each after its pause if the mode has a clock.
fn recording(setup: &Setup, inputs: &[(u32, u8)]) -> Replay {
    let mut ticks = 0;
    let entry = |&(pause, action): &(u32, u8)| {
        ticks = if setup.mode.clocked { MAX_TICKS.min(ticks + pause) } else { 0 };
        Entry { tick: ticks, action: action >> (8 - setup.spec.action_bits) }
    };
    let log = inputs.iter().map(entry).collect();
    Replay { setup: setup.clone(), log, ticks, assisted: inputs.len() % 2 == 1 }
}

proptest! {
    #![proptest_config(seeded_cases(30))]

    #[test]
    fn a_code_plays_to_the_same_state(seed: u64, steps in 0..500usize) {
        for setup in every_mode(seed) {
            let mut run = random_run(&setup, steps);
            prop_assert_eq!(state_of(&mut watch(&code_of(&run))), state_of(&mut run));
        }
    }

    #[test]
    fn any_log_survives_packing(
        seed: u64,
        inputs in vec((prop_oneof![200 => 0..40u32, 1 => 0..=MAX_TICKS], any::<u8>()), 0..600),
    ) {
        every_mode(seed).iter().for_each(|setup| assert_round_trip(&recording(setup, &inputs)));
    }
}

#[test]
fn a_practice_position_travels_with_its_code() {
    for (game, board) in [("2048", "2,0,0/0,4,0/0,0,128"), ("windows", "ooL/ooo")] {
        let setup = with_board(game, "classic", board).seeded(u64::MAX);
        assert_round_trip(&random_run(&setup, 5).replay(true).unwrap());
    }
}

#[test]
fn the_longest_logs_fit_a_code() {
    let mut rng = Rng::new(1);
    let random: Vec<_> =
        (0..MAX_ENTRIES).map(|_| (rng.below(20) as u32, rng.below(256) as u8)).collect();
    for inputs in
        [random, vec![(0, 0); MAX_ENTRIES], vec![(10, 255); MAX_ENTRIES], vec![(MAX_TICKS, 0)]]
    {
        let replay = recording(&setup("gems", "timed"), &inputs);
        println!("{} characters", replay.encode().len());
        assert!(replay.encode().len() < MAX_CODE_CHARS / 2);
        assert_round_trip(&replay);
    }
}

/// The size of the whole code, envelope included, before base64.
fn bits_a_move(run: &Run) -> f64 {
    assert_eq!(run.log().len(), 1000);
    (code_of(run).len() * 6 / 8 * 8) as f64 / 1000.0
}

/// Prints the spread of some sizes, for the docs, and returns the largest.
fn largest(what: &str, sizes: impl Iterator<Item = f64>) -> f64 {
    let mut sizes: Vec<f64> = sizes.collect();
    sizes.sort_by(f64::total_cmp);
    println!("{what}: median {}, largest {}", sizes[sizes.len() / 2], sizes[sizes.len() - 1]);
    sizes[sizes.len() - 1]
}

#[test]
fn size_of_a_thousand_moves_of_2048() {
    // On the largest board even random moves last that long.
    let deal = |seed| setup("2048", "6x6").seeded(u64::MAX - seed);
    let random = (0..300).map(|seed| bits_a_move(&random_run(&deal(seed), 1000)));
    assert!(largest("bits a move, random", random) <= 2.2);

    let cornering = (0..300).map(|seed| {
        let (mut run, mut rng) = (Run::new(deal(seed)).unwrap(), Rng::new(seed));
        for _ in 0..1000 {
            let first = [Dir::Left, Dir::Left, Dir::Down, Dir::Down, Dir::Right][rng.below(5)];
            [first, Dir::Down, Dir::Left, Dir::Right, Dir::Up].iter().any(|&d| run.act(d as u8));
        }
        bits_a_move(&run)
    });
    assert!(largest("bits a move, keeping to a corner", cornering) <= 2.2);
}

#[test]
fn size_of_an_ordinary_sprint() {
    let sprint = |seed| {
        let mut run = Run::new(setup("blocks", "sprint").seeded(seed)).unwrap();
        let mut rng = Rng::new(seed);
        while !run.game().ended() {
            place_piece(&mut run, &mut rng);
        }
        // The player must be no tidier or quicker than people are, or the size would flatter.
        assert!(run.game().won() && run.log().len() > 450 && run.now().ticks > 90 * 60);
        assert_eq!(state_of(&mut watch(&code_of(&run))), state_of(&mut run));
        run
    };
    let runs: Vec<Run> = (0..30).map(sprint).collect();
    largest("inputs", runs.iter().map(|run| run.log().len() as f64));
    largest("seconds", runs.iter().map(|run| f64::from(run.now().ticks / 60)));
    assert!(largest("characters", runs.iter().map(|run| code_of(run).len() as f64)) <= 1800.0);
}
