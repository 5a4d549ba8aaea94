//! Watching a recorded game.

use crate::support::runs::every_mode;
use crate::support::seat::{SMALL, Seat, UP};
use fivefold::links::{challenge::Intent, route::mode_link};
use fivefold::stage::input::Input;
use fivefold::table::{Command, NextGame, Phase};

fn watching(played: &Seat) -> Seat {
    Seat::at(&played.link("", Intent::Watch))
}

#[test]
fn a_replay_of_any_mode_plays_to_its_end_and_stores_nothing() {
    for setup in every_mode(3) {
        let mut played = Seat::at(&mode_link(&setup));
        let mut seat = watching(played.play(6));
        assert_eq!(
            (seat.table.phase(), seat.table.summary().value),
            (Phase::Ready, played.table.summary().value)
        );
        seat.tell(Command::Start);
        assert_eq!(seat.wait(6000).position(), played.position(), "{}", mode_link(&setup));
        assert!(!seat.table.wants_frame() && seat.hud().report.is_none());
        seat.tell(Command::LookAway);
        assert!(seat.browser.contents().is_empty());
    }
}

#[test]
fn a_replay_cannot_be_played_in_and_a_game_cannot_be_wound() {
    let mut played = Seat::at(SMALL);
    let mut seat = watching(played.play(6));
    seat.tell(Command::Seek(3));
    for command in
        [Command::Input(Input::Press(UP)), Command::Undo, Command::Hint, Command::Autoplay]
    {
        assert!(played.table.offers(&command) && !seat.table.offers(&command), "{command:?}");
    }
    for command in [Command::Seek(0), Command::StepBack, Command::StepForward, Command::Speed] {
        assert!(!played.table.offers(&command) && seat.table.offers(&command), "{command:?}");
    }
    assert!(!seat.offers(NextGame::New) && !played.offers(NextGame::PlayOn));
}

#[test]
fn a_replay_steps_and_seeks_within_its_ends_and_starts_over_from_the_last() {
    let mut played = Seat::at("2048");
    let mut positions = vec![played.position()];
    positions.extend((0..4).map(|_| played.play(1).position()));
    let mut seat = watching(&played);
    for (command, place) in [
        (Command::StepBack, 0),
        (Command::StepForward, 1),
        (Command::Seek(3), 3),
        (Command::StepBack, 2),
        (Command::Seek(u32::MAX), 4),
        (Command::StepForward, 4),
    ] {
        seat.tell(command);
        assert_eq!((&seat.position(), seat.table.phase()), (&positions[place], Phase::Paused));
    }
    seat.tell(Command::Start);
    assert_eq!((&seat.position(), seat.table.moves_by_itself()), (&positions[0], true));
}

#[test]
fn a_clocked_replay_runs_at_the_speed_chosen() {
    let mut played = Seat::at("snake?mode=wrap");
    played.tell(Command::Start);
    let mut seat = watching(played.wait(5000));
    seat.tell(Command::Start);
    assert!(seat.wait(1000).ticks().abs_diff(60) <= 1);
    seat.tell(Command::Speed);
    assert!(seat.wait(1000).ticks().abs_diff(180) <= 1);
}
