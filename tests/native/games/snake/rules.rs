use crate::support::runs::*;
use fivefold::{
    engine::game::{
        grid::Dir::{self, *},
        rules::Rules,
        setup::Setup,
    },
    games::snake::game::{Snake, Tile},
};

fn small(mode: &str) -> Setup {
    with_option(setup("snake", mode), "size", "10")
}

/// A snake at (2, 5) on a 10×10 board, with food only where given.
fn snake_with_food(mode: &str, food: &[u16]) -> Snake {
    let mut snake: Snake = start(&small(mode));
    assert_eq!(snake.head(), 52);
    snake.food = food.to_vec();
    snake
}

/// Takes one step each way in turn, by ticks.
fn go(snake: &mut Snake, path: &[Dir]) {
    for &dir in path {
        assert!(!snake.ended());
        snake.act(dir as u8);
        let steps = snake.turns();
        (0..snake.step_ticks()).for_each(|_| snake.tick());
        assert_eq!(snake.turns(), steps + 1);
    }
}

#[test]
fn it_starts_stacked_and_unfolds() {
    let mut snake = snake_with_food("classic", &[0]);
    for row in ["..H.......", "..oH......", "..ooH.....", "..oooH....", "...oooH..."] {
        assert_eq!((snake.position().split('/').nth(5), snake.length()), (Some(row), 4));
        go(&mut snake, &[Right]);
    }
}

#[test]
fn two_quick_turns_take_two_steps_and_it_never_reverses() {
    let mut snake = snake_with_food("classic", &[0]);
    for (key, taken) in
        [(Left, false), (Right, false), (Up, true), (Up, false), (Down, false), (Left, true)]
    {
        assert_eq!(snake.act(key as u8), taken, "{key:?}");
    }
    assert!(!snake.act(Down as u8), "the queue holds two turns");
    for head in [42, 41, 40] {
        snake.step();
        assert_eq!(snake.head(), head);
    }
}

#[test]
fn food_adds_a_segment_and_a_point() {
    let mut snake = snake_with_food("classic", &[53]);
    go(&mut snake, &[Right]);
    assert_eq!((snake.score(), snake.length(), snake.food.len()), (1, 5, 1));
    snake.food = vec![0];
    go(&mut snake, &[Right; 5]);
    assert_eq!(snake.body, [58, 57, 56, 55, 54]);
}

#[test]
fn the_cell_that_the_tail_leaves_is_free_unless_it_is_growing() {
    let circle = [Right, Down, Left, Up];
    let mut snake = snake_with_food("classic", &[0]);
    go(&mut snake, &circle.repeat(5));
    assert!(!snake.ended());

    for food in [53, 63, 62] {
        let mut snake = snake_with_food("classic", &[food]);
        go(&mut snake, &circle);
        assert!(snake.crashed && !snake.won(), "food at {food}");
    }
}

#[test]
fn each_outer_wall_kills_except_in_wrap() {
    for (path, wrapped) in [
        (vec![Right; 8], 50),
        (vec![Up; 6], 92),
        (vec![Down; 5], 2),
        (vec![Up, Left, Left, Left], 49),
    ] {
        for mode in ["classic", "portal", "rush", "wrap"] {
            let mut snake = snake_with_food(mode, &[99]);
            go(&mut snake, &path);
            assert_eq!((snake.crashed, snake.head() == wrapped), (mode != "wrap", mode == "wrap"));
        }
    }
}

#[test]
fn an_obstacle_kills() {
    let mut snake = snake_with_food("maze", &[59]);
    snake.tiles[54] = Tile::Wall;
    go(&mut snake, &[Right, Right]);
    assert_eq!((snake.crashed, snake.head()), (true, 53));
}

#[test]
fn a_portal_leads_out_of_the_other_food() {
    for food in [[53, 27], [27, 53]] {
        let mut snake = snake_with_food("portal", &food);
        go(&mut snake, &[Right]);
        assert_eq!((&snake.body[..], snake.heading), (&[27, 52][..], Right));
        assert_eq!((snake.score(), snake.length(), snake.food.len()), (1, 5, 2));
    }
}

#[test]
fn the_last_food_is_on_the_last_free_cell_and_wins() {
    for mode in ["classic", "wrap", "rush"] {
        let mut snake: Snake = start(&small(mode));
        // A tour of every cell: along the rows in turn, and back down the first column.
        while !snake.ended() {
            let dir = match snake.grid.xy(snake.head()) {
                (0, 9) => Right,
                (0, _) => Down,
                (1, y) if y % 2 == 0 && y > 0 => Up,
                (_, y) if y % 2 == 0 => Left,
                (9, _) => Up,
                _ => Right,
            };
            go(&mut snake, &[dir]);
            if snake.length() == 99 {
                assert!(snake.position().contains('*') && !snake.position().contains('.'));
            }
            assert!(snake.turns() < 10_000);
        }
        assert_eq!((snake.won(), snake.crashed, snake.score()), (true, false, 96));
    }
}

fn steps_in_ten_seconds(snake: &mut Snake) -> u32 {
    (snake.wraps, snake.food) = (true, vec![0]);
    let before = snake.turns();
    (0..600).for_each(|_| snake.tick());
    snake.turns() - before
}

#[test]
fn speeds_are_exact() {
    for (speed, steps) in [("slow", 50), ("normal", 75), ("fast", 120)] {
        let mut snake = start(&with_option(setup("snake", "classic"), "speed", speed));
        assert_eq!(steps_in_ten_seconds(&mut snake), steps);
    }
}

#[test]
fn only_rush_speeds_up_as_it_grows() {
    for (mode, meals, steps) in [("classic", 5, 75), ("rush", 5, 85), ("rush", 80, 200)] {
        let mut snake: Snake = start(&setup("snake", mode));
        let hatchling = snake.clone();
        for _ in 0..meals {
            snake.food = vec![snake.head() as u16 + 1];
            go(&mut snake, &[Right]);
            // Only the count of meals is kept, so that there is always room.
            (snake.body, snake.tiles) = (hatchling.body.clone(), hatchling.tiles.clone());
        }
        assert_eq!(steps_in_ten_seconds(&mut snake), steps);
    }
}

#[test]
fn an_impossible_snake_is_not_restored() {
    for (body, whole) in [
        (vec![52], true),
        (vec![], false),
        (vec![100], false),
        (vec![52, 52], false),
        (vec![0], false),
    ] {
        let mut snake = snake_with_food("classic", &[0]);
        snake.body = body;
        assert_eq!(small("classic").start().unwrap().restore(&snapshot(&snake)), whole);
    }
}

#[test]
fn mazes_are_connected_and_have_no_dead_ends() {
    for size in ["10", "16", "24"] {
        for seed in 0..1000 {
            let setup = with_option(setup("snake", "maze"), "size", size).seeded(seed);
            let snake: Snake = start(&setup);
            let mut unseen: Vec<bool> = snake.tiles.iter().map(|&t| t != Tile::Wall).collect();
            assert!(unseen.iter().filter(|&&open| !open).count() * 10 >= unseen.len());
            let mut frontier = vec![snake.head()];
            while let Some(cell) = frontier.pop() {
                if std::mem::take(&mut unseen[cell]) {
                    let around = Dir::ALL.iter().filter_map(|&dir| snake.next_cell(cell, dir));
                    let ways: Vec<_> = around.filter(|&c| snake.tiles[c] != Tile::Wall).collect();
                    assert!(ways.len() >= 2, "a dead end in {}", name(&setup));
                    frontier.extend(ways);
                }
            }
            assert!(!unseen.contains(&true), "a closed room in {}", name(&setup));
            let position = snake.position();
            assert!(!position.split('/').find(|row| row.contains('H')).unwrap().contains('X'));
        }
    }
}

#[test]
fn games_without_positions_refuse_one() {
    for game in ["snake", "blocks"] {
        assert_eq!(refusal(&with_board(game, "classic", "..")), "error.board.unsupported");
    }
}
