//! What a level asks for.

use super::field::{Field, Thing};
use crate::games::gems::board::{KINDS, Power, each};

pub const MAX_GOALS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Kind(u8),
    Frost,
    Crates,
    Chains,
    Moss,
    Relics,
    Make(Power),
    Fire(Power),
    /// Two specials swapped with each other.
    Pair,
}

/// As levels and word lists name them. The kinds come first.
const NAMED: [(&str, Target); KINDS as usize + 12] = [
    ("a", Target::Kind(0)),
    ("b", Target::Kind(1)),
    ("c", Target::Kind(2)),
    ("d", Target::Kind(3)),
    ("e", Target::Kind(4)),
    ("f", Target::Kind(5)),
    ("g", Target::Kind(6)),
    ("frost", Target::Frost),
    ("crates", Target::Crates),
    ("chains", Target::Chains),
    ("moss", Target::Moss),
    ("relics", Target::Relics),
    ("make-bomb", Target::Make(Power::Bomb)),
    ("make-cross", Target::Make(Power::Cross)),
    ("make-prism", Target::Make(Power::Prism)),
    ("fire-bomb", Target::Fire(Power::Bomb)),
    ("fire-cross", Target::Fire(Power::Cross)),
    ("fire-prism", Target::Fire(Power::Prism)),
    ("pair", Target::Pair),
];

impl Target {
    pub(super) fn parse(name: &str) -> Option<Target> {
        NAMED.iter().find(|named| named.0 == name).map(|named| named.1)
    }

    pub fn name(self) -> &'static str {
        NAMED.iter().find(|named| named.1 == self).map_or("", |named| named.0)
    }

    /// Its key in a group of the journey's words.
    pub fn key(self, group: &str) -> String {
        ["journey.", group, ".", self.name()].concat()
    }

    /// How much of it is on a field, if the goal is to leave none.
    pub(super) fn standing_on(self, field: &Field) -> Option<u16> {
        let cells = field.select(match self {
            Target::Frost => return Some(field.frost.iter().map(|&it| u16::from(it)).sum()),
            Target::Crates => |thing| matches!(thing, Thing::Crate(_)),
            Target::Chains => |thing| thing == Thing::Chained,
            Target::Moss => |thing| thing == Thing::Moss,
            Target::Relics => |thing| thing == Thing::Relic,
            _ => return None,
        });
        Some(cells.count_ones() as u16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub target: Target,
    pub left: u16,
    /// Its [work](Goal::work) at the start. At least 1.
    whole: u16,
}

impl Goal {
    /// `None` if there would be nothing to do.
    pub(super) fn new(target: Target, left: u16, field: &Field) -> Option<Goal> {
        let goal = Goal { target, left, whole: 1 };
        (left > 0).then(|| Goal { whole: goal.work(field), ..goal })
    }

    /// What is left, in its smallest steps: a crate counts its hits, and a relic its rows.
    pub fn work(&self, field: &Field) -> u16 {
        match self.target {
            Target::Crates => {
                let crates = each(field.select(|thing| matches!(thing, Thing::Crate(_))));
                crates.map(|cell| u16::from(field.things[cell].hits())).sum()
            }
            Target::Relics => {
                let (relics, grid) = (field.select(|thing| thing == Thing::Relic), field.grid());
                each(relics).map(|cell| (grid.height - cell / grid.width) as u16).sum()
            }
            _ => self.left,
        }
    }

    /// The share of its work that is left, per mille. Moss can grow past 1000.
    pub fn share_left(&self, field: &Field) -> u32 {
        1000 * u32::from(self.work(field)) / u32::from(self.whole)
    }
}
