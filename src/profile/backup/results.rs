//! Merges a backup's settings, records, dailies, notebooks, achievements and replays.

use super::{
    change::{Change, Changes, Part},
    file::is_readable,
};
use crate::profile::workshop;
use crate::{
    engine::{
        date::Date,
        encoding::{envelope, json::Json},
    },
    games::{self, SPECS},
    links::route,
    profile::{
        achievements::{self, Progress, Search},
        answers,
        daily::{self, DailyResult, Month},
        history,
        notebook::Notebook,
        outcome::{Outcome, merit, value_of},
        records::Record,
        settings,
        store::{Store, VERSION, json_text, sealed_text, unseal},
    },
};

/// Choices made on this device stand.
pub(super) fn settings(changes: &mut Changes, store: &mut Store, section: &Json) {
    if section.number("version") > Some(VERSION) {
        return changes.unreadable += 1;
    }
    let (mut settings, mut count) = (store.json(settings::KEY), 0);
    for (name, value) in section.fields().iter().take(200) {
        let plain = matches!(value, Json::Flag(_) | Json::Number(_))
            || value.text().is_some_and(|text| text.len() < 100);
        if plain && name != "version" && name.len() < 100 && *settings.get(name) == Json::Null {
            settings.set(name, value.clone());
            count += 1;
        }
    }
    if count > 0 {
        changes.list.push(Change::write(
            Part::Settings,
            count,
            settings::KEY.into(),
            json_text(settings),
        ));
    }
}

/// Returns each record that the file holds, merged with ours.
pub(super) fn records(changes: &mut Changes, store: &mut Store, section: &Json) -> Vec<Record> {
    let mut records: Vec<Record> = Vec::new();
    for (link, json) in section.fields() {
        let is_new = |setup: &_| records.iter().all(|record| !record.setup.same_rules(setup));
        let Some(setup) = route::mode_of(link).filter(|it| is_readable(json) && is_new(it)) else {
            changes.unreadable += 1;
            continue;
        };
        let listed = ["top", "recent"].iter().flat_map(|list| json.get(list).items());
        changes.unreadable += listed.filter(|item| Outcome::read(item).is_none()).count() as u64;
        let ours = Record::load(store, &setup);
        let mut merged = ours.clone();
        merged.merge(&Record::read(&setup, json));
        if merged.json() != ours.json() {
            changes.list.push(Change::write(
                Part::Records,
                1,
                Record::key(&setup),
                json_text(merged.json()),
            ));
        }
        records.push(merged);
    }
    records
}

/// The latest months come first, as they hold the streak.
pub(super) fn dailies(changes: &mut Changes, store: &mut Store, section: &Json) {
    let mut months: Vec<(Date, Month, u64)> = Vec::new();
    for (date, day) in section.fields() {
        let Some(date) = Date::parse(date).filter(|_| is_readable(day)) else {
            changes.unreadable += 1;
            continue;
        };
        let attempts = SPECS.iter().map(|spec| day.get(spec.id)).filter(|it| **it != Json::Null);
        changes.unreadable += attempts.filter(|it| DailyResult::read(it).is_none()).count() as u64;
        let first = Date(date.month().start);
        let place = months.partition_point(|month| month.0 > first);
        if months.get(place).is_none_or(|month| month.0 != first) {
            months.insert(place, (first, Month::load(store, first), 0));
        }
        let (_, month, count) = &mut months[place];
        *count += month.merge_day(date, day);
    }
    for (first, month, count) in months.into_iter().filter(|month| month.2 > 0) {
        let change = Change::write(Part::Dailies, count, daily::month_key(first), month.text());
        changes.list.push(Change { removals: vec![daily::STREAK_KEY.into()], ..change });
    }
}

/// Each counts as a record.
pub(super) fn notebooks(changes: &mut Changes, store: &mut Store, section: &Json) {
    for (game, code) in section.fields() {
        let theirs = code.text().and_then(|code| unseal(code, Notebook::sync).ok());
        let Some((spec, theirs)) = games::spec(game).zip(theirs) else {
            changes.unreadable += 1;
            continue;
        };
        let ours = Notebook::load(store, spec);
        let mut merged = ours.clone();
        merged.merge(theirs);
        if merged != ours {
            let text = sealed_text(&mut merged, Notebook::sync);
            changes.list.push(Change::write(Part::Records, 1, Notebook::key(spec), text));
        }
    }
}

/// They come with the records of the games that earned them, so they are not counted apart.
pub(super) fn achievements(changes: &mut Changes, store: &mut Store, section: &Json) {
    let mut merged = Progress::load(store, Search::Nothing);
    if merged.merge(&Progress::read(section)) {
        let key = achievements::KEY.into();
        changes.list.push(Change::write(Part::Records, 0, key, json_text(merged.entry(store))));
    }
}

/// Of two replays of one game, the one that came further.
pub(super) fn further_replay(ours: &Store, theirs: &Store, key: &str) -> Option<String> {
    let standing = |code: &String| {
        let run = history::played_out(code)?;
        Some((merit(&run.setup, value_of(&run)), run.game().ended(), run.end().step()))
    };
    match (ours.get(key), theirs.get(key).filter(|code| envelope::open(code).is_ok())) {
        (Some(a), Some(b)) if a != b => {
            Some(if (standing(&a), &a) > (standing(&b), &b) { a } else { b })
        }
        (ours, theirs) => ours.or(theirs),
    }
}

/// The first tries at friends' challenges. Each counts as a record.
pub(super) fn answers(changes: &mut Changes, ours: &Store, theirs: &Store) {
    for key in theirs.keys(answers::KEYS) {
        let is_playable = |code: &String| history::played_out(code).is_some();
        match further_replay(ours, theirs, &key).filter(|_| answers::id_in(&key).is_some()) {
            code @ Some(_) if code == ours.get(&key) => {}
            Some(code) if is_playable(&code) => {
                changes.list.push(Change::write(Part::Records, 1, key, code))
            }
            _ => changes.unreadable += 1,
        }
    }
}

/// The replays that the merged records list. Each mode's best games come first.
pub(super) fn replays(changes: &mut Changes, ours: &Store, theirs: &Store, records: &[Record]) {
    let mut budget = history::BUDGET.saturating_sub(history::size(ours));
    let longest = records.iter().map(|record| record.listed().count()).max().unwrap_or(0);
    for (place, record) in
        (0..longest).flat_map(|place| records.iter().map(move |record| (place, record)))
    {
        let Some(key) = record.listed().nth(place).map(history::key) else { continue };
        if record.listed().take(place).any(|earlier| history::key(earlier) == key) {
            continue;
        }
        let known = ours.get(&key);
        match further_replay(ours, theirs, &key) {
            None => changes.unreadable += u64::from(theirs.get(&key).is_some()),
            code if code == known => {}
            Some(code) => {
                let growth = code.len().saturating_sub(known.map_or(0, |known| known.len()));
                if growth <= budget || record.bests().any(|best| history::key(best) == key) {
                    budget = budget.saturating_sub(growth);
                    changes.list.push(Change::write(Part::Replays, 1, key, code));
                } else {
                    changes.no_room[Part::Replays as usize] += 1;
                }
            }
        }
    }
}

pub(super) fn levels(changes: &mut Changes, store: &mut Store, section: &Json) {
    let mut import = workshop::Import::default();
    for (name, code) in section.fields() {
        if code.text().and_then(|code| import.add(store, name, code)).is_none() {
            changes.unreadable += 1;
        }
    }
    changes
        .list
        .extend(import.news(store).map(|(key, text)| Change::write(Part::Games, 1, key, text)));
}
