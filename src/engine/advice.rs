//! What the page and the coach's worker say to each other.

use super::{phrase::Phrase, rules::Action, run::Run, tape::Tape};

/// The scale of standings, losses and accuracy.
pub const PER_MILLE: u32 = 1000;

/// A move as a view draws it.
///
/// | Game | `action` | `cells` |
/// |---|---|---|
/// | 2048 | the direction | none |
/// | Blocks | `HOLD` if the move starts by holding | where the piece locks, as `y * 10 + x`, y upwards |
/// | Gems | the swap | none |
/// | Broken Windows | the window | none |
/// | Snake | the direction | the path ahead, from the cell after the head |
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub action: Action,
    pub cells: Vec<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// Played first, if any.
    pub action: Option<Action>,
    /// The ticks to let pass after it.
    pub wait: u32,
}

/// The coach's choice for one turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    /// Playing these in order makes the move.
    pub steps: Vec<Step>,
    pub mark: Mark,
    pub reason: Phrase,
}

/// A turn at which the game went worse than it had to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TurningPoint {
    /// Where to seek to see the position before the move; see `Moment::step`.
    pub step: u32,
    /// The turn's number, from 0.
    pub turn: u32,
    /// A label such as "Blunder" or "Last way out".
    pub title: Phrase,
    pub played: Mark,
    pub better: Mark,
    /// Why the better move is better.
    pub reason: Phrase,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// How the game stood, per mille, at evenly spaced turns from first to last.
    pub standings: Vec<u32>,
    /// Per mille.
    pub accuracy: u32,
    /// In the order of play.
    pub turning_points: Vec<TurningPoint>,
    /// Sentences about the whole game, such as the count of wasted key presses.
    pub notes: Vec<Phrase>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// What to play. The setup's seed and the snapshot's random state are blanked.
    Advise { setup: Vec<u8>, snapshot: Vec<u8> },
    /// How a game went, given as a replay code.
    Review { code: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Advice(Advice),
    /// How far a review has come, per mille. More answers follow.
    Progress(u32),
    Review(Review),
    /// There is no move to make, or the question made no sense.
    Nothing,
}

impl Mark {
    fn sync(&mut self, tape: &mut Tape) {
        tape.number(&mut self.action, 255);
        tape.list(&mut self.cells, 4096, |cell, tape| tape.number(cell, 4095));
    }
}

impl Advice {
    fn sync(&mut self, tape: &mut Tape) {
        tape.list(&mut self.steps, 4096, |step, tape| {
            let action = tape.exchange(step.action.map_or(256, u64::from), 256);
            step.action = action.try_into().ok();
            tape.count(&mut step.wait);
        });
        self.mark.sync(tape);
        self.reason.sync(tape);
    }
}

impl Review {
    fn sync(&mut self, tape: &mut Tape) {
        tape.list(&mut self.standings, 4096, |standing, tape| tape.count(standing));
        tape.count(&mut self.accuracy);
        tape.list(&mut self.turning_points, 4096, |point, tape| {
            tape.count(&mut point.step);
            tape.count(&mut point.turn);
            point.title.sync(tape);
            point.played.sync(tape);
            point.better.sync(tape);
            point.reason.sync(tape);
        });
        tape.list(&mut self.notes, 16, Phrase::sync);
    }
}

impl Question {
    /// Asks about a run's present position, showing only what its player sees.
    pub fn about(run: &mut Run) -> Option<Question> {
        let blank = run.setup.clone().seeded(0);
        let mut seen = blank.start().ok()?;
        seen.restore(&run.checkpoint().snapshot).then_some(())?;
        seen.conceal();
        let mut setup = Tape::default();
        blank.write(&mut setup);
        Some(Question::Advise { setup: setup.into_bytes(), snapshot: seen.snapshot() })
    }

    pub fn encode(mut self) -> Vec<u8> {
        let mut tape = Tape::default();
        self.sync(&mut tape);
        tape.into_bytes()
    }

    pub fn decode(bytes: &[u8]) -> Option<Question> {
        let mut question = match bytes.first()? {
            0 => Question::Advise { setup: Vec::new(), snapshot: Vec::new() },
            _ => Question::Review { code: String::new() },
        };
        let mut tape = Tape::reading(bytes);
        question.sync(&mut tape);
        tape.is_whole().then_some(question)
    }

    fn sync(&mut self, tape: &mut Tape) {
        tape.exchange(matches!(self, Question::Review { .. }).into(), 1);
        match self {
            Question::Advise { setup, snapshot } => {
                tape.bytes(setup);
                tape.bytes(snapshot);
            }
            Question::Review { code } => tape.text(code),
        }
    }
}

impl Answer {
    pub fn encode(mut self) -> Vec<u8> {
        let mut tape = Tape::default();
        tape.put(match self {
            Answer::Advice(_) => 0,
            Answer::Progress(_) => 1,
            Answer::Review(_) => 2,
            Answer::Nothing => 3,
        });
        self.sync(&mut tape);
        tape.into_bytes()
    }

    pub fn decode(bytes: &[u8]) -> Option<Answer> {
        let mut tape = Tape::reading(bytes);
        let mut answer = match tape.take(3) {
            0 => Answer::Advice(Advice::default()),
            1 => Answer::Progress(0),
            2 => Answer::Review(Review::default()),
            _ => Answer::Nothing,
        };
        answer.sync(&mut tape);
        tape.is_whole().then_some(answer)
    }

    fn sync(&mut self, tape: &mut Tape) {
        match self {
            Answer::Advice(advice) => advice.sync(tape),
            Answer::Progress(done) => tape.count(done),
            Answer::Review(review) => review.sync(tape),
            Answer::Nothing => {}
        }
    }
}
