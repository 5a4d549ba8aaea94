//! Merges a backup's games in progress. Of two copies of a game, one that the other continues is
//! dropped; copies that have parted ways are both kept.

use super::{
    change::{Change, Changes, Part},
    results::further_replay,
};
use crate::{
    engine::{envelope::checksum, run::Run},
    profile::{
        history,
        records::{Outcome, merit},
        save::{self, HEAD_KEYS, Head, Saver},
        shelf,
        store::Store,
    },
};

/// One side's copy of a game.
struct Copy {
    head: Head,
    run: Run,
    rival: Option<String>,
    /// Whether it is stored here as it stands.
    is_stored: bool,
}

impl Copy {
    fn load(store: &Store, head: &Head, is_stored: bool) -> Option<Self> {
        let rival = store.get(&shelf::rival_key(head.status.id));
        Some(Self { run: head.resume(store)?, head: head.clone(), rival, is_stored })
    }

    fn id(&self) -> u64 {
        self.head.status.id
    }

    /// Which of two copies keeps their id. It does not depend on whose copy is whose.
    fn standing(&self) -> impl Ord + use<> {
        let (game, value) = (self.run.game(), self.head.status.outcome(&self.run).value);
        let reach = (game.ended(), merit(&self.run.setup, value), game.turns(), self.head.steps());
        (reach, self.run.origin().is_none(), self.head.status.assisted, game.position())
    }

    /// Becomes a game of its own, under an id that is the same whichever device works it out.
    fn branch_off(mut self) -> Self {
        let moves: Vec<u8> = self.run.log().iter().map(|entry| entry.action).collect();
        let shift = checksum(self.run.end().ticks, &moves) % 999_983;
        self.head.status.id = self.id().wrapping_add(u64::from(shift) + 1);
        Self { is_stored: false, ..self }
    }

    fn entries(mut self) -> Vec<(String, String)> {
        let (Head { slot, status, filing, .. }, mut scratch) = (self.head, Store::default());
        Saver::default().save(&mut scratch, &mut self.run, slot, status, filing);
        let entries =
            scratch.keys("").into_iter().filter_map(|key| Some((key.clone(), scratch.get(&key)?)));
        entries.chain(self.rival.map(|rival| (shelf::rival_key(status.id), rival))).collect()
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

struct Merger<'a> {
    ours: &'a Store,
    theirs: &'a Store,
    copies: Vec<Copy>,
}

impl Merger<'_> {
    fn add(&mut self, copy: Copy) {
        let Some(place) = self.copies.iter().position(|known| known.id() == copy.id()) else {
            return self.add_unless_past(copy);
        };
        let known = self.copies.swap_remove(place);
        let (ahead, behind) =
            if copy.standing() > known.standing() { (copy, known) } else { (known, copy) };
        let parted = !continues(&ahead.run, &behind.run) && !behind.run.game().ended();
        self.add_unless_past(ahead);
        if parted {
            self.add(behind.branch_off());
        }
    }

    /// The history may know the game further than any shelf does: it was finished, or discarded.
    /// Playing on under its id would then write over that result.
    fn add_unless_past(&mut self, copy: Copy) {
        let Outcome { id, assisted, .. } = copy.head.status.outcome(&copy.run);
        let recorded = |assisted| {
            let key = history::key(&Outcome { id, assisted, ..Outcome::default() });
            history::played_out(&further_replay(self.ours, self.theirs, &key)?)
        };
        // Undo takes an assisted game back behind its own replay, so only its end is binding.
        let past = recorded(true).filter(|run| run.game().ended());
        let past = past.or_else(|| recorded(false).filter(|run| !assisted || run.game().ended()));
        match past.filter(|past| copy.head.status.in_progress && !continues(&copy.run, past)) {
            None => self.copies.push(copy),
            Some(past) if past.game().ended() && continues(&past, &copy.run) => {}
            Some(_) => self.add(copy.branch_off()),
        }
    }
}

pub(super) fn games(changes: &mut Changes, ours: &mut Store, theirs: &mut Store) {
    let named = theirs.keys(HEAD_KEYS).len() + theirs.keys(save::KEYS).len();
    let (our_heads, their_heads) = (shelf::all(ours), shelf::all(theirs));
    changes.unreadable += named.saturating_sub(their_heads.len()) as u64;
    let mut merger = Merger { ours, theirs, copies: Vec::new() };
    let mut loaded = Vec::new();
    for head in our_heads.iter().filter(|head| !head.is_untouched()) {
        if let Some(copy) = Copy::load(ours, head, true) {
            loaded.push(head);
            merger.add(copy);
        }
    }
    let mut their_heads = their_heads.iter().filter(|head| !head.is_untouched());
    for head in their_heads.by_ref().take(2 * shelf::LIMIT) {
        match Copy::load(theirs, head, false) {
            Some(copy) => merger.add(copy),
            None => changes.unreadable += 1,
        }
    }
    changes.no_room[Part::Games as usize] += their_heads.count() as u64;

    let (stored, mut new): (Vec<Copy>, Vec<Copy>) =
        merger.copies.into_iter().partition(|it| it.is_stored);
    new.retain(|copy| copy.head.status.in_progress);
    loaded.retain(|head| {
        head.status.in_progress && stored.iter().all(|it| it.id() != head.status.id)
    });
    // Our games that give way do so in one change with all that takes their place.
    let is_heir = |copy: &Copy| loaded.iter().any(|head| head.setup.same_deal(&copy.run.setup));
    let (heirs, mut others): (Vec<Copy>, Vec<Copy>) = new.into_iter().partition(is_heir);
    let kept = stored.iter().filter(|copy| copy.head.status.in_progress).count() + heirs.len();
    if !loaded.is_empty() {
        let (count, removals) = (
            heirs.len().max(loaded.len()) as u64,
            loaded.into_iter().flat_map(shelf::keys_of).collect(),
        );
        let writes = heirs.into_iter().flat_map(Copy::entries).collect();
        changes.list.push(Change { part: Part::Games, count, removals, writes });
    }
    for _ in kept..shelf::LIMIT {
        let most_played =
            (0..others.len()).max_by_key(|&at| (others[at].head.entries(), others[at].id()));
        let Some(copy) = most_played.map(|at| others.swap_remove(at)) else { break };
        changes.list.push(Change {
            part: Part::Games,
            count: 1,
            removals: Vec::new(),
            writes: copy.entries(),
        });
    }
    changes.no_room[Part::Games as usize] += others.len() as u64;
}
