//! The modes of Blocks, and what plays them.

use super::{
    coach::BlocksCoach,
    controls::{HOLD_BUTTON, MODERN_BUTTONS},
    deal::{self, GRAVITY, LINES, ROWS_TO_DIG, SPRINT_LINES, START_LEVEL, Variant},
    drills::{
        self,
        coach::DrillCoach,
        rules::{DRILL, Drill},
        view::DrillView,
    },
    lessons::{COURSE, MADE_LEVELS},
    medals,
    rules::{Blocks, Goal},
    versus::{coach::VersusCoach, rules::Versus, view::VersusView},
    view::BlocksView,
};
use crate::{
    engine::{
        game::{
            lesson::lessons,
            made::MADE,
            mode::{Choice, Kind, Mode, Scoring},
            setup::{Setup, Spec, Started},
        },
        log::clock::TICKS_PER_SECOND,
        matches::opponent::match_mode,
    },
    games::{
        cast::{Casting, Rows, RulesOf},
        part::once_arrived,
    },
};

const CLASSIC: Plays = Plays::Free(Variant { modern: false, goal: Goal::Endless });
const DIG: Variant = Variant { modern: true, goal: Goal::ClearGarbage };
const DRILLS: Mode = Mode::new("drills", 10, &[DRILL]).timed(Scoring::Fastest).of_kind(Kind::Drill);
const PRACTICE: Mode =
    Mode::new("practice", 9, &[GRAVITY]).released_with(0).clocked().of_kind(Kind::Sandbox);

#[derive(Clone, Copy)]
enum Plays {
    Free(Variant),
    Versus,
    Drill,
    Lesson,
}

const fn modern(goal: Goal) -> Plays {
    Plays::Free(Variant { modern: true, goal })
}

const fn race(id: &'static str, tag: u8, length: &'static [Choice]) -> Mode {
    Mode::new(id, tag, length).released_with(0).timed(Scoring::Fastest)
}

const ROWS: Rows<Plays, 10> = Rows([
    (Mode::new("marathon", 2, &[START_LEVEL]).clocked(), modern(Goal::Milestone(150))),
    (race("sprint", 3, &[LINES]), modern(Goal::Lines(SPRINT_LINES as u32))),
    (Mode::new("ultra", 4, &[]).clocked(), modern(Goal::Ticks(120 * TICKS_PER_SECOND))),
    (race("dig", 5, &[ROWS_TO_DIG]), Plays::Free(DIG)),
    (Mode::new("survival", 8, &[]).timed(Scoring::Longest), modern(Goal::Survive)),
    (match_mode("versus", 7).clocked().worded("versus"), Plays::Versus),
    (Mode::new("classic", 1, &[]).clocked(), CLASSIC),
    (DRILLS.worded("drills"), Plays::Drill),
    (PRACTICE, modern(Goal::Practise { gravity: false })),
    (lessons(6, include_str!("lessons.txt")).clocked(), Plays::Lesson),
]);

pub static SPEC: Spec = Spec {
    id: "blocks",
    tag: 2,
    rules_version: 1,
    modes: &ROWS.modes(),
    made: &MADE.clocked().worded("lessons"),
    daily_mode: "ultra",
    daily_rotation: ["sprint", "ultra", "dig", "sprint", "ultra", "dig", "marathon"],
    action_bits: 4,
    has_undo: false,
    takes_board: true,
    start: once_arrived(start),
    medals: |setup| match ROWS.of(setup.mode) {
        Plays::Free(variant) => medals::needed(setup, variant),
        Plays::Drill => Some(medals::for_drill(drills::rules::Kind::of(setup))),
        _ => None,
    },
};

pub(super) fn absent_buttons(setup: &Setup) -> &'static [u8] {
    match ROWS.of(setup.mode) {
        Plays::Free(Variant { modern: false, .. }) => MODERN_BUTTONS,
        Plays::Drill if drills::rules::Kind::of(setup) == drills::rules::Kind::Finesse => {
            &[HOLD_BUTTON]
        }
        _ => &[],
    }
}

pub fn start(setup: &Setup) -> Started {
    cast(setup.mode, RulesOf(setup))
}

pub fn cast<C: Casting>(mode: &Mode, casting: C) -> C::Part {
    let deal = |variant| move |setup: &Setup| deal::start(setup, variant);
    match ROWS.of(mode) {
        _ if mode.kind == Kind::Made => {
            let empty = |setup: &Setup| Ok(Blocks::empty(true, DIG.goal, 1, setup.seed));
            casting.taught::<Blocks, BlocksView, BlocksCoach>(empty, &MADE_LEVELS)
        }
        Plays::Free(variant) => casting.of::<Blocks, BlocksView, BlocksCoach>(deal(variant)),
        Plays::Versus => casting.of::<Versus, VersusView, VersusCoach>(Versus::new),
        Plays::Drill => casting.of::<Drill, DrillView, DrillCoach>(Drill::new),
        Plays::Lesson => casting.taught::<Blocks, BlocksView, BlocksCoach>(deal(DIG), &COURSE),
    }
}
