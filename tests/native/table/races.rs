//! Races, replies and rematches between friends.

use crate::support::{
    runs::{every_mode, setup},
    seat::{SMALL, Seat},
};
use fivefold::{
    links::{
        challenge::{Challenge, Intent, Tally},
        route::mode_link,
    },
    profile::{attempt::Worth, session::Stake},
    table::{Command, Gap, NextGame, Parcel, ResultAction, Standing},
};
use std::cmp::Ordering;

fn racing(friend: &Seat) -> Seat {
    Seat::at(&friend.link("Ada", Intent::Race))
}

fn ghost_position(seat: &Seat) -> String {
    seat.table.ghost().unwrap().run.game().position()
}

#[test]
fn the_ghost_keeps_level_move_for_move() {
    let mut friend = Seat::at("2048");
    let positions: Vec<String> = (0..6).map(|_| friend.play(1).position()).collect();
    let mut seat = racing(&friend);
    assert_eq!(ghost_position(seat.play(3)), positions[2]);
    seat.tell(Command::Undo);
    assert_eq!(ghost_position(seat.reload()), positions[1]);
    assert_eq!(ghost_position(seat.play(20)), positions[5]);
}

#[test]
fn the_ghost_keeps_level_by_the_clock() {
    let mut friend = Seat::at("snake?mode=wrap");
    friend.tell(Command::Start);
    let early = friend.wait(1000).position();
    let mut seat = racing(friend.wait(1000));
    seat.tell(Command::Start);
    assert_eq!(ghost_position(seat.wait(1000)), early);
    assert_eq!(seat.table.standing().unwrap().order, Ordering::Equal);
}

#[test]
fn at_the_end_the_lead_the_verdict_the_tally_and_the_reply_all_agree() {
    // The others take too long to end.
    let is_brief = |link: &String| {
        !["zen", "5x5", "6x6", "gems?mode=classic", "timed", "wrap", "crash=stops", "friend"]
            .iter()
            .any(|it| link.contains(it))
    };
    for link in every_mode(4).iter().map(mode_link).filter(is_brief) {
        let mut friend = Seat::at(&link);
        let mut seat = racing(friend.finish());
        let (ours, theirs) = (seat.finish().table.summary().mark, friend.table.summary().mark);
        let verdict = seat.table.standing().unwrap();
        assert_eq!(verdict, Standing::between(seat.table.setup(), ours, theirs), "{link}");
        assert_eq!(
            (seat.table.is_triumph(), seat.onward()),
            (verdict.order.is_gt(), ResultAction::Reply)
        );

        let table = &friend.go(&seat.link("Bo", Intent::Invite)).table;
        let reply = table.friend().unwrap();
        assert_eq!(
            Standing::between(table.setup(), table.summary().mark, reply.answers.unwrap()),
            verdict
        );
        assert_eq!(reply.tally.sender.cmp(&reply.tally.receiver), verdict.order, "{link}");
    }
}

#[test]
fn against_time_the_lower_wins_and_any_time_beats_none() {
    let sprint = setup("blocks", "sprint");
    for (ours, theirs, order, gap) in [
        (3000, 3600, Ordering::Greater, Gap::Value(600)),
        (9000, 0, Ordering::Greater, Gap::Unmeasured),
        (0, 9000, Ordering::Less, Gap::Unmeasured),
        (0, 0, Ordering::Equal, Gap::Unmeasured),
    ] {
        assert_eq!(Standing::between(&sprint, ours, theirs), Standing { order, gap });
    }
}

#[test]
fn a_race_without_help_is_a_race_and_sets_no_best() {
    let mut seat = racing(Seat::at(SMALL).finish());
    let is_called_assisted = |seat: &Seat| seat.table.session().replay().unwrap().assisted;
    let record = seat.play(10).reload().record();
    assert!(record.remarks(seat.id()).race && !is_called_assisted(&seat));
    assert_eq!((record.played, record.best, record.assisted_best), (1, 0, 0));
    seat.take_hint();
    assert!(!seat.play(1).record().remarks(seat.id()).race && is_called_assisted(&seat));
}

#[test]
fn an_unfinished_race_is_not_in_the_tally() {
    let reply = racing(Seat::at(SMALL).play(1)).play(10).reply();
    assert_eq!((reply.tally, reply.answers), (Tally::default(), None));
}

#[test]
fn a_finished_race_keeps_its_verdict_on_return_and_counts_once_if_it_is_run_again() {
    let mut seat = racing(Seat::at(SMALL).play(1));
    let (id, reply) = (seat.finish().id(), seat.reply());
    assert_eq!(reply.tally, Tally { sender: 1, receiver: 0 });
    assert_eq!(seat.go("snake").reopen(id).reply(), reply);
    assert_eq!(seat.follow(NextGame::Again).finish().reply(), reply);
}

#[test]
fn the_tally_follows_rematches_whoever_deals_them() {
    // A finished game beats one that stopped at its first move.
    let mut ada = Seat::at(SMALL);
    let mut bo = racing(ada.play(1));
    let first_deal = bo.finish().table.setup().clone();

    ada.go(&bo.link("Bo", Intent::Invite)).follow(NextGame::Rematch).play(1).reload();
    assert!(
        !ada.table.setup().same_deal(&first_deal) && (ada.table.session().worth() == Worth::Ranked)
    );
    assert_eq!(ada.table.friend().unwrap().name, "Bo");
    assert_eq!(ada.reply().tally, Tally { sender: 0, receiver: 1 });

    bo.go(&ada.link("Ada", Intent::Race)).finish().follow(NextGame::Rematch).play(1);
    assert_eq!((bo.reply().tally, bo.table.standing()), (Tally { sender: 2, receiver: 0 }, None));

    ada.go(&bo.link("Bo", Intent::Race)).finish();
    assert_eq!(ada.reply().tally, Tally { sender: 1, receiver: 2 });
    for _ in 0..2 {
        assert_eq!(
            ada.follow(NextGame::New).play(1).reply().tally,
            Tally { sender: 1, receiver: 2 }
        );
    }
}

#[test]
fn only_the_first_try_counts_and_it_is_what_the_reply_sends() {
    let challenge = Seat::at(SMALL).play(12).link("Ada", Intent::Race);
    let mut seat = Seat::at(&challenge);
    let first = seat.play(1).table.session().replay().unwrap().encode();
    assert_eq!(NextGame::Again.stake(&seat.table, &mut seat.tab.store), Some(Stake::Answer));
    seat.follow(NextGame::Again).finish();
    assert!(seat.table.standing().unwrap().order.is_gt() && seat.table.is_later_try());
    let Parcel { recording, is_helped, .. } = seat.table.parcel().unwrap();
    let lost = Tally { sender: 0, receiver: 1 };
    assert_eq!((recording.code, recording.challenge.tally, is_helped), (first, lost, false));
    // It was only left, so the friend's link goes on with it.
    assert_eq!(seat.go(&challenge).run().log().len(), 1);
    assert!(seat.finish().table.parcel().unwrap().is_helped);
}

#[test]
fn help_is_stated_and_autoplay_ends_the_try_where_it_stood() {
    let challenge = Seat::at(SMALL).play(12).link("Ada", Intent::Race);
    let mut seat = Seat::at(&challenge);
    seat.take_hint();
    assert!(seat.finish().table.parcel().unwrap().is_helped);
    let mut seat = Seat::at(&challenge);
    seat.play(1).autoplay(3000);
    assert_eq!(seat.finish().reply().tally, Tally { sender: 0, receiver: 1 });
}

#[test]
fn the_friends_link_leads_back_to_the_result_long_after_and_on_another_device() {
    let mut friend = Seat::at(SMALL);
    let [invite, race] = [Intent::Invite, Intent::Race].map(|it| friend.play(1).link("Ada", it));
    let mut seat = Seat::at(&race);
    let reply = seat.finish().link("Bo", Intent::Invite);
    (0..30).for_each(|_| _ = seat.go(SMALL).finish());
    let mut elsewhere = Seat::at("gems");
    elsewhere.tab.import(&seat.tab.export());
    for seat in [&mut seat, &mut elsewhere] {
        assert_eq!(seat.go(&race).link("Bo", Intent::Invite), reply);
        assert_eq!(seat.go(&invite).onward(), ResultAction::Reply);
        assert!(seat.table.shows_result() && !seat.table.is_later_try());
    }
}

#[test]
fn racing_a_reply_or_an_own_game_counts_nothing_and_answers_nobody() {
    let mut ada = Seat::at(SMALL);
    let own = ada.play(1).link("", Intent::Race);
    let reply = racing(&ada).finish().link("Bo", Intent::Race);
    assert_eq!(ada.go(&reply).finish().table.tally(), Some(Tally { sender: 0, receiver: 1 }));
    assert_eq!((ada.reply(), ada.onward()), (Challenge::default(), ResultAction::Rematch));
    assert_eq!(ada.go(&own).finish().table.tally(), None);
    assert_eq!((ada.reply(), ada.onward()), (Challenge::default(), ResultAction::Again));
    assert!(ada.table.standing().is_some() && ada.table.parcel().unwrap().is_helped);
}

#[test]
fn a_daily_that_was_played_already_is_the_first_try_at_a_friends() {
    const DAILY: &str = "2048?date=2025-06-15";
    let challenge = Seat::at(DAILY).play(12).link("Ada", Intent::Race);
    let mut seat = Seat::at(DAILY);
    assert_eq!(
        seat.play(1).go(&challenge).finish().reply().tally,
        Tally { sender: 0, receiver: 1 }
    );
}

#[test]
fn a_match_between_friends_is_judged_by_itself() {
    let mut seat = racing(Seat::at("blocks?mode=versus&rival=friend").finish());
    assert!(seat.finish().table.standing().is_none() && seat.table.tally().is_none());
    assert_eq!(seat.hud().report.unwrap().ending, seat.run().game().ending());
}

#[test]
fn a_new_game_asks_before_it_leaves_a_first_try_which_then_counts_as_it_stands() {
    let mut seat = Seat::at(&Seat::at(SMALL).finish().link("Ana", Intent::Race));
    assert_eq!(NextGame::New.stake(&seat.table, &mut seat.tab.store), None);
    seat.play(2);
    assert_eq!(NextGame::New.stake(&seat.table, &mut seat.tab.store), Some(Stake::Answer));
    let tally = seat.follow(NextGame::New).table.tally().unwrap();
    assert_eq!((tally.sender, tally.receiver), (0, 1));
}
