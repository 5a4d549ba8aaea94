//! The ways from one game to the next. None of them replaces the game that is left.

use super::{
    rival::Rival,
    state::{Driver, Table},
};
use crate::{
    engine::{date::Date, phrase::Phrase, setup::Setup},
    games::SPECS,
    links::{
        challenge::{Challenge, Recording},
        route,
    },
    profile::{
        daily,
        open::{self, Occasion},
        save::{Head, Slot, Status},
        session::Session,
        shelf,
        store::Store,
    },
};
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// A fresh deal in the same mode.
    NewGame,
    /// The same deal, where the deal is the point; otherwise a fresh one.
    Again,
    /// A fresh deal against the same friend.
    Rematch,
    /// The game in progress that was left for this one.
    Restore,
    /// An assisted game from a step of this one.
    RetryFrom(u32),
    /// The same, from where a replay stands.
    PlayOn,
}

/// A game to put on a table.
pub struct Next {
    pub session: Session,
    pub rival: Option<Rival>,
}

impl Next {
    /// A saved game, with the rival that it was saved with.
    pub fn resuming(session: Session, store: &Store) -> Self {
        Self { rival: shelf::rival(store, session.status.id).map(Rival::racing), session }
    }
}

impl Sequel {
    pub fn is_offered(self, table: &Table, store: &mut Store) -> bool {
        let (session, watching) = (table.session(), table.driver() == Driver::Replay);
        match self {
            Sequel::RetryFrom(_) => true,
            _ if table.is_exhibit() => false,
            Sequel::NewGame => !watching,
            Sequel::Again => !watching && (session.begun() || session.ended() || deals_anew(table)),
            Sequel::Rematch => table.rival().is_some(),
            Sequel::Restore => {
                let head = Head::find(store, session.filing.replaced);
                head.is_some_and(|head| head.status.in_progress)
            }
            Sequel::PlayOn => watching,
        }
    }

    /// The table's own game must have been saved.
    pub fn follow(
        self,
        table: &Table,
        store: &mut Store,
        occasion: Occasion,
    ) -> Result<Next, Phrase> {
        let (old, setup) = (table.session(), table.setup().clone());
        let friend = table.rival().filter(|_| table.driver() != Driver::Replay);
        let mut next = match self {
            Sequel::NewGame => Next { session: fresh_deal(setup, store, occasion)?, rival: None },
            Sequel::Again => {
                let rival = friend.map(|it| Rival::racing(it.recording.clone()));
                let session = match deals_anew(table) {
                    true => fresh_deal(setup, store, occasion)?,
                    false => open::again(store, setup, old.slot, old.status.day, occasion.id)?,
                };
                Next { session, rival }
            }
            Sequel::Rematch => {
                Next { session: fresh_deal(setup, store, occasion)?, rival: rematch(table) }
            }
            Sequel::Restore => {
                let session = open::saved(store, old.filing.replaced);
                Next::resuming(session.ok_or_else(|| Phrase::new("error.game.gone"))?, store)
            }
            Sequel::RetryFrom(step) => retry(old, step, store, occasion.id)?,
            Sequel::PlayOn => retry(old, old.run.now().step(), store, occasion.id)?,
        };
        // A game that was only dealt passes on the one that it was dealt in place of.
        let left = if old.status.in_progress { old.status.id } else { old.filing.replaced };
        if left != 0 && left != next.session.status.id {
            next.session.filing.replaced = left;
        }
        Ok(next)
    }
}

fn deals_anew(table: &Table) -> bool {
    let session = table.session();
    let never_playable = !session.begun() && session.concluded();
    never_playable || (session.slot == Slot::Mode && !table.game.is_puzzle)
}

fn fresh_deal(old: Setup, store: &mut Store, occasion: Occasion) -> Result<Session, Phrase> {
    let mut setup = Setup { options: old.options, ..Setup::new(old.spec, old.mode) };
    // A new try is at the level as it is today, if its file is here.
    if setup.mode.drawn && setup.level_text().is_err() {
        setup.layout = old.layout;
    }
    let status = Status { id: occasion.id, ..Status::default() };
    open::start(store, setup.seeded(occasion.seed), Slot::Mode, status)
}

/// The same friend, with this game in the tally and none of theirs to race.
fn rematch(table: &Table) -> Option<Rival> {
    let theirs = table.rival()?.challenge();
    let tally = match table.driver() {
        Driver::Replay => theirs.tally,
        _ => table.reply().tally.reply(Ordering::Equal),
    };
    let challenge = Challenge { name: theirs.name.clone(), tally, answers: None };
    Some(Rival { recording: Recording { challenge, ..Recording::default() }, ghost: None })
}

fn retry(old: &Session, step: u32, store: &mut Store, id: u64) -> Result<Next, Phrase> {
    let run = old.run.fork(step).filter(|run| !run.game().ended());
    let run = run.ok_or_else(|| Phrase::new("error.ended"))?;
    let (won, unranked) = (run.game().won(), old.status.unranked && old.slot != Slot::None);
    let status = Status {
        id,
        assisted: true,
        unranked,
        gone_on: won,
        counted_win: won,
        ..Status::default()
    };
    let slot = if run.setup.board.is_empty() { Slot::Mode } else { Slot::Practice };
    Ok(Next { session: Session::new(store, run, slot, status), rival: None })
}

/// Where a result's main button leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Onward {
    KeepGoing,
    /// With its route.
    NextLevel(String),
    NextLesson(String),
    /// The route of the match against the next computer up the ladder.
    NextRival(String),
    /// The route of the game itself, after its last lesson.
    Graduate(String),
    NextPuzzle,
    /// The route of the day's next challenge that is not done.
    NextDaily(String),
    /// Every challenge of this day is done.
    DailySet(Date),
    Rematch,
    Again,
}

impl Onward {
    pub fn of(table: &Table, store: &mut Store) -> Self {
        let (session, setup) = (table.session(), table.setup());
        let won = session.run.game().won() && session.slot == Slot::Mode;
        let (solved, learnt) =
            (won && (table.game.is_puzzle || setup.mode.numbered), won && setup.mode.teaches);
        match (session.date(), setup.next_level().or_else(|| setup.next_rival())) {
            _ if !session.ended() => Onward::KeepGoing,
            _ if table.standing().is_some() => Onward::Rematch,
            (Some(date), _) => next_daily(store, date, setup),
            (_, Some(next)) if learnt => Onward::NextLesson(route::mode_link(&next)),
            _ if learnt => Onward::Graduate(setup.spec.id.into()),
            (_, Some(next)) if solved => Onward::NextLevel(route::mode_link(&next)),
            (_, Some(next)) if won && setup.mode.contested => {
                Onward::NextRival(route::mode_link(&next))
            }
            _ if solved && !setup.mode.numbered => Onward::NextPuzzle,
            _ => Onward::Again,
        }
    }
}

fn next_daily(store: &mut Store, date: Date, played: &Setup) -> Onward {
    let attempts = daily::attempts(store, date);
    let games = SPECS.iter().zip(&attempts).cycle().skip_while(|it| it.0.id != played.spec.id);
    let mut others = games.skip(1).take(SPECS.len() - 1);
    match others.find(|(_, attempt)| attempt.is_none_or(|it| !it.is_done())) {
        Some((spec, _)) => Onward::NextDaily(route::daily_link(spec.id, date)),
        None => Onward::DailySet(date),
    }
}
