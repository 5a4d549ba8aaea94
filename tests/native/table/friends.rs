//! Two people at one table.

use crate::support::{
    browser::Browser,
    seat::{HARD_DROP, SHIFT_LEFT, Seat},
};
use fivefold::engine::game::seat::Side::*;
use fivefold::{
    engine::game::{ending::Headline, seat::Side},
    games::blocks::versus::rules::Versus,
    profile::{keys::Control, settings::Settings},
    stage::input::{Input, Pointer, Touch, seated},
    table::{Command, ResultAction},
};

const FRIENDS: &str = "blocks?mode=versus&rival=friend";
const SHIFT_RIGHT: u8 = 1;

fn columns(seat: &Seat) -> [i8; 2] {
    let game = seat.run().game().downcast::<Versus>().unwrap();
    game.wells.each_ref().map(|well| well.falling.piece.x)
}

#[test]
fn each_holds_a_key_of_their_own_at_once_and_through_a_pause() {
    let mut seat = Seat::at(FRIENDS);
    seat.input(Input::Press(seated(First, SHIFT_LEFT)));
    seat.input(Input::Press(seated(Second, SHIFT_RIGHT)));
    assert_eq!(columns(&seat), [3, 5]);
    seat.tell(Command::Pause);
    seat.input(Input::Release(seated(First, SHIFT_LEFT)));
    seat.tell(Command::Start);
    let [first, second] = columns(seat.wait(2200));
    assert!(first == 3 && second >= 7, "{first} {second}");
    assert!(seat.table.computer_wonders().is_none());
}

#[test]
fn two_fingers_drag_at_once_each_in_its_own_well() {
    let mut seat = Seat::at(FRIENDS);
    seat.tell(Command::Start);
    let mut touch = |side: Side, touch, x| {
        let pointer = Pointer { at: (x, 5.0), pixels: 30.0, time_ms: 0.0, finger: 0 };
        seat.input([Input::Pointer, Input::SecondPointer][side](touch, pointer));
    };
    touch(First, Touch::Down, 5.0);
    touch(Second, Touch::Down, 25.0);
    touch(First, Touch::Drag, 2.9);
    touch(Second, Touch::Drag, 26.1);
    assert_eq!(columns(&seat), [2, 5]);
}

#[test]
fn either_winner_is_cheered_and_no_record_is_set() {
    for (loser, headline) in [(First, Headline::SecondWins), (Second, Headline::FirstWins)] {
        let mut seat = Seat::at(FRIENDS);
        (0..100).for_each(|_| _ = seat.press(seated(loser, HARD_DROP)).wait(100));
        let report = seat.hud().report.unwrap();
        assert_eq!((report.ending.headline, report.stars), (headline, None));
        assert!(seat.table.is_triumph() && seat.table.take_earned().is_empty());
        assert_eq!((seat.record().played, seat.onward()), (0, ResultAction::Again));
    }
}

#[test]
fn friends_choose_their_keys_apart_from_a_lone_players() {
    let (store, blocks) =
        (&mut Browser::default().tab().store, fivefold::games::game("blocks").unwrap());
    let mut settings = Settings::load(store);
    let pressed = |settings: &Settings, is_shared, code| {
        settings.control_of(blocks, is_shared, code).map(Control::name).unwrap_or_default()
    };
    // Player 1's key for holding, who gets Player 2's in exchange.
    settings.give_key(
        store,
        Control::all(blocks, true).into_iter().find(|it| it.name() == "hold-2").unwrap(),
        "KeyC",
    );
    settings.give_key(
        store,
        Control::all(blocks, false).into_iter().find(|it| it.name() == "left").unwrap(),
        "KeyD",
    );
    let mut settings = Settings::load(store);
    let keys = ["KeyC", "Slash", "KeyD"];
    assert_eq!(keys.map(|code| pressed(&settings, true, code)), ["hold-2", "hold-1", "right-1"]);
    assert_eq!(keys.map(|code| pressed(&settings, false, code)), ["hold", "", "left"]);
    settings.reset_keys(store, blocks);
    assert_eq!(keys.map(|code| pressed(&settings, true, code)), ["hold-1", "hold-2", "right-1"]);
}
