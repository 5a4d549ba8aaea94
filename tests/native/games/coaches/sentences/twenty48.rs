//! What the coach of 2048 says.

use super::*;
use fivefold::games::twenty48::{
    self,
    rules::{Twenty48, tile_value},
};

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

pub fn reason(advice: &Advice, before: &Twenty48, after: &Twenty48) {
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
}

fn without_new_tile(game: &Twenty48) -> Twenty48 {
    let mut slid = game.clone();
    for event in &game.events {
        if let twenty48::rules::Event::Spawned { cell, .. } = *event {
            slid.tiles[cell] = 0;
        }
    }
    slid
}

fn made(game: &Twenty48, value: u64) -> bool {
    use twenty48::rules::Event::Merged;
    game.events.iter().any(|it| matches!(*it, Merged { power, .. } if tile_value(power) == value))
}

fn could_make(game: &Twenty48, value: u64) -> bool {
    Dir::ALL.into_iter().any(|dir| {
        let mut next = game.clone();
        next.slide(dir) && made(&next, value)
    })
}

/// The longest path of neighbours that holds the largest tiles in order.
fn chain(game: &Twenty48) -> u64 {
    let mut powers: Vec<u8> = game.tiles.iter().copied().filter(|&power| power > 0).collect();
    powers.sort_by(|a, b| b.cmp(a));
    let mut paths: Vec<Vec<usize>> = vec![Vec::new()];
    let grows = powers.iter().take(8).take_while(|&&power| {
        let follows = |path: &[usize], cell| {
            let is_beside =
                |&last| Dir::ALL.iter().any(|&dir| game.grid.neighbour(last, dir) == Some(cell));
            game.tiles[cell] == power && !path.contains(&cell) && path.last().is_none_or(is_beside)
        };
        let longer = |path: &Vec<usize>| -> Vec<_> {
            (0..game.tiles.len())
                .filter(|&cell| follows(path, cell))
                .map(|cell| [&path[..], &[cell]].concat())
                .collect()
        };
        paths = paths.iter().flat_map(longer).collect();
        !paths.is_empty()
    });
    grows.count() as u64
}

pub fn flaw(claim: Claim, games: [&Twenty48; 3]) -> bool {
    let [before, mine, best] =
        &[games[0].clone(), without_new_tile(games[1]), without_new_tile(games[2])];
    let (side, area) = (before.grid.width, before.grid.area());
    let cornered = |game: &Twenty48| {
        [0, side - 1, area - side, area - 1].iter().any(|&cell| game.tiles[cell] == game.highest())
    };
    let count = |game: &Twenty48, test: &dyn Fn(&Twenty48, usize) -> bool| {
        (0..area).filter(|&cell| test(game, cell)).count() as u64
    };
    let both = |test: &dyn Fn(&Twenty48, usize) -> bool| [count(mine, test), count(best, test)];
    let ends = |game: &Twenty48, cell: usize| {
        let mut next = game.clone();
        game.tiles[cell] == 0
            && [1, 2].iter().any(|&power| {
                next.tiles[cell] = power;
                next.ended()
            })
    };
    let wedged = |game: &Twenty48, cell: usize| {
        let mut around = Dir::ALL.iter().filter_map(|&dir| game.grid.neighbour(cell, dir));
        game.tiles[cell] > 0 && around.all(|next| game.tiles[next] > game.tiles[cell])
    };
    let moved = |game: &Twenty48, least| {
        use twenty48::rules::Event::Slid;
        game.events.iter().any(|it| matches!(*it, Slid { from, to, power } if from != to && tile_value(power) >= least))
    };
    match claim {
        ("risked", _) => matches!(both(&ends), [(1..), 0]),
        ("uncornered", &[top]) => {
            top == tile_value(before.highest())
                && [before, mine, best].map(cornered) == [true, false, true]
        }
        ("astray", &[top]) => {
            top == tile_value(best.highest()) && !cornered(mine) && cornered(best)
        }
        ("parted", &[half, whole]) => {
            2 * half == whole && made(best, whole) && !made(mine, whole) && !could_make(mine, whole)
        }
        ("unchained", &[ours, theirs]) => {
            ours < theirs && [chain(mine), chain(best)] == [ours, theirs]
        }
        ("unaligned", &[half]) => could_make(best, 2 * half) && !could_make(mine, 2 * half),
        ("dragged", &[tile]) => moved(mine, tile) && !moved(best, tile),
        ("wedged", &[ours, theirs]) => ours > theirs && both(&wedged) == [ours, theirs],
        ("scattered", &[ours, theirs]) => {
            let kin = |game: &Twenty48, dir| {
                count(game, &|game, cell| {
                    let other = game.grid.neighbour(cell, dir).map_or(0, |it| game.tiles[it]);
                    let [a, b] = [game.tiles[cell], other].map(tile_value);
                    a > 0 && [a / 2, a, a * 2].contains(&b)
                })
            };
            let pairs = [mine, best].map(|it| kin(it, Dir::Right) + kin(it, Dir::Down));
            ours < theirs && pairs == [ours, theirs]
        }
        ("forced", &[ours, theirs]) => {
            let ways = [mine, best].map(|game| {
                let is_steady = |&dir: &Dir| {
                    let mut next = game.clone();
                    next.slide(dir) && !moved(&next, tile_value(game.highest()))
                };
                Dir::ALL.into_iter().filter(is_steady).count() as u64
            });
            ours < theirs && ways == [ours, theirs]
        }
        ("cramped", &[ours, theirs]) => {
            ours < theirs && both(&|game, cell| game.tiles[cell] == 0) == [ours, theirs]
        }
        _ => false,
    }
}

/// How well the chances come true is measured by the benchmark.
pub fn figure(claim: Claim, before: &Twenty48, after: &Twenty48) -> bool {
    match claim {
        ("blocked", _) => after.tiles == before.tiles,
        ("chance", &[tile]) => {
            after.tiles != before.tiles && tile == (2 * tile_value(before.highest())).max(128)
        }
        _ => false,
    }
}
