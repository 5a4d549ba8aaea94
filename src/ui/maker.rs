//! The maker of levels, as data: the draft, what can be undone, and what is said about it.

use super::names;
use crate::{
    engine::{
        coaching::advice::Assay,
        game::{grid::Dir, level::LevelFault},
    },
    games::draft::Draft,
    stage::{
        cursor,
        words::{fill, named, word},
    },
};

/// How many changes can be undone.
const HISTORY: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Check {
    NotAsked,
    /// With how far it has come, per mille.
    Running(u32),
    Done(Assay),
    Failed,
}

pub struct Maker {
    /// Of the draft in storage.
    pub id: u64,
    draft: Draft,
    /// The draft's, which takes several deals to find.
    fault: Option<LevelFault>,
    earlier: Vec<Draft>,
    undone: Vec<Draft>,
    /// Whether the latest change was painted by a finger that is still down.
    is_stroking: bool,
    pub brush: usize,
    cursor: usize,
    pub check: Check,
}

impl Maker {
    pub fn new(id: u64, draft: Draft) -> Self {
        let (earlier, undone, check) = (Vec::new(), Vec::new(), Check::NotAsked);
        Self {
            id,
            fault: draft.fault(),
            draft,
            earlier,
            undone,
            is_stroking: false,
            brush: 1,
            cursor: 0,
            check,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn fault(&self) -> Option<LevelFault> {
        self.fault
    }

    pub fn cursor(&self) -> usize {
        self.cursor.min(self.draft.sketch().cells.len() - 1)
    }

    pub fn move_cursor(&mut self, dir: Dir) {
        self.cursor =
            self.draft.sketch().grid.neighbour(self.cursor(), dir).unwrap_or(self.cursor());
    }

    /// Returns whether that changed anything.
    pub fn change(&mut self, change: &dyn Fn(&mut Draft)) -> bool {
        let mut draft = self.draft.clone();
        change(&mut draft);
        let is_new = draft != self.draft;
        if is_new {
            let old = self.replace(draft);
            self.earlier.push(old);
            self.earlier.drain(..self.earlier.len().saturating_sub(HISTORY));
            (self.undone, self.is_stroking) = (Vec::new(), false);
        }
        is_new
    }

    /// All that is painted until [`Maker::lift`] is undone at once.
    pub fn paint(&mut self, cell: usize) -> bool {
        let (brush, goes_on) = (self.brush, self.is_stroking);
        let is_new = self.change(&|draft| draft.paint(cell, brush));
        if is_new && goes_on {
            self.earlier.pop();
        }
        (self.cursor, self.is_stroking) = (cell, goes_on || is_new);
        is_new
    }

    pub fn lift(&mut self) {
        self.is_stroking = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) -> bool {
        let old = self.earlier.pop().map(|draft| self.replace(draft));
        self.lift();
        old.map(|old| self.undone.push(old)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let old = self.undone.pop().map(|draft| self.replace(draft));
        old.map(|old| self.earlier.push(old)).is_some()
    }

    /// A check holds for as long as the level does, whatever it is called.
    fn replace(&mut self, draft: Draft) -> Draft {
        if draft.sketch() != self.draft.sketch() {
            (self.check, self.fault) = (Check::NotAsked, draft.fault());
        }
        std::mem::replace(&mut self.draft, draft)
    }

    /// The draft with the limit and the stars that the check proposes, unless it has them.
    pub fn proposal(&self) -> Option<Draft> {
        let Check::Done(Assay { limits: Some(limits), .. }) = self.check else { return None };
        Some(self.draft.clone().with_limits(limits)).filter(|it| *it != self.draft)
    }

    /// Why the level cannot start, or what its check has found.
    pub fn status(&self) -> String {
        if let Some(fault) = self.fault {
            let why = named("fault", fault.name);
            let place = fault.cell.map(|cell| cursor::place(self.draft.sketch().grid, cell));
            return place.map_or_else(|| why.into(), |place| fill("fault.at", &[why, &place]));
        }
        let assay = match &self.check {
            Check::NotAsked => return word("check.unasked").into(),
            Check::Running(_) => return word("check.running").into(),
            Check::Failed => return word("error.coach").into(),
            Check::Done(assay) => assay,
        };
        let figures =
            [assay.wins, assay.games, assay.casual_percent].map(|it| names::number(it.into()));
        let key = match (assay.wins, assay.casual_percent) {
            (0, 0) if assay.is_impossible || self.draft.is_impossible() => "check.impossible",
            (0, 0) => "check.unfound",
            _ if assay.games == 1 => "check.won",
            _ => "check.won-often",
        };
        let found = fill(key, &figures.each_ref().map(String::as_str));
        [Some(found), self.proposal().map(|it| self.changes_in(&it))]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn changes_in(&self, proposal: &Draft) -> String {
        let values = self.draft.sketch().values.iter().zip(&proposal.sketch().values);
        let changed =
            self.draft.kit.settings.iter().zip(values).filter(|(_, (old, new))| old != new);
        let named = changed
            .map(|(setting, (_, new))| fill("check.value", &[named("make", setting.name), new]));
        fill(
            "check.proposes",
            &[&named.reduce(|a, b| fill("list.comma", &[&a, &b])).unwrap_or_default()],
        )
    }
}
