//! Custom deals and their medals.

use crate::{
    games::windows::{custom, presses},
    support::runs::*,
};
use fivefold::{
    engine::{
        game::{
            grid::Grid,
            medal::{Medal, Medals},
            setup::Setup,
        },
        log::run::Run,
    },
    games::windows::{rules::BrokenWindows, shape::Shape},
};
use std::collections::BTreeSet;

fn every_choice() -> impl Iterator<Item = (Grid, usize, Shape)> {
    let grids = (3..=10).flat_map(|width| (3..=10).map(move |height| Grid::new(width, height)));
    let locked = grids.flat_map(|grid| [0, 10, 20, 30].map(|locks| (grid, locks)));
    locked.flat_map(|(grid, locks)| Shape::ALL.map(|shape| (grid, locks, shape)))
}

/// Wastes pairs of presses, then wins the shortest way. Each press follows a reload.
fn win(setup: &Setup, wasted_pairs: usize) -> Run {
    let solution = presses(start::<BrokenWindows>(setup).solution().unwrap());
    let mut run = Run::new(setup.clone()).unwrap();
    for cell in [vec![solution[0]; 2 * wasted_pairs], solution].concat() {
        run = reloaded(&mut run);
        assert!(run.act(cell), "{}", name(setup));
    }
    run
}

#[test]
fn every_choice_deals_what_it_says_and_is_won_at_par() {
    for (seed, (grid, locks, shape)) in (0..).zip(every_choice()) {
        let setup = custom(grid.width, grid.height, locks, shape).seeded(seed);
        let (game, name) = (start::<BrokenWindows>(&setup), name(&setup));
        assert_eq!((game.house.grid, game.shape), (grid, shape));
        let locked = game.house.locked.count_ones() as usize;
        assert!((100 * locked).abs_diff(locks * grid.area()) <= 50, "{name}");
        let unlocked = presses(game.house.unlocked());
        assert!(unlocked.iter().all(|&cell| game.flips(cell.into()) != 0), "{name}");
        let run = win(&setup, 0);
        let end = run.game();
        assert_eq!((end.won(), end.stars(), Some(end.turns())), (true, Some(3), game.par));
        assert_eq!(end.turns() as usize, (unlocked.len() / 3).max(3), "{name}");
    }
}

#[test]
fn even_the_smallest_fronts_vary_with_the_seed() {
    for shape in Shape::ALL {
        let deal = |seed| custom(3, 3, 0, shape).seeded(seed).start().unwrap().position();
        assert!((0..100).map(deal).collect::<BTreeSet<_>>().len() > 15, "{shape:?}");
    }
}

#[test]
fn medals_follow_par_and_luck_earns_none_on_a_small_front() {
    use Medal::{Bronze, Gold, Silver};
    for shape in Shape::ALL {
        for (side, longest) in [(3, None), (7, Some(Bronze))] {
            let setup = custom(side, side, 10, shape).seeded(2);
            let medals = Medals::of(&setup).unwrap();
            let earned =
                [0, 2, 3, 40].map(|pairs| medals.earned(win(&setup, pairs).game().score()));
            assert_eq!(earned, [Some(Gold), Some(Silver), Some(Bronze), longest]);
        }
    }
}
