//! What a result says of stars, medals and occasions.

use super::play_screen::card;
use crate::support::seat::{LEFT, Seat, UP};
use fivefold::{
    engine::game::{
        ending::Headline,
        medal::{Medal, Medals},
    },
    stage::words,
    table::{Command, ResultAction},
    ui::result_card::Prize,
};

/// Presses a window twice, which costs two presses and changes nothing.
fn dither(seat: &mut Seat) {
    let cell = usize::from(seat.advice().unwrap().mark.action);
    let other =
        seat.position().replace('/', "").char_indices().position(|it| it.0 != cell && it.1 != 'L');
    (0..2).for_each(|_| seat.tap(other.unwrap()));
}

#[test]
fn the_end_of_a_chapter_and_of_a_campaign_are_occasions() {
    for (level, headline, prize, onward) in [
        (9, Headline::AllBroken, None, "next-level"),
        (10, Headline::ChapterEnd, Some(Prize::Cup), "next-chapter"),
        (60, Headline::CampaignEnd, Some(Prize::Cup), "see-map"),
    ] {
        let mut seat = Seat::at(&format!("windows?level={level}"));
        let card = card(seat.finish());
        assert_eq!((card.headline, card.prize, card.stars), (headline, prize, Some(3)));
        assert_eq!((seat.onward().word(), &*card.nearness), (onward, ""));
    }
}

#[test]
fn a_win_says_what_the_next_star_takes() {
    let mut seat = Seat::at("windows?level=9");
    dither(&mut seat);
    let (nearness, presses) = (card(seat.finish()).nearness, seat.run().game().turns());
    assert_eq!(nearness, format!("You took {presses} presses. 3 stars take {}.", presses - 2));

    let mut helped = Seat::at("windows?level=9");
    helped.take_hint();
    assert_eq!(card(helped.finish()).nearness, "Only a win without help earns 3 stars.");
}

#[test]
fn a_puzzle_with_medals_shows_no_stars_and_offers_only_what_can_still_be_won() {
    let mut seat = Seat::at("windows?mode=medium");
    assert_eq!(seat.hud().next_medal.unwrap().0, Medal::Gold);
    dither(&mut seat);
    assert_eq!(seat.hud().next_medal.unwrap().0, Medal::Silver);
    let card = card(seat.finish());
    assert_eq!((card.stars, card.prize), (None, Some(Prize::Medal(Medal::Silver))));
    assert!(card.nearness.contains("Gold takes"), "{}", card.nearness);
}

#[test]
fn a_sprint_stops_offering_a_medal_once_its_time_has_passed() {
    let mut seat = Seat::at("blocks?mode=sprint&lines=20");
    let mut record = seat.record();
    record.best = Medals::of(&record.setup).unwrap().needed(Medal::Silver);
    record.save(&mut seat.tab.store);
    let (medal, ticks) = seat.reload().hud().next_medal.unwrap();
    assert_eq!(medal, Medal::Gold);
    seat.tell(Command::Start);
    while u64::from(seat.ticks()) <= ticks {
        assert!(seat.hud().next_medal.is_some() && !seat.table.is_concluded());
        seat.wait(500);
    }
    assert_eq!(seat.hud().next_medal, None);
}

#[test]
fn a_win_that_can_be_played_on_has_not_missed_its_medal() {
    let mut seat = Seat::at("2048?mode=3x3");
    while !seat.table.is_concluded() {
        seat.move_well();
    }
    assert_eq!(seat.wait(100).onward(), ResultAction::KeepGoing);
    let nearness = card(&mut seat).nearness;
    assert!(nearness.contains(" is ") && nearness.ends_with(" away."), "{nearness}");
}

#[test]
fn a_lost_garden_says_why_and_how_near_it_was() {
    words::add("gardens.en", include_file!("www/words/gardens.en.txt"));
    let mut seat = Seat::at("snake?level=1");
    seat.press(UP).wait(300).press(LEFT).wait(3000);
    let nearness = card(&mut seat).nearness;
    assert!(
        nearness.starts_with("You ran into") && nearness.ends_with("3 fruit to go."),
        "{nearness}"
    );
}
