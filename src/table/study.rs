//! Going through mistakes on a table: those that a review finds, or one that has come back as a
//! puzzle. The player tries to find a better move before being told.

use super::{
    command::Now,
    exhibit::{Exhibit, Role},
    state::Table,
};
use crate::{
    engine::{
        coaching::advice::{Answer, Degree, Findings, Line, Mark, Question, TurningPoint},
        game::mode::Kind,
        log::{
            position::{Clip, Position},
            replay::Replay,
            run::Run,
            step::Step,
        },
    },
    profile::{
        attempt::{Attempt, Help},
        notebook::{self, Grade, Puzzle},
        store::Store,
    },
};
use std::cmp::Reverse;

/// With the best move, as many marks as fit across a small phone.
const MOST_MISTAKES: usize = 5;
const PUZZLES_A_REVIEW: usize = 3;

/// What the player can ask of a study.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// A mark, by its place.
    Open(usize),
    Next,
    Previous,
    Reveal,
    TryAgain,
    PlayMine,
    PlayBetter,
    /// Turns to the game's own moves, at the one on show; or comes back to that after a line.
    Compare,
    /// One of those, by its place.
    Move(usize),
    /// Makes the move that is chosen among those compared.
    PlayLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// For the coach's first answer.
    Waiting,
    Mark(usize),
    /// Any of the player's moves, by its place, to compare and to play on from.
    Move(usize),
    /// After a review's last mark.
    Summary,
}

/// How far the player is with the mark on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryState {
    Asking,
    Judging,
    Missed,
    Better,
    Best,
    Told,
}

enum Subject {
    /// With the game's id, if it is the player's own.
    Review(Replay, Option<u64>),
    /// With whether its first try has been noted.
    Puzzle(Puzzle, bool),
}

pub struct Study {
    subject: Subject,
    /// The game that the marks are in, at its end.
    game: Run,
    /// The step at which each of the player's moves begins.
    moves: Vec<u32>,
    pub findings: Findings,
    /// How far the review has come, per mille; `None` once the coach is done.
    pub progress: Option<u32>,
    /// In the order of play.
    pub marks: Vec<TurningPoint>,
    pub page: Page,
    pub try_state: TryState,
}

impl Study {
    /// Of the replay that is on a table.
    pub fn review(table: &mut Table, store: &mut Store, now: Now) -> Option<Self> {
        let replay = table.session.replay()?;
        table.note_watched(store);
        // The coach's play and a lesson's say nothing of how the player is getting on.
        let is_telling =
            |it: &Attempt| it.help != Help::Autoplayed && replay.setup.mode.kind != Kind::Lesson;
        let owner = table.session.owner.filter(is_telling).map(|attempt| attempt.id);
        Self::new(Subject::Review(replay, owner), table, now)
    }

    /// Its position must be on the table.
    pub fn puzzle(puzzle: Puzzle, table: &mut Table, now: Now) -> Option<Self> {
        Self::new(Subject::Puzzle(puzzle, false), table, now)
    }

    fn new(subject: Subject, table: &mut Table, now: Now) -> Option<Self> {
        let (game, (findings, marks)) = (table.session.run.fork(u32::MAX)?, Default::default());
        let mut moves = Step::own_turn_bounds(&mut game.fork(u32::MAX)?);
        moves.pop();
        let (progress, page, try_state) = (Some(0), Page::Waiting, TryState::Told);
        let mut study = Self { subject, game, moves, findings, progress, marks, page, try_state };
        study.open(Page::Waiting, table, now);
        Some(study)
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.subject, Subject::Puzzle(..))
    }

    pub fn turns(&self) -> u32 {
        self.game.game().turns()
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Whether a line is the move that the player made, in the game's own position.
    pub fn was_played(&self, line: &Line, table: &Table) -> bool {
        let is_same = || {
            let (step, run) = (self.step(), &table.session.run);
            let mut tried = self.game.fork(step).filter(|_| run.now().step() == step)?;
            let mut played = self.game.fork(u32::MAX)?;
            line.steps.iter().for_each(|step| _ = step.play(&mut tried));
            for run in [&mut tried, &mut played] {
                run.seek(step);
                Step::of_turn(run)?;
            }
            Some(tried.game().position() == played.game().position())
        };
        is_same() == Some(true)
    }

    /// Where the page's position is in the game.
    fn step(&self) -> u32 {
        match self.page {
            Page::Move(place) => self.moves[place],
            _ => self.mark().map_or(u32::MAX, |it| it.step),
        }
    }

    pub fn mark(&self) -> Option<&TurningPoint> {
        if let Page::Mark(place) = self.page { self.marks.get(place) } else { None }
    }

    pub fn is_praise(&self, mark: &TurningPoint) -> bool {
        self.findings.praise.as_ref() == Some(mark)
    }

    /// What Enter does. After a puzzle or a summary, the way on leads out of this study.
    pub fn main_prompt(&self) -> Option<Prompt> {
        if matches!(self.page, Page::Move(_)) {
            return Some(Prompt::PlayLine);
        }
        self.mark()?;
        match self.try_state {
            TryState::Asking | TryState::Judging => Some(Prompt::Reveal),
            TryState::Missed => Some(Prompt::TryAgain),
            TryState::Better | TryState::Best | TryState::Told => {
                (!self.is_puzzle()).then_some(Prompt::Next)
            }
        }
    }

    pub fn obey(&mut self, prompt: Prompt, table: &mut Table, store: &mut Store, now: Now) {
        let place = if let Page::Mark(place) = self.page { place } else { self.marks.len() };
        let turn_to = match prompt {
            Prompt::Next | Prompt::Previous if matches!(self.page, Page::Move(_)) => {
                let by = if prompt == Prompt::Next { 1 } else { -1 };
                return self.open_move(self.move_on_show().saturating_add_signed(by), table, now);
            }
            Prompt::Compare => return self.open_move(self.move_on_show(), table, now),
            Prompt::Move(place) => return self.open_move(place, table, now),
            Prompt::PlayLine => return table.play_line(),
            Prompt::Open(place) => Some(place),
            Prompt::Next => Some(place + 1),
            Prompt::Previous => place.checked_sub(1),
            Prompt::TryAgain => Some(place).filter(|_| self.try_state == TryState::Missed),
            Prompt::Reveal | Prompt::PlayMine | Prompt::PlayBetter => {
                return self.tell(prompt, table, store, now);
            }
        };
        match turn_to {
            Some(place) if place < self.marks.len() => self.open(Page::Mark(place), table, now),
            Some(_) if !self.is_puzzle() => self.open(Page::Summary, table, now),
            _ => {}
        }
    }

    /// Call it after the table has been told anything.
    pub fn notice(&mut self, table: &Table) {
        if self.try_state == TryState::Asking && !table.awaits_try() {
            self.try_state = TryState::Judging;
        }
    }

    /// Whether it waits to hear from the coach.
    pub fn has_question(&self) -> bool {
        self.progress.is_some() || self.try_state == TryState::Judging
    }

    pub fn question(&self, table: &Table) -> Option<Question> {
        Some(match &self.subject {
            Subject::Review(replay, _) if self.progress.is_some() => {
                Question::Review { code: replay.encode() }
            }
            Subject::Puzzle(puzzle, _) if self.progress.is_some() => {
                Question::Judge(puzzle.clip.clone())
            }
            _ => {
                let mut tried = table.session.run.fork(u32::MAX)?;
                tried.seek(self.mark()?.step);
                let from = Position::of(&mut tried);
                Question::Judge(Clip { from, steps: Step::of_turn(&mut tried).unwrap_or_default() })
            }
        })
    }

    /// Takes in an answer to its first question.
    pub fn hear(&mut self, answer: Answer, table: &mut Table, store: &mut Store, now: Now) {
        match answer {
            Answer::Progress(done) => return self.progress = Some(done),
            Answer::Findings(findings) => self.take_findings(*findings),
            Answer::Judged(point) => (self.marks, self.progress) = (vec![*point], None),
            // A puzzle that makes no sense to the coach makes way for the next.
            Answer::Nothing if self.is_puzzle() => {
                self.progress = None;
                self.note_try(true, store, now);
            }
            _ => {
                self.progress = None;
                self.note_review(store, now);
            }
        }
        match self.page {
            Page::Waiting if !self.marks.is_empty() => self.open(Page::Mark(0), table, now),
            Page::Waiting if self.progress.is_none() => self.page = Page::Summary,
            _ => {}
        }
    }

    /// Takes in what the coach thinks of the player's try.
    pub fn hear_verdict(&mut self, answer: Answer, store: &mut Store, now: Now) {
        let Some(mark) = self.mark().filter(|_| self.try_state == TryState::Judging) else {
            return;
        };
        let degree = if let Answer::Judged(tried) = answer {
            mark.degree_of(&tried)
        } else {
            Degree::NoBetter
        };
        self.try_state = match degree {
            Degree::Best => TryState::Best,
            Degree::Better => TryState::Better,
            Degree::NoBetter => TryState::Missed,
        };
        self.note_try(degree != Degree::NoBetter, store, now);
    }

    /// Keeps the mark on show, the last, which tells how the game ended, and then the worst.
    fn take_findings(&mut self, findings: Findings) {
        let (shown, points) = (self.mark().map(|it| it.turn), &findings.review.turning_points);
        let last = points.last().map(|it| it.turn);
        self.marks.clone_from(points);
        while self.marks.len() > MOST_MISTAKES {
            let worth = |(_, it): &(usize, &TurningPoint)| {
                ([shown, last].contains(&Some(it.turn)), it.loss, Reverse(it.turn))
            };
            let least = self.marks.iter().enumerate().min_by_key(worth).map_or(0, |it| it.0);
            self.marks.remove(least);
        }
        if let Some(praise) = findings.praise.clone() {
            self.marks.insert(self.marks.partition_point(|it| it.turn < praise.turn), praise);
        }
        if let Some(place) = self.marks.iter().position(|it| Some(it.turn) == shown) {
            self.page = Page::Mark(place);
        }
        self.findings = findings;
    }

    /// From the summary, it is the last.
    fn move_on_show(&self) -> usize {
        self.moves.partition_point(|&step| step < self.step())
    }

    /// A puzzle would be given away.
    fn open_move(&mut self, place: usize, table: &mut Table, now: Now) {
        if let Some(last) = self.moves.len().checked_sub(1).filter(|_| !self.is_puzzle()) {
            (self.page, self.try_state) = (Page::Move(place.min(last)), TryState::Told);
            self.show(Role::Explore, None, false, &[], table, now);
        }
    }

    fn open(&mut self, page: Page, table: &mut Table, now: Now) {
        self.page = page;
        let is_mistake = self.mark().is_some_and(|mark| !self.is_praise(mark));
        self.try_state = if is_mistake { TryState::Asking } else { TryState::Told };
        let role = if is_mistake { Role::Try } else { Role::Look };
        self.show(role, self.mark().map(|it| &it.played), is_mistake, &[], table, now);
    }

    fn tell(&mut self, prompt: Prompt, table: &mut Table, store: &mut Store, now: Now) {
        let Some(it) = self.mark() else { return };
        let (role, mark, steps) = match prompt {
            Prompt::PlayMine => (Role::Watch, &it.played, &it.played_steps[..]),
            Prompt::PlayBetter => (Role::Watch, &it.better, &it.better_steps[..]),
            _ => (Role::Look, &it.better, &[][..]),
        };
        let is_mistake = prompt == Prompt::PlayMine && !self.is_praise(it);
        self.show(role, Some(mark), is_mistake, steps, table, now);
        if !matches!(self.try_state, TryState::Better | TryState::Best) {
            self.try_state = TryState::Told;
            self.note_try(false, store, now);
        }
    }

    /// Puts the page's position on the table, with `steps` to follow it.
    fn show(
        &self,
        role: Role,
        mark: Option<&Mark>,
        is_mistake: bool,
        steps: &[Step],
        table: &mut Table,
        now: Now,
    ) {
        let step = self.step();
        let Some(mut run) = self.game.fork(step) else { return };
        let turn = run.game().turns();
        steps.iter().for_each(|step| _ = step.play(&mut run));
        run.seek(step);
        table.show(run, Exhibit { role, turn, mark: mark.cloned(), is_mistake }, now);
    }

    fn note_review(&self, store: &mut Store, now: Now) {
        let (&Subject::Review(Replay { assisted, .. }, Some(game)), Some(grade)) =
            (&self.subject, self.findings.grade)
        else {
            return;
        };
        let mistakes = || self.marks.iter().filter(|it| !self.is_praise(it));
        let rank = |it: &TurningPoint| (it.loss, it.turn);
        let worst = mistakes().filter(|it| {
            mistakes().filter(|other| rank(other) > rank(it)).count() < PUZZLES_A_REVIEW
        });
        let clip = |it: &TurningPoint| {
            let from = Position::of(&mut self.game.fork(it.step)?);
            Some(Clip { from, steps: it.played_steps.clone() })
        };
        let (grade, clips) = (Grade { game, grade, assisted }, worst.filter_map(clip).collect());
        notebook::note_review(store, self.game.setup.spec, grade, clips, now.today);
    }

    fn note_try(&mut self, is_right: bool, store: &mut Store, now: Now) {
        if let Subject::Puzzle(puzzle, is_noted @ false) = &mut self.subject {
            *is_noted = true;
            notebook::note_try(store, self.game.setup.spec, puzzle, is_right, now.today);
        }
    }
}
