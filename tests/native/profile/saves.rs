//! Games in progress: exact after a reload, cheap at any length, and hard to lose.

use crate::support::{
    browser::{Browser, TO_THE_END, Tab, assert_same_game},
    runs::{every_mode, play_on, state_of},
};
use fivefold::{
    engine::log::entry::MAX_ENTRIES,
    links::route,
    profile::{session::Session, shelf, store::Trouble},
};

/// Random play lasts thousands of moves on this board.
const LONG: &str = "2048?mode=6x6";
const CHUNK: usize = 256;

/// Presses one window over and over, which never ends the game.
fn press(session: &mut Session, times: usize) {
    (0..times).for_each(|_| assert!(session.run.act(0)));
}

const ENDLESS: &str = "windows?board=oooo/oooo/oooo/oooo";

fn replaced(tab: &mut Tab, by: &Session) -> Session {
    tab.saved(by.filing.replaced)
}

#[test]
fn every_mode_resumes_exactly_wherever_it_stands() {
    for setup in every_mode(3) {
        let (browser, link) = (Browser::default(), route::mode_link(&setup));
        let mut session = browser.tab().open(&link);
        for steps in [0, 1, 20, 300, 1500] {
            browser.tab().play(&mut session, steps);
            let mut resumed = browser.tab().reload(&link);
            assert_same_game(&mut resumed.run, &mut session.run);
            assert_eq!(resumed.attempt, session.attempt, "{link}");
            session = resumed;
        }
    }
}

#[test]
fn saving_costs_the_same_at_move_20_000_as_at_the_start() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut session = tab.open("gems?mode=zen&size=8x8");
    let mut traffic_of_a_chunk = |session: &mut Session, after: usize| {
        tab.play(session, after);
        browser.traffic.set(0);
        (0..CHUNK).for_each(|_| tab.play(session, 1));
        browser.traffic.get()
    };
    let early = traffic_of_a_chunk(&mut session, 20);
    let late = traffic_of_a_chunk(&mut session, 20_000);
    assert!(session.run.log().len() > 20_000);
    // Scores and counters gain a few digits.
    assert!(late < early + early / 10, "{late} characters, against {early}");
}

#[test]
fn undo_and_new_moves_cross_the_edges_of_chunks() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut session = tab.played(LONG, 2 * CHUNK + 1);
    // The last pair rewrites a chunk without changing how many there are.
    for (undos, moves) in [(1, 0), (1, 0), (0, 1), (CHUNK + 1, 0), (0, CHUNK + 9), (20, 30)] {
        (0..undos).for_each(|_| assert!(session.run.undo()));
        tab.play(&mut session, moves);
        assert_eq!(browser.keys_of("log:").len(), session.run.log().len() / CHUNK);
        assert_same_game(&mut browser.tab().reload(LONG).run, &mut session.run);
    }
}

#[test]
fn undo_reaches_the_start_after_a_reload_and_redo_the_end_after_another() {
    let mut tab = Browser::default().tab();
    let start = state_of(&mut tab.open(LONG).run);
    let mut played = tab.played(LONG, CHUNK + 40);
    let mut session = tab.reload(LONG);
    while session.run.undo() {}
    assert_eq!(state_of(&mut session.run), start);
    tab.save(&mut session);
    let mut session = tab.reload(LONG);
    while session.run.redo() {}
    assert_same_game(&mut session.run, &mut played.run);
}

#[test]
fn past_the_limit_of_the_log_saving_goes_on() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut session = tab.open(ENDLESS);
    press(&mut session, MAX_ENTRIES);
    tab.save(&mut session);
    assert!(browser.tab().reload(ENDLESS).run.replay(true).is_some());
    press(&mut session, 3);
    tab.save(&mut session);
    let mut resumed = browser.tab().reload(ENDLESS);
    assert_same_game(&mut resumed.run, &mut session.run);
    assert!(resumed.run.replay(true).is_none());
    assert!((0..1000).all(|_| resumed.run.undo()));
    assert_eq!(browser.keys_of("log:").len(), 3);
}

#[test]
fn a_damaged_chunk_costs_the_past_and_not_the_position() {
    let spoilers: [fn(&str, &str) -> String; 3] =
        [|_, _| String::new(), |chunk, _| chunk[..100].into(), |_, other| other.into()];
    for spoil in spoilers {
        let browser = Browser::default();
        let mut played = browser.tab().played(LONG, 2 * CHUNK + 9);
        let keys = browser.keys_of("log:");
        browser.write(&keys[0], &spoil(&browser.read(&keys[0]), &browser.read(&keys[1])));
        let mut tab = browser.tab();
        let mut resumed = tab.open(LONG);
        assert_eq!(tab.store.trouble.take(), Some(Trouble::DamagedPast));
        assert_eq!(state_of(&mut resumed.run), state_of(&mut played.run));
        assert!(!resumed.run.undo() && resumed.run.replay(false).is_none());
        assert!(browser.keys_of("log:").is_empty());
        tab.play(&mut resumed, CHUNK + 1);
        assert_same_game(&mut tab.open(LONG).run, &mut resumed.run);
        assert_eq!(tab.store.trouble, None);
    }
}

#[test]
fn a_replaced_game_can_be_restored_and_leaves_nothing_once_it_is_discarded() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut first = tab.played(LONG, CHUNK + 5);
    // A game that was never begun does not take its place in the queue.
    tab.open("2048?mode=6x6&seed=100");
    let mut second = tab.played("2048?mode=6x6&seed=101", CHUNK + 7);
    let mut restored = replaced(&mut tab, &second);
    tab.save(&mut restored);
    assert_same_game(&mut browser.tab().open(LONG).run, &mut first.run);
    for seed in 102..105 {
        tab.played(&format!("{LONG}&seed={seed}"), 1);
    }
    for session in [&mut first, &mut second] {
        assert_same_game(&mut tab.saved(session.attempt.id).run, &mut session.run);
    }
    shelf::every(&mut tab.store, |_| true)
        .iter()
        .for_each(|head| shelf::discard(&mut tab.store, head));
    assert_eq!([browser.keys_of("game:"), browser.keys_of("log:")].concat(), [""; 0]);
}

#[test]
fn a_finished_game_is_not_kept_for_restoring() {
    let mut tab = Browser::default().tab();
    tab.played("2048?mode=3x3", TO_THE_END);
    assert_eq!((tab.open("2048?mode=3x3").filing.replaced, tab.shelved()), (0, vec![]));
}

#[test]
fn two_tabs_play_two_games_in_one_slot_and_lose_neither() {
    let browser = Browser::default();
    let (mut left, mut right) = (browser.tab(), browser.tab());
    let mut one = left.played(LONG, 5);
    let mut other = right.played("2048?mode=6x6&seed=100", 5);
    for _ in 0..3 {
        left.play(&mut one, 200);
        right.play(&mut other, 200);
    }
    assert_same_game(&mut browser.tab().open(LONG).run, &mut other.run);
    assert_same_game(&mut replaced(&mut browser.tab(), &other).run, &mut one.run);
}

#[test]
fn of_two_tabs_that_part_ways_in_one_game_the_last_to_move_is_saved_whole() {
    let browser = Browser::default();
    let (mut left, mut right) = (browser.tab(), browser.tab());
    let mut one = left.played(LONG, CHUNK + 5);
    let mut other = right.open(LONG);
    (0..20).for_each(|_| assert!(other.run.undo()));
    play_on(&mut other.run, 30, 99);
    right.save(&mut other);
    left.play(&mut one, 1);
    assert_same_game(&mut browser.tab().open(LONG).run, &mut one.run);
}
