//! Games in progress. A save is a small head, written after every move, and the log's older
//! part in chunks that are written once. So saving costs the same however long the game is.

use super::store::Store;
use crate::{
    engine::{
        envelope::{self, Fault, checksum},
        run::{Checkpoint, Entry, MAX_ENTRIES, Run},
        setup::Setup,
        tape::{MAX_COUNT, Tape},
    },
    games::SPECS,
};

pub const KEYS: &str = "save:";
pub const CHUNK_KEYS: &str = "log:";
const CHUNK_ENTRIES: usize = 256;
/// How many undone moves can still be redone after a reload.
const SAVED_REDOS: usize = 1000;

/// Which of a game's saves a session is kept in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The save of the game's mode.
    Mode,
    Daily,
    /// A daily begun after its day. Kept apart, so that it cannot push out today's.
    Archive,
    Race,
    Practice,
    /// A replay is only watched, and writes nothing.
    None,
}

impl Slot {
    pub fn is_daily(self) -> bool {
        matches!(self, Slot::Daily | Slot::Archive)
    }

    pub fn key(self, setup: &Setup) -> String {
        let name = match self {
            Slot::Mode => setup.mode.id,
            Slot::Daily => "daily",
            Slot::Archive => "archive",
            Slot::Race => "race",
            Slot::Practice => "practice",
            Slot::None => return String::new(),
        };
        [KEYS, setup.spec.id, ":", name].concat()
    }
}

/// What is known about a game besides its setup and log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// The game's start, in microseconds since 1970.
    pub id: u64,
    /// The day of a daily challenge; otherwise 0.
    pub day: u32,
    pub assisted: bool,
    /// Whether it can no longer set any record.
    pub unranked: bool,
    /// Whether the records count it as played, and as won.
    pub counted: bool,
    pub counted_win: bool,
    /// Whether the player chose to play on after winning.
    pub gone_on: bool,
    /// Whether it has been begun and not finished.
    pub in_progress: bool,
    /// The best that stood when it began.
    pub best_before: u64,
}

pub struct Head {
    pub setup: Setup,
    pub status: Status,
    body: Body,
}

#[derive(Default)]
struct Body {
    latest: Checkpoint,
    /// Empty if the log starts with the game.
    origin: Checkpoint,
    undone: Vec<u8>,
    chunks: u32,
    /// Over all the chunks, so that a stale or missing one is noticed.
    chunks_sum: u32,
    tail: Vec<Entry>,
}

/// The key of the game that the one in `slot` replaced.
pub fn previous(slot: &str) -> String {
    [slot, ":previous"].concat()
}

fn sync_entries(entries: &mut Vec<Entry>, tape: &mut Tape) {
    tape.list(entries, CHUNK_ENTRIES as u64, |entry, tape| {
        tape.count(&mut entry.tick);
        tape.number(&mut entry.action, 255);
    });
}

fn sync(status: &mut Status, body: &mut Body, tape: &mut Tape) {
    tape.number(&mut status.id, u64::MAX);
    tape.count(&mut status.day);
    let Status { assisted, unranked, counted, counted_win, gone_on, in_progress, .. } = status;
    for flag in [assisted, unranked, counted, counted_win, gone_on, in_progress] {
        tape.flag(flag);
    }
    tape.number(&mut status.best_before, u64::MAX);
    for checkpoint in [&mut body.latest, &mut body.origin] {
        tape.number(&mut checkpoint.moment.ticks, MAX_COUNT);
        tape.bytes(&mut checkpoint.snapshot);
    }
    tape.bytes(&mut body.undone);
    tape.number(&mut body.chunks, (MAX_ENTRIES / CHUNK_ENTRIES) as u64);
    tape.number(&mut body.chunks_sum, u32::MAX.into());
    sync_entries(&mut body.tail, tape);
}

impl Head {
    /// The save under `key`, if there is one that can be read.
    pub fn load(store: &mut Store, key: &str) -> Option<Head> {
        let head = Self::decode(&store.get(key)?)
            .and_then(|head| if head.belongs_at(key) { Ok(head) } else { Err(Fault::Altered) });
        match head {
            Err(Fault::Newer) => store.protect(key),
            Err(_) => {
                store.remove(key);
                store.trouble = Some("storage.damaged");
            }
            Ok(_) => {}
        }
        head.ok()
    }

    fn belongs_at(&self, key: &str) -> bool {
        let slots = [Slot::Mode, Slot::Daily, Slot::Archive, Slot::Race, Slot::Practice];
        slots.iter().map(|slot| slot.key(&self.setup)).any(|it| it == key || previous(&it) == key)
    }

    /// How far the game has come, in actions and ticks.
    pub fn steps(&self) -> u64 {
        self.entries() as u64 + u64::from(self.body.latest.moment.ticks)
    }

    /// How long its log is.
    pub fn entries(&self) -> usize {
        self.body.chunks as usize * CHUNK_ENTRIES + self.body.tail.len()
    }

    fn decode(code: &str) -> Result<Head, Fault> {
        let mut tape = Tape::reading(&envelope::open(code)?);
        let setup = Setup::read(&mut tape, SPECS)?;
        let (mut status, mut body) = Default::default();
        sync(&mut status, &mut body, &mut tape);
        tape.is_whole().then_some(Head { setup, status, body }).ok_or(Fault::Altered)
    }

    /// The game as it was saved. If its chunks are lost it still resumes, without its past.
    pub fn resume(&self, store: &Store) -> Option<Run> {
        let Body { latest, origin, undone, .. } = &self.body;
        let whole = self.log(store).and_then(|log| {
            let origin = Some(origin.clone()).filter(|origin| !origin.snapshot.is_empty());
            Run::resume(self.setup.clone(), origin, log, latest)
        });
        let bare = || Run::resume(self.setup.clone(), Some(latest.clone()), Vec::new(), latest);
        let mut run = whole.or_else(bare)?;
        run.undone.clone_from(undone);
        Some(run)
    }

    /// Whether this is a save of exactly that game as it stands.
    pub fn shows(&self, run: &mut Run, status: Status) -> bool {
        self.status == status && self.body.latest.snapshot == run.checkpoint().snapshot
    }

    pub fn chunk_keys(&self) -> Vec<String> {
        (0..self.body.chunks as usize).map(|number| chunk_key(self.status.id, number)).collect()
    }

    fn log(&self, store: &Store) -> Option<Vec<Entry>> {
        let (mut log, mut chunk, mut sum) = (Vec::new(), Vec::new(), 0);
        for key in self.chunk_keys() {
            let bytes = envelope::open(&store.get(&key)?).ok()?;
            sum = checksum(sum, &bytes);
            sync_entries(&mut chunk, &mut Tape::reading(&bytes));
            log.extend_from_slice(&chunk);
        }
        log.extend_from_slice(&self.body.tail);
        let in_order = log.is_sorted_by_key(|entry| entry.tick)
            && log.last().is_none_or(|last| last.tick <= self.body.latest.moment.ticks);
        (sum == self.body.chunks_sum && in_order).then_some(log)
    }

    fn drop_chunks(&self, store: &mut Store) {
        self.chunk_keys().iter().for_each(|key| store.remove(key));
    }
}

fn chunk_key(id: u64, number: usize) -> String {
    format!("{CHUNK_KEYS}{id}:{}", number as u64)
}

/// Writes one game's saves.
#[derive(Default)]
pub struct Saver {
    /// The running checksum after each full chunk of the log.
    sums: Vec<u32>,
    /// The checksum of the chunks as this saver last knew them. Another tab may change them.
    stored_sum: u32,
}

impl Saver {
    pub fn resuming(head: &Head) -> Self {
        Self { sums: Vec::new(), stored_sum: head.body.chunks_sum }
    }

    pub fn write(&mut self, store: &mut Store, slot: &str, run: &mut Run, mut status: Status) {
        let stored = Head::load(store, slot);
        let stored_chunks = match stored {
            Some(head) if head.status.id == status.id => {
                if head.body.chunks_sum != self.stored_sum {
                    run.unchanged = 0;
                }
                head.body.chunks as usize
            }
            other => {
                displace(store, slot, other, status.id);
                0
            }
        };
        let intact_chunks = stored_chunks.min(run.unchanged / CHUNK_ENTRIES);
        self.sums.truncate(intact_chunks);
        let chunks = run.log().chunks_exact(CHUNK_ENTRIES);
        let tail = chunks.remainder().to_vec();
        for (number, chunk) in chunks.enumerate().skip(self.sums.len()) {
            let mut tape = Tape::default();
            sync_entries(&mut chunk.to_vec(), &mut tape);
            let bytes = tape.into_bytes();
            self.sums.push(checksum(self.sums.last().copied().unwrap_or(0), &bytes));
            if number >= intact_chunks {
                store.set(&chunk_key(status.id, number), &envelope::seal(&bytes));
            }
        }
        let mut body = Body {
            latest: run.checkpoint(),
            origin: run.origin().cloned().unwrap_or_default(),
            undone: run.undone[run.undone.len().saturating_sub(SAVED_REDOS)..].to_vec(),
            chunks: self.sums.len() as u32,
            chunks_sum: self.sums.last().copied().unwrap_or(0),
            tail,
        };
        let mut tape = Tape::default();
        run.setup.write(&mut tape);
        sync(&mut status, &mut body, &mut tape);
        store.set(slot, &envelope::seal(&tape.into_bytes()));
        (self.sums.len()..stored_chunks).for_each(|n| store.remove(&chunk_key(status.id, n)));
        (run.unchanged, self.stored_sum) = (run.log().len(), body.chunks_sum);
    }
}

/// Makes way in `slot` for the game `id`. A game in progress moves to where `Restore` finds it.
/// This is also what lets two tabs play two games in one slot without losing either.
fn displace(store: &mut Store, slot: &str, occupant: Option<Head>, id: u64) {
    let previous = previous(slot);
    let older = Head::load(store, &previous);
    let returning = older.as_ref().is_some_and(|older| older.status.id == id);
    match occupant.zip(store.get(slot)) {
        Some((head, code)) if head.status.in_progress => {
            older.iter().for_each(|older| older.drop_chunks(store));
            return store.set(&previous, &code);
        }
        Some((head, _)) => head.drop_chunks(store),
        None => {}
    }
    if returning {
        store.remove(&previous);
    }
}
