//! Points, levels and goals, each earned by locking a real piece.

use crate::{
    games::blocks::moves::{arrange, blocks, ticks_until},
    support::runs::*,
};
use fivefold::{
    engine::game::rules::{Action, Rules},
    games::blocks::{
        action::*,
        piece::Shape,
        rules::Blocks,
        well::{Colours, Spin},
    },
};

/// A stack from the top, a piece with its facing and pivot, and the turn that sends it home.
struct Play(&'static [&'static str], Shape, u8, (i8, i8), Option<Action>);

const WELL: &str = ".XXXXXXXXX";
const STRAY: &str = ".....X....";

const fn upright_i(rows: &'static [&'static str]) -> Play {
    Play(rows, Shape::I, 1, (0, 2), None)
}

const NOTHING: Play = upright_i(&[STRAY]);
const SINGLE: Play = upright_i(&[WELL]);
const DOUBLE: Play = upright_i(&[WELL; 2]);
const TRIPLE: Play = upright_i(&[WELL; 3]);
const FOUR: Play = upright_i(&[STRAY, WELL, WELL, WELL, WELL]);

const fn t_slot(rows: &'static [&'static str]) -> Play {
    Play(rows, Shape::T, 1, (4, 1), Some(TURN_CW))
}

const SPIN_ZERO: Play = t_slot(&["XXXX......", "XXX...XXX.", "XXXX.XXXX."]);
const SPIN_SINGLE: Play = t_slot(&["XXXX......", "XXX...XXX.", "XXXX.XXXXX"]);
const SPIN_DOUBLE: Play = t_slot(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]);

/// These turns need the fifth kick test.
const fn under_overhang(rows: &'static [&'static str]) -> Play {
    Play(rows, Shape::T, 0, (2, 3), Some(TURN_CW))
}

const SPIN_TRIPLE: Play =
    under_overhang(&["XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"]);
const ONE_FRONT_CORNER: Play =
    under_overhang(&["XX........", "X.........", "X.XXXXXXX.", "X..XXXXXX.", "X..XXXXXX."]);

const MINI_ZERO: Play = Play(&[".XXXXXXXX."], Shape::T, 0, (1, 1), Some(TURN_CW));
const MINI_SINGLE: Play = Play(&[WELL], Shape::T, 0, (1, 1), Some(TURN_CW));
const MINI_DOUBLE: Play =
    Play(&["XX", "", "X", "X..XXXXXXX", "X.XXXXXXXX"], Shape::T, 2, (1, 3), Some(TURN_CCW));

const PERFECT_SINGLE: Play = Play(&["....XXXXXX"], Shape::I, 0, (1, 0), None);
const PERFECT_DOUBLE: Play = Play(&["..XXXXXXXX"; 2], Shape::O, 0, (0, 0), None);
const PERFECT_TRIPLE: Play = Play(&["..XXXXXXXX", WELL, WELL], Shape::J, 1, (0, 1), None);
const PERFECT_FOUR: Play = upright_i(&[WELL; 4]);

fn prepare(game: &mut Blocks, &Play(rows, shape, facing, pivot, turn): &Play) {
    arrange(game, rows, shape, facing, pivot);
    assert!(turn.is_none_or(|turn| game.act(turn)), "the turn was refused");
}

/// What a play scores. No piece has room to drop, so there are no drop points.
fn points(game: &mut Blocks, play: &Play) -> u64 {
    let before = game.score();
    prepare(game, play);
    assert!(game.act(HARD_DROP));
    game.score() - before
}

#[test]
fn each_clear_scores_its_points_times_the_level() {
    let table = [
        (NOTHING, 0),
        (SINGLE, 100),
        (DOUBLE, 300),
        (TRIPLE, 500),
        (FOUR, 800),
        (SPIN_ZERO, 400),
        (SPIN_SINGLE, 800),
        (SPIN_DOUBLE, 1200),
        (SPIN_TRIPLE, 1600),
        (ONE_FRONT_CORNER, 400),
        (MINI_ZERO, 100),
        (MINI_SINGLE, 200),
        (MINI_DOUBLE, 400),
        (PERFECT_SINGLE, 100 + 800),
        (PERFECT_DOUBLE, 300 + 1200),
        (PERFECT_TRIPLE, 500 + 1800),
        (PERFECT_FOUR, 800 + 2000),
    ];
    for (play, expected) in &table {
        for level in [1, 7] {
            let setup = with_option(setup("blocks", "marathon"), "level", &level.to_string());
            assert_eq!(points(&mut start(&setup), play), expected * level, "{:?}", play.0);
        }
    }
}

#[test]
fn back_to_backs_and_combos_build_and_break() {
    let table: [&[(Play, u64)]; 9] = [
        &[(FOUR, 800), (NOTHING, 0), (FOUR, 1200)],
        &[(FOUR, 800), (NOTHING, 0), (SINGLE, 100), (NOTHING, 0), (FOUR, 800)],
        &[(SPIN_DOUBLE, 1200), (NOTHING, 0), (MINI_SINGLE, 300), (NOTHING, 0), (SPIN_TRIPLE, 2400)],
        // A spin without lines neither breaks a back-to-back nor starts one.
        &[(FOUR, 800), (SPIN_ZERO, 400), (SPIN_SINGLE, 1200)],
        &[(SPIN_ZERO, 400), (FOUR, 800)],
        &[(SINGLE, 100), (SINGLE, 150), (DOUBLE, 400), (NOTHING, 0), (SINGLE, 100)],
        &[(FOUR, 800), (FOUR, 1200 + 50)],
        &[(FOUR, 800), (NOTHING, 0), (PERFECT_FOUR, 1200 + 3200)],
        // The tenth line scores at the old level; the next combo at the new one.
        &[(TRIPLE, 500), (TRIPLE, 550), (FOUR, 900), (SINGLE, 2 * 250)],
    ];
    for (row, plays) in table.iter().enumerate() {
        let mut game = blocks("marathon");
        for (play, expected) in *plays {
            assert_eq!(points(&mut game, play), *expected, "row {row}: {:?}", play.0);
        }
    }
}

#[test]
fn a_spin_needs_a_turn_as_the_last_movement() {
    let mut game = blocks("marathon");
    prepare(&mut game, &SPIN_DOUBLE);
    assert!(!game.act(LEFT) && !game.act(DOWN));
    ticks_until(&mut game, |game| game.turns() == 1);
    assert_eq!(game.score(), 1200, "refused moves and waiting keep the spin");

    let unturned = Play(SPIN_DOUBLE.0, Shape::T, 2, (4, 1), None);
    assert_eq!(points(&mut blocks("marathon"), &unturned), 300);

    // The piece turns between three corners, with a row still to fall.
    for (fall, drop_points) in [(DOWN, 1), (HARD_DROP, 2)] {
        let mut game = blocks("marathon");
        prepare(&mut game, &Play(&["...X.X....", "", "...X......", ""], Shape::T, 2, (4, 2), None));
        assert!(game.act(TURN_CCW) && game.falling.spin != Spin::None);
        assert!(game.act(fall) && (fall == HARD_DROP || game.act(HARD_DROP)));
        assert_eq!(game.score(), drop_points);
    }
}

#[test]
fn drops_score_by_the_cell_at_any_level() {
    let mut game: Blocks = start(&with_option(setup("blocks", "marathon"), "level", "3"));
    arrange(&mut game, &[], Shape::T, 0, (4, 18));
    ticks_until(&mut game, |game| game.falling.piece.y == 16);
    assert_eq!(game.score(), 0);
    assert!(game.act(DOWN) && game.act(SOFT_DROP + 3));
    ticks_until(&mut game, |game| game.falling.piece.y == 10);
    assert_eq!(game.score(), 6);
    assert!(game.act(HARD_DROP));
    assert_eq!(game.score(), 6 + 2 * 10);
}

#[test]
fn classic_scores_100_a_row_and_nothing_else() {
    let mut game = blocks("classic");
    for (play, expected) in
        [(FOUR, 400), (PERFECT_FOUR, 400), (TRIPLE, 300), (SPIN_DOUBLE, 200), (SPIN_ZERO, 0)]
    {
        let (score, turns) = (game.score(), game.turns());
        prepare(&mut game, &play);
        ticks_until(&mut game, |game| game.turns() > turns);
        assert_eq!(game.score() - score, expected);
    }
    assert_eq!((game.lines, game.level()), (13, 1));
}

#[test]
fn rows_above_a_clear_drop_as_they_are() {
    let mut game = blocks("marathon");
    points(&mut game, &upright_i(&["...X......", WELL, ".X.......X", WELL]));
    assert!(game.position().ends_with("/........../X..X....../XX.......X"));
}

#[test]
fn line_goals_are_met_exactly() {
    for (mode, goal, ends) in [("sprint", 40, true), ("marathon", 150, false)] {
        let mut game = blocks(mode);
        for line in 0..goal {
            assert_eq!((game.won(), game.ended(), game.level()), (false, false, 1 + line / 10));
            points(&mut game, &SINGLE);
        }
        assert_eq!((game.won(), game.ended()), (true, ends));
    }
}

#[test]
fn dig_is_won_with_the_last_row_of_garbage() {
    for (play, wins) in [(FOUR, false), (TRIPLE, true)] {
        let mut game = blocks("dig");
        points(&mut game, &play);
        assert_eq!((game.won(), game.ended()), (wins, wins));
    }
}

#[test]
fn ultra_lasts_two_minutes() {
    let mut game = blocks("ultra");
    for _ in 0..120 * 60 {
        assert!(!game.ended());
        game.set_colours(Colours::default());
        game.tick();
    }
    assert!(game.ended() && game.won());
}
