//! Which game a link opens, and whether it counts.

use crate::support::browser::{Browser, TO_THE_END, TODAY, assert_same_game};
use fivefold::profile::{
    attempt::{Purpose, Worth},
    records::Record,
    settings::Settings,
};

#[test]
fn a_bare_route_resumes_the_last_mode_and_a_seed_ignores_it() {
    let mut tab = Browser::default().tab();
    let mut zen = tab.played("gems?mode=zen&size=8x8", 5);
    let gems = fivefold::games::game("gems").unwrap();
    Settings::default().set_note(&mut tab.store, gems, "mode", "zen");
    assert_same_game(&mut tab.open("gems").run, &mut zen.run);
    assert_eq!(tab.open("gems?seed=1").run.setup.mode.id, "moves");
}

#[test]
fn an_option_that_the_last_mode_has_keeps_that_mode() {
    for (game, last, option, opened) in [
        ("gems", "zen", "size=16x8", "zen"),
        ("snake", "wrap", "speed=fast", "wrap"),
        ("snake", "wrap", "size=24", "wrap"),
        ("gems", "duel", "size=16x8", "moves"),
        ("snake", "wrap", "rival=3", "duel"),
    ] {
        let mut tab = Browser::default().tab();
        let played = fivefold::games::game(game).unwrap();
        Settings::default().set_note(&mut tab.store, played, "mode", last);
        assert_eq!(tab.open(&format!("{game}?{option}")).run.setup.mode.id, opened, "{option}");
    }
}

#[test]
fn the_screen_picks_the_size_only_of_a_game_without_a_seed() {
    let width = |link, narrow| {
        let mut tab = Browser::default().tab();
        tab.narrow = narrow;
        tab.open(link).run.setup.option("size")
    };
    assert_eq!([width("gems", true), width("gems", false)], [Some(8), Some(16)]);
    assert_eq!(width("gems?seed=1", true), width("gems?seed=1", false));
}

#[test]
fn a_finished_game_comes_back_only_on_a_reload() {
    let mut tab = Browser::default().tab();
    let mut finished = tab.played("2048?mode=3x3", TO_THE_END);
    assert_same_game(&mut tab.reload("2048?mode=3x3").run, &mut finished.run);
    assert!(!tab.open("2048?mode=3x3").begun());
}

#[test]
fn a_deal_known_beforehand_is_assisted_unless_it_is_a_level_or_a_daily() {
    for (link, purpose, worth) in [
        ("2048", Purpose::Own, Worth::Ranked),
        ("2048?seed=1", Purpose::Own, Worth::Assisted),
        ("windows?level=3", Purpose::Own, Worth::Ranked),
        ("2048?date=2025-06-15", Purpose::Daily(TODAY), Worth::Ranked),
        ("2048?board=2,2,0/0,0,0/0,0,0", Purpose::Practice, Worth::Nothing),
    ] {
        let mut tab = Browser::default().tab();
        let session = tab.played(link, 2);
        assert_eq!((session.attempt.purpose, session.worth()), (purpose, worth));
        let played = Record::load(&mut tab.store, &session.run.setup).played;
        assert_eq!(played, u64::from(worth != Worth::Nothing), "{link}");
    }
}

#[test]
fn dailies_and_practice_have_saves_of_their_own() {
    let mut tab = Browser::default().tab();
    let links = ["2048?mode=3x3", "2048?date=2025-06-15", "2048?board=2,2,0/0,0,0/0,0,0"];
    let sessions = links.map(|link| tab.played(link, 4));
    for (link, mut session) in links.into_iter().zip(sessions) {
        assert_same_game(&mut tab.open(link).run, &mut session.run);
    }
}

#[test]
fn a_link_that_cannot_start_changes_nothing() {
    let browser = Browser::default();
    browser.tab().played("2048", 5);
    let before = browser.contents();
    for (link, complaint) in [
        ("2048?board=3,0,0/0,0,0/0,0,0", "error.board.cell"),
        ("snake?board=H", "error.board.unsupported"),
        ("2048?date=2025-06-17", "error.daily.future"),
    ] {
        assert_eq!(browser.tab().follow(link, false).err().unwrap().key, complaint);
    }
    assert_eq!(browser.contents(), before);
}
