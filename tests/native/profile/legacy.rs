//! A profile and a backup of each stored format. Every later release must open them all.

use crate::support::{
    browser::{Browser, TODAY, Tab},
    runs::{code_of, state_of, watch},
};
use fivefold::{
    engine::encoding::envelope::checksum,
    games::spec,
    links::route::mode_link,
    profile::{
        attempt::{Purpose, Worth},
        daily, history,
        notebook::Notebook,
        session::Session,
        settings::Settings,
    },
};

/// A game in progress: its mode, steps, score, and the checksum of its position.
type Game = (&'static str, u32, u64, u32);

struct Format {
    storage: &'static str,
    backup: &'static str,
    check: fn(&mut Tab),
}

const FORMATS: [Format; 2] = [
    Format {
        storage: include_file!("tests/golden/storage.json"),
        backup: include_file!("tests/golden/backup.json"),
        check: assert_holds_format_1,
    },
    Format {
        storage: include_file!("tests/golden/storage-2.json"),
        backup: include_file!("tests/golden/backup-2.json"),
        check: assert_holds_format_2,
    },
];

/// Returns them in the order given.
fn assert_holds<const N: usize>(tab: &mut Tab, games: [Game; N]) -> [Session; N] {
    let mut sessions = Vec::from_iter(tab.shelved().into_iter().map(|id| tab.saved(id)));
    assert_eq!(sessions.len(), N);
    games.map(|(mode, steps, score, position)| {
        let place = sessions.iter().position(|Session { run, .. }| {
            let sum = checksum(0, run.game().position().as_bytes());
            mode_link(&run.setup).starts_with(mode)
                && (run.end().step(), run.game().score(), sum) == (steps, score, position)
        });
        let mut session = sessions.remove(place.unwrap_or_else(|| panic!("{mode} is lost")));
        let run = &mut session.run;
        assert_eq!(state_of(&mut watch(&code_of(run))), state_of(run), "the log of {mode}");
        session
    })
}

fn assert_holds_format_1(tab: &mut Tab) {
    let mut games = assert_holds(
        tab,
        [
            ("2048?mode=6x6", 300, 3600, 0x0fb2_1593),
            ("2048?mode=standard", 39, 216, 0xbc65_56b1),
            ("blocks?mode=marathon", 12, 2, 0x1d81_d7b3),
            ("gems?mode=moves", 12, 480, 0xf4a4_b13e),
            ("gems?mode=moves", 12, 420, 0xf80d_8c2e),
            ("snake?mode=classic", 12, 0, 0xa460_fedc),
            ("snake?mode=rush", 9, 0, 0x36a8_0726),
            ("windows?mode=classic", 12, 0, 0x5bd9_40fe),
            ("windows?mode=classic", 1, 0, 0x6dda_eb9b),
        ],
    );
    assert_eq!(games[3].filing.replaced, games[4].attempt.id);
    assert_eq!(
        [6, 8].map(|it| games[it].attempt.purpose),
        [Purpose::Daily(TODAY), Purpose::Practice]
    );
    assert_eq!(Vec::from_iter((0..9).filter(|&it| games[it].run.redo())), [1]);
    let small = tab.record("2048?mode=3x3");
    let scores =
        small.top.iter().map(|it| watch(&tab.store.get(&history::key(it)).unwrap()).game().score());
    assert_eq!((small.played, small.best, scores.collect()), (3, 188, vec![188, 180, 92]));
    let standard = tab.record("2048?mode=standard");
    assert_eq!((standard.best, standard.assisted_best), (220, 216));
    let daily = daily::result(&mut tab.store, TODAY, spec("2048").unwrap());
    assert_eq!((daily.unwrap().outcome.value, tab.streaks()), (188, (1, 1)));
    assert_eq!(Settings::load(&mut tab.store).dark, Some(true));
}

fn assert_holds_format_2(tab: &mut Tab) {
    let games = assert_holds(
        tab,
        [
            ("2048?mode=classic", 6, 12, 0x3357_557f),
            ("2048?mode=3x3", 4, 4, 0x5897_efa4),
            ("2048?mode=standard", 2, 4, 0x99c7_8fd0),
            ("2048?mode=5x5", 15, 68, 0xa05b_0a5f),
            ("2048?mode=standard", 11, 28, 0x94d3_d0db),
            ("2048?mode=standard", 20, 100, 0xfaf0_2683),
            ("gems?mode=moves", 3, 450, 0xac4e_1335),
            ("2048?mode=6x6", 300, 3752, 0x5667_40a2),
            ("snake?mode=levels&level=1", 12, 0, 0x3c5d_a19a),
            ("blocks?mode=sprint", 58, 69, 0xc4d9_7e3f),
            ("gems?mode=duel&rival=1", 4, 300, 0x6437_c6e2),
            ("gems?mode=levels&level=2", 2, 1670, 0x2630_97d7),
            ("windows?mode=levels&level=9", 1, 0, 0x2924_0009),
        ],
    );
    let worths = [Worth::Raced, Worth::Ranked, Worth::Nothing, Worth::Nothing, Worth::Assisted];
    assert_eq!(
        Vec::from_iter(games.iter().map(Session::worth)),
        [&worths[..], &[Worth::Ranked; 8]].concat()
    );
    assert_eq!(
        [0, 1].map(|it| games[it].challenger.clone().unwrap().challenge.name),
        ["Bo", "Ada"]
    );
    assert_eq!((games[4].filing.replaced, games[6].date()), (games[5].attempt.id, Some(TODAY)));
    for (mode, played, best, stars) in [
        ("2048?mode=3x3", 4, 360, 0),
        ("gems?mode=levels&level=1", 1, 5120, 3),
        ("windows?mode=medium", 1, 1000, 3),
    ] {
        let record = tab.record(mode);
        assert_eq!((record.played, record.best, record.stars), (played, best, stars), "{mode}");
        assert_eq!(tab.watched_value(&record.top[0]), Some(best), "{mode}");
    }
    let notebook = Notebook::load(&mut tab.store, spec("2048").unwrap());
    assert_eq!((notebook.grades.len(), notebook.puzzles.len(), tab.streaks()), (1, 3, (2, 2)));
    assert_eq!(Settings::load(&mut tab.store).dark, Some(true));
}

impl Format {
    fn stored(&self) -> Browser {
        let browser = Browser::default();
        browser.entries.replace(serde_json::from_str(self.storage).unwrap());
        browser
    }

    fn assert_in(&self, browser: &Browser) {
        let mut tab = browser.tab();
        (self.check)(&mut tab);
        assert_eq!(tab.store.trouble, None);
    }
}

#[test]
fn a_stored_profile_opens_and_is_the_same_once_its_games_are_saved_again() {
    for format in FORMATS {
        let browser = format.stored();
        format.assert_in(&browser);
        let mut tab = browser.tab();
        tab.shelved().into_iter().for_each(|id| tab.saved(id).shelve(&mut tab.store));
        format.assert_in(&browser);
    }
}

#[test]
fn a_backup_imports() {
    for format in FORMATS {
        let browser = Browser::default();
        assert_eq!(browser.tab().import(format.backup).skipped, 0);
        format.assert_in(&browser);
    }
}

#[test]
fn a_stored_profile_opens_on_a_full_disk_and_moves_once_there_is_room() {
    for format in FORMATS {
        let browser = format.stored();
        browser.quota.set(Some(browser.size()));
        (format.check)(&mut browser.tab());
        browser.quota.set(None);
        format.assert_in(&browser);
        assert!(browser.keys_of("save:").is_empty() && browser.keys_of("daily:").is_empty());
    }
}

#[test]
fn a_tab_that_dies_after_any_write_of_a_migration_loses_nothing() {
    for format in FORMATS {
        for writes in 0.. {
            let browser = format.stored();
            browser.lifetime.set(Some(writes));
            browser.tab().shelved();
            let has_died = browser.lifetime.take() == Some(0);
            format.assert_in(&browser);
            if !has_died {
                assert!(writes > 10);
                break;
            }
        }
    }
}
