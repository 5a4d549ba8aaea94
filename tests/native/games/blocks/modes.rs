//! The lengths of Sprint and Dig, and Survival.

use crate::{
    games::blocks::*,
    support::{runs::*, seat::Seat},
};
use fivefold::{
    engine::{
        coaching::review::Reviewer,
        game::{
            medal::{Medal, Medals},
            rules::Rules,
        },
    },
    games::blocks::{action::TURN_HALF, event::Event},
    profile::records::{Record, value_text},
    table::Command,
};

#[test]
fn each_length_has_its_own_record_and_the_usual_one_keeps_its_key() {
    let mut seat = Seat::at("blocks");
    for (link, key) in [
        ("blocks?lines=20", "mode=sprint&lines=20"),
        ("blocks", "mode=sprint&lines=20"),
        ("blocks?mode=sprint", "mode=sprint"),
        ("blocks?mode=sprint&lines=100", "mode=sprint&lines=100"),
        ("blocks?mode=sprint&lines=40", "mode=sprint"),
        ("blocks?mode=dig&rows=18", "mode=dig&rows=18"),
        ("blocks?mode=dig", "mode=dig"),
    ] {
        // The page notes the mode as it shows the game.
        let (game, mode) = (seat.table.game, seat.table.setup().mode);
        let store = &mut seat.tab.store;
        fivefold::profile::settings::Settings::load(store).set_last_mode(store, game, mode);
        assert_eq!(
            Record::key(seat.go(link).table.setup()),
            format!("record:blocks?{key}"),
            "{link}"
        );
    }
}

#[test]
fn a_sprint_ends_at_its_length_and_its_medals_keep_pace() {
    for (lines, gold) in [(20, 30), (100, 150)] {
        let setup = with_option(setup("blocks", "sprint"), "lines", &lines.to_string());
        assert_eq!(Medals::of(&setup).unwrap().needed(Medal::Gold), gold * 60);
        let run = coached(setup, 400, |game| assert_eq!(game.won(), game.lines >= lines));
        assert!(run.game().won() && run.game().ended());
    }
}

#[test]
fn a_long_dig_comes_up_ten_rows_at_a_time_with_no_hole_under_another() {
    for rows in [18, 100] {
        let setup = with_option(setup("blocks", "dig"), "rows", &rows.to_string()).seeded(3);
        let mut left = rows;
        assert_eq!(start::<Blocks>(&setup).rows_to_dig(), rows);
        let run = coached(setup, 1000, |game| {
            assert!(left - game.rows_to_dig() <= 4);
            left = game.rows_to_dig();
            let in_well = game.garbage_left();
            assert!((left.min(4)..=10).contains(&(in_well as u32)));
            let rows = &game.well.rows[..in_well];
            assert!(rows.iter().all(|row| row.count_ones() == 9));
            // A row between two that were alike may have been cleared.
            if game.events.iter().any(|it| matches!(it, Event::Rose { .. })) {
                assert_ne!(rows[0], rows[1]);
            }
        });
        assert!(run.game().won() && left == 0, "{left} of {rows} rows are left");
    }
}

#[test]
fn in_survival_rows_rise_ever_faster_and_lift_the_piece() {
    let mut game: Blocks = start(&setup("blocks", "survival"));
    let (floor, mut rises) = (game.colours, vec![0]);
    while rises.len() <= 90 {
        game.tick();
        assert!(!game.ended() && game.well.fits(game.falling.piece));
        if game.events.contains(&Event::Rose { rows: 1 }) {
            rises.push(game.ticks);
            game.set_colours(floor);
            game.enter(game.well.spawn(game.falling.piece.shape));
        }
    }
    let waits: Vec<u32> = rises.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(waits.is_sorted_by(|a, b| a >= b));
    assert_eq!([waits[0], waits[30], waits[60]], [300, 150, 100]);

    let mut game: Blocks = start(&setup("blocks", "survival"));
    (0..299).for_each(|_| game.tick());
    let resting = game.well.dropped(game.falling.piece);
    game.enter(resting);
    game.tick();
    assert_eq!(game.falling.piece, resting.moved(0, 1));
}

#[test]
fn survivals_record_is_the_time_that_it_lasted() {
    let mut seat = Seat::at("blocks?mode=survival");
    seat.tell(Command::Start);
    seat.wait(120_000);
    let (record, ticks) = (seat.record(), u64::from(seat.ticks()));
    assert!(seat.table.session().ended() && ticks > 20 * 60);
    assert_eq!(record.best, ticks);
    assert!(value_text(&record.setup, record.best).contains(':'));
}

#[test]
fn doing_nothing_earns_no_medal_in_survival() {
    for seed in 0..50 {
        let mut run = Run::new(setup("blocks", "survival").seeded(seed)).unwrap();
        while run.tick() {}
        assert_eq!(Medals::of(&run.setup).unwrap().earned(run.now().ticks.into()), None);
    }
}

#[test]
fn the_coach_survives_for_gold_and_finds_no_fault_with_itself() {
    let run = coached(setup("blocks", "survival").seeded(1), 5000, |_| {});
    assert_eq!(Medals::of(&run.setup).unwrap().earned(run.now().ticks.into()), Some(Medal::Gold));

    let (early, mut service) = (run.fork(3000).unwrap(), quick_service());
    let mut reviewer =
        Reviewer::new(service.coach(&run.setup).unwrap(), early.replay(false).unwrap()).unwrap();
    let (mut walker, mut judged) = (Run::watching(early.replay(false).unwrap()).unwrap(), 0);
    let mut turn_start = 0;
    while walker.forward() {
        let events = &well(&walker).events;
        if events.iter().any(|it| matches!(it, Event::Locked { .. })) {
            turn_start = walker.now().step();
        } else if events.contains(&Event::Rose { rows: 1 })
            && let Some(verdict) = reviewer.judge(turn_start, Effort(10))
        {
            assert_eq!((verdict.loss, &verdict.played), (0, &verdict.better));
            judged += 1;
        }
    }
    assert!(judged >= 5, "{judged} pieces had a row rise under them");
}

#[test]
fn a_review_judges_a_piece_that_was_turned_by_half() {
    let mut seat = Seat::at("blocks?board=XXX...XXXX/XXXX.XXXXX:T");
    seat.press(HALF).press(DROP);
    assert_eq!((seat.run().log()[0].action, well(seat.run()).lines), (TURN_HALF, 2));
    let (replay, mut service) = (seat.run().replay(false).unwrap(), quick_service());
    let mut reviewer = Reviewer::new(service.coach(&replay.setup).unwrap(), replay).unwrap();
    let verdict = reviewer.judge(0, Effort::FULL).unwrap();
    assert_eq!((verdict.loss, verdict.wasted_presses), (0, 0));
}
