//! The parts that show round a board, and the card at its end.

use crate::support::seat::{LEFT, NEARLY_WON, SMALL, Seat};
use fivefold::{
    engine::game::ending::Headline,
    links::challenge::Intent,
    profile::settings::Settings,
    stage::words::word,
    table::{Command, NextGame},
    ui::{
        action::UiAction,
        result_card::{Figure, Mood, ResultCard},
        situation::{Situation, condition},
    },
};
use std::collections::BTreeSet;

/// The values of an attribute in the page.
fn in_page(attribute: &str) -> BTreeSet<&'static str> {
    let page = concat!(include_file!("www/index.html"), include_file!("www/menus.html"));
    page.split(&format!("{attribute}=\"")).skip(1).filter_map(|it| it.split('"').next()).collect()
}

/// The conditions that hold, in alphabetical order.
fn shown(seat: &mut Seat) -> String {
    let (hud, settings) = (seat.hud(), Settings::load(&mut seat.tab.store));
    let onward = hud.report.is_some().then(|| seat.onward());
    let situation = Situation {
        table: &seat.table,
        hud: &hud,
        settings: &settings,
        is_touched: false,
        onward: onward.as_ref(),
        is_restorable: false,
        is_cramped: false,
    };
    let holding =
        in_page("data-when").into_iter().filter(|name| condition(name).expect(name)(&situation));
    Vec::from_iter(holding).join(" ")
}

pub(super) fn card(seat: &mut Seat) -> ResultCard {
    let hud = seat.wait(100).hud();
    ResultCard::of(&seat.table, &hud, hud.report.as_ref().unwrap())
}

#[test]
fn every_button_in_the_page_names_an_action() {
    let names = in_page("data-do");
    assert!(names.len() > 20);
    names.into_iter().for_each(|name| assert!(UiAction::named(name).is_some(), "{name}"));
}

#[test]
fn each_moment_of_a_game_shows_its_own_parts() {
    let mut seat = Seat::at(SMALL);
    assert_eq!(
        shown(&mut seat),
        "autoplayable game keys live medal newcomer stopped tip track undoable unfinished"
    );
    assert_eq!(
        shown(seat.finish().wait(100)),
        "autoplayable game live medal result stopped track undoable"
    );
    let link = seat.link("", Intent::Watch);
    assert_eq!(shown(seat.go(&link)), "game replay stopped track unfinished");
}

#[test]
fn a_waiting_board_is_covered_only_where_it_cannot_be_steered_from_rest() {
    for (link, part, absent) in
        [("blocks", "waiting", "startable"), ("snake", "startable", "waiting")]
    {
        let shown = shown(&mut Seat::at(link));
        assert!(shown.contains(part) && !shown.contains(absent), "{link}: {shown}");
    }
}

#[test]
fn a_pause_after_a_hint_can_be_resumed_even_before_the_first_move() {
    for (link, part) in [("blocks", "waiting"), ("snake", "startable")] {
        let mut seat = Seat::at(link);
        seat.tell(Command::Hint);
        seat.tell(Command::Pause);
        let shown = shown(&mut seat);
        assert!(shown.contains(part), "{link}: {shown}");
    }
}

#[test]
fn a_lost_game_that_beats_the_best_leads_with_its_record() {
    let mut seat = Seat::at(SMALL);
    seat.play(8).follow(NextGame::New);
    let card = card(seat.finish());
    assert_eq!(
        (card.mood, card.is_record, &*card.remark),
        (Mood::Honoured, true, word("result.record"))
    );
    assert_eq!(card.figure, Figure::Value(seat.run().game().score()));
    assert!(
        card.spoken.starts_with(word(card.headline.word())) && card.spoken.contains(&card.remark)
    );
}

#[test]
fn a_result_says_why_it_counts_for_less() {
    let practice = card(Seat::at(NEARLY_WON).press(LEFT));
    assert_eq!(
        (practice.mood, practice.is_record, &*practice.remark),
        (Mood::Won, false, word("result.unranked"))
    );
    let mut seat = Seat::at(SMALL);
    seat.play(3).tell(Command::Undo);
    let helped = card(seat.finish());
    assert_eq!((helped.is_record, &*helped.remark), (false, word("result.assisted")));
}

#[test]
fn a_race_is_headed_by_its_verdict() {
    let mut friend = Seat::at(SMALL);
    let link = friend.play(2).link("Ana", Intent::Race);
    let card = card(Seat::at(&link).finish());
    assert_eq!((card.headline, card.mood), (Headline::Beat, Mood::Won));
    assert!(card.remark.contains("Ana"));
}
