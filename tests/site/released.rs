//! A profile and a backup as version 1 wrote them. Every later release must open both.
//! These are the only tests that use the paths which version 1 made public.

use crate::games::{code_of, setup, state_of, watch};
use crate::support::{Browser, TODAY};
use fivefold::engine::envelope::checksum;
use fivefold::site::data::{
    backup, daily, history, records::Record, save::Head, settings::Settings,
};
use fivefold::site::route::{self, Route};

/// Each game in progress: its key, steps, score, and the checksum of its position.
const SAVES: [(&str, u32, u64, u32); 9] = [
    ("save:2048:6x6", 300, 3600, 0x0fb2_1593),
    ("save:2048:standard", 39, 216, 0xbc65_56b1),
    ("save:blocks:marathon", 12, 2, 0x1d81_d7b3),
    ("save:gems:moves", 12, 480, 0xf4a4_b13e),
    ("save:gems:moves:previous", 12, 420, 0xf80d_8c2e),
    ("save:snake:classic", 12, 0, 0xa460_fedc),
    ("save:snake:daily", 9, 0, 0x36a8_0726),
    ("save:windows:classic", 12, 0, 0x5bd9_40fe),
    ("save:windows:practice", 1, 0, 0x6dda_eb9b),
];

fn assert_holds_the_profile(browser: &Browser) {
    let store = &mut browser.tab().store;
    for (key, steps, score, position) in SAVES {
        let mut run = Head::load(store, key).unwrap().resume(store).unwrap();
        let seen = (run.end().step(), run.game().score(), run.game().position());
        assert_eq!(
            (seen.0, seen.1, checksum(0, seen.2.as_bytes())),
            (steps, score, position),
            "{key}"
        );
        assert_eq!(state_of(&mut watch(&code_of(&run))), state_of(&mut run), "the log of {key}");
        assert_eq!(run.redo(), key == "save:2048:standard");
    }
    let small = Record::load(store, &setup("2048", "3x3"));
    let scores = small.top.iter().map(|it| watch(&browser.read(&history::key(it))).game().score());
    assert_eq!((small.played, small.best, scores.collect()), (3, 188, vec![188, 180, 92]));
    let standard = Record::load(store, &setup("2048", "standard"));
    assert_eq!((standard.best, standard.assisted_best), (220, 216));
    assert_eq!(daily::attempt(store, TODAY, "2048").unwrap().outcome.value, 188);
    assert_eq!(daily::streaks(store, TODAY), (1, 1));
    assert_eq!(Settings::load(store).choice("theme"), "dark");
    assert_eq!(store.trouble, None);
}

fn stored_profile() -> Browser {
    let browser = Browser::default();
    browser.entries.replace(serde_json::from_str(include_str!("../golden/storage.json")).unwrap());
    browser
}

#[test]
fn the_stored_profile_opens() {
    assert_holds_the_profile(&stored_profile());
}

#[test]
fn the_backup_imports() {
    let browser = Browser::default();
    assert_eq!(browser.tab().import(include_str!("../golden/backup.json")).skipped, 0);
    assert_holds_the_profile(&browser);
}

#[test]
fn the_stored_profile_opens_on_a_full_disk_and_moves_once_there_is_room() {
    let browser = stored_profile();
    browser.quota.set(Some(browser.size()));
    assert_holds_the_profile(&browser);
    browser.quota.set(None);
    assert_holds_the_profile(&browser);
    assert!(browser.keys_of("save:").is_empty() && browser.keys_of("daily:").is_empty());
}

#[test]
fn the_routes_of_version_1_still_parse() {
    assert!(matches!(route::parse("#/race/abc"), Ok(Route::Race(code)) if code == "abc"));
    assert!(
        matches!(route::parse("#/snake"), Ok(Route::Game(link)) if link.game.spec.id == "snake")
    );
}

#[test]
fn a_file_is_read_as_utf_8_or_utf_16_with_or_without_its_mark() {
    for text in ["{\"名\":1}", "\u{feff}{\"名\":1}"] {
        let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        for bytes in [text.as_bytes().to_vec(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            assert_eq!(backup::text_of(&bytes).unwrap(), "{\"名\":1}");
        }
    }
}
