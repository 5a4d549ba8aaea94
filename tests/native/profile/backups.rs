//! Export and import.

use crate::support::{
    browser::{Browser, TO_THE_END, TODAY, assert_same_game, busy_browser},
    runs::watch,
};
use fivefold::{
    games::spec,
    profile::{
        achievements::{Progress, Search},
        attempt::Fate,
        backup::Import,
        daily, history,
        records::Record,
        save::Head,
        settings::Settings,
        shelf,
    },
};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const LONG: &str = "2048?mode=6x6";
const DAILY: &str = "2048?date=2025-06-15";

/// What a new profile holds after importing a file.
fn imported(text: &str) -> BTreeMap<String, String> {
    let browser = Browser::default();
    browser.tab().import(text);
    browser.contents()
}

#[test]
fn a_new_profile_gets_everything_but_finished_saves() {
    let (old, new) = (busy_browser(), Browser::default());
    let import = new.tab().import(&old.tab().export());
    assert_eq!((import.counts, import.skipped), ([7, 1, 9, 6, 1], 0));
    // The device's own number stays behind, and the streak is worked out from the dailies.
    let shared = |browser: &Browser| {
        assert_eq!(daily::streaks(&mut browser.tab().store, TODAY), (1, 1));
        let mut contents = browser.contents();
        contents.retain(|key, _| {
            !key.contains(":game:") && !key.contains(":shelf:") && key != "fivefold:device"
        });
        contents.remove("fivefold:achievements");
        (contents, Progress::load(&mut browser.tab().store, Search::Records))
    };
    assert_eq!(shared(&new), shared(&old));
    let heads = shelf::every(&mut old.tab().store, |it| it.fate == Fate::InProgress);
    assert_eq!((new.keys_of("game:").len(), new.tab().shelved()), (6, old.tab().shelved()));
    for Head { attempt, filing, .. } in heads {
        let (mut ours, mut theirs) = (new.tab().saved(attempt.id), old.tab().saved(attempt.id));
        assert_same_game(&mut ours.run, &mut theirs.run);
        assert!(std::mem::take(&mut ours.filing.imported));
        assert_eq!((ours.attempt, ours.filing), (attempt, filing));
    }
}

#[test]
fn planning_changes_nothing_and_nor_does_importing_twice() {
    let (file, browser) = (busy_browser().tab().export(), busy_browser());
    let before = browser.contents();
    assert!(Import::plan(&mut browser.tab().store, &browser.tab().export()).unwrap().is_empty());
    assert!(!Import::plan(&mut browser.tab().store, &file).unwrap().is_empty());
    assert_eq!(browser.contents(), before);
    browser.tab().import(&file);
    assert!(browser.tab().import(&file).is_empty());
}

#[test]
fn importing_keeps_the_higher_record_the_local_game_and_the_local_settings() {
    let (mut strong, mut weak) = (Browser::default().tab(), Browser::default().tab());
    let (mut long, mut short) = (strong.played(LONG, 300), weak.played(LONG, 20));
    Settings::default().set(&mut strong.store, "volume", 90);
    Settings::default().set(&mut weak.store, "volume", 10);
    let files = (strong.export(), weak.export());
    for (tab, file, own, volume) in
        [(&mut strong, files.1, &mut long.run, 90), (&mut weak, files.0, &mut short.run, 10)]
    {
        tab.import(&file);
        let mut session = tab.open(LONG);
        assert_same_game(&mut session.run, own);
        assert_eq!(Settings::load(&mut tab.store).get("volume"), volume);
    }
    for (tab, other) in [(&mut strong, &mut short), (&mut weak, &mut long)] {
        assert_same_game(&mut tab.saved(other.attempt.id).run, &mut other.run);
    }
    for tab in [&mut strong, &mut weak] {
        let record = Record::load(&mut tab.store, &long.run.setup);
        assert_eq!(record.top, [long.outcome(), short.outcome()]);
    }
}

#[test]
fn a_game_taken_further_on_another_device_comes_back_and_never_goes_back() {
    let (mut phone, mut laptop) = (Browser::default().tab(), Browser::default().tab());
    phone.played(LONG, 250);
    let early = phone.export();
    laptop.import(&early);
    let mut further = laptop.played(LONG, 300);
    phone.import(&laptop.export());
    assert_eq!(phone.shelved(), [further.attempt.id]);
    assert!(phone.import(&early).is_empty());
    assert_same_game(&mut phone.open(LONG).run, &mut further.run);
    let replay = phone.store.get(&history::key(&further.outcome())).unwrap();
    assert_eq!(watch(&replay).game().score(), further.outcome().value);
}

#[test]
fn importing_lowers_no_daily_result_and_breaks_no_streak() {
    let (mut phone, mut laptop) = (Browser::default().tab(), Browser::default().tab());
    phone.played(DAILY, 1);
    let finished = laptop.played(DAILY, TO_THE_END).outcome();
    let files = (phone.export(), laptop.export());
    for (tab, file) in [(&mut laptop, files.0), (&mut phone, files.1)] {
        tab.import(&file);
        assert_eq!(
            daily::result(&mut tab.store, TODAY, spec("2048").unwrap()).unwrap().outcome,
            finished
        );
        assert_eq!(daily::streaks(&mut tab.store, TODAY), (1, 1));
    }
}

#[test]
fn a_file_saved_again_by_an_editor_imports_the_same() {
    let file = busy_browser().tab().export();
    let (expected, value) = (imported(&file), file.parse::<Value>().unwrap());
    let texts = [file.replace('\n', "\r\n"), file.replace("  ", "\t"), format!("\n{value:#}\n\n")];
    for text in texts {
        assert_eq!(imported(&text), expected);
    }
}

#[test]
fn a_wrong_file_is_told_apart() {
    let file = busy_browser().tab().export();
    let many: serde_json::Map<_, _> = (0..20_001).map(|n| (n.to_string(), json!(0))).collect();
    for (text, complaint) in [
        ("", "error.file.foreign"),
        ("name,score\nAda,3", "error.file.foreign"),
        (r#"{"app":"other","version":1}"#, "error.file.foreign"),
        (&"[".repeat(100_000), "error.file.foreign"),
        (&file[..file.len() / 2], "error.file.damaged"),
        (r#"{"app":"fivefold"}"#, "error.file.damaged"),
        (&file.replacen("\"version\": 1", "\"version\": 2", 1), "error.file.newer"),
        (&json!({"app": "fivefold", "version": 1, "records": many}).to_string(), "error.file.long"),
    ] {
        let phrase = Import::plan(&mut Browser::default().tab().store, text).err().unwrap();
        assert_eq!(phrase.key, complaint, "{text:.60}");
    }
}

#[test]
fn a_damaged_entry_is_counted_and_loses_only_itself() {
    let mut tab = busy_browser().tab();
    let mut file: Value = tab.export().parse().unwrap();
    file["records"]["2048?mode=3x3"]["version"] = json!(2);
    file["records"]["chess?mode=blitz"] = json!({"version": 1});
    file["dailies"]["2025-02-30"] = json!({"version": 1});
    file["saves"][tab.open("snake").attempt.id.to_string()] = json!("AAAA");
    let import = Browser::default().tab().import(&file.to_string());
    assert_eq!((import.counts, import.skipped), ([6, 1, 6, 5, 1], 4));
}

#[test]
fn newer_settings_are_counted_and_left_out() {
    let browser = Browser::default();
    let file = r#"{"app":"fivefold","version":1,"settings":{"version":2,"theme":"dark"}}"#;
    assert_eq!(browser.tab().import(file).skipped, 1);
    assert!(browser.contents().is_empty());
}
