//! The modes of Broken Windows, and what plays them.

use super::{
    coach::WindowsCoach,
    lessons::COURSE,
    medals,
    rules::{self, BrokenWindows, Deal, Variant},
    shape::Shape,
    view::WindowsView,
};
use crate::{
    engine::{
        game::{
            grid::Grid,
            lesson::lessons,
            made::MADE,
            mode::{Choice, Kind, LevelFile, Mode, Values},
            setup::{Setup, Spec, Started},
        },
        log::clock::TICKS_PER_SECOND,
    },
    games::{
        cast::{Casting, Rows, RulesOf},
        part::once_arrived,
    },
};

const LEVEL: &[Choice] = &[Choice::level(60)];
const SIDES: &[(&str, u8)] =
    &[("3", 3), ("4", 4), ("5", 5), ("6", 6), ("7", 7), ("8", 8), ("9", 9), ("10", 10)];
const LOCK_PERCENTS: &[(&str, u8)] = &[("0", 0), ("10", 10), ("20", 20), ("30", 30)];
const SHAPES: &[(&str, u8)] =
    &[("plus", Shape::Plus as u8), ("cross", Shape::Cross as u8), ("ring", Shape::Ring as u8)];
const CUSTOM: &[Choice] = &[
    Choice { name: "columns", values: Values::Named(SIDES), default: 5 },
    Choice { name: "rows", values: Values::Named(SIDES), default: 5 },
    Choice { name: "locks", values: Values::Named(LOCK_PERCENTS), default: 10 },
    Choice { name: "shape", values: Values::Named(SHAPES), default: Shape::Plus as u8 },
];

const MEDIUM: Variant = Variant {
    spare_presses: Some(6),
    ..unlimited(Deal::Puzzle(Grid::new(5, 6), (7, 10)), Some(500))
};
const HARD: Variant = Variant {
    deal: Deal::Puzzle(Grid::new(7, 8), (14, 20)),
    spare_presses: Some(4),
    tick_limit: Some(5 * 60 * TICKS_PER_SECOND),
    bronze: Some(1_000),
};
const LEVELS: LevelFile = LevelFile::BuiltIn(include_str!("levels.txt"));

const fn unlimited(deal: Deal, bronze: Option<u64>) -> Variant {
    Variant { deal, spare_presses: None, tick_limit: None, bronze }
}

const ROWS: Rows<Variant, 7> = Rows([
    (Mode::new("classic", 1, &[]), unlimited(Deal::AllIntact, Some(10))),
    (Mode::new("easy", 2, &[]), unlimited(Deal::Puzzle(Grid::new(4, 4), (3, 5)), Some(100))),
    (Mode::new("medium", 3, &[]), MEDIUM),
    (Mode::new("hard", 4, &[]).clocked(), HARD),
    (Mode::campaign(5, LEVEL, LEVELS, 10).fixed_deal(), unlimited(Deal::Level, None)),
    (Mode::new("custom", 7, CUSTOM).worded("custom"), unlimited(Deal::Custom, Some(100))),
    (lessons(6, include_str!("lessons.txt")), unlimited(Deal::Level, None)),
]);

pub static SPEC: Spec = Spec {
    id: "windows",
    tag: 4,
    rules_version: 1,
    modes: &ROWS.modes(),
    made: &MADE.fixed_deal(),
    daily_mode: "medium",
    daily_rotation: ["easy", "medium", "classic", "hard", "medium", "classic", "hard"],
    action_bits: 7,
    has_undo: true,
    takes_board: true,
    start: once_arrived(start),
    medals: |setup| medals::needed(setup, ROWS.of(setup.mode)),
};

pub fn start(setup: &Setup) -> Started {
    cast(setup.mode, RulesOf(setup))
}

pub fn cast<C: Casting>(mode: &Mode, casting: C) -> C::Part {
    let variant =
        if mode.kind == Kind::Made { unlimited(Deal::Level, None) } else { ROWS.of(mode) };
    let deal = |setup: &Setup| rules::start(setup, variant);
    match mode.kind {
        Kind::Lesson => casting.taught::<BrokenWindows, WindowsView, WindowsCoach>(deal, &COURSE),
        _ => casting.of::<BrokenWindows, WindowsView, WindowsCoach>(deal),
    }
}
