//! Stars, and the looks that they earn.

use crate::support::{browser::Browser, runs, seat::Seat};
use fivefold::{
    engine::game::{
        medal::{Medal, Medals},
        mode::Kind,
    },
    games::{self, GAMES, snake, twenty48, windows},
    profile::{records::Record, stars::Stars},
    stage::{look::LOOKS_EACH, skin::brightness, words::lookup},
};

fn stars(browser: &Browser, game: &str) -> Stars {
    Stars::of(&mut browser.tab().store, games::game(game).unwrap())
}

#[test]
fn two_levels_earn_the_first_look_of_their_own_game_alone() {
    let mut seat = Seat::at("windows?level=1");
    seat.finish().wait(100);
    assert_eq!(stars(&seat.browser, "windows").next_look(), Some((1, 6)));
    seat.go("windows?level=2").finish().wait(100);
    let earned = stars(&seat.browser, "windows");
    assert_eq!((earned.count, earned.latest_look()), (6, 1));
    assert_eq!(stars(&seat.browser, "gems").count, 0);
}

#[test]
fn a_mode_counts_its_best_medal_once_whatever_the_options() {
    let browser = Browser::default();
    let store = &mut browser.tab().store;
    for (size, medal) in [("10", Medal::Silver), ("16", Medal::Bronze), ("24", Medal::Silver)] {
        let setup = runs::with_option(runs::setup("snake", "wrap"), "size", size);
        let mut record = Record::load(store, &setup);
        record.best = Medals::of(&setup).unwrap().needed(medal);
        record.save(store);
    }
    store.flush();
    assert_eq!(stars(&browser, "snake").count, 2);
}

#[test]
fn every_look_has_a_name_and_the_last_takes_most_of_what_there_is() {
    for game in GAMES {
        let things = game.spec.modes.iter().map(|mode| match mode.kind {
            Kind::Free | Kind::Drill => 1,
            Kind::Level | Kind::Lesson => mode.options[0].all().len(),
            Kind::Match => fivefold::engine::matches::opponent::RUNGS.into(),
            Kind::Sandbox | Kind::Made => 0,
        });
        let (all, id) = (3 * things.sum::<usize>() as u64, game.spec.id);
        let prices: Vec<u64> = stars(&Browser::default(), id).prices().map(|it| it.1).collect();
        assert!(prices[0] == 0 && prices[1] <= 6 && prices.is_sorted_by(|a, b| a < b), "{id}");
        assert!((all * 7 / 10..all).contains(&prices[LOOKS_EACH - 1]), "{id} has {all}");
        (0..LOOKS_EACH).for_each(|look| assert!(lookup(&format!("look.{id}.{look}")).is_some()));
    }
}

/// Gems keep their silhouettes and blocks the player's colours, so these are the looks that could fail.
#[test]
fn every_look_reads_in_greyscale() {
    let apart = |a, b| brightness(a).abs_diff(brightness(b));
    for (_, set) in &twenty48::looks::LOOKS.0 {
        set.ramp.iter().for_each(|&face| assert!(apart(face, set.ink(face)) >= 100, "{face:06x}"));
    }
    for (_, house) in &windows::looks::LOOKS.0 {
        assert!(apart(house.frame, house.wall) >= 80, "{:06x}", house.wall);
    }
    for (_, breed) in &snake::looks::LOOKS.0 {
        assert!(brightness(breed.coat.skin) >= 120, "it must show within its dark outline");
    }
}
