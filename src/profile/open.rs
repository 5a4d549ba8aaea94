//! Decides which game a link means: a saved one, or a new one.

use super::{
    daily::{self, Attempt},
    history,
    records::Record,
    save::{Head, Slot, Status},
    session::Session,
    settings::Settings,
    shelf,
    store::Store,
};
use crate::{
    engine::{
        date::Date,
        phrase::Phrase,
        run::Run,
        setup::{Mode, Setup},
    },
    links::route::Link,
    stage::view::Game,
};

/// What opening a game needs from the world outside.
#[derive(Clone, Copy)]
pub struct Occasion {
    /// For a new game; see [`Status::id`].
    pub id: u64,
    pub seed: u64,
    pub today: Date,
    /// Whether the screen is narrow and upright.
    pub narrow: bool,
    /// A reload shows a finished game's result again. Any other arrival starts a new game.
    pub reloading: bool,
}

type Opened = Result<Session, Phrase>;

pub fn link(store: &mut Store, settings: &Settings, link: &Link, occasion: Occasion) -> Opened {
    let spec = link.game.spec;
    if let Some(date) = link.date {
        date.check_open(occasion.today)?;
        let setup =
            date.challenge(spec).ok_or_else(|| Phrase::new("error.route").quoting(spec.id))?;
        return daily(store, setup, date, occasion);
    }
    let heads = shelf::all(store);
    if link.is_fixed() {
        let mut setup = Setup::new(spec, link.mode.unwrap_or(&spec.modes[0])).seeded(occasion.seed);
        // Without a seed, a position already begun is resumed whatever seed it drew.
        let begun =
            heads.iter().find(|it| it.slot == Slot::Practice && it.setup.board == link.board);
        setup.seed = begun.map_or(setup.seed, |head| head.setup.seed);
        let slot = if link.board.is_empty() { Slot::Mode } else { Slot::Practice };
        return deal(store, link.apply(setup), slot, 0, occasion);
    }
    let (setup, saved) = choose(store, &heads, settings, link, occasion);
    match saved.and_then(|head| resume(store, head, occasion)) {
        Some(session) => Ok(session),
        None => start(store, setup, Slot::Mode, Status { id: occasion.id, ..Status::default() }),
    }
}

/// What a link that names no deal leads to: its mode and options, and the game to go on with.
pub fn choose<'a>(
    store: &mut Store,
    heads: &'a [Head],
    settings: &Settings,
    link: &Link,
    occasion: Occasion,
) -> (Setup, Option<&'a Head>) {
    let spec = link.game.spec;
    let suits = |mode: &&Mode| {
        link.options.iter().all(|(name, _)| mode.options.iter().any(|it| it.name == name))
    };
    let mode = link.mode.or(settings.last_mode(link.game).filter(suits)).unwrap_or(&spec.modes[0]);
    let mut setup = Setup::new(spec, mode).seeded(occasion.seed);
    let last = take_last_options(heads, link.game, &mut setup, occasion.narrow);
    let mut setup = link.apply(setup);
    let shows_result = occasion.reloading && last.is_some_and(|head| head.status.counted);
    if mode.numbered
        && link.options.is_empty()
        && !shows_result
        && !last.is_some_and(|it| it.status.in_progress)
    {
        setup = next_unsolved(store, setup);
    }
    let alike = heads.iter().filter(|it| it.slot == Slot::Mode && it.setup.same_rules(&setup));
    // A deal that nobody has touched hides no game in progress, and one from a link is not kept.
    let begun = |with_imported: bool| {
        let counts = |it: &&Head| !it.is_untouched() && (with_imported || !it.filing.imported);
        alike.clone().find(counts).filter(|it| it.status.in_progress)
    };
    let latest = alike.clone().next().filter(|it| !(it.is_untouched() && it.status.assisted));
    // An import does not take a link away from the game that is being played here.
    let saved = begun(false).or(begun(true)).or(latest);
    (setup, saved)
}

/// The first level from this one on that is not solved; or else the first of all that is not.
fn next_unsolved(store: &mut Store, from: Setup) -> Setup {
    let levels = |first| std::iter::successors(Some(first), Setup::next_level);
    let mut levels = levels(from.clone()).chain(levels(Setup::new(from.spec, from.mode)));
    levels.find(|level| Record::load(store, level).wins == 0).unwrap_or(from)
}

/// Gives a mode the options of its latest game, which is returned, or those that suit the screen.
pub fn recall_options(
    store: &mut Store,
    game: &Game,
    setup: &mut Setup,
    narrow: bool,
) -> Option<Head> {
    take_last_options(&shelf::all(store), game, setup, narrow).cloned()
}

fn take_last_options<'a>(
    heads: &'a [Head],
    game: &Game,
    setup: &mut Setup,
    narrow: bool,
) -> Option<&'a Head> {
    let last =
        heads.iter().find(|it| it.slot == Slot::Mode && std::ptr::eq(it.setup.mode, setup.mode));
    match last {
        Some(head) => setup.options.clone_from(&head.setup.options),
        None => (game.suit_screen)(setup, narrow),
    }
    last
}

/// The game with this id, whether or not it has ended.
pub fn saved(store: &mut Store, id: u64) -> Option<Session> {
    let head = Head::find(store, id)?;
    Session::resume(store, &head, head.slot)
}

/// A deal that is known beforehand: the latest game on it, or else a fresh start.
pub fn deal(store: &mut Store, setup: Setup, slot: Slot, day: u32, occasion: Occasion) -> Opened {
    let heads = shelf::all(store);
    let saved = heads.iter().find(|head| head.slot == slot && head.setup.same_deal(&setup));
    match saved.and_then(|head| resume(store, head, occasion)) {
        Some(session) => Ok(session),
        None => again(store, setup, slot, day, occasion.id),
    }
}

/// A race on somebody's deal. If that is a daily which the player has neither played nor
/// watched, the race is their attempt.
pub fn race(store: &mut Store, setup: Setup, occasion: Occasion) -> Opened {
    let is_unseen = |date: &Date| {
        date.check_open(occasion.today).is_ok()
            && daily::attempt(store, *date, setup.spec.id).is_none()
            && !daily::was_watched(store, &setup)
    };
    match daily::date_of(&setup).filter(is_unseen) {
        Some(Date(day)) => {
            start(store, setup, Slot::Race, Status { id: occasion.id, day, ..Status::default() })
        }
        None => deal(store, setup, Slot::Race, 0, occasion),
    }
}

/// A daily's link leads to the attempt that counts: to go on with it, or to see its result.
fn daily(store: &mut Store, setup: Setup, date: Date, occasion: Occasion) -> Opened {
    let Some(attempt) = daily::attempt(store, date, setup.spec.id) else {
        return deal(store, setup, Slot::Daily, date.0, occasion);
    };
    let shows_result = |it: &Session| it.ended() && it.outcome() == attempt.outcome;
    let kept = saved(store, attempt.outcome.id).filter(|it| !attempt.finished || shows_result(it));
    match kept.or_else(|| from_history(store, &setup, date, attempt)) {
        Some(session) if !attempt.finished || shows_result(&session) => Ok(session),
        Some(session) => Ok(session.recalling(attempt.outcome)),
        None if attempt.is_done() => {
            let session =
                Session::new(store, Run::new(setup)?, Slot::Daily, status_of(date, attempt));
            Ok(session.recalling(attempt.outcome))
        }
        None => deal(store, setup, Slot::Daily, date.0, occasion),
    }
}

fn from_history(store: &mut Store, setup: &Setup, date: Date, attempt: Attempt) -> Option<Session> {
    let run = history::played_out(&store.get(&history::key(&attempt.outcome))?)?;
    run.setup
        .same_deal(setup)
        .then(|| Session::new(store, run, Slot::Daily, status_of(date, attempt)))
}

fn status_of(Date(day): Date, attempt: Attempt) -> Status {
    let Attempt { outcome, finished, .. } = attempt;
    let status = Status { id: outcome.id, day, assisted: outcome.assisted, ..Status::default() };
    // It is in the records already, and is no news.
    let (counted_win, gone_on) = (outcome.won, outcome.won && finished);
    Status { counted: true, counted_win, gone_on, best_before: outcome.value, ..status }
}

/// A fresh start on a known deal. It is assisted, unless it is a level or a daily's first try.
pub fn again(store: &mut Store, setup: Setup, slot: Slot, day: u32, id: u64) -> Opened {
    let assisted = match slot {
        Slot::Daily | Slot::Archive => daily::attempt(store, Date(day), setup.spec.id).is_some(),
        Slot::Mode => !setup.mode.fixed_deal,
        _ => true,
    };
    start(store, setup, slot, Status { id, day, assisted, ..Status::default() })
}

/// A new game. Restore leads from it to the game that its link led to until now.
pub fn start(store: &mut Store, setup: Setup, slot: Slot, status: Status) -> Opened {
    let shares_link = |head: &Head| {
        let one_deal = slot == Slot::Race || slot.is_daily();
        head.slot.key(&head.setup) == slot.key(&setup)
            && (!one_deal || head.setup.same_deal(&setup))
    };
    let last = shelf::all(store).into_iter().find(|head| shares_link(head) && !head.is_untouched());
    let mut session = Session::new(store, Run::new(setup)?, slot, status);
    session.filing.replaced = last.filter(|it| it.status.in_progress).map_or(0, |it| it.status.id);
    Ok(session)
}

fn resume(store: &mut Store, head: &Head, occasion: Occasion) -> Option<Session> {
    Session::resume(store, head, head.slot).filter(|it| occasion.reloading || !it.ended())
}
