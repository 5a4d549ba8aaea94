//! Bests and totals.

use crate::support::{
    browser::{Browser, TO_THE_END, TODAY, head_key, outcome},
    runs::{seeded_cases, setup},
};
use fivefold::{
    engine::{encoding::json::Json, game::setup::Setup},
    profile::{
        attempt::Help,
        outcome::{Outcome, beats},
        records::{Record, Remarks},
    },
};
use proptest::prelude::*;

fn record_of(setup: &Setup, outcomes: impl IntoIterator<Item = Outcome>) -> Record {
    let mut record = Record::read(setup, &Json::Null);
    for outcome in outcomes {
        record.played += 1;
        record.enter(outcome, Remarks::default());
    }
    record
}

fn values(outcomes: &[Outcome]) -> Vec<u64> {
    outcomes.iter().map(|outcome| outcome.value).collect()
}

#[test]
fn a_record_keeps_the_ten_best_and_the_twenty_latest() {
    let games = || (0..25).map(|game| outcome(game, game * 7 % 25));
    let by_score = record_of(&setup("2048", "standard"), games());
    assert_eq!((by_score.best, values(&by_score.top)), (24, (15..25).rev().collect()));
    assert_eq!(by_score.recent, games().rev().take(20).collect::<Vec<_>>());
    // Against time the lowest wins, and 0 is a game that was not finished.
    let by_time = record_of(&setup("blocks", "sprint"), games());
    assert_eq!((by_time.best, values(&by_time.top)), (1, (1..11).collect()));
}

#[test]
fn a_record_with_a_damaged_total_still_counts_as_played() {
    let setup = setup("2048", "standard");
    let mut json = record_of(&setup, [outcome(0, 8), outcome(1, 4)]).json();
    json.set("played", Json::Null);
    let record = Record::read(&setup, &json);
    assert_eq!((record.played, record.best), (1, 8));
}

#[test]
fn a_game_counts_once_however_often_it_is_saved_or_reloaded() {
    let browser = Browser::default();
    browser.tab().open("2048?mode=3x3");
    assert!(browser.keys_of("record:").is_empty());
    for steps in [5, 5, TO_THE_END] {
        let session = browser.tab().played("2048?mode=3x3", steps);
        let record = browser.tab().reload("2048?mode=3x3").record;
        assert_eq!((record.played, record.best), (1, session.run.game().score()));
        assert_eq!(record.recent, [session.outcome()]);
    }
}

#[test]
fn help_splits_a_game_between_the_best_and_the_assisted_best_and_autoplay_ends_both() {
    let mut tab = Browser::default().tab();
    let mut session = tab.open("2048?mode=6x6");
    let mut scores = Vec::new();
    for stage in 0..3 {
        tab.play(&mut session, 30);
        scores.push(session.run.game().score());
        match stage {
            0 => session.take_help(Help::Advised, &mut tab.store, TODAY),
            _ => session.take_help(Help::Autoplayed, &mut tab.store, TODAY),
        }
    }
    let record = Record::load(&mut tab.store, &session.run.setup);
    assert_eq!([record.best, record.assisted_best], scores[..2]);
    assert_eq!(values(&record.top), scores[..1]);
}

#[test]
fn a_tab_with_a_lower_score_keeps_the_other_tabs_best() {
    let browser = Browser::default();
    let (mut left, mut right) = (browser.tab(), browser.tab());
    let mut low = left.open("2048?mode=3x3");
    right.store.remove(&head_key(&low));
    let high = right.played("2048?mode=3x3", TO_THE_END);
    left.play(&mut low, 3);
    assert_eq!((low.record.played, low.record.best), (2, high.outcome().value));
}

fn outcomes() -> impl Strategy<Value = Vec<Outcome>> {
    let one = (0..40u64, 0..30u64, any::<bool>());
    let one = one.prop_map(|(id, value, assisted)| Outcome { assisted, ..outcome(id, value) });
    prop::collection::vec(one, 0..40)
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn merging_lowers_nothing_and_a_repeat_changes_nothing(
        ours in outcomes(), theirs in outcomes(), mode in prop::sample::select(&["ultra", "sprint"]),
    ) {
        let setup = setup("blocks", mode);
        let (ours, theirs) = (record_of(&setup, ours), record_of(&setup, theirs));
        let mut merged = ours.clone();
        merged.merge(&theirs);
        for part in [&ours, &theirs] {
            prop_assert!(!beats(&setup, part.best, merged.best));
            prop_assert!(!beats(&setup, part.assisted_best, merged.assisted_best));
            for (place, outcome) in part.top.iter().enumerate() {
                prop_assert!(!beats(&setup, outcome.value, merged.top[place].value));
            }
        }
        let mut again = Record::read(&setup, &merged.json());
        again.merge(&theirs);
        prop_assert_eq!(again.json(), merged.json());
    }
}
