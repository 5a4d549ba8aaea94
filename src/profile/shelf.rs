//! Every saved game, each under its own id. Starting one never replaces another.

use super::{
    history,
    records::{Outcome, Record, value_of},
    save::{self, Filing, HEAD_KEYS, Head, Slot, head_key, rival_key},
    store::Store,
};
use crate::links::{challenge::Recording, route::Place};

/// The most games in progress. Beyond it, those with the least play go first.
pub const LIMIT: usize = 100;
/// How many finished or untouched games are kept for a reload or for Back, besides the latest
/// of each mode.
const SPARE: usize = 10;

/// Every game, the latest first.
pub fn all(store: &mut Store) -> Vec<Head> {
    adopt_slots(store);
    let mut heads: Vec<Head> = Vec::new();
    for head in store.keys(HEAD_KEYS).iter().filter_map(|key| Head::read(store, key)) {
        let place = |it: &Head| (it.filing.order, it.status.id);
        heads.insert(heads.partition_point(|other| place(other) > place(&head)), head);
    }
    heads
}

/// The games that can be continued, the latest first.
pub fn in_progress(store: &mut Store) -> Vec<Head> {
    let mut heads = all(store);
    heads.retain(|head| head.status.in_progress);
    heads
}

/// Moves the games that version 1 kept in slots onto the shelf.
fn adopt_slots(store: &mut Store) {
    let mut keys = store.keys(save::KEYS);
    // A slot's game comes before the one that it replaced, and must end up the later of the two.
    keys.sort_unstable();
    for key in keys {
        let Some(mut head) = Head::read(store, &key) else { continue };
        let id = head.status.id;
        let replaced = Head::read(store, &save::previous(&key)).map_or(0, |it| it.status.id);
        let order = id.max(replaced.saturating_add(1));
        head.filing = Filing { played_at: id, order, replaced, ..Filing::default() };
        head.slot = if head.slot.is_daily() { Slot::Daily } else { head.slot };
        // A tab that still runs version 1 may have saved a game that is here already.
        let further = Head::find(store, id).filter(|known| known.steps() >= head.steps());
        store.replace(&[key], &head_key(id), &further.unwrap_or(head).encode());
    }
}

/// Every key of a game.
pub(super) fn keys_of(head: &Head) -> Vec<String> {
    let id = head.status.id;
    [vec![head_key(id), rival_key(id)], head.chunk_keys()].concat()
}

/// Takes a game off the shelf. If its record lists it, it can still be watched.
pub fn discard(store: &mut Store, head: &Head) {
    let record = head.status.in_progress.then(|| Record::load(store, &head.setup));
    let listed = |(outcome, _): &(Outcome, String)| {
        record.iter().flat_map(Record::listed).any(|it| it == outcome)
    };
    let replay = record.as_ref().and_then(|_| replay_of(store, head)).filter(listed);
    keys_of(head).iter().for_each(|key| store.remove(key));
    if let Some((outcome, code)) = replay {
        history::keep(store, &outcome, &code);
    }
}

/// Keeps the shelf within its limits. The game with the id `playing` always stays.
pub(super) fn tidy(store: &mut Store, playing: u64) {
    let heads = all(store);
    let is_last_of_mode = |head: &Head| {
        let of_mode =
            |it: &&Head| it.slot == Slot::Mode && std::ptr::eq(it.setup.mode, head.setup.mode);
        heads.iter().find(of_mode).is_some_and(|last| last.status.id == head.status.id)
    };
    let others = || heads.iter().filter(|head| head.status.id != playing);
    let spare = others().filter(|head| !head.status.in_progress && !is_last_of_mode(head));
    for untouched in [true, false] {
        let alike = spare.clone().filter(|head| head.is_untouched() == untouched);
        alike.skip(SPARE).for_each(|head| discard(store, head));
    }
    let mut begun: Vec<&Head> = others().filter(|head| head.status.in_progress).rev().collect();
    for _ in LIMIT..heads.iter().filter(|head| head.status.in_progress).count() {
        if let Some(least) = (0..begun.len()).min_by_key(|&place| begun[place].entries()) {
            discard(store, begun.remove(least));
            store.trouble = Some("storage.shelf");
        }
    }
}

fn replay_of(store: &Store, head: &Head) -> Option<(Outcome, String)> {
    let run = head.resume(store).filter(|_| !head.status.unranked)?;
    Some((head.status.outcome(&run), head.filing.replay(&run, head.status)?.encode()))
}

/// The replay that ends in a listed result. The history's copy may be from earlier in the game.
pub fn replay(store: &mut Store, outcome: &Outcome) -> Option<String> {
    let saved = Head::find(store, outcome.id).and_then(|head| replay_of(store, &head));
    let saved = saved.filter(|(reached, _)| reached == outcome);
    let ends_in_it = |code: &String| {
        history::played_out(code).is_some_and(|run| value_of(&run) == outcome.value)
    };
    saved.map(|(_, code)| code).or_else(|| store.get(&history::key(outcome)).filter(ends_in_it))
}

/// The friend that a game is played against. In a rematch they have no code yet.
pub fn rival(store: &Store, id: u64) -> Option<Recording> {
    match Place::parse(&store.get(&rival_key(id))?) {
        Ok(Place::Recording(recording)) => Some(recording),
        _ => None,
    }
}

pub fn set_rival(store: &mut Store, id: u64, rival: &Recording) {
    store.set(&rival_key(id), &rival.route());
}
