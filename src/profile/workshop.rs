//! The levels that the player has made or been sent, each with their best at it.

use super::{
    device,
    store::{Store, sealed_text, unseal},
};
use crate::{
    engine::{
        encoding::{envelope::checksum, tape::Tape},
        game::{
            made::Made,
            rules::ALL_STARS,
            setup::{Setup, Spec},
        },
    },
    games,
};

/// Each is `made:<game>:<id>`.
pub(super) const KEYS: &str = "made:";

/// More browsers than a player has.
const MOST_DEVICES: usize = 100;

/// Of two versions of one, the greater is the later.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kept {
    /// In microseconds since 1970.
    pub changed_at: u64,
    /// A draft's is when it was begun, and a received level's is the sum of its text.
    pub id: u64,
    pub is_draft: bool,
    board: String,
    pub best: u64,
    pub stars: u8,
    /// Each browser that has changed a draft, and when it last did.
    changes: Vec<[u64; 2]>,
}

impl Kept {
    pub fn made(&self) -> Made {
        Made::read(&self.board)
    }

    fn sync(&mut self, tape: &mut Tape) {
        [&mut self.changed_at, &mut self.id, &mut self.best]
            .into_iter()
            .for_each(|it| tape.number(it, u64::MAX));
        tape.flag(&mut self.is_draft);
        tape.text(&mut self.board);
        tape.number(&mut self.stars, ALL_STARS.into());
        tape.list(&mut self.changes, MOST_DEVICES as u64, |change, tape| {
            change.iter_mut().for_each(|it| tape.number(it, u64::MAX))
        });
    }

    /// Whether it was made from another version, or says the same.
    fn replaces(&self, earlier: &Kept) -> bool {
        let has = |&[device, time]: &[u64; 2]| {
            self.changes.iter().any(|it| it[0] == device && it[1] >= time)
        };
        self.board == earlier.board || earlier.changes.iter().all(has)
    }

    /// The later of two versions. A best holds for as long as the level is the same.
    fn merged(self, other: Kept) -> Kept {
        let (earlier, later) = if self < other { (self, other) } else { (other, self) };
        match earlier.made().text == later.made().text {
            true => Kept {
                best: earlier.best.max(later.best),
                stars: earlier.stars.max(later.stars),
                ..later
            },
            false => later,
        }
    }

    fn save(mut self, store: &mut Store, spec: &Spec) {
        store.set(&key(spec, self.id), &sealed_text(&mut self, Kept::sync));
    }
}

pub(super) fn keys_of(spec: &Spec) -> String {
    format!("{KEYS}{}:", spec.id)
}

fn key(spec: &Spec, id: u64) -> String {
    format!("{}{id}", keys_of(spec))
}

/// A game's, the latest first.
pub fn all(store: &mut Store, spec: &Spec) -> Vec<Kept> {
    let mut all: Vec<Kept> = Vec::new();
    for key in store.keys(&keys_of(spec)) {
        store
            .sealed(&key, Kept::sync)
            .into_iter()
            .for_each(|kept| all.insert(all.partition_point(|it| *it > kept), kept));
    }
    all
}

pub fn save_draft(store: &mut Store, spec: &Spec, id: u64, made: &Made, now_us: u64) {
    let old = store.sealed(&key(spec, id), Kept::sync).unwrap_or_default();
    // Otherwise it would count as later than a change that was made on another device.
    if old.board == made.board() {
        return;
    }
    let changed_at = now_us.max(old.changed_at.saturating_add(1));
    let (device, mut changes) = (device::number(store, now_us), old.changes.clone());
    changes.retain(|change| change[0] != device);
    changes.insert(0, [device, changed_at]);
    changes.truncate(MOST_DEVICES);
    let draft =
        Kept { changed_at, id, is_draft: true, board: made.board(), changes, ..Kept::default() };
    old.merged(draft).save(store, spec);
}

/// What is kept of a level, which is added if it is neither a draft nor known.
pub fn receive(store: &mut Store, spec: &Spec, made: &Made, now_us: u64) -> Kept {
    all(store, spec).into_iter().find(|it| it.made().text == made.text).unwrap_or_else(|| {
        let id = checksum(0, made.text.as_bytes()).into();
        let kept = Kept { changed_at: now_us, id, board: made.board(), ..Kept::default() };
        kept.clone().save(store, spec);
        kept
    })
}

pub(super) fn note_win(store: &mut Store, setup: &Setup, best: u64, stars: u8, now_us: u64) {
    if let Some(made) = setup.made() {
        let kept = receive(store, setup.spec, &made, now_us);
        Kept { best, stars, ..kept.clone() }.merged(kept).save(store, setup.spec);
    }
}

pub fn discard(store: &mut Store, spec: &Spec, id: u64) {
    store.remove(&key(spec, id));
}

/// The levels of a backup, as they will stand once they are merged with this browser's.
#[derive(Default)]
pub(super) struct Import(Vec<(String, Kept)>);

impl Import {
    /// `None` if the entry cannot be read. Of two drafts that have parted ways, the earlier moves
    /// to the next id, so both are kept whatever the order of imports.
    pub fn add(&mut self, store: &mut Store, name: &str, code: &str) -> Option<()> {
        let (spec, theirs) =
            (games::spec(name.split(':').next()?)?, unseal(code, Kept::sync).ok()?);
        let mut arriving = Some(theirs);
        while let Some(theirs) = arriving.take() {
            let key = key(spec, theirs.id);
            let added = self.0.extract_if(.., |it| it.0 == key).next().map(|it| it.1);
            let ours = added.or_else(|| store.sealed(&key, Kept::sync)).unwrap_or_default();
            let (earlier, later) = if ours < theirs { (ours, theirs) } else { (theirs, ours) };
            if later.replaces(&earlier) {
                self.0.push((key, earlier.merged(later)));
            } else {
                arriving = Some(Kept { id: later.id.wrapping_add(1), ..earlier });
                self.0.push((key, later));
            }
        }
        Some(())
    }

    /// Each key whose entry changes, with its new text.
    pub fn news(self, store: &mut Store) -> impl Iterator<Item = (String, String)> {
        self.0.into_iter().filter_map(|(key, mut kept)| {
            let is_new = store.sealed(&key, Kept::sync).as_ref() != Some(&kept);
            is_new.then(|| (key, sealed_text(&mut kept, Kept::sync)))
        })
    }
}
