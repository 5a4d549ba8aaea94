//! Which mode, options and saved game a link without a deal means. Whatever pictures a game asks
//! here, as opening it does, so what is pictured is what opens.

use super::{
    attempt::{Fate, Purpose},
    label::{Deal, Label},
    records::{self, Record},
    save::Head,
    settings::Settings,
    shelf,
    store::Store,
};
use crate::{
    engine::game::{
        mode::{Kind, Mode},
        setup::Setup,
    },
    links::route::{self, Link},
    stage::view::Game,
};

/// The mode and options that a link leads to. `narrow` says whether the screen is narrow and upright.
pub(super) fn setup(store: &mut Store, settings: &Settings, link: &Link, narrow: bool) -> Setup {
    let suits = |mode: &&Mode| {
        link.options.iter().all(|(name, _)| mode.options.iter().any(|it| it.name == name))
    };
    let last_mode = settings.last_mode(link.game).filter(suits);
    let mode = link.mode.or(last_mode).unwrap_or(&link.game.spec.modes[0]);
    link.apply(as_last_played(store, link.game, mode, narrow))
}

/// A mode with the options that it last had. Levels go on from the last one that was played, not
/// from one that was only looked at.
pub fn as_last_played(store: &mut Store, game: &Game, mode: &'static Mode, narrow: bool) -> Setup {
    let mut setup = Setup::new(game.spec, mode);
    let deal = Deal::of(&setup);
    let is_looked_at = |it: &Label| mode.is_starred() && it.fate == Fate::Dealt;
    let last = shelf::latest(store, |it| {
        it.purpose == Purpose::Own && it.deal.same_mode(deal) && !is_looked_at(it)
    });
    match &last {
        Some(head) => setup.options.clone_from(&head.setup.options),
        None => (game.suit_screen)(&mut setup, narrow),
    }
    let is_under_way = last.is_some_and(|head| head.attempt.fate == Fate::InProgress);
    if mode.has_levels() && !is_under_way { next_unsolved(store, setup) } else { setup }
}

/// The first level from this one on that is not solved; or else the first of all that is not.
fn next_unsolved(store: &mut Store, from: Setup) -> Setup {
    let mut levels = from.clone().levels_on().chain(Setup::new(from.spec, from.mode).levels_on());
    levels.find(|level| Record::load(store, level).wins == 0).unwrap_or(from)
}

/// The game in progress that the link to a mode and its options resumes. An import does not take
/// the link away from a game that is being played here.
pub fn in_progress(store: &mut Store, setup: &Setup) -> Option<Head> {
    let deal = Deal::of(setup);
    let fits = |it: &Label| {
        (it.purpose, it.fate) == (Purpose::Own, Fate::InProgress) && it.deal.same_rules(deal)
    };
    shelf::latest(store, |it| fits(it) && !it.imported).or_else(|| shelf::latest(store, fits))
}

/// Where a game's card on the front page leads.
pub struct Card {
    pub route: String,
    pub setup: Setup,
    /// The game in progress that it opens.
    pub resumes: Option<u64>,
    /// Whether the player has played the game before.
    pub is_known: bool,
}

impl Card {
    /// It follows what was last played. A look at another mode or level does not move it.
    pub fn of(store: &mut Store, settings: &Settings, game: &'static Game, narrow: bool) -> Self {
        let spec = game.spec;
        let last = shelf::latest(store, |it| {
            let is_play = it.deal.mode_in(spec).is_some_and(|mode| mode.kind != Kind::Lesson);
            is_play && it.fate != Fate::Dealt && !matches!(it.purpose, Purpose::Daily(_))
        });
        // Progress that came from another device may have brought no games.
        let remembered =
            settings.last_mode(game).filter(|mode| records::has_any(store, spec, mode));
        let played = last.as_ref().map(|head| head.setup.mode).or(remembered);
        // A newcomer starts on something that they can win, at their own pace.
        let gentle = spec.mode_of_kind(Kind::Level).filter(|mode| !mode.clocked);
        let mode = played.or(gentle).or(settings.last_mode(game)).unwrap_or(&spec.modes[0]);
        let fresh = as_last_played(store, game, mode, narrow);
        let last = last.filter(|head| head.attempt.fate == Fate::InProgress);
        let (resumes, chosen) = match last.or_else(|| in_progress(store, &fresh)) {
            Some(head) => (Some(head.attempt.id), head.setup),
            None => (None, fresh),
        };

        // The plain address is the one to bookmark, if it leads to the same.
        let plain = setup(store, settings, &Link::bare(game), narrow);
        let plain_resumes = in_progress(store, &plain).map(|head| head.attempt.id);
        let route = match resumes {
            _ if plain.same_rules(&chosen) && plain_resumes == resumes => spec.id.into(),
            Some(id) => route::saved_link(id),
            None => route::mode_link(&chosen),
        };
        Self { route, setup: chosen, resumes, is_known: played.is_some() }
    }
}
