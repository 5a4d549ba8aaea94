//! The replays behind the statistics page.

use crate::support::{
    browser::{Browser, TO_THE_END, TODAY, head_key, outcome},
    runs::{setup, watch},
};
use fivefold::profile::{
    attempt::Help,
    history,
    records::{Record, Remarks},
};

#[test]
fn exactly_the_listed_games_are_kept_and_each_replays_to_its_score() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    (0..40).for_each(|_| _ = tab.played("2048?mode=3x3", TO_THE_END));
    let mut helped = tab.played("2048?mode=6x6", 30);
    helped.take_help(Help::Advised, &mut tab.store, TODAY);
    tab.play(&mut helped, 30);
    tab.leave(&mut helped);
    let mut listed = Vec::new();
    for record in Record::all(&mut tab.store) {
        for outcome in record.top.iter().chain(&record.recent) {
            listed.push(history::key(outcome));
            let replay = watch(&browser.read(&history::key(outcome)));
            assert_eq!(replay.game().score(), outcome.value);
        }
    }
    listed.sort();
    listed.dedup();
    assert_eq!(browser.keys_of("replay:"), listed);
    assert!((22..=32).contains(&listed.len()));
}

#[test]
fn over_budget_the_oldest_go_first_and_the_best_last() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let key = head_key(&tab.played("snake", 9));
    let save = browser.read(&key);
    let mut record = Record::load(&mut tab.store, &setup("2048", "standard"));
    let games: Vec<_> = (0..12).map(|game| outcome(100 + game, 1000 - game)).collect();
    for game in &games {
        record.played += 1;
        record.enter(*game, Remarks::default());
        record.save(&mut tab.store);
        history::keep(&mut tab.store, game, &"A".repeat(history::BUDGET / 4 - 100));
        assert!(history::size(&tab.store) <= history::BUDGET);
    }
    let is_kept = |&game: &usize| tab.store.get(&history::key(&games[game])).is_some();
    assert_eq!((0..12).filter(is_kept).collect::<Vec<_>>(), [0, 9, 10, 11]);
    assert_eq!(Record::load(&mut tab.store, &record.setup).json(), record.json());
    assert_eq!(browser.read(&key), save);
}
