//! The ways from one game to the next.

use super::state::Table;
use crate::{
    engine::{
        game::{mode::Kind, setup::Setup},
        phrase::Phrase,
    },
    links::challenge::{Challenge, Recording},
    profile::{
        attempt::{Attempt, Fate, Help, Purpose},
        open::{self, Occasion},
        session::{Session, Stake},
        shelf,
        store::Store,
    },
};
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextGame {
    /// A fresh deal in the same mode, against the same friend if there is one.
    New,
    /// The same deal, where the deal is the point; otherwise a fresh one.
    Again,
    /// A fresh deal against a friend, also from their replay.
    Rematch,
    /// The game that was left for this one.
    Restore,
    /// An assisted game from a step of this one.
    RetryFrom(u32),
    /// The same, from where a replay stands.
    PlayOn,
}

impl NextGame {
    pub fn is_offered(self, table: &Table, store: &mut Store) -> bool {
        let (session, watching) = (table.session(), table.is_watching());
        match self {
            NextGame::RetryFrom(_) => true,
            _ if table.is_exhibit() => false,
            NextGame::New => !watching,
            NextGame::Again => {
                !watching && (session.begun() || session.ended() || deals_anew(table))
            }
            NextGame::Rematch => table.friend().is_some(),
            NextGame::Restore => shelf::find(store, session.filing.replaced)
                .is_some_and(|it| is_worth_returning_to(&it.attempt, &it.setup)),
            NextGame::PlayOn => watching,
        }
    }

    /// What the player must agree to lose first.
    pub fn stake(self, table: &Table, store: &mut Store) -> Option<Stake> {
        table.session().stake(store).filter(|&stake| match self {
            NextGame::Again => stake != Stake::Record,
            // A daily waits for the player's return, but the next deal takes the tally with it.
            NextGame::New => stake == Stake::Answer && table.session().begun(),
            _ => false,
        })
    }

    /// The table's own game must have been saved. A fresh start gives it up, and any other way
    /// puts it aside.
    pub fn follow(
        self,
        table: &mut Table,
        store: &mut Store,
        occasion: Occasion,
    ) -> Result<Session, Phrase> {
        let old = table.session();
        let mut next = match self {
            NextGame::Again if !deals_anew(table) => same_deal(old, store, occasion.id)?,
            NextGame::New | NextGame::Again | NextGame::Rematch => {
                fresh_deal(table, store, occasion)?
            }
            NextGame::Restore => open::saved(store, old.filing.replaced, occasion.today)
                .ok_or_else(|| Phrase::new("error.game.gone"))?,
            NextGame::RetryFrom(step) => retry(old, step, store, occasion.id)?,
            NextGame::PlayOn => retry(old, old.run.now().step(), store, occasion.id)?,
        };
        // A game that was only dealt passes on the one that it was dealt in place of.
        let left = if is_worth_returning_to(&old.attempt, &old.run.setup) {
            old.attempt.id
        } else {
            old.filing.replaced
        };
        if left != 0 && left != next.attempt.id {
            next.filing.replaced = left;
        }
        if matches!(self, NextGame::New | NextGame::Again | NextGame::Rematch) {
            table.session.give_up(store);
        }
        Ok(next)
    }
}

/// A match between friends sets no record, so its result is to be seen nowhere else.
fn is_worth_returning_to(attempt: &Attempt, setup: &Setup) -> bool {
    attempt.fate.is_open() || (attempt.fate == Fate::Finished && setup.has_friend())
}

fn deals_anew(table: &Table) -> bool {
    let session = table.session();
    let never_playable = !session.begun() && session.concluded();
    let is_made = session.attempt.purpose == Purpose::Practice && table.setup().made().is_some();
    never_playable
        || is_made
        || table.setup().is_by_links()
        || (session.attempt.purpose == Purpose::Own && !table.game.is_puzzle)
}

fn same_deal(old: &Session, store: &mut Store, id: u64) -> Result<Session, Phrase> {
    let attempt = Attempt::new(id, old.attempt.purpose, open::help_of_knowing(&old.run.setup));
    let mut next = open::start(store, old.run.setup.clone(), attempt)?;
    next.challenger.clone_from(&old.challenger);
    Ok(next)
}

fn fresh_deal(table: &Table, store: &mut Store, occasion: Occasion) -> Result<Session, Phrase> {
    let old = table.setup().clone();
    let mut setup = Setup { options: old.options, ..Setup::new(old.spec, old.mode) };
    // A new try is at the level as it is today, if its file is here.
    if setup.mode.fetches_levels() && setup.level_text().is_err() {
        setup.layout = old.layout;
    }
    let mut attempt = Attempt::new(occasion.id, Purpose::Own, Help::None);
    if old.mode.kind == Kind::Made {
        (setup.board, attempt.purpose) = (old.board, Purpose::Practice);
    }
    let mut next = open::start(store, setup.seeded(occasion.seed), attempt)?;
    // The same friend, with this game in the tally and none of theirs to race.
    next.challenger = table.friend().zip(table.tally_on_leaving()).map(|(friend, tally)| {
        let (name, tally) = (friend.name.clone(), tally.reply(Ordering::Equal));
        Recording { challenge: Challenge { name, tally, answers: None }, ..Recording::default() }
    });
    Ok(next)
}

/// From the player's own game it is a copy of that attempt, and from anyone else's a new one.
fn retry(old: &Session, step: u32, store: &mut Store, id: u64) -> Result<Session, Phrase> {
    let run = old.run.fork(step).filter(|run| !run.game().ended());
    let run = run.ok_or_else(|| Phrase::new("error.ended"))?;
    let own = match old.attempt.purpose {
        Purpose::Viewing => old.owner,
        _ => Some(old.attempt),
    };
    let purpose = if run.setup.board.is_empty() { Purpose::Own } else { Purpose::Practice };
    let attempt = own.map_or(Attempt::new(id, purpose, Help::Advised), |own| own.copy(id));
    let attempt = Attempt { purpose, plays_on: run.game().won(), ..attempt };
    Ok(Session::new(store, run, attempt))
}
