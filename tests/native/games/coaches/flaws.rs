//! What a review says that a move did is checked against what the real rules do with both moves.

use crate::{
    games::coaches::{words::assert_sayable, *},
    support::runs::*,
};
use fivefold::games::windows::shape::Shape;
use fivefold::{
    engine::{
        coaching::{coach::Verdict, review::Reviewer},
        game::{
            grid::Dir,
            rng::Rng,
            rules::{Action, Rules},
        },
        log::step::Step,
    },
    games::{
        blocks::{self, rules::Blocks, well::Spin},
        gems::{board::Power, event::Change, rules::Gems},
        snake::game::{Snake, Tile},
        twenty48::{
            self,
            rules::{Twenty48, tile_value},
        },
        windows::{rules::BrokenWindows, solver},
    },
};
use std::collections::BTreeSet;

/// The last part of a flaw's key, and the numbers in its gaps.
type Claim<'a> = (&'a str, &'a [u64]);

/// Judges every turn of games with slips in them. `check` gets each flaw, with the game before the
/// turn, after it, and after the better one. Every name in `expected` must come up.
fn check_flaws<Game: Rules + Clone>(
    (setup, games): (Setup, u64),
    (turns, slip_percent): (u32, usize),
    expected: &str,
    check: fn(Claim, [&Game; 3]) -> bool,
) {
    let (mut service, mut seen) = (service(Effort(4)), BTreeSet::new());
    for seed in 0..games {
        let (mut run, mut rng) = (Run::new(setup.clone().seeded(seed)).unwrap(), Rng::new(seed));
        while run.game().turns() < turns && !run.game().ended() {
            let (turn, step, before) = (run.game().turns(), run.now().step(), game::<Game>(&run));
            if !rng.percent(slip_percent) {
                autoplay(&mut service, &mut run, 1);
                continue;
            }
            while run.game().turns() == turn && random_step(&mut run, &mut rng) {}
            let coach = service.coach(&setup).unwrap();
            let mut reviewer = Reviewer::new(coach, run.replay(false).unwrap()).unwrap();
            let Some(Verdict { flaw: Some(flaw), better_steps, loss: 1.., .. }) =
                reviewer.judge(step, Effort(4))
            else {
                continue;
            };
            let mut better = run.fork(step).unwrap();
            better_steps.iter().for_each(|step| _ = step.play(&mut better));
            better.seek(step);
            Step::of_turn(&mut better).unwrap();
            let (phrase, games) = (flaw.difference, [&before, &game(&run), &game(&better)]);
            let numbers: Vec<u64> = phrase.values.iter().filter_map(|it| it.parse().ok()).collect();
            let name = phrase.key.rsplit('.').next().unwrap();
            assert_sayable(&phrase);
            assert!(check((name, &numbers), games), "{phrase:?} at {}", before.position());
            seen.insert(name.to_string());
        }
    }
    assert!(expected.split(' ').all(|name| seen.contains(name)), "only {seen:?} came up");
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

#[test]
fn in_2048() {
    let expected = "risked uncornered astray parted unchained unaligned dragged wedged cramped";
    check_flaws::<Twenty48>(
        (setup("2048", "standard"), 12),
        (400, 30),
        expected,
        |claim, games| {
            let [before, mine, best] =
                &[games[0].clone(), without_new_tile(games[1]), without_new_tile(games[2])];
            let cornered = |game: &Twenty48| {
                [0, 3, 12, 15].iter().any(|&cell| game.tiles[cell] == game.highest())
            };
            let count = |game: &Twenty48, test: &dyn Fn(&Twenty48, usize) -> bool| {
                (0..16).filter(|&cell| test(game, cell)).count() as u64
            };
            let both =
                |test: &dyn Fn(&Twenty48, usize) -> bool| [count(mine, test), count(best, test)];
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
                    2 * half == whole
                        && made(best, whole)
                        && !made(mine, whole)
                        && !could_make(mine, whole)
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
                            let other =
                                game.grid.neighbour(cell, dir).map_or(0, |it| game.tiles[it]);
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
        },
    );
}

/// Each column from the floor to its highest block.
fn columns(game: &Blocks) -> Vec<Vec<bool>> {
    let column = |x| {
        let top = (0..24).rfind(|&y| game.well.blocked((x, y))).map_or(0, |y| y + 1);
        (0..top).map(|y| game.well.blocked((x, y))).collect()
    };
    (0..10).map(column).collect()
}

fn holes(game: &Blocks) -> u64 {
    columns(game).concat().iter().filter(|&&filled| !filled).count() as u64
}

fn shafts(game: &Blocks) -> Vec<usize> {
    let tops: Vec<usize> =
        [vec![99], columns(game).iter().map(Vec::len).collect(), vec![99]].concat();
    (0..10).filter(|&x| tops[x].min(tops[x + 2]) >= tops[x + 1] + 3).collect()
}

#[test]
fn in_blocks() {
    let expected = "blocked holed unheld uncleared towering pitted buried bumpy";
    check_flaws::<Blocks>(
        (setup("blocks", "marathon"), 30),
        (80, 30),
        expected,
        |claim, [before, mine, best]| {
            let both = |measure: &dyn Fn(&Blocks) -> u64| [measure(mine), measure(best)];
            let over_holes = |column: &Vec<bool>| {
                column.iter().skip_while(|&&it| it).filter(|&&it| it).count() as u64
            };
            let roughness = |game: &Blocks| {
                columns(game).windows(2).map(|it| it[0].len().abs_diff(it[1].len()) as u64).sum()
            };
            let spun = |it: &_| matches!(it, blocks::event::Event::Scored { clear, .. } if clear.spin == Spin::Full);
            let clears_more =
                |lines| u64::from(best.lines - before.lines) == lines && mine.lines < best.lines;
            match claim {
                ("unspun", &[lines]) => clears_more(lines) && best.events.iter().any(spun),
                ("uncleared", &[lines]) => clears_more(lines),
                ("blocked", _) => shafts(before).iter().any(|&x| {
                    [before, mine, best].map(|it| columns(it)[x].contains(&false))
                        == [false, true, false]
                }),
                (name @ ("holed" | "unheld"), &[new]) => {
                    let has_held =
                        best.held != before.held || before.held == Some(before.falling.piece.shape);
                    holes(mine) == holes(before) + new
                        && holes(best) < holes(mine)
                        && (name == "holed" || has_held)
                }
                ("pitted", _) => shafts(mine).len() > shafts(best).len().max(shafts(before).len()),
                (name, &[ours, theirs]) if ours > theirs => {
                    [ours, theirs]
                        == match name {
                            "unopened" => both(&holes),
                            "towering" => both(&|game| game.well.height() as u64),
                            "buried" => both(&|game| columns(game).iter().map(over_holes).sum()),
                            _ => both(&roughness),
                        }
                }
                _ => false,
            }
        },
    );
}

/// The gems that each step of the latest swap cleared, and the best special that the first made.
fn waves(game: &Gems) -> (Vec<u64>, Power) {
    let waves = game.events.iter().filter_map(|event| match &event.change {
        Change::Cleared { wave, .. } => Some(wave),
        _ => None,
    });
    let made = waves.clone().next().unwrap().made.iter().map(|it| it.1.power).max();
    (waves.map(|wave| wave.cleared.count_ones().into()).collect(), made.unwrap_or_default())
}

/// New gems fall in at random, so what is said to be sure must hold as a least amount.
#[test]
fn in_gems() {
    let expected = "passed_over no_cascade fewer special_next more_next high";
    check_flaws::<Gems>(
        (setup("gems", "zen"), 10),
        (40, 70),
        expected,
        |claim, [before, mine, best]| {
            let ((ours, our_special), (theirs, their_special)) = (waves(mine), waves(best));
            let next = || {
                best.board.legal_swaps().map(|swap| {
                    let mut next = best.clone();
                    assert!(next.act(swap));
                    waves(&next)
                })
            };
            // A lucky line among the new gems may stir up what was sure.
            let is_lucky = theirs.len() > 1;
            let fallen = |game: &Gems| match &game.events[1].change {
                Change::Cleared { falls, .. } => falls
                    .iter()
                    .map(|fall| fall.to)
                    .collect::<std::collections::BTreeSet<_>>()
                    .len() as u64,
                other => panic!("{other:?}"),
            };
            let specials = |game: &Gems| {
                game.events[1].after.board.select(&|gem| gem.is_special()).count_ones()
            };
            match claim {
                ("unpaired", &[a, b]) => {
                    [ours[0], theirs[0]] == [a, b]
                        && specials(best) + 2
                            <= before.board.select(&|gem| gem.is_special()).count_ones()
                                + u32::from(their_special != Power::Plain)
                }
                ("passed_over", _) => their_special > our_special,
                ("fewer", &[a, b]) => ours[0] <= a && a < b && theirs[0] == b,
                ("no_cascade", &[a, b]) => {
                    ours[0] <= a && a < b && theirs[0] < b && theirs.len() > 1
                }
                ("spent", &[gems]) => ours[0] == gems && specials(mine) <= specials(best),
                ("high", &[a, b]) => a < b && [fallen(mine), fallen(best)] == [a, b],
                ("special_next", _) => is_lucky || next().any(|it| it.1 != Power::Plain),
                ("more_next", &[a, b]) => {
                    a < b && (is_lucky || next().any(|it| it.0.iter().sum::<u64>() >= b))
                }
                ("fewer_ways", &[a, b]) => a < b && (is_lucky || next().count() as u64 >= b),
                ("pair_next", _) => {
                    is_lucky
                        || best
                            .board
                            .legal_swaps()
                            .filter_map(|it| best.board.swapped_cells(it))
                            .any(|(a, b)| best.board.pairs_up(a, b))
                }
                _ => false,
            }
        },
    );
}

#[test]
fn in_broken_windows() {
    let expected = "doomed greedy locked longer";
    check_flaws::<BrokenWindows>(
        (setup("windows", "medium"), 60),
        (20, 40),
        expected,
        |(name, numbers), [_, mine, best]| {
            let needed = |game: &BrokenWindows| {
                u64::from(solver::shortest(Shape::Plus, &game.house).unwrap().count_ones())
            };
            numbers.ends_with(&[needed(best), needed(mine)])
                && match name {
                    "doomed" => {
                        mine.is_lost()
                            && !best.is_lost()
                            && numbers[0] == u64::from(mine.press_limit().unwrap() - mine.turns())
                    }
                    "unseen" => best.won(),
                    "greedy" => mine.house.intact.count_ones() < best.house.intact.count_ones(),
                    _ => needed(mine) > needed(best),
                }
        },
    );
}

fn free_cells_in_reach(snake: &Snake) -> u64 {
    let (mut reached, mut frontier) = (BTreeSet::new(), vec![snake.head()]);
    while let Some(cell) = frontier.pop() {
        let around = Dir::ALL.iter().filter_map(|&dir| snake.next_cell(cell, dir));
        frontier
            .extend(around.filter(|&next| snake.tiles[next] == Tile::Free && reached.insert(next)));
    }
    reached.len() as u64
}

#[test]
fn in_snake() {
    let small = with_option(setup("snake", "classic"), "size", "10");
    check_flaws::<Snake>((small, 60), (2000, 3), "hit_wall bit", |claim, [before, mine, best]| {
        // Turns that were queued count as one move.
        let mut mine = mine.clone();
        while !mine.crashed && !mine.queued.is_empty() {
            mine.step();
        }
        let ahead = mine.next_cell(mine.head(), mine.heading).map(|cell| mine.tiles[cell]);
        let is_doomed = || !mine.crashed && !reviews::can_last(&mine, 40);
        !best.crashed
            && match claim {
                ("hit_wall", _) => mine.crashed && ahead.is_none(),
                ("bit", _) => mine.crashed && ahead == Some(Tile::Body),
                ("lured" | "pocket", &[length, room]) => {
                    is_doomed()
                        && length == before.length() as u64
                        && room < length
                        && room == free_cells_in_reach(&mine)
                }
                ("wasted", &[was, is]) => {
                    is_doomed() && [was, is] == [before, &mine].map(free_cells_in_reach)
                }
                ("cut_off", _) => !mine.crashed,
                _ => false,
            }
    });
}

#[test]
fn a_slide_is_not_faulted_for_a_tile_that_it_made_too() {
    let mut run = Run::new(setup("2048", "3x3").seeded(2)).unwrap();
    let mut circle = [Dir::Left, Dir::Down, Dir::Right, Dir::Up].into_iter().cycle();
    while !run.game().ended() {
        run.act(circle.next().unwrap() as Action);
    }
    let points = review(&mut service(Effort::FULL), &run).turning_points;
    assert!(!points.is_empty());
    assert!(points.iter().all(|point| point.lesson.is_some() && point.reason != point.advice));
}
