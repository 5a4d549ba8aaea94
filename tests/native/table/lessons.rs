//! Lessons at the table, and how links keep clear of them.

use crate::support::seat::{DOWN, LEFT, Seat, UP};
use fivefold::links::route::Place;
use fivefold::table::{NextGame, ResultAction, State};

#[test]
fn a_lesson_answers_a_wrong_try_and_leads_on_from_a_right_one() {
    let mut seat = Seat::at("2048?mode=lessons&level=1");
    let start = seat.position();
    let answer = seat.press(UP).hud().report.unwrap().ending.shortfall.unwrap();
    assert_eq!((answer.key.as_str(), seat.onward()), ("lesson.2048.1.answer", ResultAction::Again));
    assert_eq!(seat.follow(NextGame::Again).position(), start);
    seat.press(DOWN).press(LEFT).press(LEFT);
    assert_eq!((seat.hud().state, seat.record().stars), (State::Won, 3));
    assert_eq!(seat.onward(), ResultAction::NextLesson("2048?mode=lessons&level=2".into()));
    assert_eq!(seat.go("2048?mode=lessons").table.setup().option("level"), Some(2));
    seat.go("2048?mode=lessons&level=6").move_well();
    assert_eq!(seat.onward(), ResultAction::Graduate("2048".into()));
}

#[test]
fn a_level_alone_never_means_a_lesson() {
    for (link, mode) in [("blocks?level=3", "marathon"), ("windows?level=3", "levels")] {
        assert_eq!(Seat::at(link).table.setup().mode.id, mode);
    }
    assert_eq!(Place::parse("#/2048?level=3").err().unwrap().key, "error.option");
}
