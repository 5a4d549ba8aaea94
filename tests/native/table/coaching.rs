//! Hints and autoplay, and what they do to a game's standing.

use crate::support::{
    runs::every_mode,
    seat::{HARD_DROP, NEARLY_WON, SHIFT_LEFT, SMALL, Seat},
};
use fivefold::{
    engine::game::ending::Headline,
    links::route::mode_link,
    profile::{attempt::Worth, session::Stake},
    stage::view::Scene,
    table::{Command, NextGame, Note, ResultAction},
};

#[test]
fn a_hint_holds_the_clock_with_the_board_in_view_until_the_next_move() {
    let mut seat = Seat::at("blocks");
    seat.tell(Command::Start);
    seat.wait(500).tell(Command::Hint);
    assert_eq!((seat.hud().note, seat.is_assisted()), (Some(Note::Thinking), false));
    seat.wait(500).hear_coach();
    assert!(matches!(seat.hud().note, Some(Note::Advice(_))) && seat.is_assisted());
    assert_eq!((seat.wait(500).ticks(), seat.table.is_veiled()), (30, false));
    assert_eq!(seat.press(SHIFT_LEFT).wait(500).ticks(), 60);
}

#[test]
fn a_hint_stays_marked_until_its_piece_has_landed() {
    let mut seat = Seat::at("blocks");
    seat.tell(Command::Start);
    seat.take_hint();
    let shown =
        |seat: &mut Seat| (seat.hud().note, seat.table.picture(Scene::default()).2.mark.cloned());
    let hint = shown(&mut seat);
    assert!(hint.0.is_some() && hint.1.is_some());
    assert_eq!(shown(seat.press(SHIFT_LEFT).wait(1500).press(SHIFT_LEFT)), hint);
    assert_eq!(shown(seat.press(HARD_DROP)), (None, None));
}

#[test]
fn a_hint_in_a_lost_game_says_so_and_offers_the_way_back() {
    let mut seat = Seat::at("windows?mode=medium&seed=1");
    seat.take_hint();
    assert!(!seat.table.offers(&Command::Rescue));
    let (mut cells, mut winnable) = (0..30, String::new());
    while !seat.run().game().is_lost() {
        winnable = seat.position();
        seat.tap(cells.next().unwrap());
    }
    cells.take(3).for_each(|cell| seat.tap(cell));
    seat.take_hint();
    assert!(matches!(seat.hud().note, Some(Note::Lost(_))));
    assert_eq!(seat.table.picture(Scene::default()).2.mark, None);
    seat.tell(Command::Rescue);
    assert_eq!((seat.position(), seat.hud().note), (winnable, None));
    assert!(seat.finish().run().game().won());
}

#[test]
fn a_hint_that_never_comes_or_comes_too_late_is_no_help() {
    let mut seat = Seat::at(SMALL);
    seat.tell(Command::Hint);
    seat.tell(Command::NoAdvice);
    assert_eq!(seat.hud().note, None);
    seat.tell(Command::Hint);
    let late = Command::Advice(seat.table.revision(), seat.advice().unwrap());
    seat.play(1).tell(Command::Hint);
    seat.tell(late);
    assert_eq!((seat.hud().note, seat.is_assisted()), (Some(Note::Thinking), false));
}

#[test]
fn what_was_reached_before_a_hint_stands_and_both_parts_can_be_watched() {
    let mut seat = Seat::at("2048?mode=6x6");
    let unaided = seat.play(30).hud().score;
    seat.take_hint();
    let (helped, record) = (seat.play(30).hud().score, seat.record());
    assert_eq!((record.played, record.best, record.assisted_best), (1, unaided, helped));
    let watched: Vec<_> = record.listed().map(|it| seat.tab.watched_value(it)).collect();
    assert_eq!(watched, [Some(unaided), Some(helped)]);
}

#[test]
fn autoplay_plays_every_mode_and_sets_no_record() {
    for setup in every_mode(2) {
        let mut seat = Seat::at(&mode_link(&setup));
        seat.autoplay(3000);
        seat.tell(Command::LookAway);
        assert!(seat.run().game().turns() > 0, "{}", mode_link(&setup));
        assert!(seat.table.is_by_hand());
        assert_eq!((seat.record().played, seat.hud().best, seat.hud().next_medal), (0, 0, None));
    }
}

#[test]
fn autoplay_shows_the_true_best_and_not_the_assisted_one() {
    let mut seat = Seat::at("2048?mode=6x6");
    let best = seat.play(10).hud().score;
    seat.take_hint();
    assert!(seat.play(40).hud().best > best && (seat.table.session().worth() == Worth::Assisted));
    seat.autoplay(1000);
    assert_eq!((seat.hud().best, (seat.table.session().worth() == Worth::Assisted)), (best, false));
}

#[test]
fn time_waits_for_a_slow_coach() {
    let mut seat = Seat::at("snake");
    seat.tell(Command::Autoplay);
    assert_eq!((seat.wait(5000).ticks(), seat.hud().note), (0, Some(Note::Autoplaying)));
    assert!(!seat.is_unranked());
}

#[test]
fn a_move_takes_the_game_back_from_the_coach_but_not_its_standing() {
    let mut seat = Seat::at("2048");
    seat.autoplay(1000);
    let moves = seat.play(1).run().log().len();
    assert_eq!((seat.table.is_by_hand(), seat.table.wants_advice()), (true, false));
    assert_eq!(seat.wait(1000).run().log().len(), moves);
    assert!(seat.follow(NextGame::RetryFrom(2)).is_unranked());
    assert!(!seat.follow(NextGame::New).is_assisted());
}

#[test]
fn a_higher_speed_makes_more_moves_in_the_same_time() {
    let moves_after = |presses| {
        let mut seat = Seat::at("2048?seed=1");
        seat.tell(Command::Autoplay);
        (0..presses).for_each(|_| _ = seat.tell(Command::Speed));
        seat.tell(Command::Autoplay);
        seat.autoplay(2000);
        (seat.hud().speed, seat.run().log().len())
    };
    let [(1, slow), (4, fast), (1, again)] = [0, 2, 5].map(moves_after) else { panic!() };
    assert!(fast >= 3 * slow && again == slow, "{slow}, {fast} and {again} moves");
}

#[test]
fn autoplay_goes_on_past_a_win_and_hands_back_at_the_end() {
    let mut seat = Seat::at(NEARLY_WON);
    seat.autoplay(3000);
    assert!(seat.run().game().won() && seat.table.moves_by_itself());
    seat.go("windows?level=1").autoplay(5000);
    assert!(seat.table.is_concluded() && seat.table.is_by_hand());
    assert_eq!((seat.hud().report.unwrap().stars, seat.record().stars), (None, 0));
}

#[test]
fn autoplay_must_ask_whenever_a_game_that_could_set_a_best_has_been_begun() {
    let stake = |seat: &mut Seat| seat.table.session().stake(&mut seat.tab.store);
    let mut seat = Seat::at("2048");
    assert_eq!([stake(&mut seat), stake(seat.play(1))], [None, Some(Stake::Record)]);
    assert_eq!(stake(seat.go("blocks?mode=sprint").play(1)), Some(Stake::Record));
    seat.autoplay(200);
    assert_eq!([stake(&mut seat), stake(seat.go("2048?seed=1").play(1))], [None; 2]);
}

#[test]
fn autoplay_learns_no_lesson() {
    let mut seat = Seat::at("2048?mode=lessons&level=1");
    seat.autoplay(5000);
    assert!(seat.run().game().won() && !seat.table.is_triumph());
    assert_eq!(
        (seat.hud().report.unwrap().ending.headline, seat.onward()),
        (Headline::Autoplayed, ResultAction::Again)
    );
    assert_eq!(seat.go("2048?mode=lessons").table.setup().option("level"), Some(1));
}
