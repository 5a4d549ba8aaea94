//! Which taps, tilts and held buttons count.

use crate::support::{
    browser::Browser,
    seat::{HARD_DROP, SHIFT_LEFT, SOFT_DROP, Seat},
};
use fivefold::{
    engine::game::seat::Side::{First, Second},
    games::{
        self,
        blocks::{rules::Blocks, versus::rules::Versus},
    },
    profile::{label::Label, settings::Settings, shelf},
    stage::input::{Input, Pointer, Touch, UNKNOWN_LAYOUT, seated},
    table::{Command, NextGame},
    ui::{
        pads::{LEFT, RIGHT, Thumbs, UP, free_seat},
        taps::{FINGER_SLIP, Taps},
    },
};

#[test]
fn a_second_tap_is_stray_only_if_it_is_soon_and_near_and_its_place_has_changed() {
    for (time_ms, x, now_there, counts) in [
        (150.0, 5.0, "board", false),
        (150.0, 5.0, "card", true),
        (450.0, 5.0, "board", true),
        (150.0, 90.0, "board", true),
    ] {
        let mut taps = Taps::new();
        assert!(taps.press(0.0, (0.0, 0.0), FINGER_SLIP, |_| "card") && taps.lift(|_| "card"));
        assert_eq!(
            [taps.press(time_ms, (x, 0.0), FINGER_SLIP, |_| now_there), taps.lift(|_| now_there)],
            [counts; 2]
        );
    }
}

#[test]
fn a_tap_does_not_click_what_has_come_under_the_finger() {
    let mut taps = Taps::new();
    assert!(taps.press(0.0, (0.0, 0.0), FINGER_SLIP, |_| "board") && !taps.lift(|_| "play again"));
}

#[test]
fn a_trembling_stick_makes_one_press() {
    let mut thumbs = Thumbs::default();
    let tilts = [(0.6, 0.0), (0.5, 0.0), (0.6, -0.58), (0.58, -0.6), (0.9, 0.0), (0.2, 0.0)];
    assert_eq!(tilts.map(|tilt| thumbs.feel(0, tilt).0), [1 << RIGHT, 0, 0, 0, 0, 1 << RIGHT]);
}

#[test]
fn a_direction_is_rolled_onto_unless_the_thumb_comes_from_rest() {
    let mut thumbs = Thumbs::default();
    let (up, left) = (1 << UP, 1 << LEFT);
    let held = [left, left | up, left, up, 0, up, 0, left | up];
    assert_eq!(
        held.map(|held| thumbs.feel(held, (0.0, 0.0)).1),
        [0, up, 0, up, 0, 0, 0, left | up]
    );
}

#[test]
fn a_new_pad_takes_the_seat_that_is_free() {
    let taken = [vec![], vec![First], vec![Second], vec![First, Second]];
    assert_eq!(taken.map(|taken| free_seat(taken.into_iter())), [First, Second, First, First]);
}

#[test]
fn a_pads_button_changes_places_with_the_one_that_had_it() {
    let (mut settings, store) = (Settings::default(), &mut Browser::default().tab().store);
    let blocks = games::game("blocks").unwrap();
    let hard_drop = &blocks.buttons[usize::from(HARD_DROP)];
    settings.give_pad_button(store, blocks, hard_drop, 0);
    let on = |settings: &Settings, button| settings.on_pad(blocks, button).map(|it| it.name);
    assert_eq!([0, UP, 3].map(|it| on(&settings, it)), [Some("hard"), Some("cw"), None]);
    settings.give_pad_button(store, blocks, &blocks.buttons[0], UNKNOWN_LAYOUT);
    assert_eq!([UNKNOWN_LAYOUT, LEFT].map(|it| on(&settings, it)), [Some("left"); 2]);
    settings.reset_keys(store, blocks);
    assert_eq!(
        [0, UP, UNKNOWN_LAYOUT].map(|it| on(&settings, it)),
        [Some("cw"), Some("hard"), None]
    );
}

fn well(seat: &Seat) -> &Blocks {
    seat.run().game().downcast().unwrap()
}

#[test]
fn a_second_thumb_turns_the_piece_while_the_first_drags_it() {
    let mut seat = Seat::at("blocks?mode=practice&seed=1");
    seat.tell(Command::Start);
    let before = well(&seat).falling.piece;
    for (finger, touch, x) in [
        (1, Touch::Down, 5.0),
        (1, Touch::Drag, 3.9),
        (2, Touch::Down, 9.0),
        (2, Touch::Up, 9.0),
        (1, Touch::Drag, 2.9),
        (1, Touch::Up, 2.9),
    ] {
        seat.input(Input::Pointer(
            touch,
            Pointer { at: (x, 5.0), pixels: 30.0, time_ms: 0.0, finger },
        ));
    }
    let after = well(&seat).falling.piece;
    assert_eq!((after.x, after.facing), (before.x - 2, 1), "{before:?}");
}

#[test]
fn a_direction_that_is_held_through_an_undo_goes_on_shifting() {
    let mut seat = Seat::at("blocks?mode=practice&seed=1");
    seat.press(HARD_DROP).input(Input::Press(SHIFT_LEFT));
    seat.tell(Command::Undo);
    assert!(well(seat.wait(1000)).falling.piece.cells().iter().any(|cell| cell.0 == 0));
}

fn versus(seat: &Seat) -> &Versus {
    seat.run().game().downcast().unwrap()
}

fn lose_round(seat: &mut Seat) {
    while !versus(seat).rounds.is_playing() {
        seat.wait(20);
    }
    while versus(seat).rounds.is_playing() {
        seat.press(seated(Second, HARD_DROP)).wait(20);
    }
}

#[test]
fn a_soft_drop_that_is_held_through_a_break_goes_on() {
    let mut seat = Seat::at("blocks?mode=versus&rival=friend");
    seat.input(Input::Press(SOFT_DROP));
    lose_round(&mut seat);
    while !versus(&seat).rounds.is_playing() {
        seat.wait(20);
    }
    assert_eq!(versus(&seat).wells.each_ref().map(|well| well.soft_drop > 0), [true, false]);
}

#[test]
fn a_finished_match_can_be_found_again() {
    let mut seat = Seat::at("blocks?mode=versus&rival=friend");
    seat.tell(Command::Start);
    while !seat.table.session().ended() {
        lose_round(&mut seat);
    }
    let id = seat.wait(1000).id();
    assert!(seat.table.ends_unawares());
    seat.follow(NextGame::Again);
    let listed = shelf::every(&mut seat.tab.store, Label::is_finished_match);
    assert_eq!(Vec::from_iter(listed.iter().map(|head| head.attempt.id)), [id]);
    assert_eq!(seat.follow(NextGame::Restore).id(), id);
    assert!(seat.table.shows_result());
}
