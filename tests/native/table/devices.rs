//! Two devices that play, restart, undo and race at random, and swap backups. No game that was put
//! aside vanishes, import is a true merge, and every screen agrees on what an attempt earned.

use crate::support::{
    browser::{Browser, TODAY},
    runs::watch,
    seat::{SMALL, Seat},
};
use fivefold::{
    engine::{
        date::Date,
        game::{medal::Medals, rng::Rng},
        log::{entry::Entry, replay::Replay},
    },
    games::{SPECS, spec},
    links::{
        challenge::{Challenge, Intent},
        route::daily_link,
    },
    profile::{
        attempt::{Fate, Worth},
        choice::Card,
        daily,
        outcome::{Outcome, beats},
        records::Record,
        save::Head,
        settings::Settings,
        shelf,
    },
    table::{Command, NextGame},
};
use serde_json::Value;
use std::collections::BTreeMap;

const SEEDS: u64 = 25;
const SITTINGS: usize = 30;

/// `challenge` is the latest link from the other device.
fn sit_down(seat: &mut Seat, challenge: &str, rng: &mut Rng) {
    let (shelved, today) = (seat.tab.shelved(), seat.tab.today);
    let daily = daily_link("2048", Date(today.0 - rng.below(2) as u32));
    match shelved.get(rng.below(2 * shelved.len())) {
        Some(&id) => seat.reopen(id),
        None => seat.go([SMALL, SMALL, &daily, "snake?mode=classic", "windows?level=9", challenge]
            [rng.below(6)]),
    };
    for _ in 0..rng.below(5) {
        let (mut aside, on_table) = (seat.tab.shelved(), seat.id());
        aside.retain(|&id| id != on_table);
        match rng.below(20) {
            10 => (0..rng.below(8)).for_each(|_| _ = seat.follow(NextGame::New).play(1)),
            11 if seat.offers(NextGame::Restore) => _ = seat.follow(NextGame::Restore),
            12 => _ = seat.tell(Command::Redo),
            0 | 1 => (0..=rng.below(3)).for_each(|_| _ = seat.tell(Command::Undo)),
            2 => seat.take_hint(),
            3 => seat.autoplay(400),
            4 if seat.offers(NextGame::Again) => _ = seat.follow(NextGame::Again),
            5 => _ = seat.try_follow(NextGame::RetryFrom(rng.below(9) as u32)),
            6 if seat.table.parcel().is_ok() => _ = seat.go(&seat.link("Ada", Intent::Race)),
            7..=9 => _ = seat.finish(),
            _ => _ = seat.play(1 + rng.below(6)),
        }
        seat.tell(Command::LookAway);
        let kept = seat.tab.shelved();
        assert!(aside.iter().all(|id| kept.contains(id)), "a game that was put aside has gone");
        assert_screens_agree(seat);
    }
    // Files are made and opened in Settings, with no game on the table.
    seat.go("gems");
    if let Some(head) = shelf::every(&mut seat.tab.store, |it| it.fate == Fate::InProgress)
        .pop()
        .filter(|_| rng.percent(5))
    {
        shelf::discard(&mut seat.tab.store, &head);
    }
}

/// The result card, the figures, the statistics, the daily set, the link and the front page.
fn assert_screens_agree(seat: &mut Seat) {
    let (hud, record, attempt) = (seat.hud(), seat.record(), seat.attempt());
    let (session, store) = (seat.table.session(), &mut seat.tab.store);
    let (outcome, worth) = (session.outcome(), session.worth());
    let row = record.recent.iter().find(|it| it.id == attempt.id).filter(|_| session.is_saved());
    if let Some(report) = hud.report.filter(|_| session.is_saved()) {
        assert!(report.medal.is_none() || worth == Worth::Ranked);
        assert!(
            report.medal <= record.medal() && u64::from(report.stars.unwrap_or(0)) <= record.stars
        );
        assert!(worth == Worth::Nothing || row.is_none_or(|row| *row == outcome));
    }
    if row.is_some_and(|row| *row == outcome) && worth != Worth::Nothing {
        assert_eq!(record.remarks(attempt.id).race, worth == Worth::Raced);
        assert_eq!(hud.best, record.best_for(worth == Worth::Assisted));
    }
    let counted =
        session.date().and_then(|date| daily::result(store, date, session.run.setup.spec));
    if let Some(counted) =
        counted.filter(|it| it.outcome.id == attempt.id && worth == Worth::Ranked)
    {
        assert!(counted.outcome == outcome || counted.outcome.value > outcome.value);
    }
    if let Ok(parcel) = seat.table.parcel() {
        let sent = Replay::decode(&parcel.recording.code, SPECS).unwrap();
        assert_eq!(sent.assisted, parcel.is_helped);
        let Challenge { tally, answers, .. } = parcel.recording.challenge;
        assert!(answers.is_none() || seat.table.tally() == Some(tally));
    }
    let copy = seat.browser.copy();
    let card = Card::of(&mut copy.tab().store, &Settings::default(), seat.table.game, false);
    let opened = Seat::in_tab_of(&copy, &card.route);
    assert!(opened.table.setup().same_rules(&card.setup));
    assert_eq!(Some(opened.id()).filter(|_| opened.table.session().begun()), card.resumes);
}

fn with_files(browser: &Browser, files: &[&str]) -> Browser {
    let merged = browser.copy();
    files.iter().for_each(|file| assert_eq!(merged.tab().import(file).skipped, 0));
    merged
}

fn games_of(browser: &Browser) -> Vec<(Head, Vec<Entry>)> {
    let store = &mut browser.tab().store;
    let with_log = |head: Head| (head.clone(), head.resume(store).unwrap().log().to_vec());
    shelf::every(&mut browser.tab().store, |it| it.fate == Fate::InProgress)
        .into_iter()
        .map(with_log)
        .collect()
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
    for (Head { attempt, .. }, log) in games_of(browser) {
        let actions: Vec<u8> = log.iter().map(|entry| entry.action).collect();
        let help = (attempt.help, attempt.fate);
        seen.insert(format!("game {}", attempt.id), format!("{help:?} {actions:?}"));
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
        let originals = is.recent.iter().filter(|it| is.remarks(it.id).copy_of.is_none());
        assert!(is.played >= originals.count() as u64 && is.wins <= is.played);
        for outcome in is.listed().filter(|it| was.listed().any(|old| old == *it)) {
            let could_watch = old.watched_value(outcome).is_some();
            assert!(
                !could_watch || new.watched_value(outcome) == Some(outcome.value),
                "{outcome:?}"
            );
        }
    }
    for (date, spec) in (TODAY.0 - 1..=today.0).map(|day| (Date(day), spec("2048").unwrap())) {
        let Some(was) = daily::result(&mut old.store, date, spec) else { continue };
        let is = daily::result(&mut new.store, date, spec).unwrap();
        let medals = Medals::of(&date.challenge(spec).unwrap()).unwrap();
        let medal = |it: Outcome| medals.earned(it.value).filter(|_| !it.assisted);
        assert!(is.outcome.value >= was.outcome.value || medal(is.outcome) > medal(was.outcome));
        assert!(is.is_done() >= was.is_done() && is.on_time >= was.on_time);
    }
    // A game leaves the shelf only for a copy that has been played on, or played to its end.
    let (games, endings) = (games_of(after), ended_logs(after));
    for (head, log) in games_of(before) {
        let alike = games.iter().filter(|it| it.0.setup.same_deal(&head.setup)).map(|it| &it.1);
        let is_continued = alike.chain(&endings).any(|further| further.starts_with(&log));
        assert!(is_continued, "game {} is lost", head.attempt.id);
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
        let (mut files, mut challenges) = (Vec::new(), Vec::new());
        for _ in 0..SITTINGS {
            seats.swap(0, rng.below(2));
            let [seat, other] = &mut seats;
            let challenge = other.go(SMALL).play(2).link("Bo", Intent::Race);
            challenges.push(challenge);
            other.go("gems");
            sit_down(seat, &challenges[rng.below(challenges.len())], &mut rng);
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
