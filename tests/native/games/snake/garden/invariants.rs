//! What holds after every step, in the gardens and with every option.

use crate::{games::snake::garden::*, support::runs::*};
use fivefold::engine::game::rng::Rng;

fn check(before: &Snake, after: &Snake, picture: &[u8], fruit_points: u64) {
    let count = |letter| after.position().matches(letter).count();
    assert_eq!((count('H'), count('o')), (1, after.body.len() - 1));
    assert_ne!(after.heading, before.heading.opposite());
    assert!(after.score() >= before.score());
    if after.head() == before.head() {
        assert!(before.body.starts_with(&after.body) && after.score() == before.score());
        return;
    }
    assert_eq!(after.body[1..], before.body[..after.body.len() - 1]);
    if !after.won() {
        let grown = (after.length() - before.length()) as u64;
        assert_eq!(grown * fruit_points, after.score() - before.score());
    }
    let entry = before.next_cell(before.head(), after.heading).unwrap();
    let is_portal = b"PQR".contains(&picture[entry]);
    let jumps = is_portal || (after.portals && after.score() > before.score());
    assert_eq!(entry != after.head(), jumps, "{}", before.position());
    assert!(!is_portal || picture[after.head()] == picture[entry]);
}

/// Strays at random from the end of `opening`.
fn wander(setup: &Setup, opening: &str, fruit_points: u64, rng: &mut Rng) {
    let mut snake: Snake = start(setup);
    let picture = snake.position().replace('/', "");
    let astray = std::iter::repeat_with(|| rng.below(4) as Action).take(300);
    for action in opening.chars().map(action).chain(astray) {
        let before = snake.clone();
        snake.act(action);
        snake.step();
        check(&before, &snake, picture.as_bytes(), fruit_points);
        if snake.ended() {
            break;
        }
    }
}

#[test]
fn the_body_follows_the_head_in_every_garden() {
    let mut rng = Rng::new(1);
    for number in LEVELS {
        for steps in (0..win_of(number).len()).step_by(3) {
            wander(&level(number), &win_of(number)[..steps], 100, &mut rng);
        }
    }
}

#[test]
fn the_body_follows_the_head_with_any_options() {
    let is_free = |setup: &Setup| setup.spec.id == "snake" && !setup.mode.is_starred();
    for setup in (0..40).flat_map(every_mode).filter(is_free) {
        wander(&setup, "", 1, &mut Rng::new(setup.seed));
    }
}
