use crate::support::runs::*;
use fivefold::{
    engine::{
        game::{
            grid::Dir::{self, *},
            rules::Rules,
        },
        log::run::Run,
    },
    games::twenty48::rules::{Event, Twenty48},
};

const EMPTY_ROWS: &str = "0,0,0,0/0,0,0,0/0,0,0,0";

fn practice(board: &str) -> Twenty48 {
    start(&with_board("2048", "standard", board))
}

#[test]
fn tiles_merge_once_from_the_side_moved_towards() {
    for (row, dir, after, points) in [
        ("8,8,16,0", Left, "16,16,0,0", 16),
        ("2,2,2,2", Right, "0,0,4,4", 8),
        ("0,4,4,4", Right, "0,0,4,8", 8),
        ("0,4,4,4", Left, "8,4,0,0", 8),
        ("4,2,2,0", Left, "4,4,0,0", 4),
        ("2,0,0,2", Left, "4,0,0,0", 4),
        ("2,4,2,0", Right, "0,2,4,2", 0),
        ("4,4,8,8", Left, "8,16,0,0", 24),
        ("65536,65536,0,0", Left, "131072,0,0,0", 131_072),
        ("1073741824,1073741824,0,0", Left, "2147483648,0,0,0", 1 << 31),
    ] {
        let mut game = practice(&format!("{row}/{EMPTY_ROWS}"));
        assert!(game.slide(dir));
        assert_eq!((game.position(), game.score()), (format!("{after}/{EMPTY_ROWS}"), points));

        let column = |row: &str| row.replace(',', ",0,0,0/") + ",0,0,0";
        let mut game = practice(&column(row));
        assert!(game.slide(if dir == Left { Up } else { Down }));
        assert_eq!((game.position(), game.score()), (column(after), points));
    }
}

#[test]
fn a_blocked_move_costs_nothing() {
    let setup = with_board("2048", "classic", &format!("2,4,0,0/{EMPTY_ROWS}"));
    let mut run = Run::new(setup).unwrap();
    let before = state_of(&mut run);
    for action in [Left as u8, Up as u8, 4, 255] {
        assert!(!run.act(action));
        assert_eq!(state_of(&mut run), before);
    }
    assert!(run.log().is_empty() && !run.undo());
}

#[test]
fn a_full_board_is_lost_only_when_nothing_merges() {
    for (board, merges) in [
        ("2,4,8/16,32,64/2,4,8", false),
        ("2,4,8/16,32,64/2,4,4", true),
        ("2,4,8/16,32,64/2,4,64", true),
        // The end of one row and the start of the next are not neighbours.
        ("2,4,8/8,32,64/2,4,8", false),
    ] {
        assert_eq!(practice(board).ended(), !merges, "{board}");
    }
}

#[test]
fn a_spawn_that_leaves_no_move_ends_the_game_and_is_shown() {
    let mut game = practice("8,16,8/16,32,64/0,8,16");
    assert!(game.act(Left as u8) && game.ended() && !game.won());
    assert!(matches!(game.events.last(), Some(Event::Spawned { cell: 8, .. })));
}

#[test]
fn each_size_is_won_at_its_goal() {
    for (mode, side, goal) in [
        ("3x3", 3, 256),
        ("classic", 4, 2048),
        ("standard", 4, 2048),
        ("5x5", 5, 8192),
        ("6x6", 6, 16384),
    ] {
        assert_eq!(start::<Twenty48>(&setup("2048", mode)).tiles.len(), side * side);
        for (tile, wins) in [(goal / 4, false), (goal / 2, true)] {
            let row = format!("{tile}{}", ",0".repeat(side - 1));
            let empty = format!("/0{}", ",0".repeat(side - 1)).repeat(side - 2);
            let mut game = practice(&format!("{row}/{row}{empty}"));
            assert!(game.act(Up as u8));
            assert_eq!((game.won(), game.ended()), (wins, false), "{mode}");
        }
    }
}

#[test]
fn a_win_outlasts_more_moves_and_a_reload() {
    let setup = with_board("2048", "classic", &format!("1024,1024,0,0/{EMPTY_ROWS}"));
    let mut run = Run::new(setup.clone()).unwrap();
    assert!(run.act(Left as u8) && run.act(Down as u8));
    let resumed = Run::resume(setup, None, run.log().to_vec(), &run.checkpoint()).unwrap();
    assert!(resumed.game().won() && !resumed.game().ended());
    assert_eq!(resumed.game().score(), run.game().score());
}

#[test]
fn new_tiles_keep_the_odds_of_their_mode_on_any_cell() {
    for (mode, percent) in [("classic", 50), ("standard", 10), ("3x3", 10), ("6x6", 10)] {
        let deals: Vec<Twenty48> =
            (0..5000).map(|seed| start(&setup("2048", mode).seeded(seed))).collect();
        let count = |power| deals.iter().flat_map(|d| &d.tiles).filter(|&&p| p == power).count();
        assert_eq!(count(1) + count(2), 10_000);
        assert!(count(2).abs_diff(percent * 100) < 200, "{mode}: {} fours", count(2));
        let area = deals[0].tiles.len();
        for cell in 0..area {
            let used = deals.iter().filter(|deal| deal.tiles[cell] != 0).count();
            assert!((8_000..12_000).contains(&(used * area)), "{mode}: cell {cell}");
        }
    }
}

#[test]
fn undo_cannot_reroll_a_spawn() {
    let mut run = random_run(&setup("2048", "classic").seeded(3), 30);
    for dir in Dir::ALL {
        if run.act(dir as u8) {
            let first_time = state_of(&mut run);
            assert!(run.undo() && run.act(dir as u8));
            assert_eq!(state_of(&mut run), first_time);
        }
    }
    assert!(run.log().len() > 30);
}

#[test]
fn a_bad_position_is_explained() {
    for (board, complaint) in [
        ("2,2/2,2", "error.board.size 2×2 3×3, 4×4, 5×5, 6×6"),
        ("2,2,2,2/2,2,2,2/2,2,2,2", "error.board.size 4×3 3×3, 4×4, 5×5, 6×6"),
        ("2,2,2/2,2/2,2,2", "error.board.row 2"),
        ("2,2,2/2,3,2/2,2,2", "error.board.cell “3”"),
        ("2,2,2/2,1,2/2,2,2", "error.board.cell “1”"),
        ("2,2,2/2,-2,2/2,2,2", "error.board.cell “-2”"),
        ("0,0,0/0,0,0/0,0,0", "error.board.empty"),
        (&"2,".repeat(300), "error.board.long 512"),
    ] {
        assert_eq!(refusal(&with_board("2048", "standard", board)), complaint);
    }
}
