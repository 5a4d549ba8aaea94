//! Import as a merge. Its laws are tested with random play in `tests/native/table/devices.rs`.

use crate::support::{
    browser::{Browser, TO_THE_END, TODAY, Tab, assert_same_game, busy_browser, outcome},
    runs::play_on,
};
use fivefold::{
    engine::{date::Date, log::run::Run},
    games::spec,
    links::route::daily_link,
    profile::{
        attempt::Help,
        backup::{Import, MAX_FILE_BYTES, Part},
        daily::{self, DailyResult},
        history,
        outcome::Outcome,
    },
};

const SMALL: &str = "2048?mode=3x3";
const LONG: &str = "2048?mode=6x6";

fn two_devices() -> (Tab, Tab) {
    (Browser::default().tab(), Browser::default().tab())
}

fn swap_files(one: &mut Tab, other: &mut Tab) {
    let files = (one.export(), other.export());
    one.import(&files.1);
    other.import(&files.0);
}

#[test]
fn the_merge_is_worked_out_at_the_moment_of_the_yes() {
    let (browser, mut phone) = (Browser::default(), Browser::default().tab());
    let (low, mut asking) = (phone.played(LONG, 8), browser.tab());
    let import = Import::plan(&mut asking.store, &phone.export()).unwrap();
    let high = browser.tab().played(LONG, 100);
    import.apply(&mut asking.store);
    let record = asking.record(LONG);
    assert_eq!(
        (record.best, record.top),
        (high.outcome().value, vec![high.outcome(), low.outcome()])
    );
}

#[test]
fn a_game_that_was_finished_elsewhere_stays_finished() {
    let (mut phone, mut laptop) = two_devices();
    phone.played(SMALL, 10);
    let early = phone.export();
    laptop.import(&early);
    let finished = laptop.played(SMALL, TO_THE_END).outcome();
    (0..2).for_each(|_| swap_files(&mut phone, &mut laptop));
    for tab in [&mut phone, &mut laptop] {
        assert!(tab.import(&early).is_empty() && tab.shelved().is_empty());
        assert_eq!((tab.record(SMALL).played, tab.record(SMALL).recent), (1, vec![finished]));
        assert_eq!(tab.watched_value(&finished), Some(finished.value));
    }
}

#[test]
fn copies_of_a_game_that_have_parted_ways_are_both_kept() {
    let (mut phone, mut laptop) = two_devices();
    let mut here = phone.played(LONG, 10);
    laptop.import(&phone.export());
    let mut there = laptop.open(LONG);
    phone.play(&mut here, 20);
    play_on(&mut there.run, 30, 99);
    laptop.save(&mut there);
    swap_files(&mut phone, &mut laptop);
    for tab in [&mut phone, &mut laptop] {
        let mut games: Vec<_> = tab.shelved().into_iter().map(|id| tab.saved(id).run).collect();
        games.sort_by_key(|run| run.log().len());
        assert_eq!(games.len(), 2);
        assert_same_game(&mut games[0], &mut here.run);
        assert_same_game(&mut games[1], &mut there.run);
    }
}

#[test]
fn a_copy_that_outscores_the_finished_game_goes_on_under_one_id_on_both_devices() {
    let (mut phone, mut laptop) = two_devices();
    let mut here = phone.played(SMALL, 2);
    laptop.import(&phone.export());
    let there = laptop.played(SMALL, TO_THE_END);
    let (finished, moves) = (there.outcome(), there.run.log().len());
    let outscores = |run: &Run| run.game().score() > finished.value && !run.game().ended();
    let mut tries = (0..10_000).map(|seed| {
        let mut run = here.run.fork(2).unwrap();
        play_on(&mut run, moves + 10, seed);
        run
    });
    here.run = tries.find(outscores).unwrap();
    phone.leave(&mut here);
    swap_files(&mut phone, &mut laptop);
    assert_eq!([phone.shelved(), laptop.shelved()], [[finished.id]; 2]);
}

#[test]
fn an_early_copy_of_a_game_that_was_later_undone_lists_no_result_without_a_replay() {
    let (mut phone, mut laptop) = two_devices();
    let mut session = phone.played(LONG, 20);
    laptop.import(&phone.export());
    phone.play(&mut session, 20);
    session.take_help(Help::Advised, &mut phone.store, TODAY);
    (0..30).for_each(|_| assert!(session.run.undo()));
    phone.leave(&mut session);
    swap_files(&mut phone, &mut laptop);
    for tab in [&mut phone, &mut laptop] {
        for outcome in tab.record(LONG).listed() {
            assert_eq!(tab.watched_value(outcome), Some(outcome.value));
        }
    }
}

#[test]
fn the_games_of_two_devices_add_up_once() {
    let (mut phone, mut laptop) = two_devices();
    for games in 1..=25 {
        phone.played(SMALL, TO_THE_END);
        laptop.played(SMALL, TO_THE_END);
        swap_files(&mut phone, &mut laptop);
        assert_eq!([phone.record(SMALL).played, laptop.record(SMALL).played], [2 * games; 2]);
    }
}

#[test]
fn a_day_played_from_the_archive_breaks_no_imported_streak() {
    let (mut phone, mut laptop) = two_devices();
    let firsts = [3, 2, 1, 0].map(|days_ago| {
        phone.today = Date(TODAY.0 - days_ago);
        phone.played(&daily_link("2048", phone.today), TO_THE_END).outcome()
    });
    let yesterday = Date(TODAY.0 - 1);
    let late = laptop.played(&daily_link("2048", yesterday), TO_THE_END).outcome();
    assert_eq!(laptop.streaks(), (0, 0));
    swap_files(&mut phone, &mut laptop);
    for tab in [&mut phone, &mut laptop] {
        assert_eq!(tab.streaks(), (4, 4));
        let counted = daily::result(&mut tab.store, yesterday, spec("2048").unwrap()).unwrap();
        assert_eq!(counted.outcome.value, firsts[2].value.max(late.value));
    }
}

#[test]
fn what_will_not_fit_is_said_beforehand_and_nothing_makes_way_for_it() {
    let (file, own) = (busy_browser().tab().export(), busy_browser());
    let whole = Import::plan(&mut own.tab().store, &file).unwrap();
    let mut were_left_out = Vec::new();
    for free in (0..20_000).step_by(500) {
        let browser = own.copy();
        browser.quota.set(Some(browser.size() + free));
        let mut tab = browser.tab();
        let plan = tab.import(&file);
        assert_eq!(tab.store.trouble, None);
        for part in [Part::Records, Part::Dailies, Part::Games] {
            assert_eq!(plan.taken(part) + plan.left_out(part), whole.taken(part), "{free} free");
        }
        for kind in ["replay:", "game:", "log:"] {
            own.keys_of(kind).iter().for_each(|key| assert_eq!(browser.read(key), own.read(key)));
        }
        let gained = |kind| (browser.keys_of(kind).len() - own.keys_of(kind).len()) as u64;
        assert_eq!(
            [gained("replay:"), gained("game:")],
            [Part::Replays, Part::Games].map(|it| plan.taken(it))
        );
        were_left_out.push(Part::ALL.iter().any(|&part| plan.left_out(part) > 0));
    }
    assert!(were_left_out[0] && were_left_out.last() == Some(&false));
}

#[test]
fn a_record_that_does_not_fit_keeps_the_replays_that_it_lists() {
    let (browser, mut laptop) = (Browser::default(), Browser::default().tab());
    let mut phone = browser.tab();
    let early = phone.played(SMALL, 9).outcome();
    laptop.import(&phone.export());
    let mut further = laptop.open(SMALL);
    laptop.play(&mut further, 1);
    further.keep_replay(&mut laptop.store);
    laptop.played("2048?mode=3x3&seed=1", TO_THE_END);
    let key = history::key(&early);
    let [ours, theirs] = [&phone, &laptop].map(|tab| tab.store.get(&key).unwrap());
    assert!(ours != theirs && ours.len() == theirs.len(), "their replay must need no more room");
    browser.quota.set(Some(browser.size()));
    assert_eq!(phone.import(&laptop.export()).left_out(Part::Records), 1);
    assert_eq!(browser.read(&key), ours);
}

#[test]
fn an_import_takes_any_number_of_games_and_pushes_none_off() {
    let (mut phone, mut laptop) = two_devices();
    (0..150).for_each(|seed| _ = phone.played(&format!("2048?seed={seed}"), 1));
    (0..250).for_each(|seed| _ = laptop.played(&format!("{LONG}&seed={seed}"), 2));
    let mut expected = [phone.shelved(), laptop.shelved()].concat();
    let import = phone.import(&laptop.export());
    assert_eq!((import.taken(Part::Games), import.left_out(Part::Games)), (250, 0));
    let mut shelved = phone.shelved();
    [&mut shelved, &mut expected].into_iter().for_each(|ids| ids.sort_unstable());
    assert_eq!(shelved, expected);
}

#[test]
fn of_two_results_at_a_daily_the_better_stays_whichever_was_earlier() {
    let result = |second, value, won, assisted| {
        let outcome = Outcome { won, assisted, ..outcome(second, value) };
        DailyResult { outcome, finished: true, on_time: true }
    };
    // On Mondays Blocks is a race against time.
    let monday = Date::parse("2027-01-04").unwrap();
    for (game, date, better, worse) in [
        ("windows", TODAY, result(9, 800, true, false), result(1, 0, false, false)),
        ("2048", TODAY, result(9, 120, false, false), result(1, 100, false, false)),
        ("2048", TODAY, result(9, 2500, false, false), result(1, 2600, false, true)),
        ("2048", TODAY, result(9, 90, false, true), result(1, 8, false, false)),
        ("blocks", monday, result(9, 4000, true, false), result(1, 5000, true, false)),
    ] {
        let ((mut phone, mut laptop), spec) = (two_devices(), spec(game).unwrap());
        daily::enter(&mut phone.store, date, spec, better);
        daily::enter(&mut laptop.store, date, spec, worse);
        swap_files(&mut phone, &mut laptop);
        for tab in [&mut phone, &mut laptop] {
            assert_eq!(daily::result(&mut tab.store, date, spec), Some(better));
        }
    }
}

#[test]
fn ids_in_exponent_form_lose_nothing() {
    let file = busy_browser().tab().export();
    let rewritten = file.replace("\"id\":1", "\"id\":1.").replace("000000,\"value", "E+15,\"value");
    assert!(rewritten.matches("E+15").count() > 10);
    let [plain, exponent] = [file, rewritten].map(|text| {
        let browser = Browser::default();
        assert_eq!(browser.tab().import(&text).skipped, 0);
        browser.contents()
    });
    assert_eq!(exponent, plain);
}

/// Neither text is closed, so one that had been parsed would be called damaged.
#[test]
fn a_huge_array_is_refused_before_it_is_parsed() {
    let zeros = "0,".repeat(MAX_FILE_BYTES / 2 - 100);
    for (start, complaint) in [
        ("[", "error.file.foreign"),
        (r#"{"zeros":["#, "error.file.foreign"),
        (r#"{"app":"fivefold","version":1,"records":["#, "error.file.long"),
    ] {
        let refusal = Import::plan(&mut Browser::default().tab().store, &[start, &zeros].concat());
        assert_eq!(refusal.err().unwrap().key, complaint);
    }
}
