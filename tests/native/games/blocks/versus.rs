//! The rules of Blocks versus.

use crate::support::runs::*;
use fivefold::engine::game::rules::MatchRules;
use fivefold::engine::game::seat::Side::*;
use fivefold::{
    engine::{
        game::{rng::Rng, rules::Rules, seat::Side},
        log::run::Run,
        matches::rounds::RoundPhase,
    },
    games::blocks::{
        action::*,
        event::Event,
        piece::{Piece, Shape},
        rules::GARBAGE,
        scoring::Clear,
        versus::rules::Versus,
        well::{Colours, Spin},
    },
};

fn versus(seed: u64) -> Versus {
    start(&setup("blocks", "versus").seeded(seed))
}

/// Drops an I down the first column of `rows` full rows, with a block left over.
fn clear(game: &mut Versus, side: Side, rows: usize) {
    let mut colours = Colours::default();
    colours[..rows].iter_mut().for_each(|row| row[1..].fill(GARBAGE));
    colours[rows][5] = GARBAGE;
    game.wells[side].set_colours(colours);
    game.wells[side].enter(Piece { shape: Shape::I, facing: 1, x: 0, y: 10 });
    assert!(game.act(side.action(HARD_DROP)));
}

fn top_out(game: &mut Versus, side: Side) {
    while game.rounds.is_playing() {
        assert!(game.act(side.action(HARD_DROP)));
    }
}

fn pass_break(game: &mut Versus) {
    while !game.rounds.is_playing() {
        assert!((0..32).all(|action| !game.act(action)));
        game.tick();
    }
}

#[test]
fn a_clear_sends_what_the_table_says() {
    let plain = |lines, spin| Clear { lines, spin, ..Clear::default() };
    let sent = |spin, most| Vec::from_iter((0..=most).map(|lines| plain(lines, spin).attack()));
    assert_eq!(sent(Spin::None, 4), [0, 0, 1, 2, 4]);
    assert_eq!(sent(Spin::Full, 3), [0, 2, 4, 6]);
    assert_eq!(sent(Spin::Mini, 2), [0, 0, 1]);
    assert_eq!(Clear { back_to_back: true, ..plain(2, Spin::Full) }.attack(), 5);
    assert_eq!(Clear { perfect: true, ..plain(1, Spin::None) }.attack(), 10);
    let combo = (0..14).map(|combo| Clear { combo, ..plain(1, Spin::None) }.attack());
    assert_eq!(Vec::from_iter(combo), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
}

#[test]
fn clears_in_a_row_add_their_bonuses_to_the_other_meter() {
    let mut game = versus(1);
    [4, 4, 1, 2].into_iter().for_each(|rows| clear(&mut game, First, rows));
    assert_eq!(game.wells[Second].incoming.attacks(), [4, 5, 1, 2]);
    assert_eq!((game.score(), game.wells[First].incoming.rows()), (12, 0));
}

#[test]
fn an_attack_cancels_the_oldest_garbage_and_sends_only_the_rest() {
    let mut game = versus(1);
    [2, 3].into_iter().for_each(|rows| game.wells[Second].incoming.add(rows));
    clear(&mut game, Second, 4);
    assert_eq!(game.wells.each_ref().map(|well| well.incoming.attacks()), [&[][..], &[1]]);
    clear(&mut game, Second, 4);
    assert_eq!(game.wells.each_ref().map(|well| well.incoming.attacks()), [&[4][..], &[]]);
}

#[test]
fn garbage_waits_for_a_piece_that_clears_nothing_and_each_attack_has_one_hole() {
    let mut game = versus(2);
    [2, 3].into_iter().for_each(|rows| game.wells[First].incoming.add(rows));
    (0..120).for_each(|_| game.tick());
    clear(&mut game, First, 1);
    assert_eq!((game.wells[First].incoming.rows(), game.wells[First].well.height()), (5, 3));
    game.act(First.action(HARD_DROP));
    let rows = game.wells[First].well.rows;
    assert!(rows[..5].iter().all(|row| row.count_ones() == 9) && rows[5].count_ones() < 9);
    assert!(rows[0] == rows[1] && rows[1] == rows[2] && rows[3] == rows[4]);
    assert_eq!(game.wells[First].incoming.rows(), 0);
}

#[test]
fn garbage_that_pushes_the_stack_out_loses_the_round() {
    let mut game = versus(3);
    game.wells[Second].incoming.add(u32::MAX);
    game.act(Second.action(HARD_DROP));
    assert_eq!(game.rounds.phase(), RoundPhase::Decided(Some(First)));
}

#[test]
fn both_get_the_same_pieces_whatever_garbage_comes_and_each_round_has_its_own() {
    let mut game = versus(4);
    let deal = |game: &mut Versus, side: Side| {
        let mut shapes = Vec::new();
        for _ in 0..30 {
            game.wells[side].set_colours(Colours::default());
            game.wells[side].incoming.add(2 * side as u32);
            shapes.push(game.wells[side].falling.piece.shape);
            game.act(side.action(HARD_DROP));
        }
        shapes
    };
    let first_round = deal(&mut game, First);
    assert_eq!(first_round, deal(&mut game, Second));
    top_out(&mut game, First);
    pass_break(&mut game);
    let second_round = deal(&mut game, Second);
    assert!(second_round != first_round && second_round == deal(&mut game, First));
}

#[test]
fn the_first_to_two_rounds_wins_and_a_dropped_round_costs_a_star() {
    for (losers, won, stars) in [
        (&[Second, Second][..], true, 3),
        (&[Second, First, Second], true, 2),
        (&[First, Second, First], false, 0),
    ] {
        let mut game = versus(5);
        for &loser in losers {
            assert!(!game.ended());
            pass_break(&mut game);
            assert!(game.wells.iter().all(|well| well.well.height() == 0));
            top_out(&mut game, loser);
        }
        assert_eq!((game.ended(), game.won(), game.stars()), (true, won, Some(stars)));
    }
}

#[test]
fn wells_that_top_out_in_the_same_tick_draw_the_round() {
    let mut game = versus(6);
    while game.rounds.is_playing() {
        game.tick();
    }
    assert_eq!((game.rounds.phase(), game.bout().tally), (RoundPhase::Decided(None), [0, 0]));
}

#[test]
fn random_play_loses_no_cell() {
    for seed in 0..8 {
        let mut run = Run::new(setup("blocks", "versus").seeded(seed)).unwrap();
        let (mut rng, mut before) = (Rng::new(seed), versus(seed));
        while random_step(&mut run, &mut rng) {
            let after = run.game().downcast::<Versus>().unwrap().clone();
            for side in Side::BOTH.into_iter().filter(|_| after.rounds.is_playing()) {
                let cells = |game: &Versus| {
                    let well = &game.wells[side];
                    let standing: u32 = well.well.rows.iter().map(|row| row.count_ones()).sum();
                    standing + 10 * well.lines - 4 * well.turns()
                };
                let risen =
                    |event: &Event| if let Event::Rose { rows } = event { *rows } else { 0 };
                let risen: u32 = after.wells[side].events.iter().map(risen).sum();
                assert_eq!(cells(&after), cells(&before) + 9 * risen);
            }
            before = after;
        }
        assert!(before.rounds.played() >= 2);
    }
}
