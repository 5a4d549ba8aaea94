//! Turns a link into a game: a saved one, or a new one.

use super::{
    attempt::{Attempt, Counted, Fate, Help, Purpose},
    choice,
    daily::{self, DailyResult},
    history,
    label::{Deal, Label},
    records::Record,
    save::Head,
    session::Session,
    settings::Settings,
    shelf,
    store::Store,
};
use crate::{
    engine::{
        date::Date,
        game::setup::Setup,
        log::{replay::Replay, run::Run},
        phrase::Phrase,
    },
    links::route::Link,
};

/// What opening a game needs from the world outside.
#[derive(Clone, Copy)]
pub struct Occasion {
    /// For a new game; see [`Attempt::id`].
    pub id: u64,
    pub seed: u64,
    pub today: Date,
    /// Whether the screen is narrow and upright.
    pub narrow: bool,
    /// A reload shows a finished game's result again. Any other arrival starts a new game.
    pub reloading: bool,
}

pub(super) type Opened = Result<Session, Phrase>;

pub fn link(store: &mut Store, settings: &Settings, link: &Link, occasion: Occasion) -> Opened {
    let spec = link.game.spec;
    if let Some(date) = link.date {
        date.check_open(occasion.today)?;
        let setup =
            date.challenge(spec).ok_or_else(|| Phrase::new("error.route").quoting(spec.id))?;
        return daily(store, setup, date, occasion);
    }
    if link.is_fixed() {
        let mode = link.mode.unwrap_or(&spec.modes[0]);
        let mut setup = link.apply(Setup::new(spec, mode).seeded(occasion.seed));
        let purpose = if link.board.is_empty() { Purpose::Own } else { Purpose::Practice };
        // Without a seed, a position already begun is resumed whatever seed it drew.
        let board_sum = Deal::of(&setup).board_sum;
        let has_board = |it: &Label| it.purpose == purpose && it.deal.board_sum == board_sum;
        if let Some(begun) = link.seed.is_none().then(|| shelf::latest(store, has_board)).flatten()
        {
            setup.seed = begun.setup.seed;
        }
        return deal(store, setup, purpose, occasion);
    }
    let setup = choice::setup(store, settings, link, occasion.narrow);
    let deal = Deal::of(&setup);
    let last = shelf::latest(store, |it| it.purpose == Purpose::Own && it.deal.same_rules(deal));
    let saved = match last {
        Some(last) if last.attempt.fate == Fate::Finished && occasion.reloading => Some(last),
        // A deal that nobody has touched waits, unless it came from a link.
        last => choice::in_progress(store, &setup)
            .or(last.filter(|it| (it.attempt.fate, it.attempt.help) == (Fate::Dealt, Help::None))),
    };
    match saved.and_then(|head| Session::resume(store, head)) {
        Some(session) => Ok(session),
        None => start(
            store,
            setup.seeded(occasion.seed),
            Attempt::new(occasion.id, Purpose::Own, Help::None),
        ),
    }
}

/// A made level, at the deal that its link names.
pub fn made(store: &mut Store, setup: Setup, occasion: Occasion) -> Opened {
    deal(store, setup, Purpose::Practice, occasion)
}

/// The game with this id, whether or not it has ended.
pub fn saved(store: &mut Store, id: u64, today: Date) -> Option<Session> {
    let head = shelf::find(store, id)?;
    resume(store, head, today)
}

/// While a first try waited, the player may have seen what its deal has in store.
pub(super) fn resume(store: &mut Store, head: Head, today: Date) -> Option<Session> {
    let mut session = Session::resume(store, head)?;
    let (Attempt { id, purpose, .. }, run) = (session.attempt, &session.run);
    let is_shared = matches!(purpose, Purpose::Daily(_) | Purpose::Answer(_));
    if is_shared && !session.ended() && !run.setup.mode.fixed_deal {
        let deal = Deal::of(&run.setup);
        let others = shelf::every(store, |it| it.deal == deal && it.id != id);
        let is_further = |other: Run| other.game().turns() > run.game().turns();
        let is_watched = purpose.date().is_some() && daily::is_known(store, &run.setup);
        if is_watched || others.iter().filter_map(Head::position).any(is_further) {
            session.take_help(Help::KnownDeal, store, today);
        }
    }
    Some(session)
}

/// A deal that a link names: the latest game on it, or else a fresh start.
pub(super) fn deal(
    store: &mut Store,
    setup: Setup,
    purpose: Purpose,
    occasion: Occasion,
) -> Opened {
    let deal = Deal::of(&setup);
    let saved = shelf::latest(store, |it| (it.purpose, it.deal) == (purpose, deal)).filter(|it| {
        let is_past = matches!(it.attempt.fate, Fate::Finished | Fate::GivenUp);
        it.setup.same_deal(&setup) && (occasion.reloading || !is_past)
    });
    match saved.and_then(|head| resume(store, head, occasion.today)) {
        Some(session) => Ok(session),
        None => {
            let help = match purpose {
                Purpose::Daily(date) if !has_met_daily(store, &setup, date) => Help::None,
                Purpose::Answer(_) if !has_played(store, &setup) => Help::None,
                Purpose::Practice if setup.made().is_some() && !has_played(store, &setup) => {
                    Help::None
                }
                _ => help_of_knowing(&setup),
            };
            start(store, setup, Attempt::new(occasion.id, purpose, help))
        }
    }
}

/// A level is the same every time, and is meant to be learnt.
pub fn help_of_knowing(setup: &Setup) -> Help {
    if setup.mode.fixed_deal { Help::None } else { Help::KnownDeal }
}

pub(super) fn has_met_daily(store: &mut Store, setup: &Setup, date: Date) -> bool {
    daily::result(store, date, setup.spec).is_some() || daily::is_known(store, setup)
}

fn has_played(store: &mut Store, setup: &Setup) -> bool {
    let deal = Deal::of(setup);
    shelf::labels(store).iter().any(|it| it.deal == deal && it.fate != Fate::Dealt)
        || daily::date_of(setup).is_some_and(|date| has_met_daily(store, setup, date))
}

/// A new game. Restore leads from it to the game that its link led to until now.
pub fn start(store: &mut Store, setup: Setup, attempt: Attempt) -> Opened {
    let deal = Deal::of(&setup);
    let shares_link = |it: &Label| match attempt.purpose {
        _ if it.purpose != attempt.purpose => false,
        Purpose::Own => it.deal.same_mode(deal),
        Purpose::Practice => it.deal.game_tag == deal.game_tag,
        _ => it.deal == deal,
    };
    let last = shelf::labels(store).iter().find(|it| shares_link(it) && it.fate != Fate::Dealt);
    let replaced = last.filter(|it| it.fate.is_open()).map_or(0, |it| it.id);
    let mut session = Session::new(store, Run::new(setup)?, attempt);
    if attempt.purpose.date().is_none() {
        daily::note_known(store, &session.run.setup);
    }
    session.filing.replaced = replaced;
    Ok(session)
}

/// A daily's link leads to the attempt that counts: to go on with it, or to see its result.
fn daily(store: &mut Store, setup: Setup, date: Date, occasion: Occasion) -> Opened {
    let purpose = Purpose::Daily(date);
    let Some(DailyResult { outcome, finished, .. }) = daily::result(store, date, setup.spec) else {
        return deal(store, setup, purpose, occasion);
    };
    let is_counted = |it: &Session| {
        it.attempt.help != Help::Autoplayed && (!finished || it.outcome().value == outcome.value)
    };
    if let Some(session) = saved(store, outcome.id, occasion.today).filter(is_counted) {
        return Ok(session);
    }
    let run = store.get(&history::key(&outcome)).and_then(|code| history::played_out(&code));
    let run = run.filter(|run| run.setup.same_deal(&setup));
    if run.is_none() && !finished && !outcome.won {
        return deal(store, setup, purpose, occasion);
    }
    let help = if outcome.assisted { Help::Advised } else { Help::None };
    let attempt =
        Attempt { plays_on: outcome.won && finished, ..Attempt::new(outcome.id, purpose, help) };
    let (is_kept, run) = (run.is_some(), run.map_or_else(|| Run::new(setup), Ok)?);
    let session = counted_session(store, run, attempt);
    let is_whole = is_kept && session.outcome() == outcome && session.ended() == finished;
    Ok(if is_whole { session } else { session.recalling(outcome) })
}

/// Of a game that is in the records already, and so is no news.
pub(super) fn counted_session(store: &mut Store, run: Run, attempt: Attempt) -> Session {
    let counted = if run.game().won() { Counted::Won } else { Counted::Played };
    Session::new(store, run, Attempt { counted, ..attempt })
}

/// The attempt that a recording shows, if it was played in this browser and is still kept.
pub(super) fn owner(store: &mut Store, replay: &Replay) -> Option<Attempt> {
    let deal = Deal::of(&replay.setup);
    let heads = shelf::every(store, |it| it.deal == deal && it.fate != Fate::Dealt);
    let is_it = |head: &Head| head.resume(store).is_some_and(|run| run.log() == replay.log);
    heads.into_iter().find(is_it).map(|head| head.attempt).or_else(|| {
        let (record, code) = (Record::load(store, &replay.setup), Some(replay.encode()));
        let listed = record.listed().find(|it| store.get(&history::key(it)) == code)?;

        let copy_of = record.remarks(listed.id).copy_of;
        Some(Attempt {
            copy_of,
            counted: Counted::Played,
            ..Attempt::new(listed.id, Purpose::Own, Help::stated_by(replay))
        })
    })
}
