//! Levels at the table.

use crate::{games::gems::journey::any_swap, support::seat::Seat};
use fivefold::{
    engine::{game::rng::Rng, log::run::Run},
    links::challenge::Intent,
    profile::attempt::Worth,
    stage::view::Scene,
    table::{Command, Gap, NextGame, ResultAction, Standing, State},
};
use std::cmp::Ordering;

/// To the end of a level that is nine cells wide.
fn swap_at_random(seat: &mut Seat, rng: &mut Rng) {
    while !seat.table.session().ended() {
        let swap = usize::from(any_swap(seat.run().game().downcast().unwrap(), rng));
        seat.tap(swap / 2);
        seat.tap(swap / 2 + [1, 9][swap % 2]);
        seat.wait(1);
    }
}

#[test]
fn a_win_earns_stars_and_leads_to_the_next_level() {
    let mut seat = Seat::at("gems?mode=levels");
    let report = seat.finish().hud().report.unwrap();
    assert_eq!(seat.hud().state, State::Won);
    assert_eq!(report.stars.map(u64::from), Some(seat.record().stars));
    assert_eq!(seat.onward(), ResultAction::NextLevel("gems?mode=levels&level=2".into()));
    assert_eq!(seat.go("gems?mode=levels").table.setup().option("level"), Some(2));
    assert_eq!(Seat::at("gems").table.setup().mode.id, "moves");
}

#[test]
fn each_try_is_a_new_deal_that_counts_and_a_lost_one_is_not_cheered() {
    let (mut seat, mut rng) = (Seat::at("gems?mode=levels&level=99"), Rng::new(1));
    let mut deals = Vec::new();
    for _ in 0..6 {
        assert!(
            !deals.contains(&seat.position()) && (seat.table.session().worth() == Worth::Ranked)
        );
        deals.push(seat.position());
        swap_at_random(&mut seat, &mut rng);
        assert_eq!((seat.hud().state, seat.table.is_triumph()), (State::Over, false));
        assert_eq!(seat.onward(), ResultAction::Again);
        seat.follow(NextGame::Again);
    }
    assert_eq!((seat.record().played, seat.record().stars), (6, 0));
}

#[test]
fn a_level_resumes_where_it_was_left() {
    let mut seat = Seat::at("gems?mode=levels&level=99");
    let (position, figures) = (seat.play(4).position(), seat.hud().facts.figures);
    seat.go("gems?mode=levels&level=3").go("gems?mode=levels&level=99");
    assert_eq!((seat.position(), seat.hud().facts.figures), (position, figures));
}

#[test]
fn in_a_race_a_lost_level_has_no_score_to_set_against_a_win() {
    let mut loser = Seat::at("gems?mode=levels&level=99");
    swap_at_random(&mut loser, &mut Rng::new(1));
    assert!(loser.table.summary().value > 0 && loser.table.summary().mark == 0);
    let mut winner = Seat::at(&loser.link("Ada", Intent::Race));
    let won = Standing { order: Ordering::Greater, gap: Gap::Unmeasured };
    assert_eq!(winner.finish().table.standing(), Some(won));
    let mut again = Seat::at(&winner.link("Bo", Intent::Race));
    swap_at_random(&mut again, &mut Rng::new(1));
    assert_eq!(again.table.standing(), Some(Standing { order: Ordering::Less, ..won }));
}

#[test]
fn a_new_try_is_at_the_level_as_it_is_today() {
    let today = crate::games::gems::journey::level(3, 1);
    let mut old = today.clone();
    old.layout = today.level_text().unwrap().replace("swaps=16", "swaps=30");
    let code = crate::support::runs::code_of(&Run::new(old).unwrap());
    let mut seat = Seat::at(&format!("race/{code}"));
    assert!(seat.table.setup().layout.contains("swaps=30"));
    assert_eq!(seat.follow(NextGame::New).table.setup().level_text(), today.level_text());
}

#[test]
fn a_hint_takes_the_third_star_off_the_plate_at_once() {
    let mut seat = Seat::at("gems?mode=levels");
    assert_eq!(seat.table.picture(Scene::default()).2.stars_of(3), 3);
    seat.tell(Command::Hint);
    seat.hear_coach();
    assert_eq!(seat.table.picture(Scene::default()).2.stars_of(3), 2);
}
