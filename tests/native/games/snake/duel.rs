//! The rules of a Snake duel, and its table.

use crate::support::{
    duels::duel,
    runs::{random_step, setup, snapshot, start},
    seat::{DOWN, Seat, UP},
};
use fivefold::engine::game::rules::MatchRules;
use fivefold::engine::game::seat::Side::*;
use fivefold::{
    engine::{
        game::{
            grid::Dir::{self, Down, Left, Right, Up},
            rng::Rng,
            rules::Rules,
            seat::Side,
        },
        matches::rounds::RoundPhase,
    },
    games::snake::{
        duel::rules::{Duel, GRID, Mishap, ROUND_TICKS, STEP_TICKS},
        game::Tile,
    },
    stage::input::seated,
    table::{Command, State},
};

type Place = (i32, i32);
const OUT_OF_THE_WAY: [Place; 2] = [(0, 15), (15, 15)];

fn cell((x, y): Place) -> u16 {
    GRID.cell(x, y).unwrap() as u16
}

fn dealt(seed: u64) -> Duel {
    start(&setup("snake", "duel").seeded(seed))
}

/// Two straight snakes of four, each given by its head and its heading.
pub fn laid(heads: [(Place, Dir); 2], food: [Place; 2]) -> Duel {
    let bodies = heads.map(|((x, y), dir)| {
        let (dx, dy) = dir.offset();
        [0, 1, 2, 3].map(|back| cell((x - back * dx, y - back * dy)))
    });
    let mut game = dealt(1);
    for side in Side::BOTH {
        let snake = &mut game.snakes[side];
        (snake.body, snake.heading) = (bodies[side].into(), heads[side].1);
        snake.food = food.map(cell).into();
        snake.tiles.fill(Tile::Free);
        for (owner, tile) in [(side, Tile::Body), (side.other(), Tile::Wall)] {
            bodies[owner].iter().for_each(|&cell| snake.tiles[usize::from(cell)] = tile);
        }
    }
    game
}

fn step(game: &mut Duel) {
    (0..game.step_ticks()).for_each(|_| game.tick());
}

fn turn(game: &mut Duel, side: Side, dir: Dir) -> bool {
    game.act(side.action(dir as u8))
}

fn outcome(mut game: Duel) -> (RoundPhase, [Option<Mishap>; 2]) {
    step(&mut game);
    (game.rounds.phase(), Side::BOTH.map(|side| game.mishap(side)))
}

#[test]
fn every_round_starts_the_same_from_either_end() {
    for seed in 0..20 {
        let mut game = dealt(seed);
        for round in 1..=3 {
            let position = game.position();
            let swap = |letter| "HoRr".find(letter).map_or(letter, |at| b"RrHo"[at].into());
            assert_eq!(position.chars().rev().map(swap).collect::<String>(), position);
            assert_eq!(position.matches('*').count(), 2);
            let (x, y) = GRID.xy(game.snakes[Second].head());
            assert!(x >= 8 && y < 8, "the second snake starts at the top right");
            while game.rounds.played() < round || !game.rounds.is_playing() {
                step(&mut game);
            }
        }
        assert_eq!(game.bout().tally, [0, 0], "both run into a wall at once");
    }
}

#[test]
fn a_head_on_crash_is_a_draw_in_one_cell_over_an_apple_or_by_swapping_cells() {
    for (second, food) in [
        (((7, 5), Left), OUT_OF_THE_WAY),
        (((6, 4), Down), OUT_OF_THE_WAY),
        (((7, 5), Left), [(6, 5), (0, 0)]),
        (((6, 5), Left), OUT_OF_THE_WAY),
    ] {
        let game = laid([((5, 5), Right), second], food);
        assert_eq!(outcome(game), (RoundPhase::Decided(None), [Some(Mishap::HeadOn); 2]));
    }
}

#[test]
fn whoever_runs_into_something_loses_in_either_seat() {
    for (heads, mishap) in [
        ([((15, 5), Right), ((5, 9), Right)], Mishap::Wall),
        ([((5, 5), Right), ((6, 6), Down)], Mishap::OtherBody),
        // A head that is moving on leaves its neck behind.
        ([((5, 5), Right), ((6, 5), Down)], Mishap::OtherBody),
    ] {
        let first_loses = (RoundPhase::Decided(Some(Second)), [Some(mishap), None]);
        assert_eq!(outcome(laid(heads, OUT_OF_THE_WAY)), first_loses);
        let second_loses = (RoundPhase::Decided(Some(First)), [None, Some(mishap)]);
        assert_eq!(outcome(laid([heads[1], heads[0]], OUT_OF_THE_WAY)), second_loses);
    }
}

#[test]
fn the_other_tail_moves_out_of_the_way_unless_its_snake_eats() {
    let heads = [((5, 5), Right), ((6, 8), Down)];
    assert_eq!(outcome(laid(heads, OUT_OF_THE_WAY)).0, RoundPhase::Playing);
    assert_eq!(outcome(laid(heads, [(6, 9), (0, 0)])).0, RoundPhase::Decided(Some(Second)));
}

#[test]
fn when_time_is_up_the_longer_snake_wins() {
    for (food, winner) in [((0, 0), None), ((6, 5), Some(First)), ((6, 10), Some(Second))] {
        let mut game = laid([((5, 5), Right), ((5, 10), Right)], [food, (15, 15)]);
        for dir in [Right, Down, Left, Up].into_iter().flat_map(|dir| [dir; 2]).cycle() {
            if !game.rounds.is_playing() {
                break;
            }
            Side::BOTH.into_iter().for_each(|side| _ = turn(&mut game, side, dir));
            step(&mut game);
            // No new apple may fall in their way.
            game.snakes.iter_mut().for_each(|it| it.food = OUT_OF_THE_WAY.map(cell).into());
        }
        assert_eq!(
            (game.rounds.phase(), game.turns()),
            (RoundPhase::Decided(winner), ROUND_TICKS / STEP_TICKS)
        );
    }
}

#[test]
fn three_rounds_win_and_nobody_steers_in_a_break() {
    let mut game = dealt(2);
    for wins in 1..=3 {
        assert!(!game.ended() && turn(&mut game, Second, Up));
        while game.rounds.is_playing() {
            step(&mut game);
        }
        assert_eq!(game.bout().tally, [wins, 0]);
        while !game.ended() && !game.rounds.is_playing() {
            assert!(!turn(&mut game, First, Up));
            step(&mut game);
        }
    }
    assert!(game.ended() && game.won() && game.stars() == Some(3));
}

#[test]
fn a_seat_sees_its_own_queued_turns_and_not_the_others() {
    let seen_by_second = |steered: Side| {
        let mut game = dealt(3);
        assert!(turn(&mut game, steered, Up));
        game.conceal(Second);
        snapshot(&game)
    };
    let mut untouched = dealt(3);
    untouched.conceal(Second);
    assert_eq!(seen_by_second(First), snapshot(&untouched));
    assert_ne!(seen_by_second(Second), snapshot(&untouched));
}

#[test]
fn random_play_keeps_two_whole_snakes_and_two_apples() {
    for seed in 0..20 {
        let (mut run, mut rng) = (duel("snake", seed), Rng::new(seed));
        while random_step(&mut run, &mut rng) {
            let (game, position) = (run.game().downcast::<Duel>().unwrap(), run.game().position());
            let [first, second] = game.snakes.each_ref().map(|snake| snake.length());
            let counts = ['H', 'o', 'R', 'r', '*'].map(|letter| position.matches(letter).count());
            assert_eq!(counts, [1, first - 1, 1, second - 1, 2]);
        }
    }
}

#[test]
fn each_friend_steers_their_own_snake() {
    let mut seat = Seat::at("snake?mode=duel&rival=friend");
    seat.press(UP).press(seated(Second, DOWN)).wait(200);
    let game = seat.run().game().downcast::<Duel>().unwrap();
    assert_eq!(game.snakes.each_ref().map(|snake| snake.heading), [Up, Down]);
}

#[test]
fn a_win_is_no_full_board_and_a_rivals_garden_earns_no_achievement() {
    let mut seat = Seat::at("snake?mode=duel&rival=friend");
    seat.tell(Command::Start);
    while seat.hud().state == State::Playing {
        seat.press(seated(Second, UP)).wait(100);
    }
    assert_eq!(seat.hud().state, State::Won);
    assert!(seat.table.take_earned().iter().all(|feat| !feat.name.starts_with("snake.")));
}
