//! The modes of Snake, and what plays them.

use super::{
    coach::SnakeCoach,
    duel::{coach::DuelCoach, rules::Duel, view::DuelView},
    game::Snake,
    garden::{coach::GardenCoach, rules::Plot},
    lessons::COURSE,
    medals,
    rules::{self, STOPS, Variant, Walls},
    view::SnakeView,
};
use crate::{
    engine::{
        encoding::envelope::Fault,
        game::{
            lesson::lessons,
            made::MADE,
            mode::{Choice, Kind, LevelFile, Mode, Values},
            setup::{Setup, Spec, Started},
        },
        matches::opponent::match_mode,
    },
    games::{
        cast::{Casting, Rows, RulesOf},
        part::once_arrived,
    },
};

const SIZES: Values = Values::Named(&[("10", 10), ("16", 16), ("24", 24)]);
/// A speed's number is what it adds to the phase each tick: 5, 7.5 and 12 cells a second.
const SPEEDS: Values = Values::Named(&[("slow", 100), ("normal", 150), ("fast", 240)]);
const OPTIONS: &[Choice] = &[
    Choice { name: "size", values: SIZES, default: 16 },
    Choice { name: "speed", values: SPEEDS, default: 150 },
    Choice { name: "foods", values: Values::Named(&[("1", 1), ("3", 3), ("5", 5)]), default: 1 },
    Choice { name: "crash", values: Values::Named(&[("ends", 0), ("stops", STOPS)]), default: 0 },
];
const LEVEL: &[Choice] = &[Choice::level(40)];
const GARDENS: Mode = Mode::campaign(7, LEVEL, LevelFile::Fetched, 10);
const PLAIN: Variant =
    Variant { walls: Walls::Around, portals: false, rushes: false, medal_percent: 100 };

#[derive(Clone, Copy)]
enum Plays {
    Free(Variant),
    Garden,
    Duel,
    Lesson,
}

const fn free(id: &'static str, tag: u8, variant: Variant) -> (Mode, Plays) {
    (Mode::new(id, tag, OPTIONS).released_with(2).clocked(), Plays::Free(variant))
}

const ROWS: Rows<Plays, 8> = Rows([
    free("classic", 1, PLAIN),
    free("wrap", 2, Variant { walls: Walls::Open, medal_percent: 120, ..PLAIN }),
    free("maze", 3, Variant { walls: Walls::Maze, medal_percent: 70, ..PLAIN }),
    free("portal", 4, Variant { portals: true, medal_percent: 80, ..PLAIN }),
    free("rush", 5, Variant { rushes: true, medal_percent: 60, ..PLAIN }),
    (GARDENS.clocked().fixed_deal().worded("gardens"), Plays::Garden),
    (match_mode("duel", 8).clocked().worded("duels"), Plays::Duel),
    (lessons(6, include_str!("lessons.txt")).clocked(), Plays::Lesson),
]);

pub static SPEC: Spec = Spec {
    id: "snake",
    tag: 5,
    rules_version: 1,
    modes: &ROWS.modes(),
    made: &MADE.clocked().fixed_deal().worded("gardens"),
    daily_mode: "rush",
    daily_rotation: ["classic", "wrap", "maze", "portal", "rush", "wrap", "maze"],
    action_bits: 2,
    has_undo: false,
    takes_board: false,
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
    let deal = |variant| move |setup: &Setup| Ok(rules::deal(setup, variant));
    match if mode.kind == Kind::Made { Plays::Garden } else { ROWS.of(mode) } {
        Plays::Free(variant) => casting.of::<Snake, SnakeView, SnakeCoach>(deal(variant)),
        Plays::Garden => casting.of::<Snake, SnakeView, GardenCoach>(|setup| {
            Ok(Snake::in_garden(Plot::read(&setup.level()?).or(Err(Fault::Newer))?))
        }),
        Plays::Duel => casting.of::<Duel, DuelView, DuelCoach>(Duel::new),
        Plays::Lesson => casting.taught::<Snake, SnakeView, SnakeCoach>(deal(PLAIN), &COURSE),
    }
}
