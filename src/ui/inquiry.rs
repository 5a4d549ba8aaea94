//! The exchange with the coach: what a screen wants to know, and what each answer means for it.

use crate::{
    engine::{
        coaching::advice::{Answer, Line, Question},
        matches::contender::Stamp,
    },
    table::{Command, Study, Table},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked {
    /// About this revision of the position.
    Advice(u32),
    /// For the computer's move at this moment of a match.
    Move(Stamp),
    /// For the moves of this revision, side by side.
    Lines(u32),
    /// What a study is about.
    Study,
    /// About the player's try, which led to this revision.
    Verdict(u32),
    /// How hard a made level is. The maker asks this itself.
    Assay,
}

/// What to do with an answer.
#[derive(Debug, PartialEq)]
pub enum Reply {
    Tell(Command),
    Lines(Vec<Line>),
    /// For the study: what the coach has found, or how far it has come.
    Findings(Answer),
    /// For the study: what the coach thinks of the player's try.
    Verdict(Answer),
    /// The position has changed since it was asked about.
    Outdated,
    /// No answer will come, and the next question needs a new worker.
    Failed(Failure),
}

#[derive(Debug, PartialEq)]
pub enum Failure {
    /// The computer has no move at this moment of its match.
    Rival(Stamp),
    /// The worker was only being woken for a match, so nobody is waiting.
    Unnoticed,
    /// It has nothing to say of this game.
    Silent,
    Broken,
}

impl Asked {
    /// A rival's move comes first, as its match is running.
    pub fn next(table: &Table, study: Option<&Study>) -> Option<Self> {
        match (table.computer_wonders(), study.filter(|it| it.has_question())) {
            (Some(stamp), _) => Some(Self::Move(stamp)),
            (_, Some(study)) if study.progress.is_some() => Some(Self::Study),
            (_, Some(_)) => Some(Self::Verdict(table.revision())),
            _ if table.wants_lines() => Some(Self::Lines(table.revision())),
            _ => table.wants_advice().then(|| Self::Advice(table.revision())),
        }
    }

    /// The coach cannot speak without its word list, but a rival needs none.
    pub fn needs_words(self) -> bool {
        !matches!(self, Self::Move(_))
    }

    /// What it means if the coach cannot be had.
    pub fn failure(self) -> Failure {
        if let Self::Move(stamp) = self { Failure::Rival(stamp) } else { Failure::Broken }
    }

    pub fn question(self, table: &mut Table, study: Option<&Study>) -> Option<Question> {
        match self {
            Self::Assay => None,
            Self::Advice(_) => table.question(),
            Self::Lines(_) => table.lines_question(),
            Self::Move(_) => table.computer_question(),
            Self::Study | Self::Verdict(_) => study?.question(table),
        }
    }
}

impl Reply {
    /// There is no answer if the worker has failed.
    pub fn to(asked: Option<Asked>, answer: Option<Answer>, table: &Table) -> Self {
        match (asked, answer) {
            (Some(Asked::Advice(about)), Some(Answer::Advice(advice))) => {
                Self::Tell(Command::Advice(about, advice))
            }
            (Some(Asked::Move(stamp)), Some(Answer::Advice(advice))) => {
                Self::Tell(Command::ComputerMove(stamp, Some(advice)))
            }
            (Some(Asked::Move(stamp)), _) => Self::Failed(Failure::Rival(stamp)),
            (None, None) if table.has_computer() && !table.wants_advice() => {
                Self::Failed(Failure::Unnoticed)
            }
            (Some(Asked::Advice(about) | Asked::Verdict(about) | Asked::Lines(about)), Some(_))
                if about != table.revision() =>
            {
                Self::Outdated
            }
            (Some(Asked::Lines(_)), Some(Answer::Lines(lines))) => Self::Lines(lines),
            (Some(Asked::Lines(_)), Some(_)) => Self::Lines(Vec::new()),
            (Some(Asked::Verdict(_)), Some(answer)) => Self::Verdict(answer),
            (Some(Asked::Study), Some(answer)) => Self::Findings(answer),
            (_, Some(_)) => Self::Failed(Failure::Silent),
            (_, None) => Self::Failed(Failure::Broken),
        }
    }
}

impl Failure {
    /// The key of what the player is told.
    pub fn word(&self) -> Option<&'static str> {
        match self {
            Self::Rival(_) => Some("error.rival"),
            Self::Unnoticed => None,
            Self::Silent => Some("coach-silent"),
            Self::Broken => Some("error.coach"),
        }
    }
}
