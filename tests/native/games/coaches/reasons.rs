//! Each reason is checked against what the real rules then do.

use crate::{games::coaches::*, support::runs::*};
use fivefold::games::windows::shape::Shape;
use fivefold::{
    engine::{
        game::{
            grid::Dir,
            rng::Rng,
            rules::{Action, Rules},
        },
        phrase::Phrase,
    },
    games::{
        blocks::{self, rules::Blocks, well::Spin},
        gems::{board::Power, event::Change, rules::Gems},
        snake::game::{Snake, Tile},
        twenty48::{self, rules::Twenty48},
        windows::rules::BrokenWindows,
    },
};
use std::collections::BTreeSet;

/// Plays with some random inputs thrown in, and shows `check` each advice with the games before
/// and after it. `check` returns the reason's name; every name in `expected` must come up.
fn check_reasons<Game: Rules + Clone>(
    setups: impl Iterator<Item = Setup>,
    (turns, slip_percent): (u32, usize),
    expected: &str,
    check: fn(&Advice, &Game, &Game) -> String,
) {
    let (mut service, mut seen) = (service(Effort(4)), BTreeSet::new());
    for setup in setups {
        let (mut rng, mut run) = (Rng::new(setup.seed), Run::new(setup).unwrap());
        while run.game().turns() < turns && !run.game().ended() {
            if rng.percent(slip_percent) {
                while !run.act(any_action(&run.setup, &mut rng)) && !run.tick() {}
                continue;
            }
            let (before, advice) = (game(&run), advice(&mut service, &mut run));
            follow(&advice, &mut run);
            seen.insert(check(&advice, &before, &game(&run)));
        }
    }
    for name in expected.split(' ') {
        assert!(seen.contains(name), "{name} never came up, only {seen:?}");
    }
}

fn seeds(game: &str, mode: &str, count: u64) -> impl Iterator<Item = Setup> + use<> {
    let setup = setup(game, mode);
    (0..count).map(move |seed| setup.clone().seeded(seed))
}

fn last_part(key: &str) -> String {
    key.rsplit('.').next().unwrap().into()
}

fn number(reason: &Phrase, gap: usize) -> usize {
    reason.values[gap].parse().unwrap()
}

fn slides(game: &Twenty48) -> Vec<Twenty48> {
    let slid = |dir| Some(game.clone()).map(|mut game| (game.slide(dir), game));
    Dir::ALL.into_iter().filter_map(slid).filter(|slid| slid.0).map(|slid| slid.1).collect()
}

fn makes(game: &Twenty48, tile: usize) -> bool {
    game.events.iter().any(
        |event| matches!(event, twenty48::rules::Event::Merged { power, .. } if 1 << power == tile),
    )
}

fn can_end(game: &Twenty48) -> bool {
    let empty = (0..game.tiles.len()).filter(|&cell| game.tiles[cell] == 0);
    empty.flat_map(|cell| [(cell, 1), (cell, 2)]).any(|(cell, power)| {
        let mut spawned = game.clone();
        spawned.tiles[cell] = power;
        slides(&spawned).is_empty()
    })
}

#[test]
fn in_2048() {
    let setups = seeds("2048", "3x3", 12).chain(seeds("2048", "classic", 2));
    let expected = "only safe merge line_up corner outlook";
    check_reasons::<Twenty48>(setups, (400, 3), expected, |advice, before, after| {
        let (reason, dir) = (&advice.reason, Dir::from_number(advice.mark.action).unwrap());
        assert_eq!(reason.values[0], format!("@{}", dir.word()));
        let (mut slid, side) = (before.clone(), before.grid.width);
        assert!(slid.slide(dir));
        let corners = [0, side - 1, side * side - side, side * side - 1];
        assert!(
            match last_part(&reason.key).as_str() {
                "only" => slides(before).len() == 1,
                "safe" => !can_end(&slid) && slides(before).iter().any(can_end),
                "merge" => makes(after, number(reason, 1)),
                "line_up" => slides(&slid).iter().any(|next| makes(next, 2 * number(reason, 1))),
                "corner" => corners.iter().any(|&cell| 1 << after.tiles[cell] == number(reason, 1)),
                other => other == "outlook",
            },
            "{reason:?} at {}",
            before.position()
        );
        last_part(&reason.key)
    });
}

fn covered_gaps(game: &Blocks) -> usize {
    let covered = |x, y| !game.well.blocked((x, y)) && (y..24).any(|up| game.well.blocked((x, up)));
    (0..240_i16).filter(|cell| covered((cell % 10) as i8, (cell / 10) as i8)).count()
}

#[test]
fn in_blocks() {
    let setups = ["marathon", "dig", "classic", "sprint"].map(|mode| seeds("blocks", mode, 4));
    let expected = "spin single double triple four fills clean covers";
    check_reasons::<Blocks>(
        setups.into_iter().flatten(),
        (120, 25),
        expected,
        |advice, before, after| {
            let (reason, mut spin) = (&advice.reason, Spin::None);
            for event in &after.events {
                match event {
                    blocks::event::Event::Locked { piece } => {
                        // Classic turns one way only.
                        let last = if before.modern { "anticlockwise" } else { "thrice" };
                        let facing = ["unturned", "clockwise", "half_turned", last];
                        assert_eq!(reason.values[0], piece.shape.letter());
                        // Turns count from where the piece is, and an O needs none.
                        let from = if reason.key.ends_with("hold") {
                            0
                        } else {
                            before.falling.piece.facing
                        };
                        let turns = if piece.shape.letter() == "O" {
                            0
                        } else {
                            (piece.facing + 4 - from) % 4
                        };
                        assert_eq!(last_part(&reason.values[1]), facing[usize::from(turns)]);
                        let left = piece.cells().iter().map(|cell| cell.0).min().unwrap();
                        assert_eq!(number(reason, 2), left as usize + 1);
                    }
                    blocks::event::Event::Scored { clear, .. } => spin = clear.spin,
                    _ => {}
                }
            }
            let (why, lines) = (last_part(&reason.values[3]), after.lines - before.lines);
            assert!(
                match why.as_str() {
                    "perfect" => after.well.height() == 0,
                    "spin" => spin != Spin::None,
                    "fills" => covered_gaps(after) < covered_gaps(before),
                    "clean" => covered_gaps(after) == covered_gaps(before),
                    "covers" => covered_gaps(after) > covered_gaps(before),
                    count => ["single", "double", "triple", "four"][lines as usize - 1] == count,
                },
                "{reason:?} at {}",
                before.position()
            );
            why
        },
    );
}

#[test]
fn in_gems() {
    let setups = seeds("gems", "zen", 6).chain(seeds("gems", "classic", 1));
    let expected = "pair prism cross bomb blast cascade line";
    check_reasons::<Gems>(setups, (80, 5), expected, |advice, before, after| {
        let (reason, width) = (&advice.reason, before.board.grid.width);
        let cell = (number(reason, 0) - 1) * width + number(reason, 1) - 1;
        let partner = cell + if reason.values[2] == "@coach.gems.right" { 1 } else { width };
        assert_eq!(after.events[0].change, Change::Swapped(cell, partner));
        let Change::Cleared { wave, .. } = &after.events[1].change else { panic!() };
        assert_eq!(wave.cleared.count_ones() as usize, number(reason, 3));
        let made = |power| wave.made.iter().any(|made| made.1.power == power);
        assert!(
            match last_part(&reason.key).as_str() {
                "pair" => [cell, partner].iter().all(|&cell| before.board.gems[cell].is_special()),
                "prism" => made(Power::Prism),
                "cross" => made(Power::Cross),
                "bomb" => made(Power::Bomb),
                "blast" => !wave.blasts.is_empty(),
                "cascade" => matches!(after.events[2].change, Change::Cleared { step: 2, .. }),
                other => other == "line",
            },
            "{reason:?} at {}",
            before.position()
        );
        last_part(&reason.key)
    });
}

#[test]
fn in_broken_windows() {
    let setups = seeds("windows", "classic", 10);
    check_reasons::<BrokenWindows>(setups, (60, 20), "shortest last", |advice, before, after| {
        let reason = &advice.reason;
        let cell = (number(reason, 0) - 1) * before.house.grid.width + number(reason, 1) - 1;
        assert_eq!(before.house.intact ^ after.house.intact, before.house.flips(Shape::Plus, cell));
        let par = start::<BrokenWindows>(&with_board("windows", "classic", &before.position())).par;
        assert_eq!(par, Some(if after.won() { 1 } else { number(reason, 2) as u32 }));
        last_part(&reason.key)
    });
}

#[test]
fn in_snake() {
    let setups = ["classic", "wrap", "maze", "portal"].map(|mode| seeds("snake", mode, 8));
    let setups = setups.into_iter().flatten().map(|setup| with_option(setup, "size", "10"));
    check_reasons::<Snake>(
        setups,
        (900, 1),
        "fill food wait queued trapped",
        |advice, before, after| {
            let (reason, path) = (&advice.reason, &advice.mark.cells);
            assert_eq!(advice.mark.action, after.heading as Action);
            assert_eq!(reason.values[0], format!("@{}", after.heading.word()));
            let why = last_part(&reason.key);
            match why.as_str() {
                "fill" | "food" => {
                    let mut snake = before.clone();
                    for &cell in path {
                        assert_eq!(snake.score(), before.score());
                        let leads =
                            |&dir: &Dir| snake.next_cell(snake.head(), dir) == Some(cell.into());
                        snake.act(Dir::ALL.into_iter().find(leads).unwrap() as Action);
                        snake.step();
                    }
                    assert!(!snake.crashed && snake.score() == before.score() + 1);
                    assert_eq!(path.len(), number(reason, 1));
                }
                "trapped" => {
                    let mut around =
                        Dir::ALL.iter().filter_map(|&d| before.next_cell(before.head(), d));
                    assert!(around.all(|cell| before.tiles[cell] != Tile::Free));
                }
                "queued" => assert_eq!(before.queued[0], after.heading),
                _ => assert!(!after.crashed),
            }
            why
        },
    );
}
