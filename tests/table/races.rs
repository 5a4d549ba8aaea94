//! Races, replies and rematches between friends.

use crate::games::{every_mode, setup};
use crate::seat::{SMALL, Seat};
use fivefold::links::{
    challenge::{Purpose, Tally},
    route::mode_link,
};
use fivefold::table::{Command, Gap, Onward, Sequel, Standing};
use std::cmp::Ordering;

fn racing(friend: &Seat) -> Seat {
    Seat::at(&friend.link("Ada", Purpose::Race))
}

fn ghost_position(seat: &Seat) -> String {
    seat.table.rival().unwrap().ghost.as_ref().unwrap().run.game().position()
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
        let (ours, theirs) = (seat.finish().table.mark_to_beat(), friend.table.mark_to_beat());
        let verdict = seat.table.standing().unwrap();
        assert_eq!(verdict, Standing::between(seat.table.setup(), ours, theirs), "{link}");
        assert_eq!(
            (seat.table.is_triumph(), seat.onward()),
            (verdict.order.is_gt(), Onward::Rematch)
        );

        let table = &friend.go(&seat.link("Bo", Purpose::Invite)).table;
        let reply = table.rival().unwrap().challenge();
        assert_eq!(
            Standing::between(table.setup(), table.mark_to_beat(), reply.answers.unwrap()),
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
    let reply = racing(Seat::at(SMALL).play(1)).play(10).table.reply();
    assert_eq!((reply.tally, reply.answers), (Tally::default(), None));
}

#[test]
fn a_finished_race_keeps_its_verdict_on_return_and_counts_once_if_it_is_run_again() {
    let mut seat = racing(Seat::at(SMALL).play(1));
    let (id, reply) = (seat.finish().id(), seat.table.reply());
    assert_eq!(reply.tally, Tally { sender: 1, receiver: 0 });
    assert_eq!(seat.go("snake").reopen(id).table.reply(), reply);
    assert_eq!(seat.follow(Sequel::Again).finish().table.reply().tally, reply.tally);
}

#[test]
fn the_tally_follows_rematches_whoever_deals_them() {
    // A finished game beats one that stopped at its first move.
    let mut ada = Seat::at(SMALL);
    let mut bo = racing(ada.play(1));
    let first_deal = bo.finish().table.setup().clone();

    ada.go(&bo.link("Bo", Purpose::Invite)).follow(Sequel::Rematch).play(1).reload();
    assert!(!ada.table.setup().same_deal(&first_deal) && ada.table.session().is_ranked());
    assert_eq!(ada.table.rival().unwrap().challenge().name, "Bo");
    assert_eq!(ada.table.reply().tally, Tally { sender: 0, receiver: 1 });

    bo.go(&ada.link("Ada", Purpose::Race)).finish().follow(Sequel::Rematch).play(1);
    assert_eq!(
        (bo.table.reply().tally, bo.table.standing()),
        (Tally { sender: 2, receiver: 0 }, None)
    );

    ada.go(&bo.link("Bo", Purpose::Race)).finish();
    assert_eq!(ada.table.reply().tally, Tally { sender: 1, receiver: 2 });
    assert_eq!(ada.follow(Sequel::NewGame).table.reply().tally, Tally::default());
}
