//! The clock, pauses, the count-in, and keys that are held across them.

use crate::support::browser::Browser;
use crate::support::{
    runs::every_mode,
    seat::{HARD_DROP, LEFT, SHIFT_LEFT, SMALL, SOFT_DROP, Seat, UP, arrive, now},
};
use fivefold::{
    links::route::mode_link,
    stage::input::Input,
    table::{Command, NextGame, Phase, State, Table},
};

const BLOCKS: &str = "blocks?mode=marathon";
const SNAKE: &str = "snake?mode=wrap";
const TIMED_GEMS: &str = "gems?mode=timed";

fn started(link: &str) -> Seat {
    let mut seat = Seat::at(link);
    seat.tell(Command::Start);
    seat
}

#[test]
fn a_clocked_game_waits_to_be_started_and_any_other_is_under_way() {
    for setup in every_mode(1) {
        let mut seat = Seat::at(&mode_link(&setup));
        seat.wait(2000);
        let expected = if setup.mode.clocked { State::Ready } else { State::Playing };
        assert_eq!((seat.hud().state, seat.ticks()), (expected, 0), "{}", mode_link(&setup));
        assert_eq!(seat.table.offers(&Command::Pause), setup.mode.clocked);
        assert!(!seat.table.wants_frame());
    }
}

#[test]
fn a_second_is_sixty_ticks_at_any_refresh_rate() {
    for rate in [24, 60, 144] {
        let mut seat = started(BLOCKS);
        for frame in 1..=2 * rate {
            seat.frame_ms = f64::from(frame) * 1000.0 / f64::from(rate);
            seat.tell(Command::Frame);
        }
        assert_eq!(seat.ticks(), 120, "at {rate} Hz");
    }
}

#[test]
fn a_pause_stops_the_clock_and_saves() {
    for (link, command) in [BLOCKS, SNAKE, TIMED_GEMS]
        .into_iter()
        .flat_map(|link| [(link, Command::Pause), (link, Command::LookAway)])
    {
        let mut seat = started(link);
        seat.wait(500).tell(command);
        seat.wait(3000);
        assert_eq!((seat.table.phase(), seat.ticks()), (Phase::Paused, 30), "{link}");
        let other = Seat::in_tab_of(&seat.browser, link);
        assert_eq!((other.table.phase(), other.ticks()), (Phase::Paused, 30), "{link}");
    }
}

#[test]
fn a_pause_before_the_start_starts_no_clock() {
    let mut seat = Seat::at(TIMED_GEMS);
    seat.tell(Command::Pause);
    assert_eq!((seat.wait(500).ticks(), seat.record().played), (0, 0));
}

#[test]
fn a_pause_hides_the_pieces_unless_steering_ends_it() {
    for (link, veiled) in [(BLOCKS, true), (TIMED_GEMS, true), (SNAKE, false)] {
        let mut seat = started(link);
        assert!(!seat.wait(100).table.is_veiled());
        seat.tell(Command::Pause);
        assert_eq!(seat.table.is_veiled(), veiled, "{link}");
        seat.press(UP);
        let (phase, inputs) = if veiled { (Phase::Paused, 0) } else { (Phase::Playing, 1) };
        assert_eq!((seat.table.phase(), seat.run().log().len()), (phase, inputs), "{link}");
    }
}

#[test]
fn after_a_sleep_the_game_is_paused_and_a_waiting_press_is_dropped() {
    for command in [Command::Frame, Command::Input(Input::Press(HARD_DROP))] {
        let mut seat = started(BLOCKS);
        seat.wait(500).frame_ms += 5000.0;
        seat.tell(command);
        assert_eq!((seat.table.phase(), seat.ticks()), (Phase::Paused, 30));
        assert!(seat.run().log().is_empty());
    }
}

#[test]
fn every_way_back_into_a_game_of_reflexes_counts_in_with_the_board_in_view() {
    let ways: [fn(&mut Seat); 4] = [
        |seat| _ = [Command::Pause, Command::Start].map(|command| seat.tell(command)),
        |seat| {
            seat.autoplay(200);
            seat.tell(Command::Autoplay);
        },
        |seat| _ = seat.follow(NextGame::RetryFrom(10)).tell(Command::Start),
        |seat| _ = seat.reload().tell(Command::Start),
    ];
    for (link, way) in [BLOCKS, SNAKE].into_iter().flat_map(|link| ways.map(|way| (link, way))) {
        let mut seat = started(link);
        way(seat.wait(500));
        let ticks = seat.ticks();
        for beat in [3, 2, 1] {
            assert_eq!((seat.hud().count, seat.table.is_veiled()), (Some(beat), false), "{link}");
            assert_eq!(seat.wait(500).ticks(), ticks);
        }
        assert_eq!((seat.wait(500).ticks(), seat.hud().count), (ticks + 30, None));
    }
}

#[test]
fn a_move_cuts_the_count_short_and_a_pause_calls_it_off() {
    let mut seat = started(BLOCKS);
    for command in [Command::Pause, Command::Start, Command::Pause] {
        seat.wait(100).tell(command);
    }
    assert_eq!(seat.wait(2000).table.phase(), Phase::Paused);
    seat.tell(Command::Start);
    seat.press(SHIFT_LEFT);
    assert_eq!((seat.table.phase(), seat.run().log().len()), (Phase::Playing, 1));
}

#[test]
fn a_game_without_reflexes_resumes_at_once() {
    let mut seat = started(TIMED_GEMS);
    seat.wait(100).tell(Command::Pause);
    seat.tell(Command::Start);
    assert_eq!(seat.wait(100).ticks(), 12);
}

#[test]
fn after_a_pause_the_keys_that_act_are_those_that_are_down() {
    for button in [SHIFT_LEFT, SOFT_DROP] {
        // Whether the key is down before the pause, and after it.
        for (before, after) in [(true, true), (true, false), (false, true)] {
            let mut seat = started("blocks?mode=marathon&seed=1");
            if before {
                seat.input(Input::Press(button));
            }
            seat.tell(Command::Pause);
            if before != after {
                seat.input(if after { Input::Press(button) } else { Input::Release(button) });
            }
            let position = seat.position();
            seat.tell(Command::Start);
            let moved = seat.wait(1500 + 400).position() != position;
            assert_eq!(moved, after, "button {button}, {before} then {after}");
        }
    }
}

#[test]
fn the_repeat_of_a_key_that_was_pressed_in_another_game_is_ignored() {
    let mut seat = Seat::at(SMALL);
    (0..4).for_each(|button| seat.input(Input::Repeat(button)));
    assert!(seat.run().log().is_empty());
}

#[test]
fn classic_blocks_offers_only_the_buttons_that_it_has() {
    let offered = |link| {
        let table = Seat::at(link).table;
        let has = |button: &u8| table.offers(&Command::Input(Input::Press(*button)));
        (0..10).filter(has).map(|it| table.game.buttons[usize::from(it)].name).collect::<Vec<_>>()
    };
    assert_eq!(offered("blocks?mode=classic"), ["left", "right", "soft", "cw"]);
    assert_eq!(offered(BLOCKS).len(), 8);
}

#[test]
fn in_step_mode_time_follows_input_and_even_the_first_move_is_assisted() {
    let mut seat = Seat::at(BLOCKS);
    seat.table.handling.step_mode = true;
    let ticks = seat.press(HARD_DROP).ticks();
    assert!(ticks > 0 && seat.wait(1000).ticks() == ticks);
    let record = seat.record();
    assert_eq!((record.best, record.assisted_best), (0, seat.hud().score));
    assert!(record.assisted_best > 0);
}

#[test]
fn two_tabs_in_one_game_follow_each_other() {
    let mut left = Seat::at("2048?mode=6x6");
    let mut right = Seat::in_tab_of(&left.browser, "2048?mode=6x6");
    for _ in 0..3 {
        left.play(5);
        right.tell(Command::CatchUp);
        assert_eq!(right.position(), left.position());
        std::mem::swap(&mut left, &mut right);
    }
    assert_eq!((right.run().log().len(), right.record().played), (15, 1));
}

#[test]
fn two_tabs_in_two_games_of_one_mode_each_keep_their_own() {
    let mut left = Seat::at(SMALL);
    let mut right = Seat::in_tab_of(&left.play(3).browser, SMALL);
    right.follow(NextGame::New).play(4);
    left.tell(Command::CatchUp);
    assert_eq!(left.reload().run().log().len(), 3);
    assert_eq!(right.reload().run().log().len(), 4);
}

#[test]
fn a_deal_and_a_move_are_drawn_before_they_are_saved_and_looking_away_saves_both() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let (session, now) =
        (arrive(&mut tab, "2048?mode=3x3&seed=1&board=2,2,0/0,0,0/0,0,0"), now(&tab, 0.0));
    let mut table = Table::new(session, &mut tab.store, now).unwrap();
    table.handle(Command::Input(Input::Press(LEFT)), &mut tab.store, now);
    assert!(table.has_chores() && browser.contents().is_empty());
    table.handle(Command::LookAway, &mut tab.store, now);
    let saved = browser.tab().saved(table.session().attempt.id);
    assert_eq!((table.has_chores(), saved.run.game().score()), (false, 4));
}
