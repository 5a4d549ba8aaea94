//! The product's own rules against cases whose answers come from other implementations.
//! `tests/vectors/FORMATS.md` describes them; `VECTORS` names another folder of cases.

use fivefold::games::windows::shape::Shape::Plus;
use fivefold::{
    engine::game::{grid::Dir, rules::Rules},
    games::{
        blocks::{
            piece::{ANTICLOCKWISE, CLOCKWISE, Piece, Shape},
            position::Position,
            well::Well,
        },
        gems::board::Board,
        twenty48::rules::Twenty48,
        windows::{house::House, rules::BrokenWindows, solver},
    },
};
use serde_json::{Value, json};
use std::path::PathBuf;

fn cases(name: &str) -> Vec<Value> {
    let default = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/vectors");
    let path = std::env::var_os("VECTORS").map_or(default, PathBuf::from).join(name);
    let text = std::fs::read_to_string(&path).unwrap_or_else(|e| panic!("{}: {e}", path.display()));
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let cases: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty(), "{} holds no cases", path.display());
    cases
}

fn items(list: &Value) -> impl DoubleEndedIterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

/// Rows, given as strings or as lists of numbers, in the form of a `board=` link.
fn position(rows: &Value) -> String {
    let row = |row: &Value| match row.as_str() {
        Some(text) => text.replace('#', "L"),
        None => items(row).map(Value::to_string).collect::<Vec<_>>().join(","),
    };
    items(rows).map(row).collect::<Vec<_>>().join("/")
}

fn practice<Game: Rules + Clone>(game: &str, rows: &Value) -> Game {
    let mut setup = fivefold::games::spec(game).unwrap().setup("classic").unwrap();
    setup.board = position(rows);
    setup.start().unwrap().downcast::<Game>().unwrap().clone()
}

#[test]
fn twenty48_slides() {
    for case in cases("2048.jsonl") {
        let mut game: Twenty48 = practice("2048", &case["board"]);
        let word = format!("dir.{}", case["move"].as_str().unwrap());
        let dir = Dir::ALL.into_iter().find(|dir| dir.word() == word).unwrap();
        assert_eq!(case["stuck"], game.ended(), "{case}");
        assert_eq!(case["moved"], game.slide(dir), "{case}");
        assert_eq!(case["gained"], game.score(), "{case}");
        assert_eq!(position(&case["after"]), game.position(), "{case}");
    }
}

#[test]
fn match3_legal_swaps() {
    for case in cases("match3.jsonl") {
        let board = Board::parse(&position(&case["board"])).unwrap();
        let corners = |(a, b)| {
            let ((x1, y1), (x2, y2)) = (board.grid.xy(a), board.grid.xy(b));
            [x1, y1, x2, y2]
        };
        let swaps = board.legal_swaps().map(|swap| board.swapped_cells(swap).unwrap());
        let mut moves: Vec<_> = swaps.map(corners).collect();
        moves.sort();
        assert_eq!(case["moves"], json!(moves), "{case}");
        assert_eq!(moves.is_empty(), board.is_dead(), "{case}");
    }
}

#[test]
fn windows_par() {
    for case in cases("windows.jsonl") {
        let game: BrokenWindows = practice("windows", &case["board"]);
        assert_eq!(case["solvable"], game.loss().is_none(), "{case}");
        assert_eq!(case["min_presses"], json!(game.par), "{case}");
        let house: House = game.house;
        if let Some(presses) = solver::shortest(Plus, &house) {
            let pressed = (0..house.grid.area()).filter(|cell| presses >> cell & 1 == 1);
            assert_eq!(pressed.fold(house.intact, |left, cell| left ^ house.flips(Plus, cell)), 0);
        }
    }
}

fn sorted_cells(piece: Piece) -> Value {
    let mut cells = piece.cells();
    cells.sort();
    json!(cells)
}

#[test]
fn srs_turns() {
    for case in cases("srs.jsonl") {
        let mut well = Well::default();
        for (y, row) in items(&case["field"]).rev().enumerate() {
            let filled = row.as_str().unwrap().match_indices('#');
            well.rows[y] = filled.map(|(x, _)| 1 << x).sum();
        }
        let shape = Shape::ALL.into_iter().find(|shape| case["piece"] == shape.letter()).unwrap();
        let facing = "0R2L".find(case["from"].as_str().unwrap()).unwrap() as u8;
        // The pivot is always one of the piece's cells.
        let pivot = |cell: &Value| {
            let [x, y] = [0, 1].map(|axis| cell[axis].as_i64().unwrap() as i8);
            Piece { shape, facing, x, y }
        };
        let piece = items(&case["cells"]).map(pivot).find(|&p| sorted_cells(p) == case["cells"]);
        let turn = if case["turn"] == "cw" { CLOCKWISE } else { ANTICLOCKWISE };
        let turned = well.turn(piece.unwrap(), turn, 5);
        assert_eq!(case["after"], json!(turned.map(|(piece, _)| sorted_cells(piece))), "{case}");
        assert_eq!(case["kick"], json!(turned.map(|(_, test)| test)), "{case}");
        let spin = turned.map(|(piece, test)| well.spin(piece, test)).unwrap_or_default();
        assert_eq!(case["tspin"], format!("{spin:?}").to_lowercase(), "{case}");
    }
}

#[test]
fn fumen_codes() {
    let mut written = 0;
    for case in cases("fumen.jsonl") {
        let code = case["fumen"].as_str().unwrap();
        let read = Position::read(code).unwrap_or_else(|fault| panic!("{fault:?}: {case}"));
        let parts = [&case["queue"], &case["hold"]].map(|it| it.as_str().unwrap_or_default());
        let expected = [position(&case["field"]), parts.join(":")].join(":");
        assert_eq!(Ok(&read), Position::read(&expected).as_ref(), "{case}");
        // A code with no further page or comment has only one spelling.
        if code.ends_with("AgH") && !code.replace('?', "").trim_end_matches("AgH").contains("AgH") {
            assert_eq!(read.fumen(), code.replace('?', ""));
            written += 1;
        } else if !read.queue.is_empty() {
            assert!(code.replace('?', "").starts_with(&read.fumen()), "{case}");
        }
    }
    assert!(written > 0);
}
