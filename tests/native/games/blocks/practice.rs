//! Practice: no gravity, and undo and redo by the piece.

use crate::{
    games::blocks::*,
    support::{runs::*, seat::Seat},
};
use fivefold::{
    engine::game::rng::Rng,
    stage::input::Input,
    table::{Command, Phase},
};
use proptest::prelude::*;

#[test]
fn without_gravity_a_piece_neither_falls_nor_locks_by_itself() {
    let mut seat = Seat::at("blocks?mode=practice");
    let start = seat.position();
    seat.tell(Command::Start);
    assert_eq!(seat.wait(30_000).position(), start);
    assert!(!seat.table.wants_frame(), "a still board costs frames");
    seat.input(Input::Press(SOFT));
    seat.wait(5_000);
    assert_eq!((well(seat.run()).falling.piece.bottom(), seat.run().game().turns()), (0, 0));
    assert_eq!((seat.press(DROP).run().game().turns(), seat.record().played), (1, 0));

    seat.go("blocks?mode=practice&gravity=on").tell(Command::Start);
    assert_eq!(seat.wait(30_000).run().game().turns(), 1);
    seat.tell(Command::Undo);
    assert_eq!((seat.run().game().turns(), seat.ticks()), (0, 0));
}

#[test]
fn undo_and_redo_go_by_the_piece_and_outlast_a_reload() {
    let mut seat = Seat::at("blocks?board=XXXX..XXXX/XXXX..XXXX:OTIL");
    let mut positions = vec![seat.position()];
    for buttons in [&[DROP][..], &[HOLD, TURN, LEFT, DROP], &[HALF, RIGHT, DROP]] {
        buttons.iter().for_each(|&button| _ = seat.press(button).wait(3_000));
        positions.push(seat.position());
    }
    for position in positions.iter().rev().skip(1) {
        seat.press(RIGHT).tell(Command::Undo);
        assert_eq!(&seat.position(), position);
    }
    assert!(!seat.table.offers(&Command::Undo));
    for position in &positions[1..] {
        seat.reload().tell(Command::Start);
        seat.press(LEFT).wait(500).tell(Command::Redo);
        assert_eq!(&seat.position(), position);
    }
    assert!(!seat.table.offers(&Command::Redo));
    seat.tell(Command::Undo);
    assert!(!seat.press(DROP).table.offers(&Command::Redo));
}

#[test]
fn a_soft_drop_that_was_held_then_is_not_held_after_an_undo() {
    let mut seat = Seat::at("blocks?mode=practice");
    seat.input(Input::Press(SOFT));
    let start = seat.press(DROP).position();
    seat.input(Input::Release(SOFT));
    seat.press(DROP).tell(Command::Undo);
    assert_eq!(seat.wait(2_000).position(), start);
    assert!(seat.table.offers(&Command::Redo));
}

#[test]
fn a_top_out_can_be_undone() {
    let mut seat = Seat::at("blocks?mode=practice");
    while !seat.table.session().ended() {
        seat.press(DROP);
    }
    let pieces = seat.run().game().turns();
    seat.tell(Command::Undo);
    assert_eq!((seat.table.session().ended(), seat.run().game().turns()), (false, pieces - 1));
}

#[test]
fn a_save_keeps_the_next_thousand_pieces_to_redo() {
    let mut run = coached(setup("blocks", "practice"), 1003, |_| {});
    (0..1002).for_each(|_| assert!(run.undo()));
    run.undone = run.redos_to_save().to_vec();
    while run.redo() {}
    assert_eq!(run.game().turns(), 1001);
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn undo_and_redo_find_the_start_of_every_piece(seed: u64, gravity: bool, reload: bool) {
        let setup = with_option(setup("blocks", "practice"), "gravity", ["off", "on"][usize::from(gravity)]);
        let (mut run, mut rng) = (Run::new(setup.seeded(seed)).unwrap(), Rng::new(seed));
        let mut starts = vec![state_of(&mut run)];
        while random_step(&mut run, &mut rng) {
            starts.resize(run.game().turns() as usize + 1, state_of(&mut run));
        }
        if reload {
            run = reloaded(&mut run);
        }
        for start in starts.iter().rev().skip(1) {
            prop_assert!(run.undo());
            prop_assert_eq!(&state_of(&mut run), start);
        }
        for start in &starts[1..] {
            prop_assert!(run.redo());
            prop_assert_eq!(&state_of(&mut run), start);
        }
        prop_assert_eq!(state_of(&mut watch(&code_of(&run))), state_of(&mut run));
    }
}

#[test]
fn a_move_resumes_it_as_the_board_is_in_view() {
    let mut seat = Seat::at("blocks?mode=practice");
    seat.press(DROP).tell(Command::Pause);
    assert_eq!(seat.table.phase(), Phase::Paused);
    assert_eq!((seat.press(DROP).run().game().turns(), seat.table.phase()), (2, Phase::Playing));
}
