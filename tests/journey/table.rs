//! Levels at the table.

use crate::{any_swap, seat::Seat};
use fivefold::engine::rng::Rng;
use fivefold::table::{Onward, Sequel, State};

#[test]
fn a_win_earns_stars_and_leads_to_the_next_level() {
    let mut seat = Seat::at("gems?mode=levels");
    let report = seat.finish().hud().report.unwrap();
    assert_eq!(seat.hud().state, State::Won);
    assert_eq!(report.stars.map(u64::from), Some(seat.record().stars));
    assert_eq!(seat.onward(), Onward::NextLevel("gems?mode=levels&level=2".into()));
    assert_eq!(seat.go("gems?mode=levels").table.setup().option("level"), Some(2));
    assert_eq!(Seat::at("gems").table.setup().mode.id, "moves");
}

#[test]
fn each_try_is_a_new_deal_that_counts_and_a_lost_one_is_not_cheered() {
    let (mut seat, mut rng) = (Seat::at("gems?mode=levels&level=99"), Rng::new(1));
    let mut deals = Vec::new();
    for _ in 0..6 {
        assert!(!deals.contains(&seat.position()) && seat.table.session().is_ranked());
        deals.push(seat.position());
        while !seat.table.session().ended() {
            let swap = usize::from(any_swap(seat.run().game().downcast().unwrap(), &mut rng));
            seat.tap(swap / 2);
            seat.tap(swap / 2 + [1, 9][swap % 2]);
            seat.wait(1);
        }
        assert_eq!((seat.hud().state, seat.table.is_triumph()), (State::Over, false));
        assert_eq!(seat.onward(), Onward::Again);
        seat.follow(Sequel::Again);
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
