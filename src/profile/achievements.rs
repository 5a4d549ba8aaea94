//! How far the player has come with each feat. Progress only rises, so a merge takes the higher.

use super::{
    daily::Month,
    history,
    records::Record,
    store::{Store, json_text},
    streak::Runs,
};
use crate::{
    engine::{
        date::Date,
        encoding::json::Json,
        game::{
            feat::{Feat, Proof},
            medal::Medal,
            mode::Kind,
            setup::{Setup, Spec},
        },
        log::{clock::TICKS_PER_SECOND, replay::Replay, run::Run},
    },
    games::{self, FEATS, SPECS},
};

pub(super) const KEY: &str = "achievements";
/// Marks an entry that was begun without the rules of every game that has replays.
const PARTIAL: &str = "partial";

static OF_ALL_GAMES: &[Feat] = &[
    Feat::new("all.day", 5, &[Proof::Dailies]),
    Feat::new("all.week", 7, &[Proof::Streak]),
    Feat::new("all.month", 30, &[Proof::Streak]),
    Feat::new("all.gold", 5, &[Proof::Golds]),
];

/// Every feat, with its game if it has one.
pub fn all() -> impl Iterator<Item = (Option<&'static Spec>, &'static Feat)> {
    let own = FEATS.iter().flat_map(|&(spec, feats)| feats.iter().map(move |&it| (Some(spec), it)));
    let is_in_reach = |it: &&Feat| games::IS_WHOLE || matches!(it.proofs, [Proof::Streak]);
    own.chain(OF_ALL_GAMES.iter().filter(is_in_reach).map(|feat| (None, feat)))
}

/// What is looked through for proof. Each takes in those before it, and takes longer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Search {
    Nothing,
    Records,
    Dailies,
    /// Those of the best games. They prove what was played before achievements were kept.
    Replays,
}

/// A number for each of [`all`] the feats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress(Vec<u64>);

impl Default for Progress {
    fn default() -> Self {
        Self::read(&Json::Null)
    }
}

impl Progress {
    /// What is stored, and what a search finds beside it.
    pub fn load(store: &mut Store, search: Search) -> Self {
        let stored = store.json(KEY);
        let mut progress = Self::read(&stored);
        progress.search(store, if is_unsearched(&stored) { Search::Replays } else { search });
        progress
    }

    pub(super) fn read(json: &Json) -> Self {
        Self(all().map(|(_, it)| json.number(it.name).unwrap_or(0).min(it.goal)).collect())
    }

    pub(super) fn json(&self) -> Json {
        let mut json = Json::object();
        self.each().filter(|it| it.1 > 0).for_each(|(it, value)| json.set_number(it.name, value));
        json
    }

    /// What to store. A build that lacks some games passes their progress on as it found it.
    pub(super) fn entry(&self, store: &mut Store) -> Json {
        let mut entry = store.json(KEY);
        // Only the first search, and one that has been cut short, need to go through the replays.
        let is_partial = (entry == Json::Null || entry.flag(PARTIAL)) && !can_watch_all(store);
        if games::IS_WHOLE {
            entry = Json::object();
        }
        if is_partial {
            entry.set(PARTIAL, Json::Flag(true));
        }
        self.json().fields().iter().for_each(|(name, value)| entry.set(name, value.clone()));
        entry
    }

    pub fn each(&self) -> impl Iterator<Item = (&'static Feat, u64)> {
        all().map(|it| it.1).zip(self.0.iter().copied())
    }

    /// Takes in what a game shows at this moment. Returns whether that raises anything.
    pub(super) fn witness(&mut self, run: &Run) -> bool {
        let mut has_risen = false;
        if counts(&run.setup, None) {
            run.game().witness(&mut |feat, value| {
                let known =
                    all().zip(&mut self.0).find(|it| it.0.1.name == feat.name).map(|it| it.1);
                if let Some(known) = known.filter(|known| **known < value.min(feat.goal)) {
                    (*known, has_risen) = (value.min(feat.goal), true);
                }
            });
        }
        has_risen
    }

    /// Returns whether that raises anything.
    pub(super) fn merge(&mut self, other: &Progress) -> bool {
        self.raise(other.0.iter().copied())
    }

    fn raise(&mut self, values: impl Iterator<Item = u64>) -> bool {
        let higher = self.0.iter_mut().zip(values).filter(|(known, value)| value > known);
        higher.map(|(known, value)| *known = value).count() > 0
    }

    fn search(&mut self, store: &mut Store, search: Search) {
        if search == Search::Nothing {
            return;
        }
        let records = Record::all(store);
        let months = if search >= Search::Dailies { Month::all(store) } else { Vec::new() };
        let days: Vec<Date> = months.iter().flat_map(Month::done_unaided).collect();
        self.raise(all().map(|(game, feat)| {
            let own: Vec<&Record> = records.iter().filter(|it| counts(&it.setup, game)).collect();
            let values = feat.proofs.iter().map(|proof| proved(proof, feat.goal, &own, &days));
            values.max().unwrap_or(0).min(feat.goal)
        }));
        for outcome in records.iter().filter(|_| search == Search::Replays).flat_map(|it| &it.top) {
            store.get(&history::key(outcome)).and_then(|code| self.watch(&code));
        }
    }

    fn watch(&mut self, code: &str) -> Option<()> {
        let replay = Replay::decode(code, SPECS).ok().filter(|replay| !replay.assisted)?;
        let mut run = Run::watching(replay).ok()?;
        while run.forward() {
            self.witness(&run);
        }
        Some(())
    }
}

fn is_unsearched(stored: &Json) -> bool {
    *stored == Json::Null || (has_every_game() && stored.flag(PARTIAL))
}

fn has_every_game() -> bool {
    games::IS_WHOLE && SPECS.iter().all(|spec| games::part_of(spec).is_some())
}

fn can_watch_all(store: &Store) -> bool {
    let is_here = |code: String| {
        games::named_by(&code)
            .is_none_or(|game| games::spec(game.id).and_then(games::part_of).is_some())
    };
    has_every_game()
        || store.keys(history::KEYS).iter().filter_map(|key| store.get(key)).all(is_here)
}

/// Stores what a game has `shown`, and what a search finds. Returns the feats that this earns.
pub(super) fn update(store: &mut Store, shown: &Progress, search: Search) -> Vec<&'static Feat> {
    let before = Progress::load(store, Search::Nothing);
    let mut after = before.clone();
    after.merge(shown);
    after.search(store, search);
    if after != before || is_unsearched(&store.json(KEY)) {
        let entry = after.entry(store);
        store.set(KEY, &json_text(entry));
    }
    let changes =
        after.each().zip(before.0).filter(|&((feat, now), was)| now == feat.goal && was < now);
    changes.map(|it| it.0.0).collect()
}

/// A lesson sets its feat up, and the options that a mode has gained make it easier.
fn counts(setup: &Setup, game: Option<&Spec>) -> bool {
    game.is_none_or(|game| game.tag == setup.spec.tag)
        && setup.mode.kind != Kind::Lesson
        && setup.stated_options() == setup.mode.first_options
}

/// `days` has a date for each challenge that was done, in order.
fn proved(proof: &Proof, goal: u64, records: &[&Record], days: &[Date]) -> u64 {
    let of = |mode: &'static str| records.iter().filter(move |it| it.setup.mode.id == mode);
    let won = |mode| of(mode).filter(|it| it.listed().any(|game| game.won && !game.assisted));
    let whole = |is_done: bool| if is_done { goal } else { 0 };
    let has_gold = |spec: &&&Spec| {
        records.iter().any(|it| it.setup.spec.tag == spec.tag && it.medal() == Some(Medal::Gold))
    };
    match *proof {
        Proof::Won(mode) => whole(won(mode).next().is_some()),
        Proof::WonWithin(mode, seconds) => {
            whole(won(mode).any(|it| it.best <= u64::from(seconds * TICKS_PER_SECOND)))
        }
        Proof::Score(mode) => of(mode).map(|it| it.best).max().unwrap_or(0),
        Proof::Levels(mode) => won(mode).count() as u64,
        Proof::Mastered(mode) => of(mode).filter(|it| it.stars == 3).count() as u64,
        Proof::Golds => SPECS.iter().filter(has_gold).count() as u64,
        Proof::Streak => {
            let mut runs = Runs::default();
            days.iter().for_each(|&day| runs.add(day));
            runs.streaks(Date::LAST).1
        }
        Proof::Dailies => days.chunk_by(Date::eq).map(<[_]>::len).max().unwrap_or(0) as u64,
    }
}
