//! The rules of a Gems duel, and its table.

use crate::support::{
    duels::duel,
    runs::{random_step, setup, start},
    seat::Seat,
};
use fivefold::engine::game::seat::Side::*;
use fivefold::{
    engine::game::{ending::Headline, rng::Rng, rules::Rules, seat::Side},
    games::gems::{
        duel::rules::{Duel, SWAPS_EACH},
        event::Change,
    },
    table::Command,
};

fn dealt(seed: u64) -> Duel {
    start(&setup("gems", "duel").seeded(seed))
}

fn game(seat: &Seat) -> &Duel {
    seat.run().game().downcast().unwrap()
}

/// Taps the first legal swap.
fn swap_by_hand(seat: &mut Seat) {
    let board = game(seat).gems.board;
    let (a, b) = board.swapped_cells(board.legal_swaps().next().unwrap()).unwrap();
    [a, b].into_iter().for_each(|cell| seat.tap(cell));
    seat.wait(1);
}

#[test]
fn seats_alternate_for_fifteen_swaps_each_and_a_special_makes_a_swap_free() {
    let mut free_swaps = 0;
    for seed in 0..20 {
        let (mut run, mut rng, mut before) = (duel("gems", seed), Rng::new(seed), dealt(seed));
        let mut counted = [0; 2];
        while random_step(&mut run, &mut rng) {
            let (after, side) = (run.game().downcast::<Duel>().unwrap(), before.mover());
            let waves = after.gems.events.iter().filter_map(|event| match &event.change {
                Change::Cleared { wave, points, .. } => Some((wave.made.len(), *points)),
                _ => None,
            });
            let (made, points) = waves.fold((0, 0), |sum, wave| (sum.0 + wave.0, sum.1 + wave.1));
            assert_eq!(after.points[side], before.points[side] + points);
            assert_eq!(after.points[side.other()], before.points[side.other()]);
            assert_eq!(after.mover() == side, made > 0);
            counted[side] += u8::from(made == 0);
            free_swaps += u32::from(made > 0);
            assert_eq!(Side::BOTH.map(|it| after.swaps_left(it) + counted[it]), [SWAPS_EACH; 2]);
            before = after.clone();
        }
        assert_eq!(counted, [15; 2]);
        assert_eq!(before.won(), before.points[First] > before.points[Second]);
    }
    assert!(free_swaps > 20);
}

#[test]
fn a_seat_cannot_swap_out_of_turn() {
    let mut game = dealt(1);
    let swap = game.gems.board.legal_swaps().next().unwrap();
    assert!(!game.act(Second.action(swap)) && game.act(First.action(swap)));
}

#[test]
fn the_margin_earns_the_stars_and_level_points_are_a_tie() {
    let mut game = crate::support::runs::random_run(&setup("gems", "duel"), 200)
        .game()
        .downcast::<Duel>()
        .unwrap()
        .clone();
    for (points, stars) in [(999, 0), (1000, 0), (1001, 1), (1249, 1), (1250, 2), (1500, 3)] {
        game.points = [points, 1000];
        assert_eq!((game.stars(), game.won()), (Some(stars), stars > 0));
        assert_eq!(game.ending().headline == Headline::Tied, points == 1000);
    }
}

#[test]
fn friends_share_one_hand_which_moves_for_whoever_is_to_move() {
    let mut seat = Seat::at("gems?mode=duel&rival=friend&seed=1");
    while !game(&seat).ended() {
        let (side, swaps) = (game(&seat).mover(), seat.run().log().len());
        swap_by_hand(&mut seat);
        assert_eq!(Side::of(seat.run().log()[swaps].action).0, side);
    }
}

#[test]
fn the_player_cannot_move_for_the_computer_which_moves_after_some_thought() {
    let mut seat = Seat::at("gems?mode=duel&rival=3&seed=1");
    while game(&seat).mover() == First {
        swap_by_hand(&mut seat);
    }
    let turns = game(&seat).turns();
    swap_by_hand(&mut seat);
    seat.hear_computer();
    seat.wait(300);
    assert!(game(&seat).turns() == turns && !seat.table.offers(&Command::Hint));
    seat.wait(3000);
    assert_eq!(game(&seat).turns(), turns + 1);
}
