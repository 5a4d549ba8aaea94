//! The modes of Gems, and what plays them.

use super::{
    coach::GemsCoach,
    duel::{coach::DuelCoach, rules::Duel, view::DuelView},
    journey::{coach::JourneyCoach, rules::Journey},
    lessons::COURSE,
    medals,
    rules::{self, ENDLESS, Gems, Limit, Variant},
    view::GemsView,
};
use crate::{
    engine::{
        game::{
            lesson::lessons,
            made::MADE,
            mode::{Choice, Kind, LevelFile, Mode, Values},
            setup::{Setup, Spec, Started},
        },
        log::clock::TICKS_PER_SECOND,
        matches::opponent::match_in_turns,
    },
    games::{
        cast::{Casting, Rows, RulesOf},
        part::once_arrived,
    },
};

const SIZES: Values = Values::Named(&[("8x8", 8), ("16x8", 16)]);
const SIZE: &[Choice] = &[Choice { name: "size", values: SIZES, default: 8 }];
/// The classic game has the wide board by default.
const CLASSIC_SIZE: &[Choice] = &[Choice { name: "size", values: SIZES, default: 16 }];
const LEVEL: &[Choice] = &[Choice::level(100)];

#[derive(Clone, Copy)]
enum Plays {
    Free(Variant),
    Journey,
    Duel,
    Lesson,
}

const fn limited(limit: Limit) -> Plays {
    Plays::Free(Variant { limit, ..ENDLESS })
}

const ROWS: Rows<Plays, 7> = Rows([
    (Mode::new("moves", 2, SIZE), limited(Limit::Swaps(30))),
    (Mode::new("timed", 3, SIZE).clocked(), limited(Limit::Ticks(90 * TICKS_PER_SECOND))),
    (Mode::new("zen", 4, SIZE), Plays::Free(Variant { with_levels: true, ..ENDLESS })),
    (
        Mode::new("classic", 1, CLASSIC_SIZE),
        Plays::Free(Variant { with_specials: false, ..ENDLESS }),
    ),
    (Mode::campaign(6, LEVEL, LevelFile::Fetched, 20).worded("journey"), Plays::Journey),
    (match_in_turns("duel", 7).worded("duels"), Plays::Duel),
    (lessons(5, include_str!("lessons.txt")), Plays::Lesson),
]);

pub static SPEC: Spec = Spec {
    id: "gems",
    tag: 3,
    rules_version: 2,
    modes: &ROWS.modes(),
    made: &MADE.worded("journey"),
    daily_mode: "moves",
    daily_rotation: ["moves", "timed", "moves", "timed", "moves", "timed", "moves"],
    action_bits: 8,
    has_undo: false,
    takes_board: true,
    start: once_arrived(start),
    medals: |setup| match ROWS.of(setup.mode) {
        Plays::Free(variant) => medals::needed(setup, variant),
        _ => None,
    },
};

pub fn start(setup: &Setup) -> Started {
    cast(setup.mode, RulesOf(setup))
}

pub fn cast<C: Casting>(mode: &Mode, casting: C) -> C::Part {
    let deal = |variant| move |setup: &Setup| rules::deal(setup, variant);
    match if mode.kind == Kind::Made { Plays::Journey } else { ROWS.of(mode) } {
        Plays::Free(variant) => casting.of::<Gems, GemsView, GemsCoach>(deal(variant)),
        Plays::Journey => casting.of::<Journey, GemsView, JourneyCoach>(Journey::new),
        Plays::Duel => casting.of::<Duel, DuelView, DuelCoach>(Duel::new),
        Plays::Lesson => casting.taught::<Gems, GemsView, GemsCoach>(deal(ENDLESS), &COURSE),
    }
}
