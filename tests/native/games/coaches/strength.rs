//! Small samples of play. The benchmark measures the full figures.

use crate::{games::coaches::*, support::runs::*};
use fivefold::{
    engine::{
        game::{
            grid::Dir,
            rng::Rng,
            rules::{Action, Rules},
        },
        log::step::Step,
    },
    games::{blocks::rules::Blocks, snake::game::Snake, windows::rules::BrokenWindows},
};

#[test]
fn it_wins_2048_even_with_little_effort() {
    for (mode, turns) in [("standard", 1100), ("classic", 800), ("3x3", 160), ("5x5", 4000)] {
        let run = coached(&mut service(Effort(2)), setup("2048", mode).seeded(1), turns);
        assert!(run.game().won(), "{mode}");
    }
}

#[test]
fn a_sprint_takes_hardly_more_than_the_least_pieces() {
    let sprint =
        |seed| coached(&mut service(Effort(50)), setup("blocks", "sprint").seeded(seed), 102);
    assert!((0..2).all(|seed| sprint(seed).game().won()));
}

#[test]
fn blocks_lasts_at_top_speed_and_digs_out() {
    let fastest = with_option(setup("blocks", "marathon"), "level", "20");
    assert!(!game::<Blocks>(&coached(&mut service(Effort(25)), fastest, 800)).topped_out);
    assert!(coached(&mut service(Effort(25)), setup("blocks", "dig"), 40).game().won());
}

#[test]
fn gems_scores_far_above_a_random_player() {
    let (mut service, deal) = (service(Effort(50)), |seed| setup("gems", "moves").seeded(seed));
    let coach: u64 = (0..10).map(|seed| coached(&mut service, deal(seed), 30).game().score()).sum();
    let random: u64 = (0..200).map(|seed| random_run(&deal(seed), 30).game().score()).sum();
    assert!(coach / 10 * 2 >= random / 200 * 5, "{} against {}", coach / 10, random / 200);
}

#[test]
fn windows_are_broken_at_par() {
    let level = |n: u8| with_option(setup("windows", "levels"), "level", &n.to_string());
    let dealt = (0..20).flat_map(every_mode).filter(|setup| setup.spec.id == "windows");
    for setup in (1..=60).map(level).chain(dealt) {
        let game: BrokenWindows = game(&coached(&mut service(Effort::FULL), setup, 100));
        assert!(game.won() && game.par == Some(game.turns()));
    }
}

#[test]
fn the_snake_fills_the_board() {
    let mut service = service(Effort::FULL);
    for (mode, seed) in ["classic", "wrap", "maze", "rush"].into_iter().cycle().zip(0..24) {
        let setup = with_option(setup("snake", mode), "size", "10").seeded(seed);
        assert!(coached(&mut service, setup, 2000).game().won(), "{mode} {seed}");
    }
    assert!(coached(&mut service, setup("snake", "classic"), 6500).game().won());
}

/// Heads for the food by the nearest safe cell, as a careless player does.
pub fn greedy_step(run: &mut Run, rng: &mut Rng) {
    let snake: Snake = game(run);
    let (food_x, food_y) = snake.grid.xy(snake.food[0].into());
    let cost = |&dir: &Dir| {
        let mut moved = snake.clone();
        moved.act(dir as Action);
        moved.step();
        let (x, y) = snake.grid.xy(moved.head());
        (moved.crashed, (x - food_x).abs() + (y - food_y).abs(), rng.below(4))
    };
    let dir = Dir::ALL.into_iter().min_by_key(cost).unwrap();
    Step::press(dir as Action, snake.step_ticks()).play(run);
}

#[test]
fn the_snake_is_rescued_from_the_last_way_out_of_a_careless_game() {
    let (mut service, mut rescued) = (service(Effort::FULL), 0);
    for (mode, seed) in ["classic", "wrap", "maze"].into_iter().cycle().zip(0..45) {
        let setup = with_option(setup("snake", mode), "size", "10").seeded(seed);
        let (mut run, mut rng) = (Run::new(setup).unwrap(), Rng::new(seed));
        while !run.game().ended() && run.game().turns() < 1000 {
            greedy_step(&mut run, &mut rng);
        }
        // Such a player can also pace behind a wall for ever.
        if !run.game().ended() {
            continue;
        }
        let point = review(&mut service, &run).turning_points.pop().unwrap();
        assert_eq!(point.title.key, "coach.snake.last_way_out", "{mode} {seed}");
        run.seek(point.step);
        run.cut_here();
        autoplay(&mut service, &mut run, 3000);
        assert!(run.game().won(), "{mode} {seed}");
        rescued += 1;
    }
    assert!(rescued >= 30);
}
