//! Opens what earlier releases stored. Each conversion writes the new entry before it removes the
//! old, so a tab that dies halfway loses nothing, and the next one finishes the work.

use super::{
    attempt::{Attempt, Counted, Fate, Help, Purpose},
    daily::{self, Month},
    save::{Filing, HEAD_VERSION, Head, head_key},
    store::{Store, Trouble},
};
use crate::engine::order::sorted;
use crate::{
    engine::{
        date::Date,
        encoding::{
            envelope::{self, Fault},
            json::Json,
            tape::Tape,
        },
        game::{mode::Kind, setup::Setup},
    },
    games::{self, SPECS},
};

/// Format 1 kept one game for each slot, as `save:<game>:<slot>`, and the one before it.
pub(super) const SLOT_KEYS: &str = "save:";
const PREVIOUS: &str = ":previous";
/// The slots besides each mode's own, in the order that format 2 numbered them from 1.
const SLOTS: [&str; 4] = ["daily", "archive", "race", "practice"];
/// Format 1 kept each day's dailies apart, as `daily:<YYYY-MM-DD>`.
pub(super) const DAY_KEYS: &str = "daily:";

/// Moves the entries of format 1 to where they belong today.
pub fn migrate(store: &mut Store) {
    adopt_slots(store);
    adopt_days(store);
}

/// A head of any format that has the shelf. One of format 2 stays as it is until its next save.
pub(super) fn head(code: &str) -> Result<Head, Fault> {
    match envelope::open_up_to(HEAD_VERSION, code)? {
        (HEAD_VERSION, payload) => Head::decode(&payload),
        (_, payload) => flagged_head(&payload, None),
    }
}

/// Formats 1 and 2 told how a game stood by flags. Format 1 left its slot to the key.
fn flagged_head(payload: &[u8], key: Option<&str>) -> Result<Head, Fault> {
    let mut tape = Tape::reading(payload);
    let setup = Setup::read(&mut tape, SPECS)?;
    let (id, day) = (tape.take(u64::MAX), Date(tape.take(Date::LAST.0.into()) as u32));
    let [assisted, unranked, played, won, plays_on, in_progress] =
        [(); 6].map(|_| tape.take(1) == 1);
    let best_before = tape.take(u64::MAX);
    let attempt = Attempt { plays_on, best_before, ..Attempt::new(id, Purpose::Own, Help::None) };
    let mut head = Head::new(setup, attempt, Filing { order: id, ..Filing::default() }, Vec::new());
    head.body.sync(&mut tape);

    let mut is_fair_race = false;
    let slot = match key {
        Some(key) => slot_named_by(key, &head.setup).ok_or(Fault::Altered)?,
        None => {
            let slot = tape.take(SLOTS.len() as u64) as usize;
            let Head { attempt, filing, .. } = &mut head;
            for number in [&mut attempt.played_at, &mut filing.order, &mut filing.replaced] {
                tape.number(number, u64::MAX);
            }
            tape.count(&mut attempt.inherited);
            for flag in [&mut is_fair_race, &mut attempt.timely, &mut filing.imported] {
                tape.flag(flag);
            }
            slot
        }
    };
    let is_free_play = !head.setup.board.is_empty()
        || head.setup.mode.kind == Kind::Sandbox
        || head.setup.has_friend();
    let is_dealt = head.steps() == 0 && !played;
    let attempt = &mut head.attempt;
    attempt.purpose = match slot {
        0 => Purpose::Own,
        1 | 2 => Purpose::Daily(day),
        3 => Purpose::Answer(Some(day).filter(|day| day.0 > 0)),
        _ => Purpose::Practice,
    };
    attempt.help = match (assisted, is_fair_race) {
        _ if unranked && !is_free_play => Help::Autoplayed,
        (false, _) => Help::None,
        (true, true) if day.0 == 0 => Help::None,
        (true, true) => Help::KnownDeal,
        (true, false) => Help::Advised,
    };
    attempt.counted = match (played, won) {
        (false, _) => Counted::Nothing,
        (true, false) => Counted::Played,
        (true, true) => Counted::Won,
    };
    attempt.fate = match (in_progress, is_dealt) {
        (true, _) => Fate::InProgress,
        (false, true) => Fate::Dealt,
        (false, false) => Fate::Finished,
    };
    tape.is_whole().then_some(head).ok_or(Fault::Altered)
}

/// `None` if the key is another game's or another mode's.
fn slot_named_by(key: &str, setup: &Setup) -> Option<usize> {
    let (game, slot) = key.strip_prefix(SLOT_KEYS)?.trim_end_matches(PREVIOUS).split_once(':')?;
    let mut names = [setup.mode.id].into_iter().chain(SLOTS);
    names.position(|name| name == slot).filter(|_| game == setup.spec.id)
}

fn slot_head(store: &mut Store, key: &str) -> Option<Head> {
    let code = store.get(key).filter(|code| !games::lacks(code))?;
    let head = envelope::open(&code).and_then(|payload| flagged_head(&payload, Some(key)));
    match head {
        Err(Fault::Newer) => store.protect(key),
        Err(_) => {
            store.remove(key);
            store.trouble = Some(Trouble::DamagedGame);
        }
        Ok(_) => {}
    }
    head.ok()
}

fn adopt_slots(store: &mut Store) {
    // A slot's game comes before the one that it replaced, and must end up the later of the two.
    let keys = sorted(store.keys(SLOT_KEYS));
    for key in keys {
        let Some(mut found) = slot_head(store, &key) else { continue };
        let replaced = slot_head(store, &format!("{key}{PREVIOUS}")).map_or(0, |it| it.attempt.id);
        let (id, order) = (found.attempt.id, found.attempt.id.max(replaced.saturating_add(1)));
        found.filing = Filing { order, replaced, imported: false };
        // A tab that still runs format 1 may have saved a game that is here already.
        let known = store.get(&head_key(id)).and_then(|code| head(&code).ok());
        let mut further = known.filter(|known| known.steps() >= found.steps()).unwrap_or(found);
        store.replace(&[key], &head_key(id), &further.encode());
    }
}

fn adopt_days(store: &mut Store) {
    let keys = sorted(store.keys(DAY_KEYS));
    let days = keys.iter().filter_map(|key| Some((Date::parse(&key[DAY_KEYS.len()..])?, key)));
    let days: Vec<(Date, &String)> = days.collect();
    for days in days.chunk_by(|a, b| a.0.month().contains(&b.0.0)) {
        let (mut month, mut adopted) = (Month::load(store, days[0].0), Vec::new());
        for &(date, key) in days {
            if let day @ Json::Object(_) = store.json(key) {
                month.merge_day(date, &day);
                adopted.push(key.clone());
            }
        }
        if !adopted.is_empty() {
            store.remove(daily::STREAK_KEY);
            store.replace(&adopted, &daily::month_key(days[0].0), &month.text());
        }
    }
}
