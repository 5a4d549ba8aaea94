//! Undo, redo, seeking, resuming and the log's limits.

use crate::support::runs::*;
use fivefold::{
    engine::{
        game::{grid::Dir, rng::Rng, setup::Setup},
        log::{
            entry::{Entry, MAX_ENTRIES, MAX_TICKS},
            run::{Checkpoint, Run},
        },
    },
    games::snake::game::Snake,
};
use proptest::prelude::*;

/// A random game, and its state after each step from 0.
fn history(setup: &Setup, steps: usize) -> (Run, Vec<Vec<u8>>) {
    let (mut run, mut rng) = (Run::new(setup.clone()).unwrap(), Rng::new(setup.seed));
    let mut states = vec![state_of(&mut run)];
    while states.len() <= steps && random_step(&mut run, &mut rng) {
        states.push(state_of(&mut run));
    }
    (run, states)
}

proptest! {
    #![proptest_config(seeded_cases(8))]

    #[test]
    fn seeking_finds_every_moment_in_any_order(seed: u64) {
        for setup in every_mode(seed) {
            let (run, states) = history(&setup, if setup.mode.clocked { 2500 } else { 400 });
            let mut viewer = Run::watching(run.replay(false).unwrap()).unwrap();
            let mut rng = Rng::new(seed);
            for _ in 0..20 {
                let step = rng.below(states.len());
                viewer.seek(step as u32);
                prop_assert_eq!(&state_of(&mut viewer), &states[step], "{}", name(&setup));
            }
            prop_assert_eq!((viewer.log(), viewer.end()), (run.log(), run.end()));
        }
    }

    #[test]
    fn undo_and_redo_walk_the_whole_game_even_after_a_reload(seed: u64, reload: bool) {
        for setup in every_mode(seed).iter().filter(|s| s.spec.has_undo && !s.mode.clocked) {
            let (mut run, states) = history(setup, 300);
            if reload {
                run = reloaded(&mut run);
            }
            for state in states.iter().rev().skip(1) {
                prop_assert!(run.undo());
                prop_assert_eq!(&state_of(&mut run), state);
            }
            prop_assert!(!run.undo());
            for state in &states[1..] {
                prop_assert!(run.redo());
                prop_assert_eq!(&state_of(&mut run), state);
            }
            prop_assert!(!run.redo());
        }
    }

    #[test]
    fn the_log_explains_the_game_after_any_mix_of_undo_rewind_and_reload(seed: u64) {
        for setup in every_mode(seed) {
            let (mut run, mut rng) = (Run::new(setup.clone()).unwrap(), Rng::new(seed));
            for round in 0..30 {
                match rng.below(6) {
                    0 => (0..rng.below(20)).for_each(|_| _ = run.undo()),
                    1 => (0..rng.below(20)).for_each(|_| _ = run.redo()),
                    2 => run = reloaded(&mut run),
                    3 => {
                        run.seek(rng.below(run.end().step() as usize) as u32);
                        run.cut_here();
                    }
                    _ => play_on(&mut run, if setup.mode.clocked { 600 } else { 100 }, round),
                }
            }
            let replayed = state_of(&mut watch(&code_of(&run)));
            prop_assert_eq!(replayed, state_of(&mut run), "{}", name(&setup));
        }
    }

    #[test]
    fn a_reload_does_not_change_what_happens_next(seed: u64, steps in 0..200usize) {
        for setup in every_mode(seed) {
            let mut run = random_run(&setup, steps);
            let mut resumed = reloaded(&mut run);
            play_on(&mut run, 100, seed);
            play_on(&mut resumed, 100, seed);
            prop_assert_eq!(state_of(&mut resumed), state_of(&mut run));
            prop_assert_eq!(code_of(&resumed), code_of(&run));
        }
    }
}

#[test]
fn a_new_move_ends_redo_and_a_refused_one_does_not() {
    let mut run = Run::new(with_board("windows", "classic", "ooL/ooo")).unwrap();
    assert!(run.act(0) && run.act(5) && run.undo() && run.undo());
    assert!(!run.act(2) && run.redo());
    assert!(run.act(3) && !run.redo());
}

#[test]
fn undo_never_returns_to_a_line_of_play_that_was_taken_back() {
    let mut run = random_run(&setup("2048", "6x6"), 400);
    for seed in 1..4 {
        (0..300).for_each(|_| assert!(run.undo()));
        play_on(&mut run, 301, seed);
        assert!(run.undo());
        assert_eq!(state_of(&mut watch(&code_of(&run))), state_of(&mut run));
    }
}

#[test]
fn only_games_with_undo_undo() {
    for setup in every_mode(1) {
        let mut run = random_run(&setup, 50);
        assert!(!run.log().is_empty());
        let undoes = ["2048", "windows"].contains(&setup.spec.id) || setup.mode.id == "practice";
        assert_eq!(run.undo(), undoes, "{}", name(&setup));
    }
}

#[test]
fn saving_is_told_how_much_of_the_log_is_unchanged() {
    let mut run = random_run(&setup("2048", "standard"), 20);
    run.unchanged = 20;
    play_on(&mut run, 2, 0);
    assert_eq!(run.unchanged, 20);
    (0..5).for_each(|_| assert!(run.undo()));
    play_on(&mut run, 9, 0);
    assert_eq!(run.unchanged, 17);
}

#[test]
fn a_save_whose_parts_do_not_fit_is_refused() {
    let mut run = random_run(&setup("gems", "timed"), 100);
    let (setup, log, latest) = (run.setup.clone(), run.log().to_vec(), run.checkpoint());
    let resumes = |log: &[Entry], latest: &Checkpoint| {
        Run::resume(setup.clone(), None, log.to_vec(), latest).is_some()
    };
    assert!(resumes(&log, &latest));
    let future = Entry { tick: latest.moment.ticks + 1, action: 0 };
    assert!(!resumes(&[&log[..], &[future]].concat(), &latest));
    assert!(!resumes(&[&log[..], &[Entry::default()]].concat(), &latest));
    for length in 0..latest.snapshot.len() {
        let snapshot = latest.snapshot[..length].to_vec();
        assert!(!resumes(&log, &Checkpoint { snapshot, ..latest.clone() }));
    }
    let wide = with_option(setup.clone(), "size", "16x8");
    assert!(Run::resume(wide, None, log, &latest).is_none());
}

#[test]
fn past_the_limit_of_entries_only_sharing_and_early_undo_end() {
    let mut run = Run::new(with_board("windows", "classic", &["ooooooooo"; 9].join("/"))).unwrap();
    play_on(&mut run, MAX_ENTRIES, 1);
    let at_limit = state_of(&mut run);
    assert_eq!(state_of(&mut watch(&code_of(&run))), at_limit);

    play_on(&mut run, 1, 2);
    assert!(run.replay(false).is_none());
    assert_eq!((run.game().turns() as usize, run.unchanged), (MAX_ENTRIES + 1, 0));
    for mut run in [reloaded(&mut run), run] {
        assert!(run.undo());
        assert_eq!(state_of(&mut run), at_limit);
        assert_eq!(std::iter::from_fn(|| run.undo().then_some(())).count(), 999);
        assert!(run.redo() && run.act(0) && run.replay(false).is_none());
    }
}

#[test]
fn past_the_limit_of_ticks_play_and_saving_go_on() {
    // This snake runs along its row for ever, once it has eaten what lay there.
    let mut run = Run::new(setup("snake", "wrap")).unwrap();
    (0..MAX_TICKS).for_each(|_| assert!(run.tick()));
    assert_eq!(state_of(&mut watch(&code_of(&run))), state_of(&mut run));

    assert!(run.tick() && run.act(Dir::Up as u8) && run.replay(false).is_none());
    let mut resumed = reloaded(&mut run);
    (0..100).for_each(|_| assert!(run.tick() && resumed.tick()));
    assert_eq!(state_of(&mut resumed), state_of(&mut run));
    assert_eq!(resumed.game().downcast::<Snake>().unwrap().heading, Dir::Up);
    assert_eq!(resumed.now().ticks, MAX_TICKS + 101);
}
