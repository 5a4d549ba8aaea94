//! The drills: finesse, and perfect clears.

use crate::support::{runs::*, seat::Seat};
use fivefold::{
    engine::{
        coaching::coach::{Coach, Effort},
        game::rules::{Action, Rules},
    },
    games::blocks::{
        action::*,
        drills::{
            coach::DrillCoach,
            rules::{Drill, MOST_SLIPS, Outcome},
            task::route,
        },
    },
};

fn drill(name: &str, seed: u64) -> Drill {
    start(&with_option(setup("blocks", "drills"), "drill", name).seeded(seed))
}

fn press(drill: &mut Drill, actions: &[Action]) {
    actions.iter().for_each(|&action| assert!(drill.act(action)));
}

fn hinted(drill: &Drill) -> Vec<Action> {
    DrillCoach
        .advise(drill, Effort::FULL)
        .unwrap()
        .steps
        .iter()
        .filter_map(|it| it.action)
        .collect()
}

#[test]
fn each_puzzle_has_its_number_of_pieces_and_a_solution_that_can_be_steered() {
    for (pieces, seed) in (3..=6).flat_map(|pieces| (0..60).map(move |seed| (pieces, seed))) {
        let Drill { task, game, .. } = drill(&format!("clear{pieces}"), seed);
        assert_eq!(
            (task.solution.len(), game.queue.len(), game.well),
            (pieces, pieces - 1, task.well)
        );
        let mut well = task.well;
        for piece in task.solution {
            assert!(well.height() > 0 && route(&well, piece).is_some());
            well.lock(piece);
        }
        assert_eq!(well.height(), 0);
    }
}

#[test]
fn the_coach_wins_every_drill_without_a_slip() {
    for name in ["finesse", "clear3", "clear4", "clear5", "clear6"] {
        let mut drill = drill(name, 1);
        while !drill.ended() {
            let actions = hinted(&drill);
            press(&mut drill, &actions);
        }
        assert!(drill.won() && drill.slips == 0, "{name}");
    }
}

#[test]
fn a_target_that_is_missed_or_fumbled_comes_again() {
    let mut drill = drill("finesse", 2);
    let (target, way) = (drill.target(), hinted(&drill));
    assert!(!drill.act(HOLD));
    press(&mut drill, &[&[LEFT, RIGHT], &way[..]].concat());
    assert_eq!(
        (drill.outcome, drill.target(), drill.is_repeat),
        (Some(Outcome::Fumbled), target, true)
    );
    let astray = if way.contains(&LEFT) { RIGHT } else { LEFT };
    press(&mut drill, &[astray, HARD_DROP]);
    assert_eq!(
        (drill.outcome, drill.target(), drill.game.well.height()),
        (Some(Outcome::Missed), target, 0)
    );
    press(&mut drill, &way);
    assert_eq!((drill.done, drill.slips, drill.is_repeat), (1, 2, false));
}

#[test]
fn a_spoilt_puzzle_is_set_again_and_too_many_slips_end_the_drill() {
    let mut drill = drill("clear4", 3);
    let first = drill.position();
    while !drill.ended() {
        press(&mut drill, &[HARD_DROP]);
        assert!(drill.outcome.is_none() || drill.ended() || drill.position() == first);
    }
    assert_eq!((drill.won(), drill.slips), (false, MOST_SLIPS));
}

#[test]
fn a_held_piece_comes_back_as_the_last_and_no_other_is_dealt() {
    for seed in 0..20 {
        let mut drill = drill("clear5", seed);
        press(&mut drill, &[HOLD]);
        assert_eq!(drill.game.queue.len(), 3);
        while drill.outcome.is_none() {
            let actions = hinted(&drill);
            press(&mut drill, &actions);
        }
        assert!(drill.turns() <= 5);
    }
}

#[test]
fn a_drill_takes_no_board_and_waits_for_the_player() {
    assert_eq!(refusal(&with_board("blocks", "drills", "X.........")), "error.board.unsupported");
    let mut seat = Seat::at("blocks?mode=drills");
    let start = seat.press(1).position();
    assert_eq!(seat.wait(5000).position(), start);
}
