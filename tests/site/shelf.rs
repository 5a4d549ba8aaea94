//! The shelf: every game in progress is kept, up to a limit that the player is told of.

use crate::support::{Browser, TO_THE_END, TODAY, assert_same_game, head_key};
use fivefold::engine::date::Date;
use fivefold::links::challenge::Recording;
use fivefold::profile::{save::Head, shelf};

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
    assert!(tab.shelved().into_iter().rev().eq(sessions.iter().map(|it| it.status.id)));
    for session in &mut sessions {
        assert_same_game(&mut tab.saved(session.status.id).run, &mut session.run);
    }
    for link in &links[1..] {
        assert_eq!(tab.open(link).status.id, tab.shelved()[0], "{link}");
    }
    assert_eq!(tab.shelved().len(), links.len());
}

#[test]
fn beyond_the_limit_the_game_with_the_least_play_goes_and_the_player_is_told() {
    let mut tab = Browser::default().tab();
    let mut play = |seed: usize, moves| tab.played(&format!("2048?seed={seed}"), moves).status.id;
    let mut ids: Vec<u64> =
        (0..shelf::LIMIT).map(|seed| play(seed, if seed == 40 { 3 } else { 6 })).collect();
    // A game that is only dealt takes no place.
    let mut newest = tab.open("snake");
    assert_eq!((tab.shelved().len(), tab.store.trouble), (shelf::LIMIT, None));
    tab.play(&mut newest, 1);
    ids.remove(40);
    ids.push(newest.status.id);
    assert!(tab.shelved().into_iter().rev().eq(ids));
    assert_eq!(tab.store.trouble, Some("storage.shelf"));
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
    let head = Head::find(&mut tab.store, session.status.id).unwrap();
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
    shelf::set_rival(&mut tab.store, session.status.id, &Recording::default());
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
        assert_eq!((tab.shelved()[0], tab.streaks()), (latest.status.id, (1, 1)));
    }
}
