//! How pieces arrive, fall, turn and lock.

use crate::support::runs::*;
use fivefold::{
    engine::game::{rng::Rng, rules::Rules},
    games::blocks::{
        action::*,
        piece::{Piece, Shape},
        rules::{Blocks, GARBAGE, PREVIEWS},
        scoring::{ROW, gravity},
        well::Colours,
    },
};

pub fn blocks(mode: &str) -> Blocks {
    start(&setup("blocks", mode))
}

/// Replaces the stack with `rows`, given from the top, and the falling piece with this one.
pub fn arrange(game: &mut Blocks, rows: &[&str], shape: Shape, facing: u8, (x, y): (i8, i8)) {
    let mut colours = Colours::default();
    for (row, text) in colours.iter_mut().zip(rows.iter().rev()) {
        text.match_indices('X').for_each(|(x, _)| row[x] = GARBAGE);
    }
    game.set_colours(colours);
    game.enter(Piece { shape, facing, x, y });
    assert!(!game.topped_out, "the piece overlaps the stack");
}

pub fn ticks_until(game: &mut Blocks, done: impl Fn(&Blocks) -> bool) -> u32 {
    let reached = (1..=10_000).find(|_| {
        game.tick();
        done(game)
    });
    reached.expect("it never happened")
}

fn ticks_to_fall(game: &mut Blocks, rows: i8) -> u32 {
    let target = game.falling.piece.y - rows;
    ticks_until(game, |game| game.falling.piece.y <= target)
}

fn ticks_to_lock(game: &mut Blocks) -> u32 {
    let turns = game.turns();
    ticks_until(game, |game| game.turns() > turns)
}

/// The next `count` pieces, each locked in an empty well.
fn dealt(game: &mut Blocks, count: usize) -> Vec<(Shape, u8)> {
    let next = |_| {
        let falling = game.falling;
        assert_eq!(game.position().matches('o').count(), 4, "a piece spawned out of view");
        game.act(if game.modern { HARD_DROP } else { DOWN });
        if !game.modern {
            ticks_to_lock(game);
        }
        game.set_colours(Colours::default());
        (falling.piece.shape, falling.colour)
    };
    (0..count).map(next).collect()
}

#[test]
fn classic_falls_a_row_in_48_ticks_and_locks_on_a_blocked_fall() {
    let mut game = blocks("classic");
    arrange(&mut game, &[], Shape::T, 0, (4, 2));
    assert_eq!(ticks_to_fall(&mut game, 2), 96);
    assert!(game.act(LEFT));
    assert_eq!(ticks_to_lock(&mut game), 48);
}

#[test]
fn classic_down_hurries_only_this_piece_and_only_once() {
    let mut game = blocks("classic");
    assert!(game.act(DOWN) && !game.act(DOWN));
    assert_eq!(ticks_to_fall(&mut game, 15), 48);
    ticks_to_lock(&mut game);
    assert_eq!((ticks_to_fall(&mut game, 1), game.score()), (48, 0));
}

#[test]
fn classic_has_no_kicks_and_no_modern_keys() {
    for (mode, kicks) in [("classic", false), ("marathon", true)] {
        let mut game = blocks(mode);
        arrange(&mut game, &[], Shape::T, 1, (0, 5));
        assert_eq!(game.act(TURN_CW), kicks);
        for action in [TURN_CCW, SOFT_DROP + 3, HOLD, HARD_DROP] {
            assert_eq!(game.act(action), kicks, "{mode} {action}");
        }
    }
}

#[test]
fn classic_deals_shapes_and_colours_evenly_and_apart() {
    let pieces = dealt(&mut blocks("classic"), 4900);
    for shape in Shape::ALL {
        for colour in 1..=7 {
            let count = pieces.iter().filter(|&&piece| piece == (shape, colour)).count();
            assert!((60..140).contains(&count), "{shape:?} in colour {colour}: {count}");
        }
    }
    assert!(pieces.windows(3).any(|three| three.iter().all(|piece| piece.0 == three[0].0)));
}

#[test]
fn classic_ends_on_a_cell_above_the_well_after_clearing() {
    for (top_row, ends) in [("XXXX..XXX.", true), ("XXXX..XXXX", false)] {
        let mut game = blocks("classic");
        let rows = [[top_row].as_slice(), &["XXXXXXXXX."; 19]].concat();
        arrange(&mut game, &rows, Shape::O, 0, (4, 19));
        ticks_to_lock(&mut game);
        assert_eq!(game.ended(), ends);
    }
}

#[test]
fn modern_ends_on_lock_out_and_block_out() {
    for (height, x, ends) in [(19, 0, false), (20, 0, true), (19, 4, true)] {
        let mut game = blocks("marathon");
        arrange(&mut game, &vec!["XXXXXX...."; height], Shape::O, 0, (x, height as i8));
        assert!(game.act(HARD_DROP));
        assert_eq!((game.ended(), game.won()), (ends, false), "{height} high at {x}");
    }
}

#[test]
fn each_bag_holds_every_shape_and_previews_tell_the_truth() {
    let mut game = blocks("marathon");
    let previews = game.queue.clone();
    let shapes: Vec<Shape> = dealt(&mut game, 700).iter().map(|piece| piece.0).collect();
    assert_eq!(previews, shapes[1..=PREVIEWS]);
    assert!(shapes.chunks(7).all(|bag| Shape::ALL.iter().all(|shape| bag.contains(shape))));
    assert_ne!(shapes[..7], shapes[7..14]);
}

#[test]
fn hold_works_once_a_piece() {
    let mut game = blocks("marathon");
    let (first, queue) = (game.falling.piece, game.queue.clone());
    assert!(game.act(TURN_CW) && game.act(LEFT) && game.act(HOLD));
    assert_eq!((game.held, game.falling.piece.shape), (Some(first.shape), queue[0]));
    let before = snapshot(&game);
    assert!(!game.act(HOLD));
    assert_eq!((snapshot(&game), &game.queue[..4]), (before, &queue[1..]));

    assert!(game.act(HARD_DROP));
    let queue_before_swap = game.queue.clone();
    assert!(game.act(HOLD));
    assert_eq!((game.falling.piece, game.held), (first, Some(queue[1])));
    assert_eq!(game.queue, queue_before_swap);
}

#[test]
fn gravity_follows_the_formula_up_to_level_20() {
    for level in 1..=20 {
        let seconds = (0.8 - 0.007 * f64::from(level - 1)).powi(level as i32 - 1);
        let exact = f64::from(ROW) / 60.0 / seconds;
        assert!((f64::from(gravity(level)) - exact).abs() <= 1.0, "level {level}");
    }
    assert_eq!(gravity(99), gravity(20));
    for (level, ticks) in [("1", 600), ("5", 214), ("10", 39), ("20", 1)] {
        let mut game = start(&with_option(setup("blocks", "marathon"), "level", level));
        assert_eq!(ticks_to_fall(&mut game, 10), ticks, "level {level}");
    }
}

#[test]
fn soft_drop_multiplies_gravity_while_held() {
    for (speed, ticks) in [(1, 120), (2, 60), (3, 30), (4, 15), (5, 1)] {
        let mut game = blocks("marathon");
        assert!(game.act(SOFT_DROP + speed) && !game.act(SOFT_DROP + speed));
        assert_eq!(ticks_to_fall(&mut game, 10), ticks);
        assert!(game.act(SOFT_DROP) && game.act(HARD_DROP));
        assert_eq!(ticks_to_fall(&mut game, 1), 60);
    }
}

#[test]
fn a_move_or_turn_resets_the_lock_delay_fifteen_times() {
    for (shape, keys) in [(Shape::T, [LEFT, RIGHT]), (Shape::O, [TURN_CW, TURN_CCW])] {
        for (presses, ticks_left) in [(0, 30), (1, 30), (15, 30), (16, 20), (17, 10)] {
            let mut game = blocks("marathon");
            arrange(&mut game, &[], shape, 0, (4, 0));
            for press in 0..presses {
                (0..10).for_each(|_| game.tick());
                assert!(game.act(keys[press % 2]));
            }
            assert_eq!((game.turns(), ticks_to_lock(&mut game)), (0, ticks_left), "{presses}");
        }
    }
}

#[test]
fn a_refused_move_does_not_reset_the_lock_delay() {
    let mut game = blocks("marathon");
    arrange(&mut game, &[], Shape::O, 0, (0, 0));
    (0..20).for_each(|_| game.tick());
    assert!(!game.act(LEFT));
    assert_eq!(ticks_to_lock(&mut game), 10);
}

#[test]
fn only_a_new_lowest_row_renews_the_resets() {
    let mut game = blocks("marathon");
    arrange(&mut game, &["XXXXX....."], Shape::O, 0, (3, 1));
    (0..20).for_each(|press| assert!(game.act([LEFT, RIGHT][press % 2])));
    assert!(game.act(RIGHT) && game.act(RIGHT));
    assert_eq!(game.falling.resets, 15);
    assert!(game.act(DOWN));
    assert_eq!((game.falling.resets, ticks_to_lock(&mut game)), (0, 30));
}

#[test]
fn no_pattern_of_keys_keeps_a_piece_from_locking() {
    let mut rng = Rng::new(1);
    let stacks: [&[&str]; 4] =
        [&[], &["XXXXX....."], &["XXX...XXXX"; 6], &["XXXXX...XX", "XXX.....XX", "XXXX..XXXX"]];
    for trial in 0..3000 {
        let (mut game, rows) = (blocks("marathon"), stacks[trial % 4]);
        arrange(&mut game, rows, Shape::ALL[trial % 7], 0, (4, rows.len() as i8));
        let random = (0..1 + rng.below(6)).map(|_| [LEFT, RIGHT, TURN_CW, TURN_CCW][rng.below(4)]);
        let keys: Vec<u8> = if trial < 112 { vec![RIGHT, LEFT] } else { random.collect() };
        let pause = [1, 3, 10, 29][trial / 28 % 4];
        // Each row down to the floor may take a second's fall and sixteen lock delays.
        let locked = (0..(rows.len() + 3) * (60 + 16 * 30)).any(|tick| {
            if tick % pause == 0 {
                game.act(keys[tick / pause % keys.len()]);
            }
            game.tick();
            game.turns() > 0
        });
        assert!(locked, "trial {trial}: {keys:?} every {pause} ticks");
    }
}

#[test]
fn a_hard_drop_is_ignored_for_100_ms_after_an_automatic_lock_only() {
    let mut game = blocks("marathon");
    arrange(&mut game, &[], Shape::O, 0, (0, 0));
    ticks_to_lock(&mut game);
    for _ in 0..6 {
        assert!(!game.act(HARD_DROP));
        game.tick();
    }
    assert!(game.act(HARD_DROP) && game.act(HARD_DROP));
}

#[test]
fn dig_starts_with_ten_rows_whose_holes_never_line_up() {
    for seed in 0..200 {
        let game: Blocks = start(&setup("blocks", "dig").seeded(seed));
        let rows = &game.well.rows[..game.well.height()];
        assert_eq!((rows.len(), game.garbage_left()), (10, 10));
        assert!(rows.iter().all(|row| row.count_ones() == 9));
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
