//! What the page and the coach's worker say to each other.

use super::coach::cures;
use crate::engine::{
    encoding::tape::Tape,
    game::{rules::Action, seat::Side, setup::Setup},
    log::{position::Clip, run::Run, step::Step},
    matches::opponent::RUNGS,
    phrase::Phrase,
};

/// The scale of standings and losses.
pub const PER_MILLE: u32 = 1000;
/// The losses from which a move is a mistake, and a blunder.
pub const MISTAKE: u32 = 250;
pub const BLUNDER: u32 = 500;
/// A loss is an estimate, so a review calls it a blunder only from here.
pub(super) const SURE_BLUNDER: u32 = BLUNDER + 100;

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
    /// Per mille.
    pub loss: u32,
    pub played: Mark,
    pub better: Mark,
    /// The inputs that show each of the two.
    pub played_steps: Vec<Step>,
    pub better_steps: Vec<Step>,
    /// What the move did worse; or, where nothing can be named, the same as `advice`.
    pub reason: Phrase,
    /// The lesson against the flaw, if the reason names one.
    pub lesson: Option<u8>,
    /// See [`Flaw::rank`](super::coach::Flaw::rank).
    pub rank: Option<u8>,
    /// The better move, as a hint would put it.
    pub advice: Phrase,
}

/// How a try compares with the mistake that it is to replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Degree {
    Best,
    Better,
    NoBetter,
}

/// One of the moves that are compared in a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// How it compares with the best, in a word.
    pub rating: Phrase,
    pub name: Phrase,
    pub figure: Phrase,
    pub mark: Mark,
    /// Empty if it cannot be made.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// How the game stood, per mille, at evenly spaced turns from first to last.
    pub standings: Vec<u32>,

    /// In the order of play.
    pub turning_points: Vec<TurningPoint>,
    /// Sentences about the whole game, such as the count of wasted key presses.
    pub notes: Vec<Phrase>,
}

/// A review as far as it has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub review: Review,
    /// From 0 to 100, once the review is complete.
    pub grade: Option<u8>,
    /// The best move of the game.
    pub praise: Option<TurningPoint>,
    /// The lesson against the costliest habit.
    pub habit: Option<u8>,
}

/// What playing a made level has shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assay {
    /// Whether it is proved that there is no way to win.
    pub is_impossible: bool,
    /// The coach's.
    pub games: u32,
    pub wins: u32,
    pub casual_percent: u32,
    /// The most turns that would suit a win, two stars and three, if a win was found at any length.
    pub limits: Option<[u32; 3]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// What to play. The setup's seed and the snapshot's random state are blanked.
    Advise { setup: Vec<u8>, snapshot: Vec<u8> },
    /// How a game went, given as a replay code.
    Review { code: String },
    /// How good the first turn of a clip is.
    Judge(Clip),
    /// What the computer rival of a rung plays in a seat. As with `Advise`, it sees no more than a
    /// player there would.
    Contend { setup: Vec<u8>, snapshot: Vec<u8>, side: Side, rung: u8 },
    /// How the best few moves compare. It is asked as `Advise` is.
    Compare { setup: Vec<u8>, snapshot: Vec<u8> },
    /// How hard a made level is, given it and the same with the widest limit.
    Assay { level: Vec<u8>, generous: Vec<u8> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Advice(Advice),
    /// How far a review has come, per mille. More answers follow.
    Progress(u32),
    /// What a review has found so far. More answers follow.
    Findings(Box<Findings>),
    Review(Review),
    Judged(Box<TurningPoint>),
    /// The best first.
    Lines(Vec<Line>),
    Assay(Assay),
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
        Step::sync_all(&mut self.steps, tape);
        self.mark.sync(tape);
        self.reason.sync(tape);
    }
}

fn sync_small(number: &mut Option<u8>, tape: &mut Tape) {
    *number = tape.exchange(number.map_or(256, u64::from), 256).try_into().ok();
}

impl TurningPoint {
    /// Whether the move was the very one that the coach would have made.
    pub(super) fn is_coachs_move(&self) -> bool {
        let starts_alike = self.better.cells.starts_with(&self.played.cells);
        self.loss == 0 && self.played.action == self.better.action && starts_alike
    }

    fn sync(&mut self, tape: &mut Tape) {
        [&mut self.step, &mut self.turn, &mut self.loss]
            .into_iter()
            .for_each(|count| tape.count(count));
        [&mut self.title, &mut self.reason, &mut self.advice]
            .into_iter()
            .for_each(|phrase| phrase.sync(tape));
        [&mut self.played, &mut self.better].into_iter().for_each(|mark| mark.sync(tape));
        [&mut self.played_steps, &mut self.better_steps]
            .into_iter()
            .for_each(|steps| Step::sync_all(steps, tape));
        [&mut self.lesson, &mut self.rank].into_iter().for_each(|number| sync_small(number, tape));
    }
}

impl Line {
    fn sync(&mut self, tape: &mut Tape) {
        [&mut self.rating, &mut self.name, &mut self.figure]
            .into_iter()
            .for_each(|it| it.sync(tape));
        self.mark.sync(tape);
        Step::sync_all(&mut self.steps, tape);
    }
}

impl Assay {
    fn sync(&mut self, tape: &mut Tape) {
        tape.flag(&mut self.is_impossible);
        let mut limits = self.limits.unwrap_or_default();
        let counts = [&mut self.games, &mut self.wins, &mut self.casual_percent];
        counts.into_iter().chain(&mut limits).for_each(|count| tape.count(count));
        self.limits = (limits[0] > 0).then_some(limits);
    }
}

impl Findings {
    fn sync(&mut self, tape: &mut Tape) {
        let mut praise = Vec::from_iter(self.praise.take());
        tape.list(&mut praise, 1, TurningPoint::sync);
        self.praise = praise.pop();
        self.review.sync(tape);
        [&mut self.grade, &mut self.habit].into_iter().for_each(|number| sync_small(number, tape));
    }
}

impl Review {
    fn sync(&mut self, tape: &mut Tape) {
        tape.list(&mut self.standings, 4096, |standing, tape| tape.count(standing));

        tape.list(&mut self.turning_points, 4096, TurningPoint::sync);
        tape.list(&mut self.notes, 16, Phrase::sync);
    }
}

/// A run's setup and snapshot, without what the player in a seat cannot see.
fn seen_from(run: &mut Run, side: Side) -> Option<(Vec<u8>, Vec<u8>)> {
    let blank = run.setup.clone().seeded(0);
    let mut seen = blank.start().ok()?;
    seen.restore(&run.checkpoint().snapshot).then_some(())?;
    seen.conceal(side);
    Some((blank.bytes(), seen.snapshot()))
}

impl Question {
    /// Asks about a run's present position, showing only what its player sees.
    pub fn about(run: &mut Run) -> Option<Question> {
        let (setup, snapshot) = seen_from(run, Side::First)?;
        Some(Question::Advise { setup, snapshot })
    }

    pub fn comparing(run: &mut Run) -> Option<Question> {
        let (setup, snapshot) = seen_from(run, Side::First)?;
        Some(Question::Compare { setup, snapshot })
    }

    pub fn assaying(level: &Setup, generous: &Setup) -> Question {
        Question::Assay { level: level.bytes(), generous: generous.bytes() }
    }

    pub fn for_seat(run: &mut Run, side: Side, rung: u8) -> Option<Question> {
        let (setup, snapshot) = seen_from(run, side)?;
        Some(Question::Contend { setup, snapshot, side, rung })
    }

    pub fn encode(mut self) -> Vec<u8> {
        let mut tape = Tape::default();
        self.sync(&mut tape);
        tape.into_bytes()
    }

    pub fn decode(bytes: &[u8]) -> Option<Question> {
        let mut question = match bytes.first()? {
            0 => Question::Advise { setup: Vec::new(), snapshot: Vec::new() },
            1 => Question::Review { code: String::new() },
            2 => Question::Judge(Clip::default()),
            5 => Question::Assay { level: Vec::new(), generous: Vec::new() },
            4 => Question::Compare { setup: Vec::new(), snapshot: Vec::new() },
            _ => Question::Contend {
                setup: Vec::new(),
                snapshot: Vec::new(),
                side: Side::First,
                rung: 1,
            },
        };
        let mut tape = Tape::reading(bytes);
        question.sync(&mut tape);
        tape.is_whole().then_some(question)
    }

    fn sync(&mut self, tape: &mut Tape) {
        let kind = match self {
            Question::Advise { .. } => 0,
            Question::Review { .. } => 1,
            Question::Judge(_) => 2,
            Question::Contend { .. } => 3,
            Question::Compare { .. } => 4,
            Question::Assay { .. } => 5,
        };
        tape.exchange(kind, 5);
        match self {
            Question::Assay { level, generous } => {
                [level, generous].into_iter().for_each(|it| tape.bytes(it))
            }
            Question::Advise { setup, snapshot } | Question::Compare { setup, snapshot } => {
                tape.bytes(setup);
                tape.bytes(snapshot);
            }
            Question::Review { code } => tape.text(code),
            Question::Judge(clip) => clip.sync(tape),
            Question::Contend { setup, snapshot, side, rung } => {
                tape.bytes(setup);
                tape.bytes(snapshot);
                side.sync(tape);
                tape.number(rung, RUNGS.into());
                tape.require(*rung > 0);
            }
        }
    }
}

impl TurningPoint {
    pub fn is_blunder(&self) -> bool {
        self.loss >= SURE_BLUNDER
    }

    /// `tried` is another move in the same position, judged in the same way.
    pub fn degree_of(&self, tried: &TurningPoint) -> Degree {
        let loses_less = tried.loss < BLUNDER && tried.loss <= self.loss / 2;
        match tried.loss {
            0 => Degree::Best,
            _ if loses_less || cures(self.rank, tried.rank) => Degree::Better,
            _ => Degree::NoBetter,
        }
    }
}

impl Answer {
    pub fn progress(&self) -> Option<u32> {
        if let Answer::Progress(done) = *self { Some(done) } else { None }
    }

    pub fn encode(mut self) -> Vec<u8> {
        let mut tape = Tape::default();
        tape.put(match self {
            Answer::Advice(_) => 0,
            Answer::Progress(_) => 1,
            Answer::Review(_) => 2,
            Answer::Nothing => 3,
            Answer::Findings(_) => 4,
            Answer::Judged(_) => 5,
            Answer::Lines(_) => 6,
            Answer::Assay(_) => 7,
        });
        self.sync(&mut tape);
        tape.into_bytes()
    }

    pub fn decode(bytes: &[u8]) -> Option<Answer> {
        let mut tape = Tape::reading(bytes);
        let mut answer = match tape.take(7) {
            0 => Answer::Advice(Advice::default()),
            1 => Answer::Progress(0),
            2 => Answer::Review(Review::default()),
            4 => Answer::Findings(Box::default()),
            5 => Answer::Judged(Box::default()),
            6 => Answer::Lines(Vec::new()),
            7 => Answer::Assay(Assay::default()),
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
            Answer::Findings(findings) => findings.sync(tape),
            Answer::Judged(point) => point.sync(tape),
            Answer::Lines(lines) => tape.list(lines, 16, Line::sync),
            Answer::Assay(assay) => assay.sync(tape),
            Answer::Nothing => {}
        }
    }
}
