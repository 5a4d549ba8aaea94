//! What earns an achievement, what does not, and how they travel.

use crate::support::{
    browser::{Browser, TO_THE_END, Tab, outcome},
    runs::{random_run, setup},
};
use fivefold::{
    engine::{date::Date, encoding::json::Json},
    games::spec,
    links::route::mode_of,
    profile::{
        achievements::{self, Progress, Search},
        daily::{self, DailyResult},
        history,
        outcome::{Outcome, value_of},
        records::{Record, Remarks},
    },
    stage::words::entries,
};

fn progress(tab: &mut Tab, name: &str) -> u64 {
    let progress = Progress::load(&mut tab.store, Search::Nothing);
    progress.each().find(|it| it.0.name == name).unwrap().1
}

fn enter(tab: &mut Tab, link: &str, outcome: Outcome, stars: u64) {
    let mut record = Record::load(&mut tab.store, &mode_of(link).unwrap());
    record.enter(outcome, Remarks::default());
    record.stars = stars;
    record.save(&mut tab.store);
}

fn won(value: u64, assisted: bool) -> Outcome {
    Outcome { won: true, assisted, ..outcome(1, value) }
}

#[test]
fn each_has_its_own_name_and_its_words() {
    let words = entries(include_file!("www/words/feats.en.txt"));
    let keys =
        achievements::all().flat_map(|it| ["feat", "deed"].map(|part| [part, it.1.name].join(".")));
    let listed = words.iter().map(|it| it.0).filter(|key| !key.starts_with("feats."));
    assert_eq!(Vec::from_iter(keys), Vec::from_iter(listed));
}

#[test]
fn old_records_earn_what_they_prove_and_help_proves_nothing() {
    for assisted in [false, true] {
        let mut tab = Browser::default().tab();
        enter(&mut tab, "2048?mode=standard", won(20_000, assisted), 0);
        enter(&mut tab, "blocks?mode=sprint", won(119 * 60, assisted), 0);
        enter(
            &mut tab,
            "snake?mode=classic&size=16&speed=normal",
            Outcome { assisted, ..outcome(1, 64) },
            0,
        );
        enter(&mut tab, "windows?mode=levels&level=1", won(300, assisted), 3 - u64::from(assisted));
        enter(&mut tab, "windows?mode=levels&level=2", won(100, assisted), 1);
        let names = "2048.tile 2048.double blocks.sprint snake.fifty snake.hundred windows.stars windows.street";
        let seen = Vec::from_iter(names.split(' ').map(|name| progress(&mut tab, name)));
        assert_eq!(seen, if assisted { [0; 7] } else { [2048, 0, 1, 50, 64, 1, 2] });
    }
}

#[test]
fn a_slow_sprint_and_a_large_board_prove_nothing() {
    let mut tab = Browser::default().tab();
    enter(&mut tab, "blocks?mode=sprint", won(121 * 60, false), 0);
    enter(&mut tab, "2048?mode=6x6", won(90_000, false), 0);
    assert_eq!(Progress::load(&mut tab.store, Search::Replays), Progress::default());
}

#[test]
fn an_old_replay_proves_what_happened_in_it_here_and_from_an_old_export() {
    let (mut tab, run) = (Browser::default().tab(), random_run(&setup("2048", "3x3"), TO_THE_END));
    let position = run.game().position();
    let largest = position.split([',', '/']).map(|it| it.parse().unwrap()).max().unwrap();
    let result = outcome(1, value_of(&run));
    enter(&mut tab, "2048?mode=3x3", result, 0);
    history::keep(&mut tab.store, &result, &run.replay(false).unwrap().encode());
    assert_eq!(progress(&mut tab, "2048.small"), largest);

    let mut old_file = Json::parse(&tab.export()).unwrap();
    old_file.set("achievements", Json::Null);
    let mut other = Browser::default().tab();
    other.store.set("achievements", r#"{"blocks.four":2}"#);
    other.import(&old_file.print(0));
    assert_eq!(
        [progress(&mut other, "2048.small"), progress(&mut other, "blocks.four")],
        [largest, 2]
    );
}

#[test]
fn a_streak_is_broken_by_a_day_with_help() {
    let mut tab = Browser::default().tab();
    for day in 0..12 {
        let outcome = Outcome { assisted: day == 3, ..outcome(day.into(), 10) };
        for game in ["gems", "snake"] {
            let attempt = DailyResult { outcome, finished: true, on_time: true };
            daily::enter(
                &mut tab.store,
                Date(tab.today.0 - 20 + day),
                spec(game).unwrap(),
                attempt,
            );
        }
    }
    assert_eq!(["all.week", "all.month", "all.day"].map(|it| progress(&mut tab, it)), [7, 8, 2]);
}

#[test]
fn an_import_keeps_the_higher_of_each_whatever_the_file_claims() {
    let [mut here, mut there] = [(); 2].map(|_| Browser::default().tab());
    here.store.set("achievements", r#"{"blocks.four":4,"gems.cascade":3}"#);
    there.store.set("achievements", r#"{"blocks.four":"all","gems.cascade":99999,"other":1}"#);
    let (ours, theirs) = (here.export(), there.export());
    here.import(&theirs);
    there.import(&ours);
    assert_eq!(here.export(), there.export());
    assert_eq!(["blocks.four", "gems.cascade"].map(|it| progress(&mut here, it)), [4, 6]);
}
