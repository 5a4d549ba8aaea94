//! The ways from one game to the next. None of them loses the game that is left.

use crate::support::seat::{LEFT, NEARLY_WON, SMALL, Seat};
use fivefold::{
    links::{challenge::Intent, route::mode_link},
    profile::{
        attempt::{Fate, Worth},
        choice::{self, Card},
        settings::Settings,
    },
    table::{Command, NextGame, ResultAction},
};

#[test]
fn restore_is_offered_however_far_the_new_game_goes_and_leads_both_ways() {
    let mut seat = Seat::at("2048");
    let first = seat.play(40).position();
    assert!(!seat.offers(NextGame::Restore));
    // Games that were only dealt are passed over.
    let second = seat.follow(NextGame::New).follow(NextGame::Again).play(12).position();
    assert_eq!(seat.reload().follow(NextGame::Restore).position(), first);
    assert_eq!(seat.follow(NextGame::Restore).position(), second);
    assert_eq!(seat.tab.shelved().len(), 2);
}

#[test]
fn a_finished_game_is_not_offered_for_restoring() {
    assert!(!Seat::at(SMALL).finish().follow(NextGame::New).offers(NextGame::Restore));
}

#[test]
fn playing_on_twice_from_a_friends_replay_keeps_all_three_games() {
    let link = Seat::at("2048").play(20).link("Ada", Intent::Watch);
    let mut seat = Seat::at("2048");
    let mut ids = vec![seat.play(5).id()];
    for step in [4, 9] {
        seat.go(&link).tell(Command::Seek(step));
        seat.follow(NextGame::PlayOn).play(2);
        assert_eq!((seat.run().log().len(), seat.is_assisted()), (step as usize + 2, true));
        ids.insert(0, seat.id());
    }
    assert_eq!(seat.tab.shelved(), ids);
}

#[test]
fn a_won_game_outlasts_a_retry_and_a_new_game() {
    let mut seat = Seat::at(NEARLY_WON);
    let (id, position) = (seat.press(LEFT).id(), seat.position());
    seat.follow(NextGame::RetryFrom(0)).play(1).follow(NextGame::New).play(1);
    assert_eq!((seat.reopen(id).position(), seat.onward()), (position, ResultAction::KeepGoing));
}

#[test]
fn a_retry_is_the_same_attempt_and_is_listed_only_from_its_own_first_move() {
    for link in [SMALL, "snake?mode=classic"] {
        let mut seat = Seat::at(link);
        let before = seat.finish().record().json();
        seat.follow(NextGame::RetryFrom(5)).wait(1000).reload().tell(Command::LookAway);
        assert_eq!((seat.run().now().step(), seat.record().json()), (5, before), "{link}");
        seat.play(1).tell(Command::LookAway);
        assert_eq!((seat.record().played, seat.record().recent[0].assisted), (1, true));
    }
}

#[test]
fn a_retry_from_the_very_end_is_refused() {
    let refusal = Seat::at(SMALL).finish().try_follow(NextGame::RetryFrom(u32::MAX));
    assert_eq!(refusal, Err("error.ended".into()));
}

#[test]
fn again_means_the_same_deal_only_where_the_deal_is_the_point() {
    for (link, same_deal, assisted) in [
        (SMALL, false, false),
        ("2048?seed=3", false, false),
        ("windows?mode=medium", true, true),
        ("windows?level=9", true, false),
        ("2048?date=2025-06-15", true, true),
        ("2048?board=2,2,0/0,0,0/0,0,0", true, true),
    ] {
        let mut seat = Seat::at(link);
        assert_eq!(seat.offers(NextGame::Again), !same_deal, "{link}");
        let (id, setup) = (seat.play(1).id(), seat.table.setup().clone());
        seat.follow(NextGame::Again);
        assert_eq!(seat.table.setup().same_deal(&setup), same_deal, "{link}");
        assert_eq!(
            (seat.is_assisted(), seat.tab.with_fate(Fate::GivenUp)),
            (assisted, vec![id]),
            "{link}"
        );
    }
}

#[test]
fn a_new_game_keeps_the_mode_and_its_options_and_drops_a_position() {
    let mut seat = Seat::at("snake?mode=maze&size=24&speed=fast");
    let before = seat.table.setup().clone();
    let after = seat.follow(NextGame::New).table.setup();
    assert!(after.same_rules(&before) && !after.same_deal(&before));
    assert!(seat.go(NEARLY_WON).follow(NextGame::New).table.session().worth() == Worth::Ranked);
}

#[test]
fn a_solved_puzzle_leads_on_and_the_levels_reopen_at_the_next_unsolved() {
    let mut seat = Seat::at("windows?level=1");
    assert_eq!(
        seat.finish().onward(),
        ResultAction::NextLevel("windows?mode=levels&level=2".into())
    );
    assert_eq!(seat.go("windows?mode=levels").table.setup().option("level"), Some(2));
    assert_eq!(seat.go("windows?level=60").finish().onward(), ResultAction::Map);
    assert_eq!(seat.go("windows?mode=levels").table.setup().option("level"), Some(2));
    assert_eq!(seat.go("windows?mode=easy").finish().onward(), ResultAction::NextPuzzle);
}

#[test]
fn a_hundred_restarts_cost_no_game_that_was_put_aside() {
    let mut seat = Seat::at("windows?level=9");
    let mut aside = vec![seat.play(1).id()];
    for link in ["gems?mode=duel", "2048?date=2025-06-15", "blocks?mode=sprint&seed=1"] {
        aside.insert(0, seat.go(link).play(2).id());
    }
    seat.go("blocks?mode=sprint&seed=2");
    let mut tries = Vec::new();
    for restart in 0..101 {
        let moves = [9, 12, 10].get(restart / 20).filter(|_| restart % 20 == 5).map_or(1, |it| *it);
        tries.push(seat.play(moves).id());
        assert!(seat.follow(NextGame::Again).offers(NextGame::Restore));
    }
    assert_eq!(seat.tab.shelved(), aside);
    assert_eq!(seat.tab.with_fate(Fate::GivenUp), [100, 45, 25, 5].map(|it| tries[it]));
    assert_eq!(seat.follow(NextGame::Restore).id(), tries[100]);
    assert_eq!(seat.tab.shelved()[0], tries[100]);
}

#[test]
fn winning_a_level_drops_its_given_up_tries_and_no_others() {
    let mut seat = Seat::at("windows?level=10");
    let other = seat.play(1).id();
    seat.follow(NextGame::Again).go("windows?level=9");
    (0..3).for_each(|_| _ = seat.play(1).follow(NextGame::Again));
    assert_eq!(seat.tab.with_fate(Fate::GivenUp).len(), 4);
    assert_eq!(seat.finish().tab.with_fate(Fate::GivenUp), [other]);
}

fn card(seat: &mut Seat, game: &str) -> Card {
    let settings = Settings::load(&mut seat.tab.store);
    Card::of(&mut seat.tab.store, &settings, fivefold::games::game(game).unwrap(), false)
}

#[test]
fn a_game_that_was_given_up_is_not_pictured_and_one_that_was_put_aside_is_and_opens() {
    let mut seat = Seat::at(SMALL);
    let setup = seat.play(3).follow(NextGame::New).finish().table.setup().clone();
    assert!(choice::in_progress(&mut seat.tab.store, &setup).is_none());
    let aside = seat.go(SMALL).play(3).id();
    seat.go("2048?mode=3x3&seed=1").finish();
    let (pictured, card) =
        (choice::in_progress(&mut seat.tab.store, &setup).unwrap(), card(&mut seat, "2048"));
    assert_eq!((pictured.attempt.id, card.resumes), (aside, Some(aside)));
    assert_eq!([seat.go(&card.route).id(), seat.go(SMALL).id()], [aside; 2]);
}

#[test]
fn a_look_at_another_level_or_mode_does_not_move_the_card() {
    let mut seat = Seat::at("2048");
    for (level, wins) in [(1, true), (2, false)] {
        for look in ["windows?level=60", "windows?mode=easy"] {
            let setup = seat.go(look).table.setup().clone();
            let (game, store) = (seat.table.game, &mut seat.tab.store);
            Settings::default().set_last_mode(store, game, setup.mode);
            let card = card(&mut seat, "windows");
            assert_eq!(mode_link(&card.setup), format!("windows?mode=levels&level={level}"));
            assert!(
                Seat::in_tab_of(&seat.browser.copy(), &card.route)
                    .table
                    .setup()
                    .same_rules(&card.setup)
            );
        }
        if wins {
            seat.go("windows?mode=levels").finish();
        }
    }
}
