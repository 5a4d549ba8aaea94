//! Decides which game a link means: a saved one, or a new one. Nothing here touches the browser.

use super::{
    data::{
        daily,
        save::{self, Head, Slot, Status},
        session::Session,
        settings::Settings,
        store::Store,
    },
    route::Link,
};
use crate::{
    engine::{date::Date, phrase::Phrase, run::Run, setup::Setup},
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

pub fn link(
    store: &mut Store,
    settings: &Settings,
    link: &Link,
    occasion: Occasion,
) -> Result<Session, Phrase> {
    let spec = link.game.spec;
    if let Some(date) = link.date {
        date.check_open(occasion.today)?;
        let setup =
            date.challenge(spec).ok_or_else(|| Phrase::new("error.route").quoting(spec.id))?;
        return daily(store, setup, date, Occasion { reloading: true, ..occasion });
    }
    let last = spec.modes.iter().find(|mode| mode.id == settings.note(link.game, "mode"));
    let mode = link.mode.or(last.filter(|_| !link.is_fixed())).unwrap_or(&spec.modes[0]);
    let mut setup = Setup::new(spec, mode).seeded(occasion.seed);
    if !link.board.is_empty() {
        // Without a seed, a position already begun is resumed whatever seed it drew.
        let saved = Head::load(store, &Slot::Practice.key(&setup));
        let begun = saved.filter(|it| it.setup.board == link.board && link.seed.is_none());
        setup.seed = begun.map_or(setup.seed, |head| head.setup.seed);
        return deal(store, link.apply(setup), Slot::Practice, 0, occasion);
    } else if link.seed.is_some() {
        return deal(store, link.apply(setup), Slot::Mode, 0, occasion);
    }
    let saved = recall_options(store, link.game, &mut setup, occasion.narrow);
    let setup = link.apply(setup);
    let saved = saved.filter(|head| head.setup.same_rules(&setup));
    match saved.and_then(|head| resume(store, &head, Slot::Mode, occasion)) {
        Some(session) => Ok(session),
        None => start(store, setup, Slot::Mode, Status { id: occasion.id, ..Status::default() }),
    }
}

/// Gives a mode the options of its save, which is returned, or else those that suit the screen.
pub fn recall_options(
    store: &mut Store,
    game: &Game,
    setup: &mut Setup,
    narrow: bool,
) -> Option<Head> {
    let saved = Head::load(store, &Slot::Mode.key(setup));
    match &saved {
        Some(head) => setup.options.clone_from(&head.setup.options),
        None => (game.suit_screen)(setup, narrow),
    }
    saved
}

/// A deal that is known beforehand: the saved game if it is this one, or else a fresh start.
pub fn deal(
    store: &mut Store,
    setup: Setup,
    slot: Slot,
    day: u32,
    occasion: Occasion,
) -> Result<Session, Phrase> {
    match saved_deal(store, &setup, slot, occasion) {
        Some(session) => Ok(session),
        None => again(store, setup, slot, day, occasion.id),
    }
}

/// A daily stays in the slot in which it was begun, even once its day is over.
fn daily(
    store: &mut Store,
    setup: Setup,
    date: Date,
    occasion: Occasion,
) -> Result<Session, Phrase> {
    match saved_deal(store, &setup, Slot::Daily, occasion) {
        Some(session) => Ok(session),
        None if date < occasion.today => deal(store, setup, Slot::Archive, date.0, occasion),
        None => again(store, setup, Slot::Daily, date.0, occasion.id),
    }
}

fn saved_deal(store: &mut Store, setup: &Setup, slot: Slot, occasion: Occasion) -> Option<Session> {
    [slot.key(setup), save::previous(&slot.key(setup))].iter().find_map(|key| {
        let head = Head::load(store, key).filter(|head| head.setup.same_deal(setup))?;
        resume(store, &head, slot, occasion)
    })
}

/// A fresh start on a known deal. It is assisted, unless it is a level or a daily's first try.
pub fn again(
    store: &mut Store,
    setup: Setup,
    slot: Slot,
    day: u32,
    id: u64,
) -> Result<Session, Phrase> {
    let assisted = match slot {
        Slot::Daily | Slot::Archive => daily::attempt(store, Date(day), setup.spec.id).is_some(),
        Slot::Mode => !setup.mode.fixed_deal,
        _ => true,
    };
    start(store, setup, slot, Status { id, day, assisted, ..Status::default() })
}

pub fn start(
    store: &mut Store,
    setup: Setup,
    slot: Slot,
    status: Status,
) -> Result<Session, Phrase> {
    Ok(Session::new(store, Run::new(setup)?, slot, status))
}

fn resume(store: &mut Store, head: &Head, slot: Slot, occasion: Occasion) -> Option<Session> {
    Session::resume(store, head, slot).filter(|it| occasion.reloading || !it.run.game().ended())
}
