//! Pencil marks, at a table.

use crate::support::seat::Seat;
use fivefold::{
    games::windows::{modes::SPEC, view::PENCIL},
    stage::input::{Input, PICK, Pointer, Touch},
    table::Command,
};

const RIGHT: u8 = 1;
const ON_THE_SWITCH: (f32, f32) = (0.3, -0.35);
/// Its third window is locked.
const PRACTICE: &str = "windows?board=ooLo/oooo/oooo";

fn marked(seat: &Seat) -> Vec<usize> {
    let labels = seat.table.describe();
    (0..labels.len()).filter(|&cell| labels[cell].ends_with("marked")).collect()
}

fn say(seat: &mut Seat, input: Input) -> String {
    seat.tell(Command::Input(input)).speech.trim().into()
}

fn touch(seat: &mut Seat, touch: Touch, at: (f32, f32)) -> String {
    say(seat, Input::Pointer(touch, Pointer { at, pixels: 40.0, time_ms: 0.0, finger: 0 }))
}

fn tap_switch(seat: &mut Seat) -> String {
    touch(seat, Touch::Down, ON_THE_SWITCH);
    touch(seat, Touch::Up, ON_THE_SWITCH)
}

#[test]
fn in_every_mode_a_mark_is_no_move_and_no_help() {
    for mode in SPEC.modes {
        let mut seat = Seat::at(&format!("windows?mode={}", mode.id));
        let (before, assisted) = (seat.position(), seat.is_assisted());
        let cell = before.replace('/', "").find(['o', 'x']).unwrap();
        tap_switch(&mut seat);
        seat.tap(cell);
        assert_eq!(marked(&seat), [cell], "{}", mode.id);
        assert_eq!((seat.position(), seat.run().log().len()), (before, 0));
        assert_eq!(seat.is_assisted(), assisted);
    }
}

#[test]
fn the_button_marks_and_unmarks_aloud_but_not_a_lock() {
    let mut seat = Seat::at(PRACTICE);
    assert_eq!(say(&mut seat, Input::Press(PENCIL)), "intact, row 1, column 1, marked");
    assert_eq!(say(&mut seat, Input::Repeat(PENCIL)), "");
    assert_eq!(say(&mut seat, Input::Press(PENCIL)), "intact, row 1, column 1");
    seat.press(RIGHT).press(RIGHT);
    assert_eq!(say(&mut seat, Input::Press(PENCIL)), "locked, row 1, column 3");
    assert!(marked(&seat).is_empty());
}

#[test]
fn the_button_marks_under_the_mouse_until_the_cursor_moves() {
    let mut seat = Seat::at(PRACTICE);
    touch(&mut seat, Touch::Hover, (1.5, 1.5));
    seat.press(PENCIL).press(RIGHT).press(PENCIL);
    assert_eq!(marked(&seat), [5, 6]);
}

#[test]
fn only_pressing_a_window_rubs_its_mark_out() {
    let mut seat = Seat::at(PRACTICE);
    seat.press(PENCIL).press(RIGHT).press(PENCIL).press(PICK);
    assert_eq!(marked(&seat), [0]);
    seat.tell(Command::Undo);
    assert_eq!((marked(&seat), seat.run().game().turns()), (vec![0], 0));
}

#[test]
fn the_switch_changes_what_a_tap_does_unless_the_finger_slides_off() {
    let mut seat = Seat::at(PRACTICE);
    let on = tap_switch(&mut seat);
    touch(&mut seat, Touch::Down, ON_THE_SWITCH);
    touch(&mut seat, Touch::Up, (0.5, 0.5));
    seat.tap(5);
    assert_eq!((marked(&seat), seat.run().game().turns()), (vec![5], 0));
    assert_ne!(tap_switch(&mut seat), on);
    seat.tap(5);
    assert_eq!((marked(&seat), seat.run().game().turns()), (vec![], 1));
}

#[test]
fn marks_are_saved_with_the_game_even_before_its_first_press() {
    let mut seat = Seat::at("windows?mode=custom&locks=0");
    let id = seat.press(PENCIL).id();
    let marks = marked(&seat);
    assert_eq!(marks.len(), 1);
    let mut elsewhere = Seat::at("2048");
    elsewhere.tab.import(&seat.tab.export());
    assert_eq!(
        [marked(seat.go("2048").go("windows?mode=custom")), marked(elsewhere.reopen(id))],
        [marks.clone(), marks]
    );
}
