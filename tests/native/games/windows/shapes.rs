//! What each shape flips, and its par.

use crate::{
    games::windows::{practice, presses},
    support::runs::*,
};
use fivefold::{
    engine::game::{grid::Grid, rng::Rng, rules::Rules},
    games::windows::{
        house::{House, Windows},
        rules::{BrokenWindows, Loss},
        shape::Shape::{self, Cross, Plus, Ring},
        solver::shortest,
    },
};
use std::collections::VecDeque;

#[test]
fn a_press_flips_its_shape_short_of_edges_and_locks() {
    for (shape, board, cell, after) in [
        (Plus, "ooo/ooo/ooo", 4, "oxo/xxx/oxo"),
        (Cross, "ooo/ooo/ooo", 4, "xox/oxo/xox"),
        (Cross, "ooo/ooo/ooo", 3, "oxo/xoo/oxo"),
        (Cross, "Loo/oxo/ooo", 4, "Lox/ooo/xox"),
        (Ring, "ooo/oxo/ooo", 2, "oxo/oox/ooo"),
        (Ring, "xxx/xxx/xxx/ooo", 5, "xoo/xox/xoo/ooo"),
        (Ring, "oLo/oxo/ooo", 4, "xLx/xxx/xxx"),
    ] {
        let mut game: BrokenWindows = start(&practice(shape, board));
        game.act(cell);
        assert_eq!(game.position(), after, "{shape:?} on {board}");
    }
}

#[test]
fn a_ring_with_nothing_to_flip_costs_no_press() {
    let mut game: BrokenWindows = start(&practice(Ring, "xLoo/LLoo"));
    assert!(!game.ended() && !game.act(0) && game.turns() == 0);
}

#[test]
fn a_practice_position_has_the_par_of_its_shape() {
    let par = |shape, board| start::<BrokenWindows>(&practice(shape, board)).par;
    assert_eq!(Shape::ALL.map(|shape| par(shape, "oo/oo")), [Some(4), Some(2), Some(4)]);
    assert_eq!(Shape::ALL.map(|shape| par(shape, "ox")), [None, Some(1), Some(1)]);
    let alone: BrokenWindows = start(&practice(Ring, "o"));
    assert_eq!(alone.loss(), Some(Loss::NoSolution));
}

/// The fewest presses that reach each front from the goal, by breadth-first search.
fn distances(shape: Shape, house: &House) -> Vec<Option<u32>> {
    let flips: Vec<_> = (0..house.grid.area()).map(|cell| house.flips(shape, cell)).collect();
    let mut distances = vec![None; 1 << house.grid.area()];
    let mut waiting = VecDeque::from([(0, 0)]);
    while let Some((front, distance)) = waiting.pop_front() {
        if distances[front as usize].is_none() {
            distances[front as usize] = Some(distance);
            waiting.extend(flips.iter().map(|flips| (front ^ flips, distance + 1)));
        }
    }
    distances
}

fn locked_at_random(grid: Grid, percent: usize, rng: &mut Rng) -> House {
    let locked = (0..grid.area()).map(|cell| Windows::from(rng.percent(percent)) << cell).sum();
    House { grid, intact: 0, locked }
}

fn after(shape: Shape, house: &House, set: Windows) -> Windows {
    presses(set).iter().fold(house.intact, |lit, &cell| lit ^ house.flips(shape, cell.into()))
}

#[test]
fn par_matches_a_full_search_of_small_fronts() {
    let mut rng = Rng::new(1);
    for shape in Shape::ALL {
        for trial in 0..48 {
            let (width, height) = [(3, 3), (4, 3), (3, 5), (5, 3), (4, 4), (6, 3)][trial % 6];
            let mut house = locked_at_random(Grid::new(width, height), trial / 6 * 6, &mut rng);
            let distances = distances(shape, &house);
            for _ in 0..300 {
                house.intact = rng.below(distances.len()) as Windows & !house.locked;
                let solution = shortest(shape, &house);
                let par = solution.map(Windows::count_ones);
                assert_eq!(par, distances[house.intact as usize], "{shape:?} {house:?}");
                assert!(solution.is_none_or(|set| after(shape, &house, set) == 0));
            }
        }
    }
}
