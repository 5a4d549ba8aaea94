//! One saved game: a small head, written after every move, and the log's older part in chunks
//! that are written once. So saving costs the same however long the game is.

use super::{
    records::{Outcome, value_of},
    store::Store,
};
use crate::{
    engine::{
        date::Date,
        envelope::{self, Fault, checksum},
        replay::Replay,
        run::{Checkpoint, Entry, MAX_ENTRIES, Run},
        setup::Setup,
        tape::{MAX_COUNT, Tape},
    },
    games::{self, SPECS},
};

/// Where version 1 kept one game for each slot. What is found there moves to the shelf.
pub const KEYS: &str = "save:";
pub const HEAD_KEYS: &str = "game:";
pub const CHUNK_KEYS: &str = "log:";
/// Whom a game is played against, as the route of their recording.
pub(super) const RIVAL_KEYS: &str = "rival:";
const CHUNK_ENTRIES: usize = 256;

/// What kind of game it is. A link looks for its game among those of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// An ordinary game of its mode.
    Mode,
    Daily,
    /// What version 1 called a daily begun after its day.
    Archive,
    Race,
    Practice,
    /// A game that is only looked at, and writes nothing.
    None,
}

impl Slot {
    /// Those that are saved, in the order that numbers them.
    pub(crate) const SAVED: [Slot; 5] =
        [Slot::Mode, Slot::Daily, Slot::Archive, Slot::Race, Slot::Practice];

    pub fn is_daily(self) -> bool {
        matches!(self, Slot::Daily | Slot::Archive)
    }

    /// The key under which version 1 kept this slot's game.
    pub fn key(self, setup: &Setup) -> String {
        let name = match self {
            Slot::Mode => setup.mode.id,
            Slot::Daily => "daily",
            Slot::Archive => "archive",
            Slot::Race => "race",
            Slot::Practice => "practice",
            Slot::None => return String::new(),
        };
        format!("{KEYS}{}:{name}", setup.spec.id)
    }
}

/// The key under which version 1 kept the game that the one in `slot` replaced.
pub fn previous(slot: &str) -> String {
    format!("{slot}:previous")
}

/// What is known about a game besides its setup and log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// The game's start, in microseconds since 1970.
    pub id: u64,
    /// The day of a daily challenge; otherwise 0.
    pub day: u32,
    /// Whether it had help, or a deal that was known beforehand.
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

impl Status {
    pub(crate) fn outcome(&self, run: &Run) -> Outcome {
        Outcome {
            id: self.id,
            value: value_of(run),
            won: run.game().won(),
            assisted: self.assisted,
        }
    }
}

/// How a game stands on the shelf, among the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filing {
    /// Its latest move, in microseconds since 1970.
    pub played_at: u64,
    /// Higher for a game used later, even if an earlier one was played by a clock that ran ahead.
    pub order: u64,
    /// The id of the game that Restore brings back; otherwise 0.
    pub replaced: u64,
    /// The steps that it took over from the game that it retries.
    pub inherited: u32,
    /// Whether it is a race, and has had no help.
    pub fair_race: bool,
    /// Whether it is a daily, and has been played without a break since its own day.
    pub timely: bool,
    /// Whether it came from a backup, and has not been opened here.
    pub imported: bool,
}

impl Filing {
    pub(super) fn replay(&self, run: &Run, status: Status) -> Option<Replay> {
        run.replay(status.assisted && !self.fair_race)
    }

    fn sync(&mut self, slot: &mut Slot, tape: &mut Tape) {
        let number = Slot::SAVED.iter().position(|saved| saved == slot).unwrap_or(0);
        *slot = Slot::SAVED[tape.exchange(number as u64, 4) as usize];
        for number in [&mut self.played_at, &mut self.order, &mut self.replaced] {
            tape.number(number, u64::MAX);
        }
        tape.count(&mut self.inherited);
        tape.flag(&mut self.fair_race);
        tape.flag(&mut self.timely);
        tape.flag(&mut self.imported);
    }
}

#[derive(Clone)]
pub struct Head {
    pub setup: Setup,
    pub status: Status,
    /// `Slot::None` in a head of version 1, whose key says which it is.
    pub slot: Slot,
    pub filing: Filing,
    body: Body,
}

#[derive(Clone, Default)]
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

pub(super) fn head_key(id: u64) -> String {
    format!("{HEAD_KEYS}{id}")
}

pub(super) fn rival_key(id: u64) -> String {
    format!("{RIVAL_KEYS}{id}")
}

fn chunk_key(id: u64, number: usize) -> String {
    format!("{CHUNK_KEYS}{id}:{number}")
}

impl Head {
    /// The game with this id, if it is on the shelf.
    pub fn find(store: &mut Store, id: u64) -> Option<Head> {
        Self::read(store, &head_key(id))
    }

    /// The head under `key`. One that is damaged, or is not the game that the key names, is dropped.
    pub(super) fn read(store: &mut Store, key: &str) -> Option<Head> {
        let code = store.get(key).filter(|code| !games::lacks(code))?;
        let head = Self::decode(&code).and_then(|mut head| {
            let was_kept_in = |slot: &Slot| {
                [slot.key(&head.setup), previous(&slot.key(&head.setup))].iter().any(|it| it == key)
            };
            let slot = match head.slot {
                Slot::None => Slot::SAVED.into_iter().find(was_kept_in),
                slot => (key == head_key(head.status.id)).then_some(slot),
            };
            head.slot = slot.ok_or(Fault::Altered)?;
            Ok(head)
        });
        match head {
            Err(Fault::Newer) => store.protect(key),
            Err(_) => {
                store.remove(key);
                if let Some(id) = key.strip_prefix(HEAD_KEYS) {
                    let chunks = store.keys(&[CHUNK_KEYS, id, ":"].concat());
                    chunks.iter().for_each(|key| store.remove(key));
                    store.remove(&[RIVAL_KEYS, id].concat());
                }
                store.trouble = Some("storage.damaged");
            }
            Ok(_) => {}
        }
        head.ok()
    }

    /// How far the game has come, in actions and ticks.
    pub fn steps(&self) -> u64 {
        self.entries() as u64 + u64::from(self.body.latest.moment.ticks)
    }

    /// How long its log is.
    pub fn entries(&self) -> usize {
        self.body.chunks as usize * CHUNK_ENTRIES + self.body.tail.len()
    }

    /// Whether it has been dealt, and no more.
    pub fn is_untouched(&self) -> bool {
        self.steps() == 0 && !self.status.in_progress && !self.status.counted
    }

    pub fn date(&self) -> Option<Date> {
        (self.slot.is_daily() || self.status.day > 0).then_some(Date(self.status.day))
    }

    fn decode(code: &str) -> Result<Head, Fault> {
        let mut tape = Tape::reading(&envelope::open(code)?);
        let setup = Setup::read(&mut tape, SPECS)?;
        let (mut status, mut body, mut filing) = <(Status, Body, Filing)>::default();
        let mut slot = Slot::None;
        sync(&mut status, &mut body, &mut tape);
        if !tape.rest().is_empty() {
            filing.sync(&mut slot, &mut tape);
        }
        tape.is_whole().then_some(Head { setup, status, slot, filing, body }).ok_or(Fault::Altered)
    }

    pub(super) fn encode(mut self) -> String {
        let mut tape = Tape::default();
        self.setup.write(&mut tape);
        sync(&mut self.status, &mut self.body, &mut tape);
        self.filing.sync(&mut self.slot, &mut tape);
        envelope::seal(&tape.into_bytes())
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

    pub(crate) fn save(
        &mut self,
        store: &mut Store,
        run: &mut Run,
        slot: Slot,
        status: Status,
        filing: Filing,
    ) {
        let stored = Head::find(store, status.id).map(|head| head.body).unwrap_or_default();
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
                store.set(&chunk_key(status.id, number), &envelope::seal(&bytes));
            }
        }
        let body = Body {
            latest: run.checkpoint(),
            origin: run.origin().cloned().unwrap_or_default(),
            undone: run.redos_to_save().to_vec(),
            chunks: self.sums.len() as u32,
            chunks_sum: self.sums.last().copied().unwrap_or(0),
            tail,
        };
        (run.unchanged, self.stored_sum) = (run.log().len(), body.chunks_sum);
        let head = Head { setup: run.setup.clone(), status, slot, filing, body };
        store.set(&head_key(status.id), &head.encode());
        (self.sums.len()..stored.chunks as usize)
            .for_each(|n| store.remove(&chunk_key(status.id, n)));
    }
}
