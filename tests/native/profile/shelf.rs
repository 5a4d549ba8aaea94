//! The shelf: every game in progress is kept, however many there are.

use crate::support::browser::{
    Browser, TO_THE_END, TODAY, assert_same_game, busy_browser, head_key,
};
use fivefold::{
    engine::date::Date,
    links::challenge::Recording,
    profile::shelf::{self, Batch},
};

#[test]
fn another_size_of_a_mode_replaces_nothing() {
    let mut tab = Browser::default().tab();
    let links = ["gems?mode=zen&size=8x8", "gems?mode=zen&size=16x8"];
    let sessions = [tab.played(links[0], 40), tab.played(links[1], 1)];
    for (link, mut session) in links.into_iter().zip(sessions) {
        assert_same_game(&mut tab.open(link).run, &mut session.run);
    }
}

#[test]
fn whatever_is_opened_every_game_stays_and_the_latest_comes_first() {
    let mut tab = Browser::default().tab();
    let boards = ["2048?board=2,2,0/0,0,0/0,0,0", "2048?board=4,4,0/0,0,0/0,0,0"];
    let links = ["2048", "2048?seed=1", "2048?seed=2", boards[0], boards[1], "snake", "blocks"];
    let mut sessions = links.map(|link| tab.played(link, 2));
    assert!(tab.shelved().into_iter().rev().eq(sessions.iter().map(|it| it.attempt.id)));
    for session in &mut sessions {
        assert_same_game(&mut tab.saved(session.attempt.id).run, &mut session.run);
    }
    for link in &links[1..] {
        assert_eq!(tab.open(link).attempt.id, tab.shelved()[0], "{link}");
    }
    assert_eq!(tab.shelved().len(), links.len());
}

#[test]
fn games_that_are_finished_or_only_dealt_do_not_pile_up() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    for seed in 0..60 {
        tab.played(&format!("2048?mode=3x3&seed={seed}"), [0, TO_THE_END][seed % 2]);
    }
    assert!(browser.keys_of("game:").len() <= 22 && tab.store.trouble.is_none());
}

#[test]
fn a_discarded_game_keeps_its_score_and_can_still_be_watched() {
    let mut tab = Browser::default().tab();
    let mut session = tab.played("2048?mode=6x6", 20);
    tab.play(&mut session, 300);
    let head = shelf::find(&mut tab.store, session.attempt.id).unwrap();
    shelf::discard(&mut tab.store, &head);
    let outcome = session.outcome();
    assert_eq!((tab.shelved(), tab.record("2048?mode=6x6").top), (vec![], vec![outcome]));
    assert_eq!(tab.watched_value(&outcome), Some(outcome.value));
}

#[test]
fn a_replay_that_stops_short_of_its_result_is_not_shown_for_it() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut session = tab.played("2048?mode=6x6", 20);
    tab.play(&mut session, 100);
    assert_eq!(tab.watched_value(&session.outcome()), Some(session.outcome().value));
    browser.write(&head_key(&session), "");
    assert_eq!(tab.watched_value(&session.outcome()), None);
}

#[test]
fn a_damaged_game_leaves_no_rival_behind() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let session = tab.played("2048", 5);
    browser.write(&format!("rival:{}", session.attempt.id), &Recording::default().route());
    browser.write(&head_key(&session), "");
    assert!(tab.shelved().is_empty() && browser.keys_of("rival:").is_empty());
}

#[test]
fn games_played_with_the_clock_a_year_ahead_keep_no_later_game_down() {
    let mut tab = Browser::default().tab();
    tab.today = Date(TODAY.0 + 365);
    (0..25).for_each(|_| _ = tab.played("2048?mode=3x3", TO_THE_END));
    tab.played("snake", 5);
    tab.played(&format!("2048?date={}", tab.today.text()), TO_THE_END);
    let file = tab.export();
    tab.today = TODAY;
    tab.played("2048?date=2025-06-15", TO_THE_END);
    let latest = tab.played("2048?mode=3x3", 5);
    let mut elsewhere = Browser::default().tab();
    elsewhere.import(&tab.export());
    for tab in [&mut tab, &mut elsewhere] {
        tab.import(&file);
        assert_eq!(tab.record("2048?mode=3x3").recent[0], latest.outcome());
        assert_eq!((tab.shelved()[0], tab.streaks()), (latest.attempt.id, (1, 1)));
    }
}

#[test]
fn labels_that_are_missing_stale_or_doubled_are_mended_from_the_games() {
    let browser = busy_browser();
    let (shelved, labels) = (browser.tab().shelved(), browser.keys_of("shelf:"));
    let mut spoilt = browser.entries.borrow_mut();
    spoilt.remove(&format!("fivefold:{}", labels[0]));
    spoilt.extend(
        [format!("{}7", labels[1]), "shelf:1.2".into()]
            .map(|key| (format!("fivefold:{key}"), String::new())),
    );
    drop(spoilt);
    assert_eq!((browser.tab().shelved(), browser.keys_of("shelf:")), (shelved, labels));
}

#[test]
fn a_batch_is_discarded_at_a_stroke_and_nothing_else() {
    for (batch, left) in [
        (Batch::GivenUp, [0, 1, 2].as_slice()),
        (Batch::Short, &[0, 2, 3]),
        (Batch::Old, &[1, 2, 3]),
        (Batch::All, &[]),
    ] {
        let mut tab = Browser::default().tab();
        tab.today = Date(TODAY.0 - 31);
        let old = tab.played("2048?seed=1", 30);
        tab.today = TODAY;
        let mut games = [
            old,
            tab.played("2048?seed=2", 5),
            tab.played("2048?seed=3", 30),
            tab.played("2048?seed=4", 30),
        ];
        games[3].give_up(&mut tab.store);
        let now = tab.occasion(false).id;
        batch.discard(&mut tab.store, now);
        let kept =
            (0..4).filter(|&place| shelf::find(&mut tab.store, games[place].attempt.id).is_some());
        assert_eq!(Vec::from_iter(kept), left, "{batch:?}");
    }
}
