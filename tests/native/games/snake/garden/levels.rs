//! The forty gardens.

use crate::{games::snake::garden::*, support::runs::*};
use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

fn par(number: usize) -> usize {
    level(number).level_text().unwrap().split_whitespace().nth(1).unwrap().parse().unwrap()
}

fn picture(number: usize) -> String {
    played(&level(number), "").game().position().replace('/', "")
}

#[test]
fn each_garden_is_won_at_par_by_its_log_and_by_the_replay_of_it() {
    for number in LEVELS {
        let run = watch(&code_of(&played(&level(number), win_of(number))));
        let game = run.game();
        assert_eq!((game.won(), game.stars()), (true, Some(3)), "garden {number}");
        assert_eq!(game.turns() as usize, par(number), "garden {number}");
    }
    assert!(level(40).next_level().is_none());
}

#[test]
fn hints_win_each_garden_at_par() {
    for number in LEVELS {
        let mut run = played(&level(number), "");
        let path = follow_hints(&mut run, 300);
        assert_eq!((run.game().won(), path.len()), (true, par(number)), "garden {number}");
    }
}

fn digest(snake: &Snake) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one((&snake.body, snake.position()))
}

/// Tries every path through the real rules, with no help from the solver.
fn fewest_steps(number: usize) -> usize {
    let (mut front, mut seen) = (vec![start::<Snake>(&level(number))], HashSet::new());
    for steps in 1.. {
        let mut onward = Vec::new();
        for (snake, dir) in front.iter().flat_map(|snake| Dir::ALL.map(|dir| (snake, dir))) {
            let mut next = snake.clone();
            if !next.act(dir as Action) && dir != next.heading {
                continue;
            }
            next.step();
            if next.won() {
                return steps;
            } else if !next.ended() && seen.insert(digest(&next)) {
                onward.push(next);
            }
        }
        assert!(!onward.is_empty(), "garden {number} cannot be won");
        front = onward;
    }
    unreachable!()
}

#[test]
fn trying_every_path_finds_the_same_par_where_each_feature_is_taught() {
    for number in [1, 3, 6, 11, 16, 21, 26] {
        assert_eq!(fewest_steps(number), par(number), "garden {number}");
    }
}

#[test]
fn trying_every_path_proves_the_one_par_that_the_solver_cannot() {
    assert_eq!(fewest_steps(10), par(10));
}

#[test]
fn each_feature_arrives_alone_in_a_garden_whose_win_needs_it() {
    for (first, letters) in [(6, "aAbB"), (11, "^>v<"), (16, "PQR"), (21, "1234"), (26, "efgh")] {
        let has_it = |&number: &usize| picture(number).contains(|it| letters.contains(it));
        assert_eq!(LEVELS.into_iter().find(has_it), Some(first));
        let is_plain = |it| ".XHo*".contains(it) || letters.contains(it);
        assert!(picture(first).chars().all(is_plain), "garden {first}");

        let (mut run, mut met) = (played(&level(first), ""), Vec::new());
        for way in win_of(first).chars() {
            go(&mut run, &way.to_string());
            met.push(char::from(picture(first).as_bytes()[snake(&run).head()]));
        }
        assert!(met.iter().any(|&it| letters.contains(it)), "garden {first}");
    }
}

#[test]
fn each_garden_has_its_own_picture_and_line() {
    load_words();
    let line =
        |number| words::lookup(&played(&level(number), "").game().as_level().unwrap().aim().key);
    assert_eq!(LEVELS.filter_map(line).collect::<HashSet<_>>().len(), 40);
    assert_eq!(LEVELS.map(picture).collect::<HashSet<_>>().len(), 40);
}

/// A tap on the board starts the snake straight ahead.
#[test]
fn no_garden_is_lost_in_its_first_step() {
    for number in LEVELS {
        let mut snake: Snake = start(&level(number));
        snake.step();
        assert!(!snake.ended(), "garden {number}");
    }
}
