//! Lessons: levels with a goal and a limit, in any game.
//!
//! A lesson's heading is such as `corner 64 in 3`: the goal, its amount and the most turns. Any
//! further words, and the picture, are the game's to read. A made level is laid over a game in the
//! same way, and adds the most turns for two stars and for three, as in `tile 64 in 9,7,5`.

use super::{
    ending::{Ending, Headline},
    feat::Witness,
    level::Level,
    mode::{Choice, Kind, LevelFile, Mode},
    rules::{ALL_STARS, Action, LevelRules, Rules},
    seat::Side,
    setup::{Setup, Started},
};
use crate::engine::{
    encoding::{envelope::Fault, tape::Tape},
    log::entry::Entry,
    phrase::Phrase,
};

/// How many lessons each game has.
pub const LESSONS: u8 = 6;
const LEVEL: &[Choice] = &[Choice::level(LESSONS)];

/// The mode that holds a game's lessons.
pub const fn lessons(tag: u8, file: &'static str) -> Mode {
    let levels = Some(LevelFile::BuiltIn(file));
    Mode { kind: Kind::Lesson, levels, ..Mode::new("lessons", tag, LEVEL) }
        .fixed_deal()
        .worded("lessons")
}

/// A lesson's `title`, its `idea`, the `habit` that it corrects, or its `answer` to a wrong try.
pub fn lesson_phrase(game: &str, number: u8, part: &str) -> Phrase {
    Phrase::new(&format!("lesson.{game}.{number}.{part}"))
}

/// What a lesson's heading says.
pub struct Task {
    pub goal: String,
    pub amount: u32,
    pub turns: u32,
    /// In a made level.
    star_turns: Option<[u32; 2]>,
    pub extra: String,
}

/// Whether a game has reached a goal of some amount (`Some(true)`), or never can (`Some(false)`).
type Goal<Game> = fn(&Game, u32) -> Option<bool>;

/// How a game reads its lessons.
pub struct Course<Game: 'static> {
    /// Puts a level's position in place of the one that was dealt.
    pub lay: fn(&mut Game, &Level, &Task) -> Option<()>,
    /// By name. The words of each are `goal.<game>.<name>`.
    pub goals: &'static [(&'static str, Goal<Game>)],
    /// The lessons whose answer names a first move, each with that move.
    pub openings: &'static [(u8, Action)],
}

impl<Game: Rules> Course<Game> {
    /// Turns a game that has just been dealt into the lesson that its setup names.
    pub fn start(&self, game: Game, setup: &Setup) -> Started {
        Ok(Box::new(self.read(game, setup.spec.id, &setup.level()?).ok_or(Fault::Newer)?))
    }

    fn read(&self, mut game: Game, id: &str, level: &Level) -> Option<Lesson<Game>> {
        let mut words = level.heading.splitn(5, ' ');
        let (name, amount) = (words.next()?, words.next()?.parse().ok()?);
        let mut limits = words.nth(1)?.split(',').map(|it| it.parse().ok());
        let mut limit = || limits.next().flatten();
        let (turns, star_turns) = (limit()?, limit().zip(limit()).map(<[u32; 2]>::from));
        let task = Task {
            goal: name.into(),
            amount,
            turns,
            star_turns,
            extra: words.next().unwrap_or_default().into(),
        };
        (self.lay)(&mut game, level, &task)?;
        let aim = Phrase::new(&format!("goal.{id}.{name}"));
        let opening = self.openings.iter().find(|it| it.0 == level.number);
        Some(Lesson {
            opening: opening.map(|it| (it.1, game.step_ticks())),
            failure: Phrase::new(&format!("lesson.{id}.failed")),
            game,
            goal: self.goals.iter().find(|known| known.0 == name)?.1,
            task,
            aim: aim.with_number(amount.into()).with_number(turns.into()),
            answer: lesson_phrase(id, level.number, "answer"),
            outcome: None,
        })
    }
}

/// A game that ends when its goal is reached, or can no longer be.
struct Lesson<Game> {
    game: Game,
    goal: Goal<Game>,
    task: Task,
    aim: Phrase,
    answer: Phrase,
    /// The move that the answer names, and the ticks that there are to make it in.
    opening: Option<(Action, u32)>,
    /// Why a try ends early, where the game does not say.
    failure: Phrase,
    /// Whether it was won, once that is settled.
    outcome: Option<bool>,
}

impl<Game: Rules> Lesson<Game> {
    fn check(&mut self) {
        let is_over = self.game.ended() || self.game.turns() >= self.task.turns;
        self.outcome = (self.goal)(&self.game, self.task.amount).or(is_over.then_some(false));
    }
}

impl<Game: Rules> LevelRules for Lesson<Game> {
    fn aim(&self) -> Phrase {
        self.aim.clone()
    }

    fn is_taught(&self, first: Entry) -> bool {
        self.opening
            .is_some_and(|(action, ticks)| first.action == action && first.tick < ticks.max(1))
    }

    fn turns_left(&self) -> Option<u32> {
        Some(self.task.turns.saturating_sub(self.turns()))
    }

    fn within(&self) -> Option<&dyn Rules> {
        Some(&self.game)
    }
}

impl<Game: Rules> Rules for Lesson<Game> {
    fn act(&mut self, action: Action) -> bool {
        self.game.act(action).then(|| self.check()).is_some()
    }

    fn tick(&mut self) {
        self.game.tick();
        self.check();
    }

    fn score(&self) -> u64 {
        self.game.score()
    }

    fn won(&self) -> bool {
        self.outcome == Some(true)
    }

    fn ended(&self) -> bool {
        self.outcome.is_some() || self.game.ended()
    }

    fn ending(&self) -> Ending {
        match self.task.star_turns {
            Some(most) if self.won() => {
                return Ending::new(Headline::Won).short_of_stars(
                    "near.star.moves",
                    self.turns(),
                    most,
                );
            }
            None if self.won() => return Ending::new(Headline::Learnt),
            Some(_) if self.game.ended() => return Ending::new(self.game.ending().headline),
            Some(_) => {
                return Ending {
                    cause: Some(Phrase::new("lesson.out")),
                    ..Ending::new(Headline::Over)
                };
            }
            None => {}
        }
        let is_failed = (self.goal)(&self.game, self.task.amount) == Some(false);
        let cause = match self.game.ended().then(|| self.game.ending().cause).flatten() {
            Some(cause) => cause,
            None if is_failed || self.turns() < self.task.turns => self.failure.clone(),
            None => Phrase::new("lesson.out"),
        };
        Ending {
            headline: Headline::NotLearnt,
            cause: Some(cause),
            shortfall: Some(self.answer.clone()),
        }
    }

    fn stars(&self) -> Option<u8> {
        let missed = self.task.star_turns.iter().flatten().filter(|&&most| self.turns() > most);
        Some(if self.won() { ALL_STARS - missed.count() as u8 } else { 0 })
    }

    fn turns(&self) -> u32 {
        self.game.turns()
    }

    fn is_lost(&self) -> bool {
        self.game.is_lost()
    }

    fn progress(&self) -> i64 {
        self.game.progress()
    }

    fn step_ticks(&self) -> u32 {
        self.game.step_ticks()
    }

    fn trial_ticks(&self) -> u32 {
        self.game.trial_ticks()
    }

    fn position(&self) -> String {
        self.game.position()
    }

    fn sync(&mut self, tape: &mut Tape) {
        let outcome = tape.exchange(self.outcome.map_or(2, u64::from), 2);
        self.outcome = (outcome < 2).then_some(outcome == 1);
        self.game.sync(tape);
    }

    fn conceal(&mut self, seat: Side) {
        self.game.conceal(seat);
    }

    fn witness(&self, show: &mut Witness) {
        self.game.witness(show);
    }

    fn as_level(&self) -> Option<&dyn LevelRules> {
        Some(self)
    }
}
