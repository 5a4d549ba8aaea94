//! The modes of Blocks, and how a game of each begins.

use super::{
    digging::{DIG_ROWS, SURVIVAL_ROWS},
    position::Position,
    rules::{Blocks, Goal},
    versus::{self, rules::Versus},
};
use crate::engine::{
    clock::TICKS_PER_SECOND,
    contest::{Side, match_mode},
    level::lessons,
    phrase::Phrase,
    rules::Rules,
    setup::{Choice, Mode, Setup, Spec, Started, Values},
};

pub(super) const SPRINT_LINES: u8 = 40;

const START_LEVEL: Choice = Choice { name: "level", values: Values::UpTo(20), default: 1 };
const LINES: Choice = Choice {
    name: "lines",
    values: Values::Named(&[("20", 20), ("40", SPRINT_LINES), ("100", 100)]),
    default: SPRINT_LINES,
};
const ROWS: Choice = Choice {
    name: "rows",
    values: Values::Named(&[("10", DIG_ROWS), ("18", 18), ("100", 100)]),
    default: DIG_ROWS,
};
const GRAVITY: Choice =
    Choice { name: "gravity", values: Values::Named(&[("off", 0), ("on", 1)]), default: 0 };

pub(super) struct Variant {
    pub modern: bool,
    /// With the mode's default options.
    goal: Goal,
}

const CLASSIC: Variant = Variant { modern: false, goal: Goal::Endless };
const SPRINT: Variant = modern(Goal::Lines(SPRINT_LINES as u32));
const DIG: Variant = modern(Goal::ClearGarbage);
const PRACTICE: Variant = modern(Goal::Practise { gravity: false });

const fn modern(goal: Goal) -> Variant {
    Variant { modern: true, goal }
}

pub static SPEC: Spec = Spec {
    id: "blocks",
    tag: 2,
    rules_version: 1,
    modes: &[
        Mode::new("marathon", 2, &[START_LEVEL]).clocked().with(&modern(Goal::Milestone(150))),
        Mode::new("sprint", 3, &[LINES]).released_with(0).against_time().with(&SPRINT),
        Mode::new("ultra", 4, &[]).clocked().with(&modern(Goal::Ticks(120 * TICKS_PER_SECOND))),
        Mode::new("dig", 5, &[ROWS]).released_with(0).against_time().with(&DIG),
        Mode::new("survival", 8, &[]).enduring().with(&modern(Goal::Survive)),
        match_mode("versus", 7).clocked().worded("versus").with(&modern(Goal::Outlast)),
        Mode::new("classic", 1, &[]).clocked().unwinnable().with(&CLASSIC),
        Mode::new("practice", 9, &[GRAVITY]).released_with(0).clocked().sandbox().with(&PRACTICE),
        lessons(6).clocked().with(&DIG),
    ],
    daily_mode: "ultra",
    daily_rotation: ["sprint", "ultra", "dig", "sprint", "ultra", "dig", "marathon"],
    action_bits: 4,
    has_undo: false,
    takes_board: true,
    start,
    medals: super::medals::needed,
};

impl Variant {
    /// As a setup's options have it.
    pub fn goal(&self, setup: &Setup) -> Goal {
        match (setup.option(LINES.name), setup.option(GRAVITY.name)) {
            (Some(lines), _) => Goal::Lines(lines.into()),
            (_, Some(gravity)) => Goal::Practise { gravity: gravity != 0 },
            _ => self.goal,
        }
    }
}

pub(super) fn dig_rows(setup: &Setup) -> u8 {
    setup.option(ROWS.name).unwrap_or(DIG_ROWS)
}

impl Blocks {
    /// The player's own well, in a match too.
    pub(super) fn of_player(game: &dyn Rules) -> Option<&Self> {
        game.downcast::<Versus>().map(|game| &game.wells[Side::First]).or(game.downcast())
    }
}

fn start(setup: &Setup) -> Started {
    if setup.mode.contested {
        return versus::rules::start(setup);
    }
    let variant: &Variant = setup.variant()?;
    let (goal, level) = (variant.goal(setup), setup.option(START_LEVEL.name).unwrap_or(1));
    let mut game = Blocks::empty(variant.modern, goal, level.into(), setup.seed);
    if setup.board.is_empty() {
        match goal {
            Goal::ClearGarbage => game.lay_garbage(dig_rows(setup)),
            Goal::Survive => game.lay_garbage(SURVIVAL_ROWS),
            _ => {}
        }
        game.spawn_next();
    } else if variant.modern {
        game.take_up(Position::read(&setup.board)?);
    } else {
        return Err(Phrase::new("error.board.unsupported"));
    }
    super::lessons::COURSE.start(game, setup)
}
