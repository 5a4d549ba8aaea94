//! How specials are made, and what each one and each pair clears.

use crate::games::gems::rules::{assert_at_rest, practice};
use fivefold::{
    engine::game::{grid::holds, rules::Rules},
    games::gems::{
        board::{Gem, Power, swap_action},
        cascade::{Blast, Wave},
        event::Change,
        rules::Gems,
    },
};

/// Swaps two cells, and returns the game with the first wave of its cascade.
fn swapped(mode: &str, rows: &[&str], (a, b): (usize, usize)) -> (Gems, Wave) {
    let mut game = practice(mode, rows);
    assert!(game.act(swap_action(a, b)), "{rows:?}");
    assert_at_rest(&game.board);
    let Change::Cleared { wave, points, .. } = game.events[1].change.clone() else { panic!() };
    assert_eq!(points, 10 * u64::from(wave.cleared.count_ones()));
    (game, wave)
}

/// Checks what a swap clears at once against a picture, whose rows may stop early.
fn assert_clears(rows: &[&str], swap: (usize, usize), picture: &[&str]) -> Wave {
    let (game, wave) = swapped("moves", rows, swap);
    let mark = |cell| if holds(wave.cleared, cell) { '#' } else { '.' };
    let cleared = game.board.grid.position(&|cell, text| text.push(mark(cell)));
    let row = |y| format!("{:.<8}", picture.get(y).unwrap_or(&""));
    assert_eq!(cleared, (0..8).map(row).collect::<Vec<_>>().join("/"), "{rows:?}");
    wave
}

#[test]
fn long_and_crossing_lines_leave_a_special_where_the_gem_was_moved() {
    let special = |power| Some(Gem { kind: 0, power });
    let table: [(&[&str], _, _, _); 9] = [
        (&["aa.", "..a"], (10, 2), 3, None),
        (&["aa.a", "..a"], (10, 2), 4, special(Power::Bomb)),
        (&["a", ".a", "a", "a"], (9, 8), 4, special(Power::Bomb)),
        (&["aa.a", "..a", "..a"], (3, 2), 5, special(Power::Cross)),
        (&["..a", ".a.a", "..a", "..a"], (2, 10), 5, special(Power::Cross)),
        (&["..a", "aa.a", "..a", "..a"], (2, 10), 6, special(Power::Cross)),
        (&["aa.aa", "..a"], (10, 2), 5, Some(Gem::PRISM)),
        (&["a", "a", ".a", "a", "a"], (17, 16), 5, Some(Gem::PRISM)),
        (&["..a", "aa.aa", "..a", "..a"], (2, 10), 7, Some(Gem::PRISM)),
    ];
    for (rows, swap, count, gem) in table {
        let (_, wave) = swapped("moves", rows, swap);
        assert_eq!(wave.cleared.count_ones(), count, "{rows:?}");
        assert_eq!(wave.made, Vec::from_iter(gem.map(|gem| (swap.1, gem))), "{rows:?}");
        let (_, classic) = swapped("classic", rows, swap);
        assert_eq!((classic.cleared, classic.made), (wave.cleared, vec![]));
    }
}

#[test]
fn one_swap_can_make_two_specials() {
    let (game, _) = swapped("zen", &["aaba", "bbab"], (2, 10));
    let board = game.events[1].after.board.position();
    assert_eq!((&board[2..3], &board[11..12]), ("A", "B"));
}

#[test]
fn a_special_in_a_line_goes_off() {
    assert_clears(&["", ".Aa.a"], (11, 12), &["###", "####", "###"]);
    assert_clears(&["Aa.a"], (2, 3), &["###", "##"]);
    let cross = [".#", "########", ".#", ".#", ".#", ".#", ".#", ".#"];
    assert_clears(&["", ".+a.a"], (11, 12), &cross);
}

#[test]
fn a_new_special_survives_the_blast_around_it() {
    let (game, wave) = swapped("moves", &["aA.a", "..a"], (10, 2));
    assert_eq!(wave.blasts, [(1, Blast::Square(1))]);
    assert_eq!(game.events[1].after.board.gems[10], Gem { kind: 0, power: Power::Bomb });
}

#[test]
fn a_prism_swapped_with_a_gem_clears_that_kind() {
    assert_clears(&["*b...b", "c", "...b"], (0, 1), &["##...#", "", "...#"]);
    assert_clears(&["b*...b", "c", "...b"], (0, 1), &["##...#", "", "...#"]);
}

#[test]
fn two_bombs_clear_five_by_five() {
    let row = ".#####";
    assert_clears(&["", "", "", "..AB"], (26, 27), &["", row, row, row, row, row]);
}

#[test]
fn a_bomb_and_a_cross_clear_three_rows_and_three_columns() {
    let (column, row) = ("..###", "########");
    let picture = [column, column, row, row, row, column, column, column];
    assert_clears(&["", "", "", "..+B"], (26, 27), &picture);
    assert_clears(&["", "", "", "...B+"], (27, 28), &picture);
}

#[test]
fn two_crosses_clear_a_star() {
    let star = ["#..#..#", ".#.#.#", "..###", "########", "..###", ".#.#.#", "#..#..#", "...#...#"];
    assert_clears(&["", "", "", "..++"], (26, 27), &star);
}

#[test]
fn a_prism_and_a_bomb_make_bombs_of_that_kind() {
    let picture = ["##", "##", "", "", "....###", "....###", "....###"];
    assert_clears(&["*B", "", "", "", "", ".....b"], (0, 1), &picture);
}

#[test]
fn a_prism_and_a_cross_make_crosses_of_that_kind() {
    let (columns, row) = ("#....#", "########");
    let picture = [row, columns, columns, columns, columns, row, columns, columns];
    assert_clears(&["*+", "", "", "", "", ".....a"], (0, 1), &picture);
}

#[test]
fn two_prisms_clear_the_board() {
    assert_clears(&["*", "*"], (0, 8), &["########"; 8]);
}

#[test]
fn specials_set_each_other_off_once_each() {
    // The two bombs lie in each other's blast, and the second also reaches the cross.
    let (_, wave) = swapped("moves", &["Aa.a", ".B", "..+"], (2, 3));
    assert_eq!(wave.blasts, [(0, Blast::Square(1)), (9, Blast::Square(1)), (18, Blast::Cross(0))]);
}

#[test]
fn a_prism_in_a_blast_clears_the_commonest_kind_once() {
    let (game, wave) = swapped("moves", &["Aa.a", "*", ".c", "c", "c"], (2, 3));
    let before = game.events[0].after.board;
    let of_kind = |kind| before.select(&|gem| gem.kind == kind);
    assert_eq!([4, 5, 6].map(|kind| of_kind(kind).count_ones()), [17, 19, 21]);
    assert_eq!(wave.blasts, [(0, Blast::Square(1)), (8, Blast::Kind(6))]);
    assert_eq!(wave.cleared, of_kind(6) | 0b11_0000_0111);
}

#[test]
fn a_line_that_a_blast_makes_is_cleared_without_input() {
    let (game, first) = swapped("moves", &["", "", ".b", "", ".Aa.a", "", ".b", ".b"], (35, 36));
    let Change::Cleared { wave, step: 2, .. } = &game.events[2].change else { panic!() };
    assert_eq!(first.blasts.len(), 1);
    assert!([41, 49, 57].iter().all(|&cell| holds(wave.cleared, cell)));
}
