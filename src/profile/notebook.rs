//! What reviews leave behind, for each game: grades, and mistakes that come back as puzzles.

use super::store::{Store, sealed_text};
use crate::{
    engine::{date::Date, encoding::tape::Tape, game::setup::Spec, log::position::Clip},
    games::SPECS,
};
use std::cmp::Reverse;

pub(super) const KEYS: &str = "notebook:";
/// Those of the latest games are kept.
const MOST_GRADES: usize = 30;
const MOST_PUZZLES: usize = 60;
/// The days until a puzzle comes back, by the number of tries so far.
const INTERVALS: [u32; 6] = [0, 1, 3, 7, 14, 30];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    /// The id of the game.
    pub game: u64,
    pub grade: u8,
    pub assisted: bool,
}

/// Of two copies of one puzzle, the greater has come further.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Puzzle {
    game: u64,
    /// The position, and the move that was made there.
    pub clip: Clip,
    is_learnt: bool,
    tries: u32,
    /// The day of the latest try, or else of the review.
    day: u32,
}

impl Puzzle {
    /// `None` once it has been learnt.
    pub fn due(&self) -> Option<Date> {
        let interval = INTERVALS[(self.tries as usize).min(INTERVALS.len() - 1)];
        (!self.is_learnt).then(|| Date(self.day.saturating_add(interval)))
    }

    fn sync(&mut self, tape: &mut Tape) {
        tape.number(&mut self.game, u64::MAX);
        self.clip.sync(tape);
        tape.flag(&mut self.is_learnt);
        tape.count(&mut self.tries);
        tape.number(&mut self.day, Date::LAST.0.into());
    }
}

/// Both lists have the latest game first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notebook {
    pub grades: Vec<Grade>,
    pub puzzles: Vec<Puzzle>,
}

impl Notebook {
    pub(super) fn key(spec: &Spec) -> String {
        format!("{KEYS}{}", spec.id)
    }

    pub fn load(store: &mut Store, spec: &Spec) -> Self {
        store.sealed(&Self::key(spec), Self::sync).unwrap_or_default()
    }

    /// Gives the same in either order, and changes nothing when repeated.
    pub(super) fn merge(&mut self, other: Notebook) {
        other
            .grades
            .into_iter()
            .for_each(|grade| enter(&mut self.grades, grade, |a, b| a.game == b.game, MOST_GRADES));
        other.puzzles.into_iter().for_each(|puzzle| {
            let is_same = |a: &Puzzle, b: &Puzzle| a.game == b.game && a.clip == b.clip;
            enter(&mut self.puzzles, puzzle, is_same, MOST_PUZZLES)
        });
    }

    pub(super) fn sync(&mut self, tape: &mut Tape) {
        tape.list(&mut self.grades, MOST_GRADES as u64, |it, tape| {
            tape.number(&mut it.game, u64::MAX);
            tape.number(&mut it.grade, 100);
            tape.flag(&mut it.assisted);
        });
        tape.list(&mut self.puzzles, MOST_PUZZLES as u64, Puzzle::sync);
    }

    fn add(store: &mut Store, spec: &Spec, news: Notebook) {
        let mut notebook = Self::load(store, spec);
        notebook.merge(news);
        store.set(&Self::key(spec), &sealed_text(&mut notebook, Self::sync));
    }
}

/// Keeps a list in falling order, with only the greatest of those that are the same.
fn enter<T: Ord>(list: &mut Vec<T>, item: T, is_same: fn(&T, &T) -> bool, most: usize) {
    list.insert(list.partition_point(|it| Reverse(it) < Reverse(&item)), item);
    list.dedup_by(|later, earlier| is_same(later, earlier));
    list.truncate(most);
}

/// Keeps what the review of one of the player's games has found.
pub fn note_review(store: &mut Store, spec: &Spec, grade: Grade, mistakes: Vec<Clip>, today: Date) {
    let known = Notebook::load(store, spec).puzzles;
    let new = mistakes.into_iter().filter(|clip| known.iter().all(|it| it.clip.from != clip.from));
    let puzzle = |clip| Puzzle { game: grade.game, clip, day: today.0, ..Puzzle::default() };
    Notebook::add(
        store,
        spec,
        Notebook { grades: vec![grade], puzzles: new.map(puzzle).collect() },
    );
}

/// On the day of its review the answer is still fresh, so a puzzle is learnt only on a later one.
pub fn note_try(store: &mut Store, spec: &Spec, puzzle: &Puzzle, is_right: bool, today: Date) {
    let is_learnt = is_right && today.0 > puzzle.day;
    let tried = Puzzle { is_learnt, tries: puzzle.tries + 1, day: today.0, ..puzzle.clone() };
    Notebook::add(store, spec, Notebook { puzzles: vec![tried], ..Notebook::default() });
}

/// Every puzzle that is still to be learnt, with its day.
pub fn open_puzzles(store: &mut Store) -> Vec<(Date, Puzzle)> {
    let puzzles = SPECS.iter().flat_map(|spec| Notebook::load(store, spec).puzzles);
    puzzles.filter_map(|puzzle| Some((puzzle.due()?, puzzle))).collect()
}

pub fn due_puzzles(store: &mut Store, today: Date) -> Vec<Puzzle> {
    open_puzzles(store).into_iter().filter(|it| it.0 <= today).map(|it| it.1).collect()
}
