//! Dealt fronts and the sixty levels.

use crate::{games::windows::rules::solution, support::runs::*};
use fivefold::games::windows::shape::Shape;
use fivefold::{
    engine::{
        encoding::envelope::checksum,
        game::{
            grid::{Grid, holds},
            rules::Rules,
        },
    },
    games::windows::rules::BrokenWindows,
};
use std::collections::HashSet;

fn deals(mode: &str, count: u64) -> Vec<BrokenWindows> {
    (0..count).map(|seed| start(&setup("windows", mode).seeded(seed))).collect()
}

fn levels(seed: u64) -> Vec<BrokenWindows> {
    let level = |n: u8| with_option(setup("windows", "levels"), "level", &n.to_string());
    (1..=60).map(|n| start(&level(n).seeded(seed))).collect()
}

/// Wins by real presses, and returns how many it took.
fn win_at_par(mut game: BrokenWindows) -> u32 {
    for cell in solution(&game.house) {
        assert!(!game.ended() && game.act(cell));
    }
    assert!(game.turns() > 0, "dealt already won");
    assert_eq!((game.won(), game.par, game.stars()), (true, Some(game.turns()), 3));
    game.turns()
}

#[test]
fn a_thousand_deals_of_each_difficulty_are_solvable_and_cover_its_par_range() {
    for (mode, grid, pars) in [
        ("easy", Grid::new(4, 4), 3..=5),
        ("medium", Grid::new(5, 6), 7..=10),
        ("hard", Grid::new(7, 8), 14..=20),
    ] {
        let deals = deals(mode, 1000);
        assert!(deals.iter().all(|game| game.house.grid == grid && game.position().contains('x')));
        // Locks are where a careless scramble goes wrong, so most deals should have some.
        assert!(deals.iter().filter(|game| game.house.locked != 0).count() > 500);
        let seen: HashSet<u32> = deals.into_iter().map(win_at_par).collect();
        assert_eq!(seen, pars.collect(), "{mode}");
    }
}

#[test]
fn classic_deals_are_intact_one_in_ten_locked_and_solvable() {
    let deals = deals("classic", 1000);
    let locks: u32 = deals.iter().map(|game| game.house.locked.count_ones()).sum();
    assert!((2250..2550).contains(&locks), "{locks} locks on 24,000 windows");
    for game in deals {
        assert!(game.house.grid == Grid::new(4, 6) && !game.position().contains('x'));
        win_at_par(game);
    }
}

#[test]
fn the_lone_window_shortcut_would_end_4_6_percent_of_classic_deals() {
    let has_lone_window = |game: &&BrokenWindows| {
        (0..24).any(|cell| {
            holds(game.house.intact, cell) && game.house.flips(Shape::Plus, cell) == 1 << cell
        })
    };
    let deals = deals("classic", 20_000);
    let lone: Vec<_> = deals.iter().filter(has_lone_window).collect();
    assert!((820..1020).contains(&lone.len()), "{} of 20,000", lone.len());
    assert!(lone.iter().all(|game| !game.ended()));
}

#[test]
fn levels_are_distinct_solvable_and_never_get_easier() {
    let levels = levels(0);
    assert_eq!(levels.iter().map(Rules::position).collect::<HashSet<_>>().len(), 60);
    assert!(levels.iter().map(|level| level.house.grid.area()).is_sorted());
    let pars: Vec<u32> = levels.into_iter().map(win_at_par).collect();
    assert!(pars.is_sorted(), "{pars:?}");
    assert_eq!((&pars[..7], pars[59]), (&[1, 1, 2, 2, 2, 2, 3][..], 24));
}

#[test]
fn levels_are_the_same_for_everyone_in_every_release() {
    for seed in [0, 99] {
        let all: String = levels(seed).iter().map(|level| level.position() + "\n").collect();
        assert_eq!(checksum(0, all.as_bytes()), 0xc5f2_6d52, "{all}");
    }
}
