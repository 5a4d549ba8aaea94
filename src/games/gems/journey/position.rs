//! Where a level stands, and what one wave of a cascade does to it.

use super::{
    field::MAX_AREA,
    field::{Field, Thing},
    goals::{Goal, MAX_GOALS, Target},
    gravity,
};
use crate::{
    engine::game::rules::Action,
    games::gems::{
        board::{Cells, Gem, each},
        cascade::{Blast, Cause, Wave},
        event::{Fall, Picture},
    },
};

/// A board of four kinds can cascade for very long. Past this, it is reshuffled instead.
pub const MAX_WAVES: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub field: Field,
    pub(super) goals: [Option<Goal>; MAX_GOALS],
    /// The swaps that are left.
    pub swaps: u16,
    /// Whether each gem that a prism turns into a special counts as one set off, as from rules 2.
    pub(super) counts_lent: bool,
}

/// What a wave has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strike {
    /// Its `cleared` holds only the gems and relics that have gone.
    pub wave: Wave,
    /// The crates, chains and moss that took a hit.
    pub struck: Cells,
    pub cuts_moss: bool,
}

impl Position {
    pub fn goals(&self) -> impl Iterator<Item = &Goal> {
        self.goals.iter().flatten()
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture { goals: self.goals, ..Picture::of(self.field.board) };
        picture.things[..MAX_AREA].copy_from_slice(&self.field.things);
        picture.frost[..MAX_AREA].copy_from_slice(&self.field.frost);
        picture
    }

    pub fn is_won(&self) -> bool {
        self.goals().all(|goal| goal.left == 0)
    }

    pub fn is_over(&self) -> bool {
        self.swaps == 0 || self.is_won()
    }

    /// How much of all the goals is done, per mille. Each counts the same.
    pub fn done(&self) -> u32 {
        let left: u32 = self.goals().map(|goal| goal.share_left(&self.field).min(1000)).sum();
        1000 - left / self.goals().count().max(1) as u32
    }

    /// Makes a swap if it is legal, and returns its cells. The cascade is yet to come.
    pub fn swap(&mut self, action: Action) -> Option<(usize, usize)> {
        let (a, b) = self.field.board.swapped_cells(action)?;
        self.swaps = self.swaps.checked_sub(1).filter(|_| self.field.allows(action))?;
        self.field.swap(a, b);
        if [a, b].iter().all(|&cell| self.field.board.gems[cell].is_special()) {
            self.count(Target::Pair);
        }
        Some((a, b))
    }

    /// Clears a wave, or returns `None` if it is empty and no relic is leaving. Then [`Self::fill`].
    pub fn strike(&mut self, mut wave: Wave) -> Option<Strike> {
        let leaving = self.field.select(|thing| thing == Thing::Relic) & self.field.exits;
        if wave.cleared | leaving == 0 {
            return None;
        }
        let (hit, mut struck, mut cuts_moss) = (wave.cleared | self.jolted(&wave), 0, false);
        wave.cleared = leaving;
        each(leaving).for_each(|cell| self.field.put(cell, Thing::Gap, Gem::BLANK));
        for cell in each(hit) {
            let (thing, gem) = (self.field.things[cell], self.field.board.gems[cell]);
            match thing {
                Thing::Chained => self.field.things[cell] = Thing::Gem,
                Thing::Crate(hits @ 2..) => self.field.things[cell] = Thing::Crate(hits - 1),
                Thing::Crate(_) | Thing::Moss => self.field.things[cell] = Thing::Gap,
                Thing::Gem => {
                    self.field.put(cell, Thing::Gap, Gem::BLANK);
                    self.count(Target::Kind(gem.kind));
                    self.count(Target::Fire(gem.power));
                    wave.cleared |= 1 << cell;
                }
                Thing::Hole | Thing::Gap | Thing::Relic => {}
            }
            // An obstacle shields the frost beneath it.
            if thing.hits() == 0 {
                self.field.frost[cell] = self.field.frost[cell].saturating_sub(1);
            } else {
                struck |= 1 << cell;
            }
            cuts_moss |= thing == Thing::Moss;
        }
        if let Some((cells, power)) = wave.lent.filter(|_| self.counts_lent) {
            each(cells).for_each(|_| self.count(Target::Fire(power)));
        }
        for &(cell, gem) in &wave.made {
            self.field.put(cell, Thing::Gem, gem);
            self.count(Target::Make(gem.power));
        }
        self.recount();
        Some(Strike { wave, struck, cuts_moss })
    }

    /// The next wave of a cascade, in which lines leave specials.
    pub fn next_wave(&self, cause: Cause) -> Wave {
        Wave::find(&self.field.board, cause, true)
    }

    pub fn fill(&mut self, refill: &mut dyn FnMut() -> Gem, tell: &mut dyn FnMut(Fall)) {
        gravity::settle(&mut self.field, refill, tell);
    }

    /// The crates and moss beside a line, or beside a gem that a prism takes.
    fn jolted(&self, wave: &Wave) -> Cells {
        let mut gems = wave.lined;
        for &(_, blast) in &wave.blasts {
            if let Blast::Kind(kind) = blast {
                gems |= self.field.board.select(&|gem| gem.kind == kind);
            }
        }
        let beside = each(gems).flat_map(|cell| self.field.neighbours(cell));
        let is_frail =
            |&cell: &usize| matches!(self.field.things[cell], Thing::Crate(_) | Thing::Moss);
        beside.filter(is_frail).fold(0, |cells, cell| cells | 1 << cell)
    }

    fn count(&mut self, target: Target) {
        for goal in self.goals.iter_mut().flatten().filter(|goal| goal.target == target) {
            goal.left = goal.left.saturating_sub(1);
        }
    }

    /// Brings the goals that are read off the field up to date.
    pub(super) fn recount(&mut self) {
        for goal in self.goals.iter_mut().flatten() {
            goal.left = goal.target.standing_on(&self.field).unwrap_or(goal.left);
        }
    }
}
