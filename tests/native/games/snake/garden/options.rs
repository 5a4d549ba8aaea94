//! More food, and the peaceful game.

use crate::{
    games::snake::garden::*,
    support::{runs::*, seat::Seat},
};
use fivefold::engine::game::{
    medal::{Medal, Medals},
    rng::Rng,
};
use std::collections::HashSet;

const MODES: [&str; 5] = ["classic", "wrap", "maze", "portal", "rush"];

fn free(mode: &str, foods: usize, crash: &str) -> Setup {
    let small = with_option(setup("snake", mode), "size", "10").seeded(3);
    with_option(with_option(small, "foods", &foods.to_string()), "crash", crash)
}

/// Takes a step each way in turn.
fn steer(snake: &mut Snake, path: &str) {
    for way in path.chars() {
        snake.act(action(way));
        snake.step();
    }
}

#[test]
fn every_mode_keeps_its_foods_on_the_board() {
    for (mode, foods) in MODES.into_iter().flat_map(|mode| [(mode, 1), (mode, 3), (mode, 5)]) {
        let mut run = played(&free(mode, foods, "ends"), "");
        while run.game().score() < 12 {
            let (before, score) = (snake(&run).food.clone(), run.game().score());
            follow_hints(&mut run, 1);
            let helping = if mode == "portal" { 2 } else { 1 };
            assert_eq!(run.game().position().matches('*').count(), foods * helping, "{mode}");
            let moved = before.iter().zip(&snake(&run).food).filter(|it| it.0 != it.1).count();
            assert!(moved <= helping * (run.game().score() - score) as usize, "{mode}");
        }
    }
}

#[test]
fn each_portal_food_leads_to_its_own_twin() {
    let mut snake: Snake = start(&free("portal", 3, "ends"));
    snake.food = vec![11, 12, 77, 53, 15, 16];
    steer(&mut snake, "R");
    assert_eq!(
        (snake.head(), &snake.food[..2], &snake.food[4..]),
        (77, &[11, 12][..], &[15, 16][..])
    );
}

#[test]
fn hints_fill_the_board_with_any_number_of_foods() {
    for (foods, crash) in [(3, "ends"), (5, "stops")] {
        let mut run = played(&free("classic", foods, crash), "");
        follow_hints(&mut run, 5000);
        assert_eq!((run.game().won(), snake(&run).body.len()), (true, 100));
    }
}

#[test]
fn a_peaceful_snake_waits_at_a_wall_until_it_is_steered_away() {
    let mut run = played(&free("classic", 1, "stops"), "UUUUUU");
    let position = run.game().position();
    (0..600).for_each(|_| assert!(run.tick()));
    run = reloaded(&mut run);
    assert!(!run.act(action('U')) && !run.act(action('D')) && run.tick());
    assert_eq!((run.game().position(), run.game().turns()), (position, 6));
    assert!(run.act(action('R')) && run.tick());
    assert_eq!(snake(&run).head(), 3);
}

#[test]
fn a_peaceful_turn_into_a_wall_is_not_made() {
    let mut run = played(&free("classic", 1, "stops"), "UUUUURU");
    assert_eq!((snake(&run).head(), snake(&run).heading), (3, Dir::Right));
    go(&mut run, "R");
    assert_eq!(snake(&run).head(), 4);
}

#[test]
fn a_peaceful_snake_that_is_boxed_in_sheds_its_tail_and_keeps_its_score() {
    let mut snake: Snake = start(&free("classic", 1, "stops"));
    for (food, way) in [(42, "U"), (32, "U"), (22, "U"), (12, "U")] {
        snake.food = vec![food];
        steer(&mut snake, way);
    }
    snake.food = vec![99];
    steer(&mut snake, "ULDLU");
    assert_eq!(snake.body, [0, 10, 11, 1, 2, 12, 22, 32]);
    steer(&mut snake, "U");
    assert_eq!((&snake.body[..], snake.score()), (&[0, 10, 11, 1][..], 4));
    steer(&mut snake, "R");
    assert_eq!((snake.head(), snake.ended()), (1, false));
}

#[test]
fn random_play_never_loses_a_peaceful_game_nor_gets_stuck() {
    for mode in MODES {
        let (mut run, mut rng) = (played(&free(mode, 5, "stops"), ""), Rng::new(1));
        for _ in 0..20 {
            let steps = run.game().turns();
            (0..1000).for_each(|_| assert!(random_step(&mut run, &mut rng), "{mode}"));
            assert!(run.game().turns() > steps, "{mode}");
            run = reloaded(&mut run);
        }
        assert_eq!(state_of(&mut watch(&code_of(&run))), state_of(&mut run), "{mode}");
    }
}

#[test]
fn a_hint_gets_a_stopped_snake_going() {
    let mut run = played(&free("classic", 1, "stops"), "UUUUURU");
    follow_hints(&mut run, 40);
    assert!(run.game().score() > 0 && run.game().turns() == 47);
}

#[test]
fn easier_options_never_make_a_medal_cheaper() {
    let needed = |setup: &Setup| Medal::ALL.map(|it| Medals::of(setup).unwrap().needed(it));
    assert_eq!(needed(&free("classic", 1, "ends")), [10, 30, 60]);
    assert_eq!(needed(&free("classic", 5, "ends")), [10, 35, 70]);
    assert_eq!(needed(&free("classic", 5, "stops")), [30, 60, 90]);
    for (mode, size) in MODES.into_iter().flat_map(|mode| ["10", "16", "24"].map(|it| (mode, it))) {
        for speed in ["slow", "normal", "fast"] {
            let rows =
                [(1, "ends"), (3, "ends"), (5, "ends"), (5, "stops")].map(|(foods, crash)| {
                    let setup = with_option(free(mode, foods, crash), "size", size);
                    needed(&with_option(setup, "speed", speed))
                });
            assert!((0..3).all(|medal| rows.is_sorted_by_key(|row| row[medal])), "{mode} {rows:?}");
        }
    }
}

#[test]
fn a_peaceful_score_is_a_record_of_its_own_though_the_game_goes_on() {
    let mut seat = Seat::at("snake?size=10&foods=5&crash=stops");
    let score = seat.play(200).run().game().score();
    assert!(score > 0);
    for other in ["snake?size=10&foods=5&crash=ends", "snake?size=10&foods=1&crash=stops"] {
        assert_eq!(seat.go(other).record().best, 0, "{other}");
    }
    assert_eq!(seat.go("snake?size=10&foods=5&crash=stops").record().best, score);
}

#[test]
fn only_a_game_that_uses_the_options_names_them_in_its_code() {
    let setups = [(1, "ends"), (3, "ends"), (1, "stops")].map(|it| free("classic", it.0, it.1));
    assert_eq!(setups.each_ref().map(Setup::stated_options), [2, 4, 4]);
    let codes: HashSet<_> = setups.iter().map(|setup| code_of(&played(setup, "U"))).collect();
    assert_eq!(codes.len(), 3);
}
