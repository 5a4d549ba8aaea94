//! Every saved game, each under its own id. A game that was put aside stays until the player
//! discards it. Only those that were finished, given up or merely dealt are thinned out.

use super::{
    answers,
    attempt::{Fate, Purpose},
    daily, history,
    label::{self, Deal, Label},
    legacy,
    outcome::{Outcome, value_of},
    records::Record,
    save::{CHUNK_KEYS, HEAD_KEYS, Head, challenger_key, head_key},
    store::{Store, Trouble},
};
use crate::engine::order::sorted;
use crate::{
    engine::{
        encoding::envelope::Fault,
        game::setup::{Setup, Spec},
        log::replay::Replay,
    },
    games::{self, SPECS},
    links::{challenge::Recording, route::Place},
};
use std::cmp::Reverse;

/// How many finished games, and how many merely dealt, are kept for a reload or for Back, besides
/// the latest of each mode.
const SPARE: usize = 10;
/// How many of a mode's given-up games are kept for their length, besides the latest.
const LONGEST_GIVEN_UP: usize = 3;

/// Of every game, the latest first.
pub fn labels(store: &mut Store) -> &[Label] {
    index(store)
}

fn index(store: &mut Store) -> &mut Vec<Label> {
    if store.labels().is_none() {
        *store.labels() = Some(read_labels(store));
    }
    store.labels().get_or_insert_default()
}

/// The heads are the truth: one without exactly one label is read, and labelled afresh.
fn read_labels(store: &mut Store) -> Vec<Label> {
    let heads = store.keys(HEAD_KEYS);
    let ids: Vec<u64> = sorted(heads.iter().filter_map(|it| it[HEAD_KEYS.len()..].parse().ok()));
    let mut found: Vec<Vec<Label>> = vec![Vec::new(); ids.len()];
    for key in store.keys(label::KEYS) {
        match Label::from_key(&key).and_then(|it| Some((ids.binary_search(&it.id).ok()?, it))) {
            Some((place, label)) => found[place].push(label),
            None => store.remove(&key),
        }
    }
    let mut labels = Vec::new();
    for (id, found) in ids.into_iter().zip(found) {
        if let [label] = found[..] {
            labels.push(label);
        } else if let Some(label) = read(store, id).map(|head| head.label()) {
            found.iter().for_each(|stale| store.remove(&stale.key()));
            store.set(&label.key(), "");
            labels.push(label);
        }
    }
    labels.retain(|label| SPECS.iter().any(|spec| spec.tag == label.deal.game_tag));
    sorted(labels.iter().map(Label::place).zip(0..))
        .into_iter()
        .map(|(_, at): (_, usize)| labels[at])
        .collect()
}

/// Gives a game its label, or takes it away.
fn relabel(store: &mut Store, id: u64, label: Option<Label>) {
    let labels = index(store);
    let place = labels.iter().position(|known| known.id == id);
    if place.map(|place| labels[place]) == label {
        return;
    }
    let old = place.map(|place| labels.remove(place));
    if let Some(label) = label {
        labels.insert(labels.partition_point(|other| other.place() < label.place()), label);
        store.set(&label.key(), "");
    }
    old.inspect(|old| store.remove(&old.key()));
}

/// A head that is damaged, or is not the game that its key names, is dropped with its log.
fn read(store: &mut Store, id: u64) -> Option<Head> {
    let code = store.get(&head_key(id)).filter(|code| !games::lacks(code))?;
    match legacy::head(&code) {
        Ok(head) if head.attempt.id == id => return Some(head),
        Err(Fault::Newer) => store.protect(&head_key(id)),
        _ => {
            let rest = [format!("{CHUNK_KEYS}{id}:"), format!("{}{id}.", label::KEYS)];
            let rest = rest.map(|start| store.keys(&start)).concat();
            [head_key(id), challenger_key(id)]
                .iter()
                .chain(&rest)
                .for_each(|key| store.remove(key));
            store.trouble = Some(Trouble::DamagedGame);
        }
    }
    None
}

/// The game with this id, if it is on the shelf.
pub fn find(store: &mut Store, id: u64) -> Option<Head> {
    let head = read(store, id);
    match &head {
        Some(head) => relabel(store, id, Some(head.label())),
        None => index(store).retain(|label| label.id != id),
    }
    head
}

/// The latest game whose label is wanted.
pub(super) fn latest(store: &mut Store, is_wanted: impl Fn(&Label) -> bool) -> Option<Head> {
    loop {
        let id = labels(store).iter().find(|label| is_wanted(label))?.id;
        // Finding a game mends its label, so this never comes back to it.
        if let Some(head) = find(store, id).filter(|head| is_wanted(&head.label())) {
            return Some(head);
        }
    }
}

/// The game of this kind that was last on the table.
pub fn latest_in(store: &mut Store, spec: &Spec) -> Option<Head> {
    latest(store, |label| label.deal.game_tag == spec.tag)
}

/// All the games whose labels are wanted, the latest first.
pub fn every(store: &mut Store, is_wanted: impl Fn(&Label) -> bool) -> Vec<Head> {
    let wanted = labels(store).iter().filter(|label| is_wanted(label));
    let ids: Vec<u64> = wanted.map(|label| label.id).collect();
    ids.into_iter().filter_map(|id| find(store, id)).filter(|it| is_wanted(&it.label())).collect()
}

/// The order that puts a game first.
pub(super) fn front(store: &mut Store, id: u64, played_at: u64) -> u64 {
    match labels(store).first() {
        Some(first) if first.id == id => first.order,
        first => played_at.max(first.map_or(0, |first| first.order.saturating_add(1))),
    }
}

/// Labels a head that has just been saved, and thins out the others of its fate.
pub(super) fn file(store: &mut Store, head: &Head) {
    let label = head.label();
    let is_news = !labels(store).iter().any(|it| (it.id, it.fate) == (label.id, label.fate));
    relabel(store, label.id, Some(label));
    match label.fate {
        Fate::Dealt | Fate::Finished if is_news => thin_spare(store, label),
        Fate::GivenUp if is_news => thin_given_up(store, label),
        _ => {}
    }
}

fn thin_spare(store: &mut Store, newest: Label) {
    let (mut modes, mut spare) = (Vec::<Deal>::new(), Vec::new());
    for label in labels(store).iter().filter(|label| label.fate == newest.fate) {
        if label.purpose == Purpose::Own && !modes.iter().any(|it| it.same_mode(label.deal)) {
            modes.push(label.deal);
        } else if label.id != newest.id {
            spare.push(label.id);
        }
    }
    let surplus = spare.get(SPARE..).unwrap_or_default();
    for head in every(store, |label| label.fate == newest.fate && surplus.contains(&label.id)) {
        remove(store, &head);
    }
}

fn thin_given_up(store: &mut Store, newest: Label) {
    let mut others = given_up(store, newest.deal);
    others.retain(|head| head.attempt.id != newest.id);
    let by_length = sorted(others.iter().map(|head| Reverse(head.steps())).zip(0..));
    by_length
        .into_iter()
        .skip(LONGEST_GIVEN_UP)
        .for_each(|(_, at): (_, usize)| remove(store, &others[at]));
}

/// Once a level is won, the tries at it that were given up are of no more use.
pub(super) fn drop_given_up(store: &mut Store, level: &Setup) {
    given_up(store, Deal::of(level)).iter().for_each(|head| remove(store, head));
}

/// Those of a mode and its options, but for first tries that still count for a daily or a friend.
fn given_up(store: &mut Store, deal: Deal) -> Vec<Head> {
    let mut heads = every(store, |it| it.fate == Fate::GivenUp && it.deal.same_rules(deal));
    heads.retain(|Head { setup, attempt, .. }| {
        let result = attempt.purpose.date().and_then(|date| daily::result(store, date, setup.spec));
        result.is_none_or(|it| it.outcome.id != attempt.id) && !answers::has(store, attempt.id)
    });
    heads
}

/// Takes a game off the shelf at the player's word. A daily's attempt then ends where it stands.
pub fn discard(store: &mut Store, head: &Head) {
    remove(store, head);
    if let Some(date) = head.attempt.purpose.date() {
        daily::close(store, date, head.setup.spec, head.attempt.id);
    }
}

/// If its record lists it, it can still be watched.
pub(super) fn remove(store: &mut Store, head: &Head) {
    if let Some((outcome, replay)) = replay_of(store, head).filter(|_| head.attempt.fate.is_open())
        && Record::load(store, &head.setup).listed().any(|listed| *listed == outcome)
    {
        history::keep(store, &outcome, &replay.encode());
    }
    head.keys().iter().for_each(|key| store.remove(key));
    relabel(store, head.attempt.id, None);
}

fn replay_of(store: &Store, head: &Head) -> Option<(Outcome, Replay)> {
    let run = head.resume(store).filter(|_| head.attempt.worth(&head.setup).is_recorded())?;
    Some((head.attempt.outcome(&run), run.replay(head.attempt.is_helped())?))
}

/// The replay that ends in a listed result. The history's copy may be from earlier in the game.
pub fn replay(store: &mut Store, outcome: &Outcome) -> Option<String> {
    let saved = find(store, outcome.id).and_then(|head| replay_of(store, &head));
    let saved = saved.filter(|(reached, _)| reached == outcome).map(|(_, replay)| replay.encode());
    let ends_in_it = |code: &String| {
        history::played_out(code).is_some_and(|run| value_of(&run) == outcome.value)
    };
    saved.or_else(|| store.get(&history::key(outcome)).filter(ends_in_it))
}

/// Tells quickly which results [`replay`] is worth asking about.
pub struct Replayable(Vec<String>);

impl Replayable {
    pub fn list(store: &Store) -> Self {
        let mut keys = [store.keys(history::KEYS), store.keys(HEAD_KEYS)].concat();
        keys.sort_unstable();
        Self(keys)
    }

    pub fn has(&self, outcome: &Outcome) -> bool {
        [history::key(outcome), head_key(outcome.id)]
            .iter()
            .any(|it| self.0.binary_search(it).is_ok())
    }
}

/// The friend or the game that one is played against. In a rematch they have no code yet.
pub(super) fn challenger(store: &Store, id: u64) -> Option<Recording> {
    match Place::parse(&store.get(&challenger_key(id))?) {
        Ok(Place::Recording(recording)) => Some(recording),
        _ => None,
    }
}

/// Games that can be discarded at a stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batch {
    GivenUp,
    /// With fewer than [`Batch::SHORT_INPUTS`] inputs.
    Short,
    /// Not played for [`Batch::OLD_DAYS`].
    Old,
    All,
}

impl Batch {
    pub const ALL: [Batch; 4] = [Batch::GivenUp, Batch::Short, Batch::Old, Batch::All];
    pub const SHORT_INPUTS: usize = 20;
    pub const OLD_DAYS: u64 = 30;

    pub fn holds(self, head: &Head, now_us: u64) -> bool {
        let idle_days = now_us.saturating_sub(head.attempt.played_at) / daily::DAY_US;
        head.attempt.fate.is_open()
            && match self {
                Batch::GivenUp => head.attempt.fate == Fate::GivenUp,
                Batch::Short => head.entries() < Self::SHORT_INPUTS,
                Batch::Old => idle_days >= Self::OLD_DAYS,
                Batch::All => true,
            }
    }

    pub fn discard(self, store: &mut Store, now_us: u64) {
        let heads = every(store, |label| label.fate.is_open());
        heads.iter().filter(|head| self.holds(head, now_us)).for_each(|head| discard(store, head));
    }
}
