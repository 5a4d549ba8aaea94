//! A garden at the table.

use crate::{games::snake::garden::*, support::seat::Seat};
use fivefold::{
    engine::game::grid::Grid,
    stage::{
        cursor::place,
        input::Input,
        words::{count, fill, word},
    },
    table::{Command, Phase},
};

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
    for line in [
        word("garden.unlocked").into(),
        count("garden.left", 3),
        count("garden.hurry", 5),
        word("garden.home").into(),
    ] {
        assert!(said.contains(&line), "{said}");
    }
}

#[test]
fn all_that_stands_in_a_garden_is_read_aloud() {
    let lines = seated(40).table.describe();
    let at = |row: usize, column: usize| place(Grid::new(16, 16), 16 * (row - 1) + column - 1);
    for line in [
        fill("garden.at", &[word("garden.key.gold"), &at(3, 2)]),
        fill("garden.at.shut", &[word("garden.gate.blue"), &at(10, 3)]),
        fill("garden.at.way", &["", &at(2, 6), word("dir.right")]),
        fill("garden.at.portal", &["", &at(7, 13), &at(12, 12)]),
        fill("garden.at.ripe", &["", &at(2, 8), "1"]),
        fill("garden.at.husk", &["", &at(9, 8), "2"]),
        fill("garden.at.pear", &["", &at(2, 13), "26"]),
        fill("garden.at.apple", &["", &at(14, 13)]),
        fill("garden.at.shut", &[word("garden.burrow"), &at(14, 11)]),
        fill("garden.row", &["1", "6, 11"]),
    ] {
        assert!(lines.contains(&line), "{line} is not in {lines:?}");
    }
}
