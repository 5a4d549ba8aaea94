//! Two devices that play at random and swap backups. Import must be a true merge.

use crate::games::watch;
use crate::seat::{SMALL, Seat};
use crate::support::Browser;
use fivefold::engine::{date::Date, rng::Rng, run::Entry};
use fivefold::links::{challenge::Purpose, route::daily_link};
use fivefold::profile::{
    records::{Record, beats},
    save::Head,
    shelf,
};
use fivefold::table::{Command, Sequel};
use serde_json::Value;
use std::collections::BTreeMap;

const SEEDS: u64 = 25;
const SITTINGS: usize = 30;

fn sit_down(seat: &mut Seat, rng: &mut Rng) {
    let (shelved, today) = (seat.tab.shelved(), seat.tab.today);
    let daily = daily_link("2048", Date(today.0 - rng.below(2) as u32));
    match shelved.get(rng.below(2 * shelved.len())) {
        Some(&id) => seat.reopen(id),
        None => {
            seat.go([SMALL, SMALL, &daily, "snake?mode=classic", "windows?level=9"][rng.below(5)])
        }
    };
    for _ in 0..rng.below(4) {
        match rng.below(16) {
            0 | 1 => (0..=rng.below(3)).for_each(|_| _ = seat.tell(Command::Undo)),
            2 => seat.take_hint(),
            3 => seat.autoplay(400),
            4 if seat.offers(Sequel::Again) => _ = seat.follow(Sequel::Again),
            5 => _ = seat.try_follow(Sequel::RetryFrom(rng.below(9) as u32)),
            6 => _ = seat.go(&seat.link("Ada", Purpose::Race)),
            7..=9 => _ = seat.finish(),
            _ => _ = seat.play(1 + rng.below(6)),
        }
    }
    // Files are made and opened in Settings, with no game on the table.
    seat.go("gems");
    if let Some(head) = shelf::in_progress(&mut seat.tab.store).pop().filter(|_| rng.percent(5)) {
        shelf::discard(&mut seat.tab.store, &head);
    }
}

fn with_files(browser: &Browser, files: &[&str]) -> Browser {
    let merged = browser.copy();
    files.iter().for_each(|file| assert_eq!(merged.tab().import(file).skipped, 0));
    merged
}

fn games_of(browser: &Browser) -> Vec<(Head, Vec<Entry>)> {
    let store = &mut browser.tab().store;
    let with_log = |head: Head| (head.clone(), head.resume(store).unwrap().log().to_vec());
    shelf::in_progress(&mut browser.tab().store).into_iter().map(with_log).collect()
}

/// All that a player can see of a profile, piece by piece.
fn seen(browser: &Browser, today: Date) -> BTreeMap<String, String> {
    let mut tab = browser.tab();
    tab.today = today;
    let (file, mut seen) = (tab.export().parse::<Value>().unwrap(), BTreeMap::new());
    for section in ["records", "dailies"] {
        let entries = file[section].as_object().unwrap();
        seen.extend(entries.iter().map(|(name, entry)| (name.clone(), entry.to_string())));
    }
    for outcome in Record::all(&mut tab.store).iter().flat_map(Record::listed) {
        seen.insert(format!("{outcome:?}"), format!("{:?}", tab.watched_value(outcome)));
    }
    for (Head { status, .. }, log) in games_of(browser) {
        let actions: Vec<u8> = log.iter().map(|entry| entry.action).collect();
        let help = (status.assisted, status.unranked);
        seen.insert(format!("game {}", status.id), format!("{help:?} {actions:?}"));
    }
    seen.insert("streaks".into(), format!("{:?}", tab.streaks()));
    seen
}

#[track_caller]
fn assert_alike(one: &Browser, other: &Browser, today: Date) {
    let (one, other) = (seen(one, today), seen(other, today));
    for name in one.keys().chain(other.keys()) {
        assert_eq!(one.get(name), other.get(name), "{name}");
    }
}

fn assert_nothing_lowered(before: &Browser, after: &Browser, today: Date) {
    let (mut old, mut new) = (before.tab(), after.tab());
    (old.today, new.today) = (today, today);
    assert!(new.streaks().0 >= old.streaks().0 && new.streaks().1 >= old.streaks().1);
    for was in Record::all(&mut old.store) {
        let is = Record::load(&mut new.store, &was.setup);
        let totals = |it: &Record| [it.played, it.wins, it.played_ms, it.stars];
        assert!(totals(&was).into_iter().zip(totals(&is)).all(|(was, is)| was <= is));
        assert!(!beats(&is.setup, was.best, is.best) && was.assisted_best <= is.assisted_best);
        assert!(is.played >= is.recent.len() as u64);
        for outcome in is.listed().filter(|it| was.listed().any(|old| old == *it)) {
            let could_watch = old.watched_value(outcome).is_some();
            assert!(
                !could_watch || new.watched_value(outcome) == Some(outcome.value),
                "{outcome:?}"
            );
        }
    }
    // A game leaves the shelf only for a copy that has been played on, or played to its end.
    let (games, endings) = (games_of(after), ended_logs(after));
    for (head, log) in games_of(before) {
        let alike = games.iter().filter(|it| it.0.setup.same_deal(&head.setup)).map(|it| &it.1);
        let is_continued = alike.chain(&endings).any(|further| further.starts_with(&log));
        assert!(is_continued, "game {} is lost", head.status.id);
    }
}

fn ended_logs(browser: &Browser) -> Vec<Vec<Entry>> {
    let replays = browser.keys_of("replay:").into_iter().map(|key| watch(&browser.read(&key)));
    replays.filter(|run| run.game().ended()).map(|run| run.log().to_vec()).collect()
}

fn assert_true_merge(one: &Browser, other: &Browser, today: Date) {
    let (our_file, their_file) = (one.tab().export(), other.tab().export());
    let (here, there) = (with_files(one, &[&their_file]), with_files(other, &[&our_file]));
    assert_alike(&here, &there, today);
    let [forwards, backwards] = [[&*our_file, &*their_file], [&*their_file, &*our_file]]
        .map(|files| with_files(&Browser::default(), &files));
    assert_alike(&forwards, &backwards, today);
    for before in [one, other] {
        assert_nothing_lowered(before, &here, today);
    }
    for file in [their_file, our_file, there.tab().export()] {
        assert_eq!(here.copy().tab().import(&file).counts, [0; 5]);
    }
}

#[test]
fn import_is_the_same_in_either_order_changes_nothing_twice_and_lowers_nothing() {
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let (mut rng, mut seats) = (Rng::new(seed), [Seat::at("gems"), Seat::at("gems")]);
        let mut files = Vec::new();
        for _ in 0..SITTINGS {
            seats.swap(0, rng.below(2));
            let [seat, other] = &mut seats;
            sit_down(seat, &mut rng);
            let today = Date(seat.tab.today.0 + u32::from(rng.percent(15)));
            (seat.tab.today, other.tab.today) = (today, today);
            if rng.percent(40) {
                assert_true_merge(&seat.browser, &other.browser, today);
                files.push(other.tab.export());
                // Now and then an old file turns up.
                let age = if rng.percent(20) { rng.below(files.len()) } else { 0 };
                let before = seat.browser.copy();
                seat.tab.import(&files[files.len() - 1 - age]);
                assert_nothing_lowered(&before, &seat.browser, today);
            }
        }
    }
}
