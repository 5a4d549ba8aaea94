//! The modes of 2048, and what plays them.

use super::{
    coach::Twenty48Coach,
    lessons::COURSE,
    medals,
    rules::{self, Twenty48, Variant},
    view::Twenty48View,
};
use crate::{
    engine::game::{
        lesson::lessons,
        made::MADE,
        mode::{Kind, Mode},
        setup::{Setup, Spec, Started},
    },
    games::{
        cast::{Casting, Rows, RulesOf},
        part::once_arrived,
    },
};

const USUAL: Variant = Variant { side: 4, four_percent: 10 };

const ROWS: Rows<Variant, 6> = Rows([
    (Mode::new("standard", 2, &[]), USUAL),
    (Mode::new("classic", 1, &[]), Variant { four_percent: 50, ..USUAL }),
    (Mode::new("3x3", 3, &[]), Variant { side: 3, ..USUAL }),
    (Mode::new("5x5", 5, &[]), Variant { side: 5, ..USUAL }),
    (Mode::new("6x6", 6, &[]), Variant { side: 6, ..USUAL }),
    (lessons(7, include_str!("lessons.txt")), USUAL),
]);

pub static SPEC: Spec = Spec {
    id: "2048",
    tag: 1,
    rules_version: 1,
    modes: &ROWS.modes(),
    made: &MADE.worded("lessons"),
    daily_mode: "3x3",
    daily_rotation: ["3x3", "classic", "3x3", "standard", "3x3", "classic", "standard"],
    action_bits: 2,
    has_undo: true,
    takes_board: true,
    start: once_arrived(start),
    medals: |setup| Some(medals::needed(ROWS.of(setup.mode))),
};

pub fn start(setup: &Setup) -> Started {
    cast(setup.mode, RulesOf(setup))
}

pub fn cast<C: Casting>(mode: &Mode, casting: C) -> C::Part {
    let deal = |setup: &Setup| rules::deal(setup, ROWS.of(mode));
    match mode.kind {
        Kind::Lesson | Kind::Made => {
            casting.taught::<Twenty48, Twenty48View, Twenty48Coach>(deal, &COURSE)
        }
        _ => casting.of::<Twenty48, Twenty48View, Twenty48Coach>(deal),
    }
}
