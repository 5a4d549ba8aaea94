//! The coach's comparison of moves, beside a hint or in a review.

use super::state::{Hint, Table};
use crate::engine::coaching::advice::{Line, Question};

/// It is about one [revision](Table::revision) of the position.
#[derive(Default)]
pub struct Comparison {
    /// `None` until the coach has answered.
    pub lines: Option<Vec<Line>>,
    /// The one that is marked on the board.
    pub chosen: usize,
}

impl Table {
    /// Beside a hint it lasts as long as that does.
    pub fn comparison(&self) -> Option<&Comparison> {
        let is_wanted = self.is_exploring() || matches!(self.hint, Some(Hint::Shown(_)));
        self.comparison.as_ref().filter(|_| is_wanted && !self.session.run.game().ended())
    }

    pub fn chosen_line(&self) -> Option<&Line> {
        let Comparison { lines, chosen } = self.comparison()?;
        lines.as_ref()?.get(*chosen)
    }

    pub fn wants_lines(&self) -> bool {
        self.comparison().is_some_and(|it| it.lines.is_none())
    }

    pub fn lines_question(&mut self) -> Option<Question> {
        Question::comparing(&mut self.session.run)
    }

    pub fn hear_lines(&mut self, lines: Vec<Line>) {
        self.comparison = Some(Comparison { lines: Some(lines), chosen: 0 });
    }

    pub fn choose_line(&mut self, place: usize) {
        self.comparison.iter_mut().for_each(|it| it.chosen = place);
    }

    /// Makes the chosen move, in a position that is being explored.
    pub(super) fn play_line(&mut self) {
        let steps = self.chosen_line().map(|line| line.steps.clone()).unwrap_or_default();
        for step in steps {
            step.action.into_iter().for_each(|action| self.act(action));
            (0..step.wait).for_each(|_| self.tick());
        }
    }
}
