//! Presses, par, scores and the three ways to lose.

use crate::support::runs::*;
use fivefold::games::windows::shape::Shape;
use fivefold::{
    engine::{
        game::{
            grid::{Grid, holds},
            rng::Rng,
            rules::Rules,
        },
        log::run::Run,
    },
    games::windows::{
        house::{House, Windows},
        rules::{BrokenWindows, Loss},
        solver,
    },
};

fn practice(mode: &str, board: &str) -> BrokenWindows {
    start(&with_board("windows", mode, board))
}

pub fn solution(house: &House) -> Vec<u8> {
    let presses = solver::shortest(Shape::Plus, house).expect("no solution");
    (0..house.grid.area()).filter(|&cell| holds(presses, cell)).map(|cell| cell as u8).collect()
}

/// Wastes an even number of presses, then plays a shortest solution while the game lasts.
fn solve_with_extra(game: &mut BrokenWindows, extra: usize) {
    let solution = solution(&game.house);
    for cell in [vec![solution[0]; extra], solution].concat() {
        assert!(game.ended() || game.act(cell));
    }
}

#[test]
fn a_press_flips_the_window_and_its_unlocked_neighbours() {
    for (board, cell, after) in [
        ("ooo/ooo/ooo", 4, "oxo/xxx/oxo"),
        ("ooo/ooo/ooo", 2, "oxx/oox/ooo"),
        ("ooo/ooo/ooo", 3, "xoo/xxo/xoo"),
        ("oxo/xxo/ooo", 4, "ooo/oox/oxo"),
        ("oLo/Loo/ooo", 4, "oLo/Lxx/oxo"),
    ] {
        let mut game = practice("classic", board);
        assert!(game.act(cell));
        assert_eq!(game.position(), after);
    }
}

#[test]
fn a_locked_or_missing_window_cannot_be_pressed() {
    let mut game = practice("classic", "oL/oo");
    assert!([1, 4, 127, 255].iter().all(|&cell| !game.act(cell)));
    assert_eq!((game.position().as_str(), game.turns()), ("oL/oo", 0));
}

#[test]
fn a_lone_intact_window_is_no_loss() {
    let mut game = practice("classic", "oo/oo");
    assert!(game.act(0));
    assert_eq!((game.position().as_str(), game.ended()), ("xx/xo", false));
    solve_with_extra(&mut game, 0);
    assert_eq!((game.won(), game.stars()), (true, 3));
}

#[test]
fn an_unsolvable_position_is_over_at_once() {
    for board in ["ox", "oxxx/xxxx/xxxx/xxxx", "oxL/LLo"] {
        let game = practice("classic", board);
        assert_eq!((game.par, game.loss()), (None, Some(Loss::NoSolution)), "{board}");
        assert!(game.ended() && !game.won() && game.score() == 0);
    }
}

#[test]
fn extra_presses_cost_points_and_stars() {
    for (extra, score, stars) in
        [(0, 400, 3), (2, 350, 2), (4, 300, 2), (6, 250, 1), (14, 50, 1), (16, 40, 1), (40, 40, 1)]
    {
        let mut game = practice("classic", "oo/oo");
        assert_eq!((game.par, game.score(), game.stars()), (Some(4), 0, 0));
        solve_with_extra(&mut game, extra);
        assert_eq!((game.score(), game.stars()), (score, stars), "{extra} extra");
    }
}

#[test]
fn the_last_allowed_press_can_still_win() {
    for (mode, spare) in [("medium", 6), ("hard", 4)] {
        for (extra, loss) in [(spare, None), (spare + 2, Some(Loss::OutOfPresses))] {
            let mut game: BrokenWindows = start(&setup("windows", mode));
            solve_with_extra(&mut game, extra as usize);
            assert_eq!((game.loss(), game.won()), (loss, loss.is_none()));
            assert_eq!(game.turns(), game.par.unwrap() + spare);
        }
    }
    for mode in ["classic", "easy", "levels"] {
        assert_eq!(start::<BrokenWindows>(&setup("windows", mode)).press_limit(), None);
    }
}

#[test]
fn hard_is_lost_after_five_minutes_and_undo_gives_no_time_back() {
    let mut run = random_run(&setup("windows", "hard"), 20);
    let ticks = run.now().ticks;
    assert!(ticks > 0 && run.undo());
    assert_eq!(run.now().ticks, ticks);
    while run.tick() {}
    assert_eq!(run.now().ticks, 5 * 60 * 60);
    assert_eq!(run.game().downcast::<BrokenWindows>().unwrap().loss(), Some(Loss::OutOfTime));
    assert!(!Run::new(setup("windows", "medium")).unwrap().tick());
}

/// The fewest presses that reach each front from the goal, by breadth-first search.
fn distances(house: &House) -> Vec<Option<u32>> {
    let mut distances = vec![None; 1 << house.grid.area()];
    let mut waiting = std::collections::VecDeque::from([(0, 0)]);
    while let Some((front, distance)) = waiting.pop_front() {
        if distances[front as usize].is_none() {
            distances[front as usize] = Some(distance);
            let presses = (0..house.grid.area()).map(|cell| house.flips(Shape::Plus, cell));
            waiting.extend(presses.map(|flips| (front ^ flips, distance + 1)));
        }
    }
    distances
}

#[test]
fn par_matches_a_full_search_of_small_fronts() {
    let mut rng = Rng::new(1);
    for trial in 0..60 {
        let (width, height) = [(4, 4), (2, 7), (5, 3), (3, 4), (10, 1)][trial % 5];
        let grid = Grid::new(width, height);
        let lock = |cell| Windows::from(rng.percent(trial / 5 * 4)) << cell;
        let mut house = House { grid, intact: 0, locked: (0..grid.area()).map(lock).sum() };
        let distances = distances(&house);
        for _ in 0..300 {
            house.intact = rng.below(distances.len()) as Windows & !house.locked;
            let par = solver::shortest(Shape::Plus, &house).map(Windows::count_ones);
            assert_eq!(par, distances[house.intact as usize], "{house:?}");
        }
    }
}

#[test]
fn par_is_exact_where_locks_leave_millions_of_solutions() {
    // Each pair of windows is an island that either of its two presses breaks.
    let rows = ["ooLLooLLoo", "LLooLLooLL"].repeat(5).join("/");
    assert_eq!(practice("classic", &rows).par, Some(25));
    let columns = ["oLoLoLoLoL", "oLoLoLoLoL", "LoLoLoLoLo", "LoLoLoLoLo"].repeat(2).join("/");
    assert_eq!(practice("classic", &columns).par, Some(20));
}

#[test]
fn the_slowest_known_locks_are_solved() {
    let upper = "LLoLooooLL/oLoLLooooo/LoLLoLooLo/LoLooLoooo/oooooooooo";
    let lower = "ooLooooLLL/ooLoLooLoo/ooLoLooooo/oLoLoLoooo/oLoLoLoooo";
    let mut game = practice("classic", &format!("{upper}/{lower}"));
    solve_with_extra(&mut game, 0);
    assert_eq!((game.won(), game.par), (true, Some(21)));
}

#[test]
fn a_bad_position_is_explained() {
    for (board, complaint) in [
        ("ooooooooooo", "error.board.size 11×1 1×1 – 10×10"),
        (&["o"; 11].join("/"), "error.board.size 1×11 1×1 – 10×10"),
        ("oo/o", "error.board.row 2"),
        ("oo/oo/", "error.board.row 3"),
        ("o窗", "error.board.cell “窗”"),
    ] {
        assert_eq!(refusal(&with_board("windows", "classic", board)), complaint);
    }
}
