//! The one interface that every game's coach presents.

use super::advice::{Advice, Mark, PER_MILLE, Review};
use crate::engine::{
    game::{
        grid::Grid,
        rng::Rng,
        rules::{Action, Rules, Typed},
        seat::Side,
    },
    log::step::Step,
    matches::rounds::Rounds,
    phrase::Phrase,
};

/// How hard to think, in percent of the default. It buys nodes, not time, so every device gives
/// the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u32);

impl Effort {
    pub const QUICK: Effort = Effort(10);
    pub const FULL: Effort = Effort(100);
    pub const DEEP: Effort = Effort(1500);

    /// This effort's share of a budget, given the budget at full effort. At least 1.
    pub fn of(self, full: usize) -> usize {
        (full as u64 * u64::from(self.0) / 100).max(1) as usize
    }
}

/// What a coach thinks of one turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// Per mille: 0 for a move as good as the coach's own, 1000 for one as bad as moves get.
    pub loss: u32,
    pub played: Mark,
    pub better: Mark,
    /// Why the better move is better.
    pub reason: Phrase,
    /// The inputs that show it.
    pub better_steps: Vec<Step>,
    pub flaw: Option<Flaw>,
    /// Whether only a move that takes an expert's hands would cure the flaw.
    pub needs_skill: bool,
    /// Presses that the player could have spared.
    pub wasted_presses: u32,
    /// The move that they were spent on, and the shorter way. Its last gap is left for their sum.
    pub fumble: Option<Phrase>,
}

/// What a move did worse than the better one, in the game's own ideas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The lesson that teaches the idea.
    pub lesson: u8,
    pub difference: Phrase,
    /// Its place among the game's flaws, the gravest first. Games whose losses are exact rank none.
    pub rank: Option<u8>,
}

/// One move, for comparing with others.
pub struct Appraisal {
    pub mark: Mark,
    pub name: Phrase,
    /// What it leads to.
    pub figure: Phrase,
    /// From 0 to 1. As a percentage, it fills the figure's last gap.
    pub chance: Option<f32>,
}

/// How a game's reviews go.
#[derive(Clone, Copy)]
pub struct ReviewStyle {
    pub most_turning_points: usize,
    /// For how many turns after a mistake the moves only suffer from it.
    pub aftermath: usize,
    /// How many turns it takes to see what a move leads to.
    pub turns_shown: usize,
    /// The power to which skill is raised for the grade. Below 1, it spreads out weak play.
    pub grade_curve: f32,
    /// How many moves are compared.
    pub lines: usize,
}

impl ReviewStyle {
    pub const USUAL: Self =
        Self { most_turning_points: 5, aftermath: 0, turns_shown: 1, grade_curve: 1.0, lines: 3 };
}

/// A coach is handed concealed games only. It may keep tables between calls, but nothing that
/// changes an answer.
pub trait Coach<Game: ?Sized> {
    /// The best move, unless there is none.
    fn advise(&mut self, game: &Game, effort: Effort) -> Option<Advice>;

    /// Compares the turn that was `played` from `game` with the best. The move that `advise`
    /// gives at the same effort loses nothing.
    fn judge(&mut self, game: &Game, played: &[Step], effort: Effort) -> Option<Verdict>;

    /// Every move that there is to choose from, the more promising first.
    fn moves(&mut self, game: &Game) -> Vec<Vec<Step>>;

    /// One of those, in a figure that a player understands.
    fn appraise(&mut self, game: &Game, steps: &[Step]) -> Option<Appraisal>;

    /// The move of a computer rival in a seat of a match, with the pace and the judgement of its
    /// rung. Its steps begin with its time for thought, and may run on past the turn, in case the
    /// next answer is late. It has a move whenever the seat has one to think about.
    fn contend(&mut self, _game: &Game, _side: Side, _rung: u8) -> Option<Advice> {
        None
    }

    /// What a casual player would do, in a game that levels can be made for.
    fn habit(&self, _game: &Game, _rng: &mut Rng) -> Option<Vec<Step>> {
        None
    }

    /// Whether it can prove that there is no way to win.
    fn is_hopeless(&mut self, _game: &Game) -> bool {
        false
    }

    /// How well the game stands, per mille.
    fn standing(&mut self, game: &Game) -> Option<u32>;

    fn review_style(&self) -> ReviewStyle {
        ReviewStyle::USUAL
    }

    /// The share of its grade that a game keeps, where how it ended matters more than any move.
    fn grade_kept(&self, _review: &Review, _end: &Game) -> f32 {
        1.0
    }

    /// Adds what is special to this game to a finished review.
    fn conclude(&self, _review: &mut Review, _end: &Game, _wasted_presses: u32) {}
}

pub type AnyCoach = dyn Coach<dyn Rules>;

impl<Game: Rules, Part: Coach<Game>> Coach<dyn Rules> for Typed<Part, Game> {
    fn advise(&mut self, game: &dyn Rules, effort: Effort) -> Option<Advice> {
        self.0.advise(game.downcast()?, effort)
    }

    fn judge(&mut self, game: &dyn Rules, played: &[Step], effort: Effort) -> Option<Verdict> {
        self.0.judge(game.downcast()?, played, effort)
    }

    fn moves(&mut self, game: &dyn Rules) -> Vec<Vec<Step>> {
        game.downcast().map_or_else(Vec::new, |game| self.0.moves(game))
    }

    fn appraise(&mut self, game: &dyn Rules, steps: &[Step]) -> Option<Appraisal> {
        self.0.appraise(game.downcast()?, steps)
    }

    fn contend(&mut self, game: &dyn Rules, side: Side, rung: u8) -> Option<Advice> {
        self.0.contend(game.downcast()?, side, rung)
    }

    fn habit(&self, game: &dyn Rules, rng: &mut Rng) -> Option<Vec<Step>> {
        self.0.habit(game.downcast()?, rng)
    }

    fn is_hopeless(&mut self, game: &dyn Rules) -> bool {
        game.downcast().is_some_and(|game| self.0.is_hopeless(game))
    }

    fn standing(&mut self, game: &dyn Rules) -> Option<u32> {
        self.0.standing(game.downcast()?)
    }

    fn review_style(&self) -> ReviewStyle {
        self.0.review_style()
    }

    fn conclude(&self, review: &mut Review, end: &dyn Rules, wasted_presses: u32) {
        end.downcast().inspect(|end| self.0.conclude(review, end, wasted_presses));
    }

    fn grade_kept(&self, review: &Review, end: &dyn Rules) -> f32 {
        end.downcast().map_or(1.0, |end| self.0.grade_kept(review, end))
    }
}

impl Verdict {
    pub fn new(loss: u32, played: Mark, Advice { steps, mark, reason }: Advice) -> Self {
        Self { loss, played, better: mark, reason, better_steps: steps, ..Self::default() }
    }
}

impl Advice {
    /// To sit out the break between two rounds, which is one turn; `None` during play.
    pub fn for_break(rounds: &Rounds) -> Option<Advice> {
        let (steps, reason) = (vec![Step::pause(rounds.rest()?)], Phrase::new("coach.match.break"));
        Some(Advice { steps, reason, ..Advice::default() })
    }
}

impl Flaw {
    /// `numbers` fill the phrase's remaining gaps.
    pub fn new(lesson: u8, phrase: Phrase, numbers: &[u64]) -> Self {
        let difference = numbers.iter().fold(phrase, |phrase, &number| phrase.with_number(number));
        Self { lesson, difference, rank: None }
    }

    /// The first that there is, in a list of a game's flaws from the gravest down.
    pub fn gravest(flaws: impl IntoIterator<Item = Option<Flaw>>) -> Option<Flaw> {
        (0..).zip(flaws).find_map(|(rank, flaw)| Some(Flaw { rank: Some(rank), ..flaw? }))
    }
}

impl Appraisal {
    pub fn new(mark: Mark, name: Phrase, figure: Phrase) -> Self {
        Self { mark, name, figure, chance: None }
    }
}

impl Mark {
    /// A move that is all in its action.
    pub fn of(action: Action) -> Mark {
        Mark { action, cells: Vec::new() }
    }
}

impl Phrase {
    /// Fills a gap with another entry of the word lists.
    pub fn with_word(self, key: &str) -> Phrase {
        self.with(&format!("@{key}"))
    }

    /// Fills a gap with a list of them.
    pub fn with_words(self, keys: &[&str]) -> Phrase {
        self.with_word(&keys.join(" "))
    }

    /// Fills two gaps with a cell's row and column, counted from 1.
    pub fn with_cell(self, grid: Grid, cell: usize) -> Phrase {
        let (x, y) = grid.xy(cell);
        self.with_number(y as u64 + 1).with_number(x as u64 + 1)
    }
}

/// Whether a move is rid of a flaw of this rank, and has no graver one instead.
pub fn cures(rank: Option<u8>, own_rank: Option<u8>) -> bool {
    rank.is_some_and(|rank| own_rank.is_none_or(|own| own > rank))
}

/// The action of a turn, in a game whose turns have one.
pub fn only_action(played: &[Step]) -> Option<Action> {
    played.iter().find_map(|step| step.action)
}

/// The chance of the real coach, given the share of trial games in which a quick one succeeded. It
/// does about as well as the quick one would with this many `tries`, which is measured.
pub fn at_full_effort(share: f32, tries: f32) -> f32 {
    1.0 - (1.0 - share).powf(tries)
}

/// `part / whole`, held to 0..=1000.
pub fn per_mille(part: f32, whole: f32) -> u32 {
    ((part / whole * PER_MILLE as f32) as u32).min(PER_MILLE)
}

/// The items from the greatest worth to the least; equal ones stay in order.
pub fn best_first<T>(items: &[T], worth: impl Fn(&T) -> f64) -> impl Iterator<Item = &T> {
    ranking(items.iter().map(worth).zip(0..).collect()).into_iter().map(|(_, index)| &items[index])
}

/// Not generic, because each copy of a sort adds kilobytes to the worker.
#[inline(never)]
fn ranking(mut worths: Vec<(f64, usize)>) -> Vec<(f64, usize)> {
    worths.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    worths
}

/// FNV-1a, for telling boards apart.
pub fn hash(cells: impl Iterator<Item = u8>) -> u64 {
    let mix = |hash: u64, cell| (hash ^ u64::from(cell)).wrapping_mul(0x100_0000_01b3);
    cells.fold(0xcbf2_9ce4_8422_2325, mix)
}
