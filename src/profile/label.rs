//! What the shelf knows of a game without reading it.
//!
//! A label is stored as the key of an empty entry. So one listing of the keys indexes any number of
//! games, a change costs the same however many there are, and two tabs never write over each other.

use super::attempt::{Fate, Purpose};
use crate::{
    engine::{
        encoding::envelope::checksum,
        game::{
            mode::{Kind, Mode},
            setup::{Setup, Spec},
        },
    },
    games::SPECS,
};

pub(super) const KEYS: &str = "shelf:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub id: u64,
    /// Higher for a game used later, even if an earlier one was played by a clock that ran ahead.
    pub(super) order: u64,
    pub fate: Fate,
    pub purpose: Purpose,
    /// Whether it came from a backup, and has not been opened here.
    pub(super) imported: bool,
    pub(super) deal: Deal,
}

/// A setup in short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Deal {
    pub game_tag: u8,
    mode_tag: u8,
    options_sum: u32,
    pub board_sum: u32,
    seed: u64,
}

impl Deal {
    pub fn of(setup: &Setup) -> Self {
        Self {
            game_tag: setup.spec.tag,
            mode_tag: setup.mode.tag,
            options_sum: checksum(0, &setup.options),
            board_sum: checksum(0, setup.board.as_bytes()),
            seed: setup.seed,
        }
    }

    pub fn same_mode(self, other: Deal) -> bool {
        (self.game_tag, self.mode_tag) == (other.game_tag, other.mode_tag)
    }

    pub fn same_rules(self, other: Deal) -> bool {
        self.same_mode(other) && self.options_sum == other.options_sum
    }

    /// Its mode, if it is a deal of this game.
    pub fn mode_in(self, spec: &'static Spec) -> Option<&'static Mode> {
        spec.modes.iter().find(|mode| (spec.tag, mode.tag) == (self.game_tag, self.mode_tag))
    }

    pub fn text(self) -> String {
        let Self { game_tag, mode_tag, options_sum, board_sum, seed } = self;
        format!("{game_tag}.{mode_tag}.{options_sum}.{board_sum}.{seed}")
    }
}

impl Label {
    pub(super) fn key(&self) -> String {
        let (fate, imported) = (self.fate as u8, u8::from(self.imported));
        let (purpose, deal) = (self.purpose.number(), self.deal.text());
        format!("{KEYS}{}.{}.{fate}.{purpose}.{imported}.{deal}", self.id, self.order)
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let mut numbers =
            key.strip_prefix(KEYS)?.split('.').map(|number| number.parse::<u64>().ok());
        let mut next = || numbers.next().flatten();
        Some(Self {
            id: next()?,
            order: next()?,
            fate: *Fate::ALL.get(next()? as usize)?,
            purpose: Purpose::from_number(next()?)?,
            imported: next()? == 1,
            deal: Deal {
                game_tag: next()? as u8,
                mode_tag: next()? as u8,
                options_sum: next()? as u32,
                board_sum: next()? as u32,
                seed: next()?,
            },
        })
    }

    /// Labels are kept in the order of this, which puts the latest first.
    pub fn is_finished_match(&self) -> bool {
        let mode = SPECS.iter().find_map(|spec| self.deal.mode_in(spec));
        self.fate == Fate::Finished && mode.is_some_and(|mode| mode.kind == Kind::Match)
    }

    pub(super) fn place(&self) -> std::cmp::Reverse<(u64, u64)> {
        std::cmp::Reverse((self.order, self.id))
    }
}
