//! Mutated or arbitrary text never panics a route, a save or an import.

use crate::support::{
    browser::{Browser, TODAY, busy_browser, head_key},
    runs::{code_of, every_mode, random_run, seeded_cases},
};
use fivefold::{
    engine::{encoding::envelope, game::rng::Rng},
    links::route::{self, Place},
    profile::{backup::Import, daily, open, records::Record, shelf},
};
use proptest::prelude::*;

/// A few bytes changed, dropped or put in, from `alphabet` or from anywhere.
fn mutated(bytes: &[u8], alphabet: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..1 + rng.below(3) {
        let at = rng.below(bytes.len());
        let byte = alphabet.get(rng.below(alphabet.len() + 2)).copied();
        let byte = byte.unwrap_or(rng.below(256) as u8);
        match rng.below(4) {
            0 => bytes.insert(at, byte),
            1 => _ = bytes.remove(at),
            _ => bytes[at] = byte,
        }
    }
    bytes
}

/// Whatever opens must take input, undo and a save. Returns how many saves opened.
fn use_everything(browser: &Browser, rng: &mut Rng) -> usize {
    let mut tab = browser.tab();
    daily::streaks(&mut tab.store, TODAY);
    Record::all(&mut tab.store);
    let mut opened = 0;
    for head in shelf::every(&mut tab.store, |_| true) {
        let Some(mut session) = open::saved(&mut tab.store, head.attempt.id, TODAY) else {
            continue;
        };
        let run = &mut session.run;
        run.redo();
        run.undo();
        for _ in 0..20 {
            run.act(crate::support::runs::any_action(&run.setup, rng));
            run.tick();
        }
        run.game().position();
        tab.leave(&mut session);
        opened += 1;
    }
    opened
}

#[test]
fn a_mutated_link_opens_or_is_explained() {
    let mut rng = Rng::new(1);
    let mut links = vec![
        "2048?board=2,2,0/0,4,0/0,0,8&seed=3".to_string(),
        "windows?board=oxL/xoo".into(),
        "gems?date=2025-06-15".into(),
    ];
    for setup in every_mode(1) {
        links.push(format!("{}&seed=12", route::mode_link(&setup)));
        links.push(format!("replay/{}", code_of(&random_run(&setup, 5))));
    }
    let mut opened = 0;
    for link in links.iter().cycle().take(10_000) {
        let bytes = mutated(link.as_bytes(), b"0123456789%&=?/,-oxL", &mut rng);
        match Browser::default().tab().follow(&String::from_utf8_lossy(&bytes), false) {
            Ok(_) => opened += 1,
            Err(phrase) => assert!(phrase.key.starts_with("error.") || phrase.key == "no game"),
        }
    }
    assert!(opened > 50, "only {opened} got as far as a game");
}

#[test]
fn a_save_with_a_true_checksum_over_wrong_bytes_is_refused_or_playable() {
    let (mut rng, mut opened) = (Rng::new(2), 0);
    for setup in every_mode(2) {
        let original = Browser::default();
        let key = head_key(&original.tab().played(&route::mode_link(&setup), 25));
        let (version, payload) = envelope::open_up_to(u8::MAX, &original.read(&key)).unwrap();
        for _ in 0..400 {
            let browser = Browser::default();
            browser.write(
                &key,
                &envelope::seal_as(version, &mutated(&payload, &[0, 1, 127, 255], &mut rng)),
            );
            opened += use_everything(&browser, &mut rng);
        }
    }
    assert!(opened > 500, "only {opened} got as far as a game");
}

#[test]
fn a_mutated_backup_is_refused_or_imports_once() {
    let (file, mut rng, mut imported) = (busy_browser().tab().export(), Rng::new(3), 0);
    for _ in 0..400 {
        let bytes = mutated(file.as_bytes(), b"0123456789\"{}[]:,-", &mut rng);
        let (browser, text) = (Browser::default(), String::from_utf8_lossy(&bytes));
        if Import::plan(&mut browser.tab().store, &text).is_ok() {
            browser.tab().import(&text);
            let changed: Vec<_> = text.lines().filter(|line| !file.contains(line)).collect();
            assert_eq!(browser.tab().import(&text).counts, [0; 5], "{changed:?}");
            use_everything(&browser, &mut rng);
            imported += 1;
        }
    }
    assert!(imported > 50, "only {imported} got as far as an import");
}

#[test]
fn mutated_storage_still_plays_and_exports() {
    let (entries, mut rng) = (busy_browser().contents(), Rng::new(4));
    for (key, value) in entries.iter().filter(|entry| !entry.1.is_empty()).cycle().take(300) {
        let (browser, bytes) = (Browser::default(), mutated(value.as_bytes(), b"99\"{", &mut rng));
        browser.entries.replace(entries.clone());
        browser.entries.borrow_mut().insert(key.clone(), String::from_utf8_lossy(&bytes).into());
        assert!(use_everything(&browser, &mut rng) >= 8, "{key} took other saves with it");
        Browser::default().tab().import(&browser.tab().export());
    }
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn arbitrary_input_is_no_save_and_no_backup(text: String, bytes: Vec<u8>) {
        let browser = Browser::default();
        ["save:2048:standard", "game:1"].iter().for_each(|key| browser.write(key, &text));
        prop_assert!(!browser.tab().open("2048").begun());
        for text in [text, String::from_utf8_lossy(&bytes).into()] {
            prop_assert!(Import::plan(&mut browser.tab().store, &text).is_err());
            prop_assert!(Place::parse(&["#/2048?seed=x", &text].concat()).is_err());
        }
    }
}
