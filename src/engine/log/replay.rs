//! A whole game as a short code, for links, files and the history.

use super::{
    entry::{Entry, MAX_ENTRIES, MAX_TICKS},
    packing,
};
use crate::engine::{
    encoding::{
        envelope::{self, Fault},
        tape::Tape,
    },
    game::setup::{Setup, Spec},
};

/// It holds no score: whoever opens it plays the log again and sees for themselves.
#[derive(Clone)]
pub struct Replay {
    pub setup: Setup,
    pub log: Vec<Entry>,
    /// The tick at which the recording stops.
    pub ticks: u32,
    pub assisted: bool,
}

impl Replay {
    pub fn encode(&self) -> String {
        let mode = self.setup.mode;
        let mut tape = Tape::default();
        self.setup.write(&mut tape);
        tape.put((self.log.len() as u64) << 1 | u64::from(self.assisted));
        if mode.clocked {
            tape.put(self.ticks.into());
        }
        tape.put_raw(&packing::pack(&self.log, self.setup.action_bits(), mode.clocked));
        envelope::seal(&tape.into_bytes())
    }

    /// Checks the form only. Playing it shows whether its moves are legal.
    pub fn decode(code: &str, specs: &[&'static Spec]) -> Result<Self, Fault> {
        let mut tape = Tape::reading(&envelope::open(code)?);
        let setup = Setup::read(&mut tape, specs)?;
        let clocked = setup.mode.clocked;
        let header = tape.take(u64::MAX);
        let (count, assisted) = (header >> 1, header & 1 == 1);
        let ticks = if clocked { tape.take(u64::MAX) } else { 0 };
        if count > MAX_ENTRIES as u64 || ticks > MAX_TICKS.into() {
            return Err(Fault::TooLong);
        }
        let log = packing::unpack(tape.rest(), count as usize, setup.action_bits(), clocked);
        if tape.is_damaged() || log.last().is_some_and(|last| u64::from(last.tick) > ticks) {
            return Err(Fault::Altered);
        }
        Ok(Self { setup, log, ticks: ticks as u32, assisted })
    }
}
