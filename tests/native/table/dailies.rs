//! Daily challenges as they are met at the table.

use crate::support::{
    browser::TODAY,
    seat::{SMALL, Seat},
};
use fivefold::{
    engine::{date::Date, game::ending::Headline},
    games::{SPECS, spec},
    links::{challenge::Intent, route::daily_link},
    profile::{
        daily::{self, DailyResult},
        session::Stake,
        shelf,
    },
    table::{Command, NextGame, ResultAction},
};

const DAILY: &str = "2048?date=2025-06-15";

fn attempt(seat: &mut Seat) -> Option<DailyResult> {
    daily::result(&mut seat.tab.store, TODAY, spec("2048").unwrap())
}

#[test]
fn each_challenge_leads_to_the_next_that_is_not_done_and_the_last_to_the_set() {
    let mut seat = Seat::at(&daily_link("gems", TODAY));
    for game in ["windows", "snake", "2048", "blocks"] {
        assert_eq!(seat.finish().onward(), ResultAction::NextDaily(daily_link(game, TODAY)));
        seat.go(&daily_link(game, TODAY));
    }
    assert_eq!(
        (seat.finish().onward(), seat.tab.streaks()),
        (ResultAction::DailySet(TODAY), (1, 1))
    );
}

#[test]
fn from_2027_a_dailys_link_opens_the_weekdays_mode() {
    let first = Date::parse("2027-01-01").unwrap();
    let mut seat = Seat::at(SMALL);
    seat.tab.today = Date(first.0 + 7);
    for (date, spec) in
        (first.0 - 7..first.0 + 7).flat_map(|day| SPECS.iter().map(move |it| (Date(day), it)))
    {
        let mode = if date < first { spec.daily_mode } else { spec.daily_rotation[date.weekday()] };
        let setup = seat.go(&format!("{}&mode={mode}", daily_link(spec.id, date))).table.setup();
        assert_eq!((setup.mode.id, daily::date_of(setup)), (mode, Some(date)));
        assert!(seat.hud().next_medal.is_some(), "{} on {}", spec.id, date.text());
    }
}

#[test]
fn a_finished_daily_shows_its_result_whatever_has_become_of_its_game() {
    let sequels: [fn(&mut Seat); 5] = [
        |_| {},
        |seat| _ = seat.follow(NextGame::Again).play(9),
        |seat| _ = seat.tell(Command::Undo),
        |seat| (0..12).for_each(|_| _ = seat.go("snake?mode=classic").finish()),
        |seat| (0..40).for_each(|_| _ = seat.go(SMALL).finish()),
    ];
    for (case, sequel) in sequels.into_iter().enumerate() {
        let mut seat = Seat::at(DAILY);
        let score = seat.finish().hud().score;
        sequel(&mut seat);
        let played = seat.go(DAILY).record().played;
        assert_eq!(seat.hud().report.map(|it| it.value), Some(score), "case {case}");
        assert_eq!((seat.go("gems").go(DAILY).record().played, seat.hud().score), (played, score));
    }
}

#[test]
fn a_daily_whose_moves_are_gone_shows_its_result_and_takes_no_input() {
    let mut seat = Seat::at(DAILY);
    let score = seat.finish().hud().score;
    seat.go("gems");
    for key in [seat.browser.keys_of("game:"), seat.browser.keys_of("replay:")].concat() {
        seat.tab.store.remove(&key);
    }
    let report = seat.go(DAILY).hud().report.unwrap();
    assert_eq!((report.value, report.ending.headline), (score, Headline::Recalled));
    (0..4).for_each(|button| _ = seat.press(button));
    assert!(seat.run().log().is_empty() && !seat.table.offers(&Command::Autoplay));
    assert!(seat.follow(NextGame::Again).is_assisted());
}

#[test]
fn autoplay_is_known_to_risk_the_attempt_and_earns_no_day() {
    let risks =
        |seat: &mut Seat| seat.table.session().stake(&mut seat.tab.store) == Some(Stake::Daily);
    assert!(!risks(&mut Seat::at(SMALL)));
    let mut seat = Seat::at("windows?date=2025-06-15");
    assert!(risks(&mut seat));
    seat.autoplay(20_000);
    assert!(seat.table.is_concluded() && !risks(&mut seat));
    seat.tell(Command::Undo);
    assert_eq!(seat.finish().tab.streaks(), (0, 0));
}

#[test]
fn racing_a_friends_daily_is_the_attempt_unless_it_was_played_or_watched() {
    let mut friend = Seat::at(DAILY);
    let [invite, race] = [Intent::Invite, Intent::Race].map(|it| friend.finish().link("Ada", it));

    let mut seat = Seat::at(&invite);
    let id = seat.go(&race).play(5).id();
    let raced = seat.go(&race).finish().table.session().outcome();
    assert_eq!((raced.id, raced.assisted), (id, false));
    assert_eq!((attempt(&mut seat).unwrap().outcome, seat.tab.streaks()), (raced, (1, 1)));
    assert_eq!(seat.go("gems").go(DAILY).hud().report.unwrap().value, raced.value);

    for command in [Command::Start, Command::Seek(9), Command::StepForward] {
        let mut seat = Seat::at(&invite);
        seat.tell(command);
        assert_eq!(attempt(seat.wait(100).go(&race).finish()), None);
    }

    let mut seat = Seat::at(DAILY);
    let begun = attempt(seat.play(5));
    assert_eq!(attempt(seat.go(&race).finish()), begun);
}

#[test]
fn a_race_on_tomorrows_daily_counts_for_tomorrow() {
    let race = Seat::at("2048?date=2025-06-16").finish().link("Ada", Intent::Race);
    let mut seat = Seat::at(&race);
    assert_eq!(seat.finish().tab.streaks(), (0, 0));
    seat.tab.today = Date(TODAY.0 + 1);
    assert_eq!(seat.tab.streaks(), (1, 1));
}

#[test]
fn restart_must_ask_and_a_restored_first_try_still_counts() {
    // A second try that gets further shows what the deal has in store.
    for (second_moves, is_assisted) in [(0, false), (3, false), (12, true)] {
        let mut seat = Seat::at(DAILY);
        let first = seat.play(5).id();
        assert_eq!(NextGame::Again.stake(&seat.table, &mut seat.tab.store), Some(Stake::Daily));
        seat.follow(NextGame::Again).play(second_moves);
        assert_eq!(NextGame::Again.stake(&seat.table, &mut seat.tab.store), None);
        let outcome = seat.follow(NextGame::Restore).finish().table.session().outcome();
        assert_eq!((outcome.id, outcome.assisted), (first, is_assisted));
        assert_eq!((attempt(&mut seat).unwrap().outcome, seat.tab.streaks()), (outcome, (1, 1)));
    }
}

#[test]
fn a_first_try_outlasts_any_number_of_longer_ones() {
    let mut seat = Seat::at(DAILY);
    let first = seat.play(1).id();
    (0..8).for_each(|_| _ = seat.follow(NextGame::Again).play(4));
    assert_eq!(seat.go(DAILY).id(), first);
    assert!(!seat.table.is_concluded());
}

#[test]
fn a_daily_that_is_discarded_stays_so_and_shows_where_it_stood() {
    let mut seat = Seat::at(DAILY);
    let (id, score) = (seat.play(8).id(), seat.hud().score);
    let head = shelf::find(&mut seat.go("gems").tab.store, id).unwrap();
    shelf::discard(&mut seat.tab.store, &head);
    assert_eq!(seat.go(DAILY).hud().report.map(|it| it.value), Some(score));
    assert!(seat.go("gems").tab.shelved().is_empty() && attempt(&mut seat).unwrap().finished);
}

#[test]
fn watching_a_friends_daily_makes_the_deal_known_and_watching_ones_own_does_not() {
    let friends = Seat::at(DAILY).finish().link("Ada", Intent::Watch);
    for moves_before in [None, Some(0), Some(3)] {
        let mut seat = Seat::at(SMALL);
        moves_before.map(|moves| seat.go(DAILY).play(moves));
        seat.go(&friends).tell(Command::Seek(9));
        assert!(
            seat.go(DAILY).finish().is_assisted() && attempt(&mut seat).unwrap().outcome.assisted
        );
    }
    let mut seat = Seat::at(DAILY);
    let own = seat.play(5).link("", Intent::Watch);
    seat.go(&own).tell(Command::Seek(3));
    assert!(!seat.go(DAILY).is_assisted());
}
