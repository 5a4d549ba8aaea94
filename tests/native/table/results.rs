//! Results, undo and redo, and that what is shown is what is stored.

use crate::support::{
    browser::Browser,
    seat::{LEFT, NEARLY_WON, SMALL, Seat},
};
use fivefold::{
    engine::game::{
        ending::Headline,
        medal::{Medal, Medals},
    },
    table::{Command, NextGame, ResultAction, State},
};

#[test]
fn a_result_ignores_play_and_is_guarded_for_half_a_second_unless_it_was_there_on_arrival() {
    let mut seat = Seat::at(NEARLY_WON);
    let position = seat.press(LEFT).position();
    let guards = |seat: &Seat, later_ms| seat.table.guards_result(seat.frame_ms + later_ms);
    assert!(guards(&seat, 499.0) && !guards(&seat, 500.0));
    (0..4).for_each(|button| _ = seat.press(button));
    assert_eq!((seat.hud().state, seat.position()), (State::Won, position));
    assert!(seat.reload().table.shows_result() && !guards(&seat, 0.0));
}

#[test]
fn a_result_waits_for_the_picture() {
    let mut seat = Seat::at("gems?mode=moves&size=8x8");
    let swap = usize::from(seat.play(29).advice().unwrap().mark.action);
    seat.tap(swap / 2);
    seat.tap(swap / 2 + [1, 8][swap % 2]);
    assert_eq!((seat.table.is_concluded(), seat.hud().report), (true, None));
    assert_eq!(seat.record().best, seat.hud().score);
    assert!(seat.wait(1).hud().report.is_some());
}

#[test]
fn going_on_after_a_win_is_remembered_and_ends_as_a_loss() {
    let mut seat = Seat::at(NEARLY_WON);
    assert_eq!(seat.press(LEFT).onward(), ResultAction::KeepGoing);
    seat.tell(Command::KeepGoing);
    assert_eq!(seat.reload().hud().state, State::Playing);
    assert_eq!((seat.finish().hud().state, seat.onward()), (State::Over, ResultAction::Again));
    assert!(!seat.table.offers(&Command::KeepGoing));
}

#[test]
fn undo_and_redo_retrace_the_game_until_another_move_is_made() {
    let mut seat = Seat::at("2048");
    let offered = |seat: &Seat| [Command::Undo, Command::Redo].map(|it| seat.table.offers(&it));
    assert_eq!(offered(&seat), [false, false]);
    let positions: Vec<String> = (0..5).map(|_| seat.play(1).position()).collect();
    assert!(!seat.is_assisted());
    for (command, place) in [(Command::Undo, 3), (Command::Undo, 2), (Command::Redo, 3)] {
        seat.tell(command);
        assert_eq!(seat.reload().position(), positions[place]);
    }
    assert_eq!((offered(&seat), seat.is_assisted()), ([true, true], true));
    assert_eq!(offered(seat.play(1)), [true, false]);
    for link in ["blocks", "gems", "snake"] {
        assert_eq!(offered(seat.go(link).play(3)), [false, false], "{link}");
    }
}

#[test]
fn undo_after_the_end_leaves_the_finished_game_as_it_was() {
    for link in [SMALL, "2048?mode=3x3&seed=4"] {
        let mut seat = Seat::at(link);
        let finished = seat.finish().table.session().outcome();
        (0..8).for_each(|_| _ = seat.tell(Command::Undo));
        assert_eq!((seat.hud().state, seat.hud().report), (State::Playing, None));
        assert_eq!((seat.record().recent, seat.record().played), (vec![finished], 1));
        seat.play(1).tell(Command::LookAway);
        assert_eq!(seat.record().recent, [seat.table.session().outcome(), finished]);
        assert!(seat.is_assisted());
        assert_eq!(seat.tab.watched_value(&finished), Some(finished.value));
    }
}

#[test]
fn a_game_that_ran_out_of_time_cannot_be_undone() {
    let mut seat = Seat::at("windows?mode=hard");
    assert!(seat.play(1).table.offers(&Command::Undo));
    assert_eq!(seat.wait(300_000).hud().report.unwrap().ending.headline, Headline::OutOfTime);
    assert!(!seat.table.offers(&Command::Undo));
}

#[test]
fn a_levels_result_shows_the_stars_that_its_map_will() {
    let helps: [fn(&mut Seat); 3] =
        [|_| {}, |seat| _ = seat.play(1).tell(Command::Undo), Seat::take_hint];
    for (help, stars) in helps.into_iter().zip([3, 2, 2]) {
        let mut seat = Seat::at("windows?level=9");
        help(&mut seat);
        let shown = seat.finish().hud().report.unwrap().stars;
        assert_eq!((shown, seat.record().stars), (Some(stars), stars.into()));
        let on_the_roof = seat.table.picture(Default::default()).2.stars_of(3);
        assert_eq!(Some(on_the_roof), shown);
    }
}

#[test]
fn the_medal_on_a_result_is_the_one_in_the_record_and_help_earns_none() {
    let mut seat = Seat::at("windows?mode=easy");
    assert_eq!(seat.finish().hud().report.unwrap().medal, Some(Medal::Gold));
    assert!(seat.record().medal() == Some(Medal::Gold) && seat.table.is_triumph());
    seat.go("windows?mode=medium").take_hint();
    assert_eq!((seat.finish().hud().report.unwrap().medal, seat.record().medal()), (None, None));
}

#[test]
fn the_next_medal_rises_with_the_score() {
    let mut seat = Seat::at("gems?mode=zen&size=8x8");
    let medals = Medals::of(seat.table.setup()).unwrap();
    for medal in Medal::ALL {
        while seat.hud().score < medals.needed(medal) {
            assert_eq!(seat.hud().next_medal, Some((medal, medals.needed(medal))));
            seat.play(1);
        }
    }
    assert_eq!(seat.hud().next_medal, None);
}

#[test]
fn a_first_game_that_earns_no_medal_is_no_record_but_beating_it_is() {
    let mut seat = Seat::at("2048");
    let first = seat.play(10).hud().score;
    assert!(first > 0 && !seat.table.sets_record());
    assert_eq!(seat.follow(NextGame::New).hud().best, first);
    assert!(seat.play(40).table.sets_record());
    assert_eq!((seat.hud().best, seat.record().best), (seat.hud().score, seat.hud().score));
}

#[test]
fn a_lost_sprint_has_no_time_and_sets_no_best() {
    let mut seat = Seat::at("blocks?mode=sprint");
    let hud = seat.finish().hud();
    assert_eq!((hud.state, hud.report.unwrap().value, hud.best), (State::Over, 0, 0));
    assert_eq!((seat.record().played, seat.record().best), (1, 0));
}

#[test]
fn a_game_is_listed_as_unfinished_until_it_ends() {
    let mut seat = Seat::at(SMALL);
    let id = seat.play(5).id();
    assert!(seat.record().remarks(id).unfinished);
    assert!(!seat.finish().record().remarks(id).unfinished);
}

#[test]
fn time_played_leaves_out_pauses_and_long_breaks() {
    let mut seat = Seat::at("snake?mode=wrap");
    seat.tell(Command::Start);
    seat.wait(3000).tell(Command::Pause);
    assert_eq!(seat.wait(5000).record().played_ms, 3000);
    seat.go(SMALL).frame_ms += 3_600_000.0;
    assert_eq!(seat.play(1).record().played_ms, 30_000);
}

#[test]
fn undo_and_redo_at_the_end_is_one_game_played_and_won_once() {
    for (link, wins) in [(SMALL, 0), ("windows?mode=easy", 1)] {
        let mut seat = Seat::at(link);
        seat.finish();
        for _ in 0..3 {
            [Command::Undo, Command::Redo].into_iter().for_each(|it| _ = seat.tell(it));
        }
        let mut elsewhere = Browser::default().tab();
        elsewhere.import(&seat.tab.export());
        for record in [seat.record(), elsewhere.record(link)] {
            assert_eq!((record.played, record.wins, record.recent.len()), (1, wins, 2), "{link}");
        }
    }
}

#[test]
fn a_level_that_is_lost_or_under_way_sets_no_best() {
    let mut seat = Seat::at("gems?mode=levels&level=99");
    assert!(seat.play(2).hud().score > 0);
    assert_eq!((seat.hud().best, seat.record().best, seat.record().top), (0, 0, vec![]));
    let hud = seat.go("2048?mode=lessons&level=1").finish().hud();
    assert_eq!((hud.state, hud.best, seat.record().best), (State::Over, 0, 0));
    let won = seat.go("gems?mode=levels&level=1").finish().hud().score;
    assert_eq!((seat.hud().best, seat.record().best), (won, won));
}
