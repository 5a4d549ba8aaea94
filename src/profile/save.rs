//! One saved game: a small head, written after every move, and the log's older part in chunks
//! that are written once. So saving costs the same however long the game is.

use super::{
    attempt::Attempt,
    label::{Deal, Label},
    store::Store,
};
use crate::{
    engine::{
        encoding::{
            envelope::{self, Fault, checksum},
            tape::{MAX_COUNT, Tape},
        },
        game::setup::Setup,
        log::{
            entry::{Entry, MAX_ENTRIES},
            run::{Checkpoint, Run},
        },
    },
    games::SPECS,
};

pub(super) const HEAD_KEYS: &str = "game:";
pub(super) const CHUNK_KEYS: &str = "log:";
/// Whom a game is played against, as the route of their recording.
pub(super) const CHALLENGER_KEYS: &str = "rival:";
/// Of the envelope round a head.
pub(super) const HEAD_VERSION: u8 = 2;
const CHUNK_ENTRIES: usize = 256;

/// How a game stands on the shelf, among the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filing {
    /// See [`Label::order`].
    pub order: u64,
    /// The id of the game that Restore brings back; otherwise 0.
    pub replaced: u64,
    /// See [`Label::imported`].
    pub imported: bool,
}

#[derive(Clone)]
pub struct Head {
    pub setup: Setup,
    pub attempt: Attempt,
    pub filing: Filing,
    /// The player's own marks on the board, in a form that only the game's view knows.
    pub(super) notes: Vec<u8>,
    pub(super) body: Body,
}

/// Where the game stands, and the end of its log.
#[derive(Clone, Default)]
pub(super) struct Body {
    latest: Checkpoint,
    /// Empty if the log starts with the game.
    origin: Checkpoint,
    undone: Vec<u8>,
    chunks: u32,
    /// Over all the chunks, so that a stale or missing one is noticed.
    chunks_sum: u32,
    tail: Vec<Entry>,
}

fn sync_entries(entries: &mut Vec<Entry>, tape: &mut Tape) {
    tape.list(entries, CHUNK_ENTRIES as u64, |entry, tape| {
        tape.count(&mut entry.tick);
        tape.number(&mut entry.action, 255);
    });
}

impl Body {
    pub fn sync(&mut self, tape: &mut Tape) {
        for checkpoint in [&mut self.latest, &mut self.origin] {
            tape.number(&mut checkpoint.moment.ticks, MAX_COUNT);
            tape.bytes(&mut checkpoint.snapshot);
        }
        tape.bytes(&mut self.undone);
        tape.number(&mut self.chunks, (MAX_ENTRIES / CHUNK_ENTRIES) as u64);
        tape.number(&mut self.chunks_sum, u32::MAX.into());
        sync_entries(&mut self.tail, tape);
    }
}

pub(super) fn head_key(id: u64) -> String {
    format!("{HEAD_KEYS}{id}")
}

pub(super) fn challenger_key(id: u64) -> String {
    format!("{CHALLENGER_KEYS}{id}")
}

fn chunk_key(id: u64, number: usize) -> String {
    format!("{CHUNK_KEYS}{id}:{number}")
}

impl Head {
    /// With no game in it yet; see [`Saver::save`].
    pub(super) fn new(setup: Setup, attempt: Attempt, filing: Filing, notes: Vec<u8>) -> Self {
        Self { setup, attempt, filing, notes, body: Body::default() }
    }

    pub(super) fn label(&self) -> Label {
        let (Attempt { id, fate, purpose, .. }, Filing { order, imported, .. }) =
            (self.attempt, self.filing);
        Label { id, order, fate, purpose, imported, deal: Deal::of(&self.setup) }
    }

    /// How far the game has come, in actions and ticks.
    pub(super) fn steps(&self) -> u64 {
        self.entries() as u64 + u64::from(self.body.latest.moment.ticks)
    }

    /// How long its log is.
    pub(super) fn entries(&self) -> usize {
        self.body.chunks as usize * CHUNK_ENTRIES + self.body.tail.len()
    }

    pub(super) fn decode(payload: &[u8]) -> Result<Head, Fault> {
        let mut tape = Tape::reading(payload);
        let setup = Setup::read(&mut tape, SPECS)?;
        let mut head = Head::new(setup, Attempt::default(), Filing::default(), Vec::new());
        head.sync(&mut tape);
        tape.is_whole().then_some(head).ok_or(Fault::Altered)
    }

    pub(super) fn encode(&mut self) -> String {
        let mut tape = Tape::default();
        self.setup.write(&mut tape);
        self.sync(&mut tape);
        envelope::seal_as(HEAD_VERSION, &tape.into_bytes())
    }

    fn sync(&mut self, tape: &mut Tape) {
        self.attempt.sync(tape);
        tape.number(&mut self.filing.order, u64::MAX);
        tape.number(&mut self.filing.replaced, u64::MAX);
        tape.flag(&mut self.filing.imported);
        tape.bytes(&mut self.notes);
        self.body.sync(tape);
    }

    /// The game as it was saved. If its chunks are lost it still resumes, without its past.
    pub fn resume(&self, store: &Store) -> Option<Run> {
        let whole = self.log(store).and_then(|log| {
            let origin = Some(self.body.origin.clone()).filter(|it| !it.snapshot.is_empty());
            Run::resume(self.setup.clone(), origin, log, &self.body.latest)
        });
        let mut run = whole.or_else(|| self.position())?;
        run.undone.clone_from(&self.body.undone);
        Some(run)
    }

    /// The game where it stands, without its past.
    pub fn position(&self) -> Option<Run> {
        let latest = &self.body.latest;
        Run::resume(self.setup.clone(), Some(latest.clone()), Vec::new(), latest)
    }

    /// Whether it is a save of that game just where it stands.
    pub(super) fn shows(&self, run: &mut Run) -> bool {
        self.body.latest.snapshot == run.checkpoint().snapshot
    }

    /// Every key of the game.
    pub(super) fn keys(&self) -> Vec<String> {
        let id = self.attempt.id;
        [vec![head_key(id), self.label().key(), challenger_key(id)], self.chunk_keys()].concat()
    }

    fn chunk_keys(&self) -> Vec<String> {
        (0..self.body.chunks as usize).map(|number| chunk_key(self.attempt.id, number)).collect()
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
}

/// Writes one game's saves.
#[derive(Default)]
pub(super) struct Saver {
    /// The running checksum after each full chunk of the log.
    sums: Vec<u32>,
    /// The checksum of the chunks as this saver last knew them. Another tab may change them.
    stored_sum: u32,
}

impl Saver {
    pub fn resuming(head: &Head) -> Self {
        Self { sums: Vec::new(), stored_sum: head.body.chunks_sum }
    }

    /// Writes `run` under `head`, in place of the head that is `stored`.
    pub fn save(
        &mut self,
        store: &mut Store,
        run: &mut Run,
        head: &mut Head,
        stored: Option<Head>,
    ) {
        let (id, stored) = (head.attempt.id, stored.map(|head| head.body).unwrap_or_default());
        if stored.chunks_sum != self.stored_sum {
            run.unchanged = 0;
        }
        let intact_chunks = (stored.chunks as usize).min(run.unchanged / CHUNK_ENTRIES);
        self.sums.truncate(intact_chunks);
        let chunks = run.log().chunks_exact(CHUNK_ENTRIES);
        let tail = chunks.remainder().to_vec();
        for (number, chunk) in chunks.enumerate().skip(self.sums.len()) {
            let mut tape = Tape::default();
            sync_entries(&mut chunk.to_vec(), &mut tape);
            let bytes = tape.into_bytes();
            self.sums.push(checksum(self.sums.last().copied().unwrap_or(0), &bytes));
            if number >= intact_chunks {
                store.set(&chunk_key(id, number), &envelope::seal(&bytes));
            }
        }
        head.body = Body {
            latest: run.checkpoint(),
            origin: run.origin().cloned().unwrap_or_default(),
            undone: run.redos_to_save().to_vec(),
            chunks: self.sums.len() as u32,
            chunks_sum: self.sums.last().copied().unwrap_or(0),
            tail,
        };
        (run.unchanged, self.stored_sum) = (run.log().len(), head.body.chunks_sum);
        store.set(&head_key(id), &head.encode());
        (self.sums.len()..stored.chunks as usize).for_each(|n| store.remove(&chunk_key(id, n)));
    }
}
