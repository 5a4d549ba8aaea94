//! A garden solved for a snake with no body. A real one can do no better, so this guides the search.

use crate::{
    engine::game::grid::Dir,
    games::snake::garden::rules::{Feature, Plot, Things},
};
use std::collections::VecDeque;

/// How a head stands on one cell, facing one way.
#[derive(Clone, Copy, PartialEq)]
struct Outlook {
    /// The fewest steps to the goal.
    to_go: u16,
    /// The last step on which it can be here and still reach every pear in time.
    latest: i32,
}

const HOPELESS: Outlook = Outlook { to_go: u16::MAX, latest: -1 };
const DONE: Outlook = Outlook { to_go: 0, latest: i32::MAX };

pub struct Chart {
    pub plot: Plot,
    /// For each set of things taken, by cell and heading. Empty until it is needed.
    tables: Vec<Vec<[Outlook; 4]>>,
}

impl Chart {
    pub fn new(plot: &Plot) -> Self {
        let all: usize = plot.squares.iter().map(|square| usize::from(square.thing)).sum();
        Self { plot: plot.clone(), tables: vec![Vec::new(); all + 1] }
    }

    /// The fewest steps that the goal can take; `None` if it is out of reach, or a pear must rot.
    pub fn steps_to_go(
        &mut self,
        taken: Things,
        cell: usize,
        heading: Dir,
        steps: u32,
    ) -> Option<u32> {
        let Outlook { to_go, latest } = self.table(taken)[cell][heading as usize];
        (i64::from(steps) <= latest.into()).then_some(to_go.into())
    }

    fn table(&mut self, taken: Things) -> &[[Outlook; 4]] {
        if self.tables[usize::from(taken)].is_empty() {
            self.tables[usize::from(taken)] = self.survey(taken);
        }
        &self.tables[usize::from(taken)]
    }

    /// Works back from each thing that can be taken next.
    fn survey(&mut self, taken: Things) -> Vec<[Outlook; 4]> {
        let grid = self.plot.grid;
        if self.plot.is_done(taken) {
            return vec![[DONE; 4]; grid.area()];
        }
        let (mut table, mut changed) = (vec![[HOPELESS; 4]; grid.area()], VecDeque::new());
        for (cell, outlooks) in table.iter_mut().enumerate() {
            let square = self.plot.squares[cell];
            if square.yields(taken) != 0 {
                let life =
                    if let Feature::Pear(it) = square.feature { it.into() } else { i32::MAX };
                let after = self.table(taken | square.thing)[cell];
                *outlooks = after.map(|it| Outlook { latest: it.latest.min(life), ..it });
                changed.extend(Dir::ALL.map(|dir| (cell, dir)));
            }
        }
        while let Some((cell, dir)) = changed.pop_front() {
            let (entry, after) = (self.plot.beyond(cell), table[cell][dir as usize]);
            let from =
                self.plot.enter(entry, dir, taken).and(grid.neighbour(entry, dir.opposite()));
            let Some(from) = from.filter(|&from| self.plot.squares[from].yields(taken) == 0) else {
                continue;
            };
            for heading in Dir::ALL.into_iter().filter(|&heading| heading != dir.opposite()) {
                let known = &mut table[from][heading as usize];
                let to_go = known.to_go.min(after.to_go.saturating_add(1));
                let better = Outlook { to_go, latest: known.latest.max(after.latest - 1) };
                if std::mem::replace(known, better) != better {
                    changed.push_back((from, heading));
                }
            }
        }
        table
    }
}
