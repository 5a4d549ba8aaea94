//! A Gems duel by links.

use crate::support::seat::*;
use fivefold::{
    engine::game::seat::Side,
    links::{challenge::Intent, route::Place},
    profile::recording::Check,
    table::{Command, NextGame, ResultAction},
};

const DUEL: &str = "gems?mode=duel&rival=link";

/// Plays until the turn has passed, and returns the link to send.
fn take_turn(seat: &mut Seat) -> String {
    assert!(seat.table.offers(&Command::Hint) && !seat.table.has_turn_to_send());
    while !seat.table.has_turn_to_send() {
        seat.move_well();
        seat.wait(3000);
    }
    seat.link("Ada", Intent::Invite)
}

#[test]
fn a_link_shows_the_friends_turn_and_then_gives_me_mine_until_the_match_is_over() {
    let mut ada = Seat::at(DUEL);
    let (start, mut link) = (ada.position(), take_turn(&mut ada));
    let mut bo = Seat::at(&link);
    assert_eq!((bo.position(), bo.table.own_seat()), (start, Some(Side::Second)));
    let ids = [ada.id(), bo.id()];
    let (mut sender, mut mover) = (&mut ada, &mut bo);
    loop {
        assert!(mover.table.arriving().is_some() && !mover.table.offers(&Command::Hint));
        assert_eq!(mover.wait(30_000).position(), sender.position());
        if mover.run().game().ended() {
            break;
        }
        link = take_turn(mover);
        (sender, mover) = (mover, sender);
        mover.go(&link);
    }
    assert_eq!((sender.onward(), mover.onward()), (ResultAction::Reply, ResultAction::Again));
    assert_ne!(sender.table.is_triumph(), mover.table.is_triumph());
    assert_eq!(([ada.id(), bo.id()], ada.browser.keys_of("record").len()), (ids, 0));
}

#[test]
fn nobody_moves_for_their_friend_and_an_old_link_leads_to_the_latest_turn() {
    let mut ada = Seat::at(DUEL);
    let first = take_turn(&mut ada);
    let sent = ada.position();
    (0..200).for_each(|cell| ada.tap(cell * 3 / 2 % 64));
    assert_eq!(ada.go(&first).position(), sent);
    assert!(ada.table.has_turn_to_send() && !ada.table.offers(&Command::Autoplay));

    let mut bo = Seat::at(&first);
    let second = take_turn(bo.reload().wait(30_000));
    let answered = bo.position();
    bo.follow(NextGame::New);
    assert_eq!(bo.go(&first).wait(30_000).position(), answered);
    assert!(bo.table.has_turn_to_send());
    assert_eq!(ada.go(&second).go(&first).wait(30_000).position(), answered);
}

#[test]
fn a_link_that_takes_another_way_is_refused() {
    let first = take_turn(&mut Seat::at(DUEL));
    let [mut bo, mut other] = [(); 2].map(|()| Seat::at(&first));
    take_turn(bo.wait(30_000));
    other.wait(30_000);
    for cell in (0..200).rev() {
        other.tap(cell * 3 / 2 % 64);
        other.wait(40);
    }
    assert_ne!(
        other.run().log(),
        &bo.run().log()[..other.run().log().len().min(bo.run().log().len())]
    );
    let Ok(Place::Recording(link)) = Place::parse(&other.link("", Intent::Invite)) else {
        panic!()
    };
    let mut check = Check::new(link).unwrap();
    while check.advance() {}
    let occasion = bo.tab.occasion(false);
    assert_eq!(check.open(&mut bo.tab.store, occasion).err().unwrap().key, "error.turn");
}
