//! Merges a backup's games in progress. Of two copies of a game, one that the other continues is
//! dropped; copies that have parted ways are both kept.

use super::{
    change::{Change, Changes, Part},
    results::further_replay,
};
use crate::{
    engine::{encoding::envelope::checksum, log::run::Run},
    profile::{
        attempt::{Counted, Fate, Help},
        history, legacy,
        outcome::{Outcome, merit, value_of},
        save::{HEAD_KEYS, Head, Saver, challenger_key},
        shelf,
        store::Store,
    },
};

/// Copies that part ways take other ids within the second that their game began in.
const SECOND_US: u64 = 1_000_000;
/// One is all that real play needs. A file could be written to make every id collide.
const MOST_BRANCHINGS: usize = 8;

/// How far a copy has come, and then whatever tells two copies apart.
type Standing = [u64; 8];

/// One side's copy of a game in progress.
struct Copy {
    head: Head,
    run: Run,
    challenger: Option<String>,
    /// Of its moves.
    sum: u32,
}

impl Copy {
    fn load(store: &Store, head: &Head) -> Option<Self> {
        let (run, challenger) = (head.resume(store)?, store.get(&challenger_key(head.attempt.id)));
        let mut sum = run.end().ticks;
        for entry in run.log() {
            sum = checksum(sum, &[entry.action, entry.tick as u8]);
        }
        Some(Self { head: head.clone(), run, challenger, sum })
    }

    fn id(&self) -> u64 {
        self.head.attempt.id
    }

    /// It does not depend on whose copy this is, so both devices come to the same result.
    fn standing(&self) -> Standing {
        let (run, Head { attempt, notes, .. }) = (&self.run, &self.head);
        let is_in_progress = attempt.fate == Fate::InProgress;
        let flags = [attempt.plays_on, is_in_progress, attempt.counted == Counted::Nothing];
        [
            merit(&run.setup, value_of(run)),
            run.game().turns().into(),
            run.end().step().into(),
            run.origin().is_none().into(),
            self.sum.into(),
            flags.iter().fold(attempt.help as u64, |bits, &flag| bits << 1 | u64::from(flag)),
            checksum(0, notes).into(),
            attempt.id,
        ]
    }

    fn continues(&self, other: &Copy) -> bool {
        self.id() / SECOND_US == other.id() / SECOND_US && continues(&self.run, &other.run)
    }

    /// Becomes a game of its own, which the records count from its next move.
    fn branch_off(&mut self) {
        let attempt = &mut self.head.attempt;
        let (part, shift) = (attempt.id % SECOND_US, u64::from(self.sum) % (SECOND_US - 1) + 1);
        attempt.id = (attempt.id - part).wrapping_add((part + shift) % SECOND_US);
        (attempt.counted, attempt.inherited) = (Counted::Nothing, self.run.end().step());
    }

    fn entries(mut self) -> Vec<(String, String)> {
        let (id, mut scratch) = (self.id(), Store::default());
        Saver::default().save(&mut scratch, &mut self.run, &mut self.head, None);
        scratch.set(&self.head.label().key(), "");
        self.challenger.inspect(|route| scratch.set(&challenger_key(id), route));
        let entry = |key: String| Some((key.clone(), scratch.get(&key)?));
        scratch.keys("").into_iter().filter_map(entry).collect()
    }
}

/// Whether `later` is `earlier`, or `earlier` played on.
fn continues(later: &Run, earlier: &Run) -> bool {
    if later.origin().is_some() || earlier.origin().is_some() {
        // Without both beginnings, the moves cannot be compared.
        return later.setup.same_deal(&earlier.setup)
            && later.game().turns() >= earlier.game().turns();
    }
    let parting = later.log().get(earlier.log().len()).map_or(later.end().ticks, |next| next.tick);
    later.setup.same_deal(&earlier.setup)
        && later.log().starts_with(earlier.log())
        && parting >= earlier.end().ticks
}

/// Where the history has a game. It may be further than any shelf: finished, or discarded.
fn recorded(ours: &Store, theirs: &Store, our_heads: &[Head], copy: &Copy) -> Option<Run> {
    let Outcome { id, assisted, .. } = copy.head.attempt.outcome(&copy.run);
    let replay = |assisted| {
        let key = history::key(&Outcome { id, assisted, ..Outcome::default() });
        history::played_out(&further_replay(ours, theirs, &key)?)
    };
    let is_its_end = |it: &&Head| {
        it.attempt.id == id
            && it.attempt.help != Help::Autoplayed
            && it.attempt.fate == Fate::Finished
    };
    // Undo takes an assisted game back behind its own replay, so only its end is binding.
    let past = replay(true).filter(|run| run.game().ended());
    let past = past.or_else(|| replay(false).filter(|run| !assisted || run.game().ended()));
    // No file holds a finished save, so the other device cannot branch off for it, and nor do we.
    let finishes_it = |run: &Run| run.game().ended() && continues(run, &copy.run);
    past.or_else(|| our_heads.iter().find(is_its_end)?.resume(ours).filter(finishes_it))
}

/// The copies that stay, each under an id of its own. `copies` has the furthest last.
fn survivors(mut copies: Vec<Copy>, recorded: &dyn Fn(&Copy) -> Option<Run>) -> Vec<Copy> {
    let mut kept: Vec<Copy> = Vec::new();
    'copies: while let Some(mut copy) = copies.pop() {
        if let Some(ahead) = kept.iter_mut().find(|ahead| ahead.continues(&copy)) {
            // A game that was put aside on either device must not be thinned out.
            if copy.head.attempt.fate == Fate::InProgress {
                ahead.head.attempt.fate = Fate::InProgress;
            }
            continue;
        }
        for _ in 0..MOST_BRANCHINGS {
            // Playing on under the id of a game that went another way would write over its result.
            let past = recorded(&copy).filter(|past| !continues(&copy.run, past));
            if past.as_ref().is_some_and(|it| it.game().ended() && continues(it, &copy.run)) {
                continue 'copies;
            } else if past.is_none() && kept.iter().all(|it| it.id() != copy.id()) {
                kept.push(copy);
                continue 'copies;
            }
            copy.branch_off();
        }
    }
    kept
}

pub(super) fn games(changes: &mut Changes, ours: &mut Store, theirs: &mut Store) {
    let named = theirs.keys(HEAD_KEYS).len() + theirs.keys(legacy::SLOT_KEYS).len();
    legacy::migrate(theirs);
    let [our_heads, mut their_heads] = [&mut *ours, theirs].map(|it| shelf::every(it, |_| true));
    changes.unreadable += named.saturating_sub(their_heads.len()) as u64;
    their_heads.retain(|head| head.attempt.fate.is_open());

    let (mut copies, mut stored) = (Vec::new(), Vec::new());
    let mut add = |copy: Copy| {
        let place = copies.partition_point(|it: &Copy| it.standing() < copy.standing());
        copies.insert(place, copy);
    };
    for head in our_heads.iter().filter(|head| head.attempt.fate.is_open()) {
        if let Some(copy) = Copy::load(ours, head) {
            stored.push((head, copy.standing()));
            add(copy);
        }
    }
    for head in &mut their_heads {
        let is_ours = |it: &(&Head, _)| it.0.attempt.id == head.attempt.id && !it.0.filing.imported;
        head.filing.imported = !stored.iter().any(is_ours);
        match Copy::load(theirs, head) {
            Some(copy) => add(copy),
            None => changes.unreadable += 1,
        }
    }
    let mut new = survivors(copies, &|copy| recorded(ours, theirs, &our_heads, copy));

    new.retain(|copy| {
        let standing = copy.standing();
        let place = stored.iter().position(|it| it.1 == standing);
        place.map(|place| stored.swap_remove(place)).is_none()
    });

    // Our games that give way do so in one change with all that takes their place.
    let mut succession = Change::new(Part::Games, stored.len() as u64);
    stored.iter().for_each(|(head, _)| succession.removals.extend(head.keys()));
    let mut others: Vec<Copy> = Vec::new();
    for copy in new {
        if stored.iter().any(|(head, _)| head.setup.same_deal(&copy.run.setup)) {
            succession.writes.extend(copy.entries());
        } else {
            let place = others.partition_point(|it| it.head.entries() >= copy.head.entries());
            others.insert(place, copy);
        }
    }
    changes.list.extend((succession.count > 0).then_some(succession));
    for copy in others {
        // A game that ended here may have gone further there.
        let ended = our_heads.iter().find(|head| head.attempt.id == copy.id());
        let (removals, writes) = (ended.map(Head::keys).unwrap_or_default(), copy.entries());
        changes.list.push(Change { removals, writes, ..Change::new(Part::Games, 1) });
    }
}
