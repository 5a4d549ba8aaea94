//! Storage that is blocked, full, damaged or newer.

use crate::support::browser::{
    Browser, TO_THE_END, TODAY, Tab, assert_same_game, busy_browser, head_key,
};
use fivefold::{
    engine::{date::Date, encoding::envelope},
    games::spec,
    profile::{
        daily, history,
        records::Record,
        settings::Settings,
        shelf,
        store::{Store, Trouble},
    },
};

#[test]
fn without_storage_a_visit_still_remembers_its_games() {
    let mut tab = Tab { store: Store::new(None), ..Browser::default().tab() };
    assert_eq!(tab.store.trouble.take(), Some(Trouble::Blocked));
    let mut played = tab.played("2048?mode=6x6", 300);
    assert_same_game(&mut tab.open("2048?mode=6x6").run, &mut played.run);
    assert_eq!(tab.store.trouble, None);
}

#[test]
fn replays_make_way_for_a_save_the_oldest_first_and_the_player_is_told() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    (0..20).for_each(|_| _ = tab.played("2048?mode=3x3", TO_THE_END));
    let (mut replays, best) =
        (browser.keys_of("replay:"), history::key(&tab.record("2048?mode=3x3").top[0]));
    browser.quota.set(Some(browser.size()));
    let mut session = tab.open("2048");
    tab.play(&mut session, 20);
    assert_eq!(tab.store.trouble, Some(Trouble::ReplaysDropped));
    assert_same_game(&mut browser.tab().open("2048").run, &mut session.run);
    let mut kept = browser.keys_of("replay:");
    assert!(kept.contains(&best));
    [&mut kept, &mut replays].into_iter().for_each(|keys| keys.retain(|key| *key != best));
    assert!((1..19).contains(&kept.len()) && replays.ends_with(&kept));
}

#[test]
fn a_neighbour_that_takes_every_free_character_costs_no_replay_of_a_best() {
    let browser = busy_browser();
    let mut tab = browser.tab();
    (0..15).for_each(|_| _ = tab.played("2048?mode=3x3", TO_THE_END));
    let bests = Vec::from_iter(
        Record::all(&mut tab.store).iter().filter_map(|it| it.top.first().map(history::key)),
    );
    let mut session = tab.open("2048?mode=5x5");
    for _ in 0..150 {
        browser.quota.set(Some(browser.size()));
        tab.play(&mut session, 3);
    }
    assert!(bests.len() > 2 && tab.store.is_full() && tab.store.trouble == Some(Trouble::Full));
    bests.iter().for_each(|key| _ = browser.read(key));
}

#[test]
fn what_a_full_disk_refuses_is_reported_exported_and_saved_once_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    browser.quota.set(Some(0));
    let mut session = tab.played("2048?mode=6x6", 600);
    assert_eq!(tab.store.trouble, Some(Trouble::Full));
    let mut elsewhere = Browser::default().tab();
    elsewhere.import(&tab.export());
    assert_same_game(&mut elsewhere.open("2048?mode=6x6").run, &mut session.run);
    browser.quota.set(None);
    (0..3).for_each(|_| tab.play(&mut session, 1));
    assert_same_game(&mut browser.tab().open("2048?mode=6x6").run, &mut session.run);
}

#[test]
fn a_damaged_save_loses_only_itself() {
    let browser = busy_browser();
    let key = head_key(&browser.tab().played("2048?mode=5x5", 30));
    let of_snake = browser.read(&head_key(&browser.tab().open("snake")));
    let (code, before) = (browser.read(&key), browser.contents());
    let (version, payload) = envelope::open_up_to(u8::MAX, &code).unwrap();
    let too_short = envelope::seal_as(version, &payload[..payload.len() - 1]);
    for damaged in ["", &code[..code.len() / 2], "{}", "null", &too_short, &of_snake] {
        browser.entries.replace(before.clone());
        browser.write(&key, damaged);
        let mut tab = browser.tab();
        let fresh = tab.open("2048?mode=5x5");
        assert!(!fresh.begun());
        assert_eq!(tab.store.trouble, Some(Trouble::DamagedGame), "{damaged}");
        let fresh = shelf::find(&mut tab.store, fresh.attempt.id).unwrap();
        shelf::discard(&mut tab.store, &fresh);
        browser.write(&key, &code);
        browser.tab().shelved();
        assert_eq!(browser.contents(), before);
    }
}

#[test]
fn a_damaged_save_leaves_no_log_behind() {
    let browser = Browser::default();
    let [lost, _] = [1, 2].map(|it| browser.tab().played(&format!("2048?mode=6x6&seed={it}"), 300));
    let logs = browser.keys_of("log:");
    browser.write(&head_key(&lost), "");
    assert_eq!(browser.tab().shelved().len(), 1);
    assert_eq!(browser.keys_of("log:"), logs[1..]);
}

#[test]
fn a_damaged_record_daily_or_setting_is_reported_once_and_set_aside() {
    for key in ["record:2048?mode=3x3", "daily:2025-06-15", "settings"] {
        for damaged in ["", "null", "[1]", r#"{"best":20"#] {
            let browser = busy_browser();
            browser.write(key, damaged);
            for trouble in [Some(Trouble::DamagedEntry), None] {
                let mut tab = browser.tab();
                tab.played("2048?date=2025-06-15", 0);
                assert_eq!(tab.store.trouble, trouble, "{key} as {damaged}");
                assert_eq!(browser.read(&format!("damaged:{key}")), damaged);
            }
        }
    }
}

#[test]
fn another_games_save_of_the_same_mode_does_not_spoil_this_one() {
    let browser = busy_browser();
    let of_snake = browser.read(&head_key(&browser.tab().open("snake")));
    browser.write(&head_key(&browser.tab().open("2048?mode=classic")), &of_snake);
    browser.write("save:2048:classic", &of_snake);
    let mut session = browser.tab().played("2048?mode=classic", 5);
    assert_same_game(&mut browser.tab().open("2048?mode=classic").run, &mut session.run);
}

/// A profile in which a later release has rewritten a save, a record, a daily and the settings.
fn upgraded_browser() -> (Browser, Vec<(&'static str, String)>) {
    let browser = busy_browser();
    let json = r#"{"version":2,"unheard_of":true}"#;
    let keys = ["record:2048?mode=3x3", "daily:2025-06-15", "settings"];
    let mut entries = keys.map(|key| (key, json.to_string())).to_vec();
    entries.push(("save:2048:3x3", envelope::seal_as(2, b"unheard of")));
    entries.iter().for_each(|(key, value)| browser.write(key, value));
    (browser, entries)
}

#[test]
fn newer_entries_survive_play_and_import() {
    let (browser, entries) = upgraded_browser();
    let (mut tab, replays) = (browser.tab(), browser.keys_of("replay:"));
    let session = tab.played("2048?mode=3x3", TO_THE_END);
    assert_eq!(tab.store.trouble, Some(Trouble::Newer));
    assert_eq!(Record::load(&mut tab.store, &session.run.setup).best, session.outcome().value);
    tab.played("gems?date=2025-06-15", 3);
    Settings::default().set(&mut tab.store, "volume", 5);
    browser.tab().import(&busy_browser().tab().export());
    entries.iter().for_each(|(key, value)| assert_eq!(browser.read(key), *value));
    // The newer record may refer to any of them.
    replays.iter().for_each(|key| _ = browser.read(key));
}

#[test]
fn an_export_holds_a_newer_save_whole() {
    let mut tab = upgraded_browser().0.tab();
    let entry = format!(r#""2048:3x3": "{}""#, envelope::seal_as(2, b"unheard of"));
    assert!(tab.export().contains(&entry));
}

#[test]
fn clearing_takes_all_of_the_sites_keys_and_no_others() {
    let browser = upgraded_browser().0;
    let others = ["fivefoldish", "save:2048:standard", "settings"];
    browser.entries.borrow_mut().extend(others.map(|key| (key.into(), "theirs".into())));
    let mut tab = browser.tab();
    tab.played("2048?mode=3x3", 5);
    tab.store.clear();
    assert_eq!(browser.contents().into_keys().collect::<Vec<_>>(), others);
    assert!(tab.store.keys("").is_empty());
}

#[test]
fn a_setting_keeps_what_another_tab_chose_and_nonsense_reads_as_the_default() {
    let browser = Browser::default();
    browser.write("settings", r#"{"theme":"plaid","volume":900,"vibration":"no"}"#);
    let (mut left, mut right) = (browser.tab().store, browser.tab().store);
    let (mut one, mut other) = (Settings::load(&mut left), Settings::load(&mut right));
    assert_eq!((one.dark, one.get("volume"), one.vibration), (None, 100, true));
    one.set(&mut left, "theme", 2);
    other.set(&mut right, "volume", 5);
    let both = Settings::load(&mut browser.tab().store);
    assert_eq!((both.dark, both.get("volume")), (Some(true), 5));
}

const DAILY: &str = "2048?date=2025-06-15";

#[test]
fn a_game_finished_on_a_full_disk_is_all_written_once_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    browser.quota.set(Some(0));
    let outcome = tab.played(DAILY, TO_THE_END).outcome();
    browser.quota.set(None);
    tab.store.flush();
    let mut reloaded = browser.tab();
    assert_eq!((reloaded.record("2048?mode=3x3").top, reloaded.streaks()), (vec![outcome], (1, 1)));
    assert_eq!(reloaded.watched_value(&outcome), Some(outcome.value));
}

#[test]
fn what_waited_for_room_does_not_undo_what_another_tab_has_stored_since() {
    let ways_on: [fn(&mut Tab); 2] =
        [|tab| tab.store.flush(), |tab| _ = tab.played("2048?mode=3x3", 1)];
    for go_on in ways_on {
        let browser = Browser::default();
        let (mut waiting, mut other) = (browser.tab(), browser.tab());
        browser.quota.set(Some(0));
        let held = waiting.played(DAILY, TO_THE_END).outcome();
        browser.quota.set(None);
        let stored = other.played("2048?date=2025-06-16", TO_THE_END).outcome();
        go_on(&mut waiting);
        let (top, tomorrow) = (other.record("2048?mode=3x3").top, Date(TODAY.0 + 1));
        assert!(top.contains(&held) && top.contains(&stored));
        let counted =
            [TODAY, tomorrow].map(|it| daily::result(&mut other.store, it, spec("2048").unwrap()));
        assert_eq!(counted.map(|it| it.unwrap().outcome), [held, stored]);
        assert_eq!(daily::streaks(&mut other.store, tomorrow), (2, 2));
    }
}

#[test]
fn a_truncated_record_costs_no_replay() {
    let browser = busy_browser();
    let (key, replays) = ("record:2048?mode=3x3", browser.keys_of("replay:"));
    browser.write(key, &browser.read(key)[..60]);
    let mut tab = browser.tab();
    tab.played("2048?mode=3x3", TO_THE_END);
    assert_eq!(tab.store.trouble, Some(Trouble::DamagedEntry));
    assert!(browser.keys_of("replay:").starts_with(&replays));
}

#[test]
fn a_damaged_month_is_set_aside_and_spares_the_streak() {
    let browser = busy_browser();
    let cut = &browser.read("month:2025-06")[..20];
    browser.write("month:2025-06", cut);
    let mut tab = browser.tab();
    assert_eq!(daily::result(&mut tab.store, TODAY, spec("2048").unwrap()), None);
    assert_eq!((tab.store.trouble, tab.streaks()), (Some(Trouble::DamagedEntry), (1, 1)));
    assert_eq!(browser.read("damaged:month:2025-06"), cut);
}
