//! What is asked of the coach, and what becomes of its answers.

use crate::support::seat::{DOWN, LEFT, SMALL, Seat, UP, now};
use fivefold::{
    engine::coaching::advice::{Advice, Answer},
    links::challenge::Intent,
    table::{Command, Study},
    ui::inquiry::{Asked, Failure, Reply},
};

fn advice() -> Option<Answer> {
    Some(Answer::Advice(Advice::default()))
}

#[test]
fn a_hint_is_asked_for_once_it_is_wanted_and_told_to_the_table() {
    let mut seat = Seat::at(SMALL);
    assert_eq!(Asked::next(&seat.table, None), None);
    seat.tell(Command::Hint);
    let asked = Asked::next(&seat.table, None).unwrap();
    assert!(asked.needs_words() && asked.question(&mut seat.table, None).is_some());
    let told = Command::Advice(seat.table.revision(), Advice::default());
    assert_eq!(Reply::to(Some(asked), advice(), &seat.table), Reply::Tell(told));
}

#[test]
fn having_nothing_to_say_is_a_failure_only_while_the_position_stands() {
    let mut seat = Seat::at(SMALL);
    let asked = Some(Asked::Advice(seat.table.revision()));
    assert_eq!(
        Reply::to(asked, Some(Answer::Nothing), &seat.table),
        Reply::Failed(Failure::Silent)
    );
    seat.press(UP).press(LEFT).press(DOWN);
    assert_eq!(Reply::to(asked, Some(Answer::Nothing), &seat.table), Reply::Outdated);
    assert_eq!(Reply::to(asked, None, &seat.table), Reply::Failed(Failure::Broken));
}

#[test]
fn a_rival_needs_no_words_and_is_missed_only_once_it_has_been_asked() {
    let mut seat = Seat::at("snake?mode=duel&rival=1");
    assert_eq!(Reply::to(None, None, &seat.table), Reply::Failed(Failure::Unnoticed));
    seat.tell(Command::Start);
    let asked = Asked::next(&seat.wait(4000).table, None).unwrap();
    let Asked::Move(stamp) = asked else { panic!("{asked:?}") };
    assert!(!asked.needs_words());
    assert_eq!(Reply::to(Some(asked), None, &seat.table), Reply::Failed(Failure::Rival(stamp)));
}

#[test]
fn a_review_gets_the_coachs_progress() {
    let mut seat = Seat::at(SMALL);
    let link = seat.finish().link("", Intent::Review);
    let now = now(&seat.go(&link).tab, 0.0);
    let study = Study::review(&mut seat.table, &mut seat.tab.store, now);
    let asked = Asked::next(&seat.table, study.as_ref());
    assert_eq!(asked, Some(Asked::Study));
    let reply = Reply::to(asked, Some(Answer::Progress(5)), &seat.table);
    assert_eq!(reply, Reply::Findings(Answer::Progress(5)));
}
