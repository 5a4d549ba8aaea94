//! Lessons: a set position, a goal and a limit, read from a text file.
//!
//! A file holds its levels in order, with blank lines between them. Each begins with a line such
//! as `corner 64 in 3`: the goal, its amount and the most turns. Any further words on that line,
//! and the picture below it, are the game's to read. A level that has been released never changes,
//! as replays name it only by its number.

use super::{
    atlas,
    envelope::Fault,
    phrase::Phrase,
    rules::{Action, Ending, Rules},
    setup::{Choice, Mode, Setup, Started, Values},
    tape::Tape,
};

/// How many lessons each game has.
pub const LESSONS: u8 = 6;
const LESSON: &[Choice] = &[Choice { name: "level", values: Values::UpTo(LESSONS), default: 1 }];

/// The mode that holds a game's lessons.
pub const fn lessons(tag: u8) -> Mode {
    let mut mode = Mode::new("lessons", tag, LESSON).fixed_deal().worded("lessons");
    mode.teaches = true;
    mode
}

pub struct Level {
    goal: String,
    amount: u32,
    pub turns: u32,
    pub extra: String,
    /// Its rows from the top, joined by `/`.
    pub picture: String,
}

impl Level {
    fn find(file: &'static str, number: u8) -> Option<Level> {
        let text = atlas::split(file).nth(usize::from(number).checked_sub(1)?)?;
        let (heading, rows) = text.split_once('\n')?;
        let mut words = heading.splitn(5, ' ');
        let (goal, amount) = (words.next()?, words.next()?.parse().ok()?);
        let (turns, extra) = (words.nth(1)?.parse().ok()?, words.next().unwrap_or_default());
        Some(Level {
            goal: goal.into(),
            amount,
            turns,
            extra: extra.into(),
            picture: rows.replace('\n', "/"),
        })
    }
}

/// Whether a game has reached a goal of some amount (`Some(true)`), or never can (`Some(false)`).
pub type Goal<Game> = fn(&Game, u32) -> Option<bool>;

/// A game's lessons.
pub struct Course<Game: 'static> {
    pub file: &'static str,
    /// Puts a level's position in place of the one that was dealt.
    pub lay: fn(&mut Game, &Level) -> Option<()>,
    /// By name. The words of each are `goal.<game>.<name>`.
    pub goals: &'static [(&'static str, Goal<Game>)],
}

impl<Game: Rules> Course<Game> {
    /// Starts the lesson that a setup names, or else `game` as it is.
    pub fn start(&self, game: Game, setup: &Setup) -> Started {
        match setup.option("level").filter(|_| setup.mode.teaches) {
            Some(number) => Ok(Box::new(self.attempt(game, setup, number).ok_or(Fault::Newer)?)),
            None => Ok(Box::new(game)),
        }
    }

    fn attempt(&self, mut game: Game, setup: &Setup, number: u8) -> Option<Attempt> {
        let level = Level::find(self.file, number)?;
        let Level { amount, turns, .. } = level;
        (self.lay)(&mut game, &level)?;
        let &(name, goal) = self.goals.iter().find(|known| known.0 == level.goal)?;
        let aim = Phrase::new(&format!("goal.{}.{name}", setup.spec.id));
        Some(Attempt {
            game: Box::new(game),
            is_met: Box::new(move |game| goal(game.downcast()?, amount)),
            aim: aim.with_number(amount.into()).with_number(turns.into()),
            answer: lesson_phrase(setup.spec.id, number, "answer"),
            turns,
            outcome: None,
        })
    }
}

/// A lesson's `title`, its `idea`, the `habit` that it corrects, or its `answer` to a wrong try.
pub fn lesson_phrase(game: &str, number: u8, part: &str) -> Phrase {
    Phrase::new(&format!("lesson.{game}.{number}.{part}"))
}

type Test = Box<dyn Fn(&dyn Rules) -> Option<bool>>;

/// A game that ends when its level's goal is reached, or can no longer be.
struct Attempt {
    game: Box<dyn Rules>,
    is_met: Test,
    aim: Phrase,
    answer: Phrase,
    turns: u32,
    /// Whether it was won, once that is settled.
    outcome: Option<bool>,
}

impl Attempt {
    fn check(&mut self) {
        let is_over = self.game.ended() || self.game.turns() >= self.turns;
        self.outcome = (self.is_met)(&*self.game).or(is_over.then_some(false));
    }
}

impl Rules for Attempt {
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
        let headline = if self.won() { "verdict.learnt" } else { "verdict.not-yet" };
        Ending { headline, shortfall: Some(self.answer.clone()).filter(|_| !self.won()) }
    }

    fn stars(&self) -> Option<u8> {
        Some(if self.won() { 3 } else { 0 })
    }

    fn turns(&self) -> u32 {
        self.game.turns()
    }

    fn turns_left(&self) -> Option<u32> {
        Some(self.turns.saturating_sub(self.turns()))
    }

    fn aim(&self) -> Option<Phrase> {
        Some(self.aim.clone())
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

    fn position(&self) -> String {
        self.game.position()
    }

    fn sync(&mut self, tape: &mut Tape) {
        let outcome = tape.exchange(self.outcome.map_or(2, u64::from), 2);
        self.outcome = (outcome < 2).then_some(outcome == 1);
        self.game.sync(tape);
    }

    fn conceal(&mut self) {
        self.game.conceal();
    }

    fn within(&self) -> Option<&dyn Rules> {
        Some(&*self.game)
    }
}
