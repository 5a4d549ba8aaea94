//! A garden at the table.

use crate::games::snake::garden::*;
use crate::support::seat::Seat;
use fivefold::stage::input::Input;
use fivefold::table::{Command, Phase};

fn seated(number: usize) -> Seat {
    load_words();
    Seat::at(&format!("snake?mode=levels&level={number}"))
}

/// Steers by keys as time passes, and returns all that is said.
fn steer(seat: &mut Seat, path: &str) -> String {
    let mut said = String::new();
    for way in path.chars() {
        let steps = seat.run().game().turns();
        seat.input(Input::Press(action(way)));
        seat.input(Input::Release(action(way)));
        while seat.run().game().turns() == steps {
            seat.frame_ms += 20.0;
            said += &seat.tell(Command::Frame).speech;
        }
    }
    said
}

fn stars(seat: &mut Seat) -> Option<u8> {
    seat.wait(2000).hud().report.unwrap().stars
}

#[test]
fn a_garden_waits_is_resumed_and_earns_three_stars_at_par() {
    let (mut seat, (first, rest)) = (seated(8), win_of(8).split_at(20));
    assert_eq!((seat.wait(2000).table.phase(), seat.ticks()), (Phase::Ready, 0));
    steer(&mut seat, first);
    let position = seat.position();
    assert_eq!(seat.reload().position(), position);
    steer(&mut seat, rest);
    assert_eq!(stars(&mut seat), Some(3));
    assert_eq!(seat.record().best, seat.run().game().score());
}

#[test]
fn a_hint_leaves_two_stars() {
    let mut seat = seated(1);
    seat.take_hint();
    steer(&mut seat, win_of(1));
    assert_eq!(stars(&mut seat), Some(2));
}

#[test]
fn autoplay_wins_and_sets_no_record() {
    let mut seat = seated(19);
    seat.autoplay(20_000);
    assert_eq!((seat.run().game().won(), seat.record().best), (true, 0));
}

#[test]
fn keys_the_burrow_and_a_pear_about_to_rot_are_announced() {
    let said = steer(&mut seated(29), win_of(29));
    for line in ["Got the key.", "3 fruit to go.", "A pear rots in 5 steps.", "The burrow is open."]
    {
        assert!(said.contains(line), "{said}");
    }
}

#[test]
fn all_that_stands_in_a_garden_is_read_aloud() {
    let lines = seated(40).table.describe();
    for line in [
        "The gold key is at row 3, column 2.",
        "A shut blue gate at row 10, column 3.",
        "One way, right, at row 2, column 6.",
        "A portal at row 7, column 13, to row 12, column 12.",
        "Plum 1 is ripe, at row 2, column 8.",
        "Plum 2 is in its husk, at row 9, column 8.",
        "A pear at row 2, column 13, with 26 steps left.",
        "An apple at row 14, column 13.",
        "A shut burrow at row 14, column 11.",
        "Blocked in row 1: 6, 11.",
    ] {
        assert!(lines.iter().any(|it| it == line), "{line} is not in {lines:?}");
    }
}
