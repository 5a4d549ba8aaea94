//! Swaps, cascades, reshuffles and the limits of each mode.

use crate::support::runs::*;
use fivefold::{
    engine::{
        game::{rng::Rng, rules::Rules},
        log::run::Run,
    },
    games::gems::{
        board::{Board, Gem, swap_action},
        event::Change,
        rules::Gems,
    },
};

/// An 8×8 position. Each `.` becomes a gem of a pattern of `e`, `f` and `g` that has no legal
/// swap, and `rows` may stop early. `+` is a cross of kind `a`, so that columns stay aligned.
pub fn position(rows: &[&str]) -> String {
    let cell = |x: usize, y: usize| match rows.get(y).and_then(|row| row.get(x..=x)) {
        None | Some(".") => ["e", "f", "g"][(x + y) % 3],
        Some("+") => "A!",
        Some(gem) => gem,
    };
    let row = |y| (0..8).map(|x| cell(x, y)).collect::<String>();
    (0..8).map(row).collect::<Vec<_>>().join("/")
}

pub fn practice(mode: &str, rows: &[&str]) -> Gems {
    start(&with_board("gems", mode, &position(rows)))
}

pub fn assert_at_rest(board: &Board) {
    assert_eq!(Board::parse(&board.position()).as_ref(), Ok(board), "a line is left");
}

/// Each wave of the latest move: the gems cleared, its step and its points.
fn waves(game: &Gems) -> Vec<(u32, u32, u64)> {
    let wave = |change: &Change| match change {
        Change::Cleared { wave, step, points, .. } => {
            Some((wave.cleared.count_ones(), *step, *points))
        }
        _ => None,
    };
    game.events.iter().filter_map(|event| wave(&event.change)).collect()
}

fn swap_any(game: &mut Gems) {
    let swap = game.board.legal_swaps().next().unwrap();
    assert!(game.act(swap));
}

#[test]
fn a_swap_that_makes_no_line_is_refused() {
    let mut game = practice("moves", &["aa.a", "", "", "B", "", "", "", "......cc"]);
    let before = snapshot(&game);
    for action in (0..=255).filter(|&action| action != swap_action(2, 3)) {
        assert!(!game.act(action), "action {action}");
    }
    assert_eq!((snapshot(&game), game.left()), (before, Some(30)));
    assert!(game.act(swap_action(3, 2)));
}

#[test]
fn a_gem_scores_ten_times_its_step_in_the_cascade() {
    for mode in ["classic", "moves", "timed", "zen"] {
        // The `a`s vanish, and the `b` above them falls beside two more.
        let mut game = practice(mode, &["", "", "", "", "b", "ca", "a", "abb"]);
        assert!(game.act(swap_action(40, 41)));
        assert_eq!(waves(&game)[..2], [(3, 1, 30), (3, 2, 60)]);
        assert_eq!(game.score(), waves(&game).iter().map(|wave| wave.2).sum::<u64>());
    }
}

#[test]
fn gems_fall_straight_down_in_order() {
    let mut game = practice("classic", &["bcd", "cdb", "aa.a"]);
    assert!(game.act(swap_action(18, 19)));
    let fallen = game.events[1].after.board.position();
    let rows: Vec<&str> = fallen.split('/').collect();
    assert_eq!((&rows[1][..3], &rows[2][..3]), ("bcd", "cdb"));
    assert_eq!(rows[3..].join("/"), position(&[])[27..]);
}

#[test]
fn a_dead_board_is_seen_and_reshuffled_with_its_specials() {
    for rows in [&[][..], &["A..+", "", "", "....C"]] {
        let dead = Board::parse(&position(rows)).unwrap();
        assert!(dead.is_dead());
        let game = practice("zen", rows);
        assert_eq!(game.events.last().unwrap().change, Change::Reshuffled);
        assert!(!game.board.is_dead());
        assert_at_rest(&game.board);
        let specials = |board: Board| {
            let mut found: Vec<_> = board.gems.into_iter().filter(|gem| gem.is_special()).collect();
            found.sort_by_key(|gem| gem.number());
            found
        };
        assert_eq!(specials(game.board), specials(dead));
        assert_eq!((game.score(), game.turns()), (0, 0));
    }
}

#[test]
fn a_prism_or_two_neighbouring_specials_keep_a_board_alive() {
    for rows in [&["*"][..], &["AB"], &["+", "B"]] {
        assert!(!Board::parse(&position(rows)).unwrap().is_dead(), "{rows:?}");
    }
}

#[test]
fn a_move_that_kills_the_board_reshuffles_it_at_once() {
    let reshuffled = (0..200).filter(|&seed| {
        let mut game: Gems =
            start(&with_board("gems", "classic", &position(&["aa.a"])).seeded(seed));
        assert!(game.act(swap_action(2, 3)) && !game.board.is_dead() && !game.ended());
        game.events.last().unwrap().change == Change::Reshuffled
    });
    assert!(reshuffled.count() > 0);
}

#[test]
fn even_a_board_of_one_kind_can_be_reshuffled() {
    for gem in ["a", "A", "+"] {
        let mut board = Board::parse(&position(&[gem])).unwrap();
        let first = board.gems[0];
        board.gems[..64].fill(first);
        board.reshuffle(&mut Rng::new(1));
        assert_at_rest(&board);
        assert!(!board.is_dead() && board.gems[..64].iter().all(|gem| gem.power == first.power));
    }
}

#[test]
fn a_thousand_deals_of_each_size_have_a_swap_and_no_line() {
    for (size, area) in [("8x8", 64), ("16x8", 128)] {
        for seed in 0..1000 {
            let game: Gems = start(&with_option(setup("gems", "moves"), "size", size).seeded(seed));
            assert_at_rest(&game.board);
            assert_eq!(game.board.select(&|gem| !gem.is_special()).count_ones(), area);
            assert!(!game.board.is_dead());
        }
    }
}

#[test]
fn moves_ends_after_thirty_swaps() {
    let mut game: Gems = start(&setup("gems", "moves"));
    for left in (1..=30).rev() {
        assert_eq!((game.left(), game.ended()), (Some(left), false));
        swap_any(&mut game);
    }
    assert!(game.ended());
    assert_eq!(game.board.select(&Gem::is_special), 0);
}

#[test]
fn timed_ends_after_ninety_seconds_and_specials_left_go_off() {
    let rows = ["aa.a", "", "", "", ".....B"];
    let mut run = Run::new(with_board("gems", "timed", &position(&rows))).unwrap();
    while run.tick() {}
    let game = run.game().downcast::<Gems>().unwrap();
    assert_eq!((run.now().ticks, waves(game)[0]), (90 * 60, (9, 1, 90)));
    assert_eq!(game.score(), waves(game).iter().map(|wave| wave.2).sum::<u64>());
    assert_eq!(game.board.select(&Gem::is_special), 0);
}

#[test]
fn classic_and_zen_never_end() {
    for mode in ["classic", "zen"] {
        assert_eq!(random_run(&setup("gems", mode), 1000).game().turns(), 1000);
    }
}

#[test]
fn each_zen_level_takes_25_gems_more() {
    let mut game: Gems = start(&setup("gems", "zen"));
    for (cleared, level) in
        [(0, (1, 0, 50)), (49, (1, 49, 50)), (50, (2, 0, 75)), (130, (3, 5, 100))]
    {
        game.cleared = cleared;
        assert_eq!(game.level(), level);
    }
}

#[test]
fn a_position_sets_the_size() {
    let wide = start::<Gems>(&setup("gems", "classic")).position();
    assert_eq!(wide.find('/'), Some(16));
    assert_eq!(start::<Gems>(&with_board("gems", "moves", &wide)).position(), wide);
}

#[test]
fn a_bad_position_is_explained() {
    for (board, complaint) in [
        (position(&["", "..aaa"]), "error.board.line 2 3"),
        (position(&["a", "A", "+"]), "error.board.line 1 1"),
        (position(&["h"]), "error.board.cell “h”"),
        (position(&["a!"]), "error.board.cell “!”"),
        (position(&["*"]), "error.board.specials"),
        (position(&[]) + "a", "error.board.row 8"),
        ("abc/bca".into(), "error.board.size 3×2 8×8, 16×8"),
    ] {
        assert_eq!(refusal(&with_board("gems", "classic", &board)), complaint);
    }
}
