//! The first attempt, and streaks.

use crate::support::browser::{Browser, TO_THE_END, TODAY, Tab, assert_same_game};
use fivefold::{
    engine::date::Date,
    games::spec,
    links::route,
    profile::{
        attempt::{Attempt, Help, Purpose},
        daily, open,
        session::Session,
    },
};

fn link(date: Date) -> String {
    route::daily_link("2048", date)
}

fn counted(tab: &mut Tab) -> (u64, bool) {
    let attempt = daily::result(&mut tab.store, TODAY, spec("2048").unwrap()).unwrap();
    (attempt.outcome.value, attempt.is_done())
}

fn try_again(tab: &mut Tab, first: &Session) -> Session {
    let id = tab.occasion(false).id;
    open::start(
        &mut tab.store,
        first.run.setup.clone(),
        Attempt::new(id, Purpose::Daily(TODAY), Help::KnownDeal),
    )
    .unwrap()
}

/// Finishes the challenge of each day on that day.
fn finish_on(tab: &mut Tab, days_ago: &[u32]) {
    for days in days_ago {
        tab.today = Date(TODAY.0 - days);
        tab.played(&link(tab.today), TO_THE_END);
    }
    tab.today = TODAY;
}

#[test]
fn the_first_attempt_counts_whether_it_is_finished_or_given_up() {
    for (steps, finished) in [(TO_THE_END, true), (8, false)] {
        let mut tab = Browser::default().tab();
        let first = tab.played(&link(TODAY), steps);
        assert_eq!(counted(&mut tab), (first.outcome().value, finished));
        let mut second = try_again(&mut tab, &first);
        tab.play(&mut second, 20);
        assert!(second.outcome().assisted && second.outcome().value != first.outcome().value);
        assert_eq!(counted(&mut tab), (first.outcome().value, true));
    }
}

#[test]
fn looking_at_a_daily_or_at_other_days_spends_no_attempt() {
    let mut tab = Browser::default().tab();
    tab.open(&link(TODAY));
    assert_eq!(daily::result(&mut tab.store, TODAY, spec("2048").unwrap()), None);
    tab.played(&link(TODAY), 8);
    (1..4).for_each(|days| _ = tab.played(&link(Date(TODAY.0 - days)), 0));
    let resumed = tab.played(&link(TODAY), TO_THE_END);
    assert!(!resumed.outcome().assisted);
    assert_eq!(counted(&mut tab), (resumed.outcome().value, true));
}

#[test]
fn every_daily_that_is_begun_is_kept_and_resumes_unassisted() {
    let day = |offset: i32| link(Date(TODAY.0.wrapping_add_signed(offset)));
    for days in [&[0, -1, -2, -3][..], &[-1, -5, -6], &[-2, -5, 0], &[0, 1, -3]] {
        let mut tab = Browser::default().tab();
        let played: Vec<_> = days.iter().map(|&it| (it, tab.played(&day(it), 8))).collect();
        for (offset, mut session) in played {
            let mut resumed = tab.open(&day(offset));
            assert_same_game(&mut resumed.run, &mut session.run);
            assert!(!resumed.outcome().assisted, "{offset} of {days:?}");
        }
    }
}

#[test]
fn a_daily_resumes_after_its_day() {
    let mut tab = Browser::default().tab();
    let mut begun = tab.played(&link(TODAY), 8);
    tab.today = Date(TODAY.0 + 3);
    assert_same_game(&mut tab.open(&link(TODAY)).run, &mut begun.run);
}

#[test]
fn autoplay_ends_the_attempt_where_it_stood() {
    let mut tab = Browser::default().tab();
    let mut session = tab.played(&link(TODAY), 8);
    let score = session.outcome().value;
    session.take_help(Help::Autoplayed, &mut tab.store, TODAY);
    tab.play(&mut session, TO_THE_END);
    assert_eq!(counted(&mut tab), (score, true));
}

#[test]
fn a_streak_is_days_in_a_row_and_holds_until_today_is_over() {
    let cases: [(&[u32], _); 5] = [
        (&[], (0, 0)),
        (&[2, 1, 0], (3, 3)),
        (&[2, 1], (2, 2)),
        (&[3, 2], (0, 2)),
        (&[17, 16, 15, 14, 2, 0], (1, 4)),
    ];
    for (days_ago, expected) in cases {
        let mut tab = Browser::default().tab();
        finish_on(&mut tab, days_ago);
        assert_eq!(daily::streaks(&mut tab.store, TODAY), expected, "{days_ago:?}");
    }
}

#[test]
fn the_archive_mends_no_streak_but_midnight_breaks_none() {
    let mut tab = Browser::default().tab();
    finish_on(&mut tab, &[2]);
    tab.played(&link(Date(TODAY.0 - 1)), TO_THE_END);
    let mut late = tab.played(&link(TODAY), 3);
    assert_eq!(daily::streaks(&mut tab.store, TODAY), (0, 1));
    tab.today = Date(TODAY.0 + 1);
    tab.play(&mut late, TO_THE_END);
    assert_eq!(daily::streaks(&mut tab.store, tab.today), (1, 1));
}

#[test]
fn tomorrows_challenge_played_early_counts_when_its_day_comes() {
    let mut tab = Browser::default().tab();
    [0, 1].into_iter().for_each(|days| _ = tab.played(&link(Date(TODAY.0 + days)), TO_THE_END));
    for (days, expected) in [(0, (1, 1)), (1, (2, 2)), (2, (2, 2)), (3, (0, 2))] {
        assert_eq!(daily::streaks(&mut tab.store, Date(TODAY.0 + days)), expected, "day {days}");
    }
}

#[test]
fn a_challenge_that_is_finished_after_its_day_counts_only_in_the_same_sitting() {
    const MINUTE_US: u64 = 60_000_000;
    // The days and the minutes between its first moves and its last.
    for (days, minutes, longest) in [(0, 600, 1), (1, 10, 1), (1, 600, 0), (2, 2 * 24 * 60, 0)] {
        let mut tab = Browser::default().tab();
        let begun = tab.played(&link(TODAY), 3).attempt.id;
        tab.today = Date(TODAY.0 + days);
        let mut session = tab.open(&link(TODAY));
        session.played_at(begun + minutes * MINUTE_US);
        tab.play(&mut session, TO_THE_END);
        assert_eq!(tab.streaks().1, longest, "after {days} days and {minutes} minutes");
    }
}

#[test]
fn a_challenge_that_was_only_looked_at_on_its_day_was_not_begun_on_it() {
    let mut tab = Browser::default().tab();
    let mut session = tab.open(&link(TODAY));
    tab.today = Date(TODAY.0 + 1);
    tab.play(&mut session, TO_THE_END);
    assert_eq!(tab.streaks(), (0, 0));
}

#[test]
fn a_streak_that_is_damaged_is_worked_out_again_from_the_days() {
    let browser = Browser::default();
    finish_on(&mut browser.tab(), &[40, 16, 15, 14, 1, 0]);
    browser.write("streak", "AAAA");
    assert_eq!(browser.tab().streaks(), (2, 3));
}
