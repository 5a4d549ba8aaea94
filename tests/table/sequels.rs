//! The ways from one game to the next. None of them loses the game that is left.

use crate::seat::{LEFT, NEARLY_WON, SMALL, Seat};
use fivefold::links::challenge::Purpose;
use fivefold::table::{Command, Onward, Sequel};

#[test]
fn restore_is_offered_however_far_the_new_game_goes_and_leads_both_ways() {
    let mut seat = Seat::at("2048");
    let first = seat.play(40).position();
    assert!(!seat.offers(Sequel::Restore));
    // Games that were only dealt are passed over.
    let second = seat.follow(Sequel::NewGame).follow(Sequel::Again).play(12).position();
    assert_eq!(seat.reload().follow(Sequel::Restore).position(), first);
    assert_eq!(seat.follow(Sequel::Restore).position(), second);
    assert_eq!(seat.tab.shelved().len(), 2);
}

#[test]
fn a_finished_game_is_not_offered_for_restoring() {
    assert!(!Seat::at(SMALL).finish().follow(Sequel::NewGame).offers(Sequel::Restore));
}

#[test]
fn playing_on_twice_from_a_friends_replay_keeps_all_three_games() {
    let link = Seat::at("2048").play(20).link("Ada", Purpose::Watch);
    let mut seat = Seat::at("2048");
    let mut ids = vec![seat.play(5).id()];
    for step in [4, 9] {
        seat.go(&link).tell(Command::Seek(step));
        seat.follow(Sequel::PlayOn).play(2);
        assert_eq!((seat.run().log().len(), seat.status().assisted), (step as usize + 2, true));
        ids.insert(0, seat.id());
    }
    assert_eq!(seat.tab.shelved(), ids);
}

#[test]
fn a_won_game_outlasts_a_retry_and_a_new_game() {
    let mut seat = Seat::at(NEARLY_WON);
    let (id, position) = (seat.press(LEFT).id(), seat.position());
    seat.follow(Sequel::RetryFrom(0)).play(1).follow(Sequel::NewGame).play(1);
    assert_eq!((seat.reopen(id).position(), seat.onward()), (position, Onward::KeepGoing));
}

#[test]
fn a_retry_counts_as_played_only_from_its_own_first_move() {
    for link in [SMALL, "snake?mode=classic"] {
        let mut seat = Seat::at(link);
        let before = seat.finish().record().json();
        seat.follow(Sequel::RetryFrom(5)).wait(1000).reload().tell(Command::LookAway);
        assert_eq!((seat.run().now().step(), seat.record().json()), (5, before), "{link}");
        seat.play(1).tell(Command::LookAway);
        assert_eq!((seat.record().played, seat.record().recent[0].assisted), (2, true));
    }
}

#[test]
fn a_retry_from_the_very_end_is_refused() {
    let refusal = Seat::at(SMALL).finish().try_follow(Sequel::RetryFrom(u32::MAX));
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
        assert_eq!(seat.offers(Sequel::Again), !same_deal, "{link}");
        let (id, setup) = (seat.play(1).id(), seat.table.setup().clone());
        seat.follow(Sequel::Again);
        assert_eq!(seat.table.setup().same_deal(&setup), same_deal, "{link}");
        assert_eq!((seat.status().assisted, seat.tab.shelved()), (assisted, vec![id]), "{link}");
    }
}

#[test]
fn a_new_game_keeps_the_mode_and_its_options_and_drops_a_position() {
    let mut seat = Seat::at("snake?mode=maze&size=24&speed=fast");
    let before = seat.table.setup().clone();
    let after = seat.follow(Sequel::NewGame).table.setup();
    assert!(after.same_rules(&before) && !after.same_deal(&before));
    assert!(seat.go(NEARLY_WON).follow(Sequel::NewGame).table.session().is_ranked());
}

#[test]
fn a_solved_puzzle_leads_on_and_the_levels_reopen_at_the_next_unsolved() {
    let mut seat = Seat::at("windows?level=1");
    assert_eq!(seat.finish().onward(), Onward::NextLevel("windows?mode=levels&level=2".into()));
    assert_eq!(seat.go("windows?mode=levels").table.setup().option("level"), Some(2));
    assert_eq!(seat.go("windows?level=60").finish().onward(), Onward::Again);
    assert_eq!(seat.go("windows?mode=levels").table.setup().option("level"), Some(2));
    assert_eq!(seat.go("windows?mode=easy").finish().onward(), Onward::NextPuzzle);
}
