//! Progress as a link, and whatever else is pasted into Import.

use crate::support::{
    browser::{Browser, DAY_US, NOON, TO_THE_END, TODAY, Tab, busy_browser},
    runs::code_of,
};
use fivefold::{
    engine::{
        date::Date,
        game::{rng::Rng, setup::Setup},
    },
    games::SPECS,
    links::route::daily_link,
    profile::{
        backup::{Incoming, LeftOut, progress_route},
        daily,
        outcome::Outcome,
        records::{Record, Remarks},
    },
};

const ADDRESS: &str = "https://example.org/games/#/";
const ROOM: usize = 32_000 - ADDRESS.len();

fn paste(tab: &mut Tab, text: &str) -> Result<(), String> {
    match Incoming::read(&mut tab.store, text).map_err(|problem| problem.key)? {
        Incoming::Backup(import) => import.apply(&mut tab.store),
        Incoming::Game(_) => return Err("a game".into()),
    }
    Ok(())
}

/// Ids and results are as irregular as real ones, which is what decides how well they compress.
fn after_three_months() -> Tab {
    let (mut tab, mut rng) = (Browser::default().tab(), Rng::new(1));
    let mut any_time =
        |days_ago: u32| NOON - u64::from(days_ago) * DAY_US + rng.below(1 << 32) as u64 * 7;
    for days_ago in (0..92).rev() {
        tab.today = Date(TODAY.0 - days_ago);
        for spec in SPECS {
            let mut session = tab.open(&daily_link(spec.id, tab.today));
            session.attempt.id = any_time(days_ago);
            tab.play(&mut session, 10 * TO_THE_END);
            tab.leave(&mut session);
        }
    }
    let starred =
        SPECS.iter().flat_map(|&spec| spec.modes.iter().map(move |it| Setup::new(spec, it)));
    for first in starred.filter(|setup| setup.mode.is_starred()) {
        for setup in std::iter::successors(Some(first), |it| it.next_level().or(it.next_rival())) {
            let mut record = Record::load(&mut tab.store, &setup);
            for won in [false, true] {
                let id = any_time((record.played_ms % 90) as u32);
                record.enter(
                    Outcome { id, value: id % 9973, won, assisted: false },
                    Remarks::default(),
                );
                record.played_ms += id % 99_991;
            }
            (record.played, record.wins, record.stars) = (2, 1, 1 + record.played_ms % 3);
            record.save(&mut tab.store);
        }
    }
    tab
}

#[test]
fn three_months_of_dailies_and_every_level_fit_with_all_their_results() {
    let (mut tab, mut elsewhere) = (after_three_months(), Browser::default().tab());
    let (route, left_out) = progress_route(&mut tab.store, ROOM).unwrap();
    assert!((LeftOut::MostReplays..LeftOut::Lists).contains(&left_out), "{left_out:?}");
    paste(&mut elsewhere, &[ADDRESS, &route].concat()).unwrap();
    let records = Record::all(&mut tab.store);
    assert!(records.len() > 250);
    for record in records {
        assert_eq!(Record::load(&mut elsewhere.store, &record.setup).json(), record.json());
    }
    for date in (TODAY.0 - 91..=TODAY.0).map(Date) {
        assert_eq!(
            daily::results(&mut elsewhere.store, date),
            daily::results(&mut tab.store, date)
        );
    }
    assert_eq!(elsewhere.streaks(), (92, 92));
}

#[test]
fn less_room_leaves_out_more_in_order_and_never_a_best() {
    let (mut tab, mut stages, mut room) = (busy_browser().tab(), Vec::new(), ROOM);
    while let Some((route, left_out)) = progress_route(&mut tab.store, room) {
        let mut elsewhere = Browser::default().tab();
        paste(&mut elsewhere, &[ADDRESS, &route].concat()).unwrap();
        assert_eq!(elsewhere.record("2048?mode=6x6").best, tab.record("2048?mode=6x6").best);
        stages.push((left_out, elsewhere.shelved().len()));
        room = route.len() - 1;
    }
    use LeftOut::*;
    assert_eq!(
        stages,
        [(Nothing, 6), (MostReplays, 6), (Replays, 6), (LongGames, 5), (Games, 0), (Lists, 0)]
    );
}

#[test]
fn a_link_or_a_backup_imports_the_same_with_a_message_or_a_fence_round_it() {
    let mut tab = busy_browser().tab();
    let link = [ADDRESS, &progress_route(&mut tab.store, ROOM).unwrap().0].concat();
    let imported = |text: &str| {
        let browser = Browser::default();
        paste(&mut browser.tab(), text).map(|()| browser.contents())
    };
    let (file, expected) = (tab.export(), imported(&link));
    assert!(expected.as_ref().is_ok_and(|contents| contents.len() > 20));
    for text in [&link, &file] {
        for (before, after) in [
            ("", ""),
            ("My #1 {backup}:\n\n", "\n\nSent from my phone {ok}"),
            ("```json\r\n", "\r\n```"),
            ("<", ">."),
            ("\u{feff}我的进度：", "。"),
        ] {
            assert_eq!(imported(&[before, text, after].concat()), expected, "{before}");
        }
    }
}

#[test]
fn what_else_is_pasted_is_told_apart_and_changes_nothing() {
    let mut tab = busy_browser().tab();
    let link = [ADDRESS, &progress_route(&mut tab.store, ROOM).unwrap().0].concat();
    let game = format!("Beat this! {ADDRESS}replay/{}", code_of(&tab.open("2048?mode=6x6").run));
    let (front, back) = link.split_at(300);
    for (text, verdict) in [
        (front, "error.progress.cut"),
        (
            &format!("{front}{}{}", if back.starts_with('x') { 'y' } else { 'x' }, &back[1..]),
            "error.progress.altered",
        ),
        (&game, "a game"),
        (&game[..game.len() - 9], "error.code.cut"),
        ("Hello #there", "error.file.foreign"),
    ] {
        let browser = Browser::default();
        assert_eq!(paste(&mut browser.tab(), text), Err(verdict.into()));
        assert!(browser.contents().is_empty());
    }
}
