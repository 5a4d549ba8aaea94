//! Each lesson can be solved by following the coach, and is failed by the habit that it corrects.

use crate::{games::coaches::*, support::runs::*};
use fivefold::games::windows::shape::Shape;
use fivefold::{
    engine::game::{
        grid::{Dir, holds},
        lesson::{LESSONS, lesson_phrase},
        rules::{Action, Rules},
    },
    games::{
        SPECS,
        blocks::{
            action::{HARD_DROP, LEFT, RIGHT, TURN_CW},
            piece::CLOCKWISE,
            rules::Blocks,
        },
        gems::rules::Gems,
        snake::game::{Snake, Tile},
        twenty48::rules::Twenty48,
        windows::rules::BrokenWindows,
    },
    stage::words::entries,
};

fn lesson(game: &str, number: u8) -> Run {
    Run::new(with_option(setup(game, "lessons"), "level", &number.to_string())).unwrap()
}

fn every_lesson() -> impl Iterator<Item = (&'static str, u8)> {
    SPECS.iter().flat_map(|spec| (1..=LESSONS).map(|number| (spec.id, number)))
}

#[test]
fn the_coach_solves_every_lesson() {
    let mut service = service(Effort::FULL);
    let unsolved = every_lesson().filter(|&(game, number)| {
        let mut run = lesson(game, number);
        assert!(!run.game().ended(), "{game} {number} is over before it begins");
        autoplay(&mut service, &mut run, 1000);
        (run.game().won(), run.game().stars()) != (true, Some(3))
    });
    assert_eq!(unsolved.collect::<Vec<_>>(), []);
}

#[test]
fn every_lesson_has_its_words() {
    let words = entries(include_file!("www/words/lessons.en.txt"));
    for (game, number) in every_lesson() {
        let parts = ["title", "idea", "habit", "answer"].map(|it| lesson_phrase(game, number, it));
        for phrase in
            parts.into_iter().chain([lesson(game, number).game().as_level().unwrap().aim()])
        {
            assert!(words.iter().any(|entry| entry.0 == phrase.key), "{phrase:?}");
        }
    }
}

#[test]
fn each_habit_fails_its_lesson_and_gets_its_answer() {
    let unpunished = every_lesson().filter(|&(game, number)| {
        let (mut run, habit) = (lesson(game, number), habit(game, number));
        while !run.game().ended() {
            habit(&mut run);
        }
        let answer = run.game().ending().shortfall;
        run.game().won() || answer != Some(lesson_phrase(game, number, "answer"))
    });
    assert_eq!(unpunished.collect::<Vec<_>>(), []);
}

/// Makes one turn.
type Habit = fn(&mut Run);

fn habit(game: &str, number: u8) -> Habit {
    use Dir::*;
    match (game, number) {
        ("2048", 1) => |run| {
            let mut circle = Dir::ALL;
            circle.rotate_left(run.game().turns() as usize % 4);
            slide(run, circle)
        },
        ("2048", 2 | 5) => |run| slide(run, [Left, Down, Right, Up]),
        ("2048", 3) => |run| slide(run, [Right, Down, Left, Up]),
        ("2048", _) => biggest_merge,
        ("blocks", 1 | 4) => |run| drop_lowest(run, &[0]),
        ("blocks", 2) => |run| drop_lowest(run, &[1, 3]),
        ("blocks", 5) => pile_on_the_left,
        ("blocks", _) => |run| drop_lowest(run, &[0, 1, 2, 3]),
        ("gems", 5) => spend_a_special_alone,
        ("gems", _) => {
            |run| {
                assert!(run.act(
                    crate::games::coaches::game::<Gems>(run).board.legal_swaps().next().unwrap()
                ))
            }
        }
        ("windows", 1 | 5) => press_an_intact_window,
        ("windows", 3) => take_back_what_looks_worse,
        ("windows", 6) => chase,
        ("windows", _) => break_the_most,
        ("snake", 1 | 2) => {
            |run| steer(run, |snake, dir| nearness(snake, dir).filter(|_| snake.score() == 0))
        }
        ("snake", 3) => {
            |run| steer(run, |snake, dir| Some(onward(snake, dir)? + nearness(snake, dir)?))
        }
        ("snake", 4) => |run| steer(run, |snake, dir| Some(onward(snake, dir)? + room(snake, dir))),
        ("snake", 5) => |run| steer(run, onward),
        _ => |run| steer(run, |snake, dir| nearness(snake, dir).filter(|_| is_free(snake, dir))),
    }
}

fn slide(run: &mut Run, liked: [Dir; 4]) {
    assert!(liked.into_iter().any(|dir| run.act(dir as Action)));
}

fn biggest_merge(run: &mut Run) {
    let (game, mut liked) = (game::<Twenty48>(run), [Dir::Up, Dir::Right, Dir::Left, Dir::Down]);
    liked.sort_by_key(|&dir| {
        let mut after = game.clone();
        after.slide(dir);
        after.score()
    });
    liked.reverse();
    slide(run, liked);
}

fn place(run: &mut Run, turns: usize, shift: i8) {
    let shifts = vec![if shift < 0 { LEFT } else { RIGHT }; shift.unsigned_abs().into()];
    [vec![TURN_CW; turns], shifts].concat().into_iter().for_each(|action| _ = run.act(action));
    assert!(run.act(HARD_DROP));
}

/// Of the straight drops after these numbers of turns, the one that reaches lowest.
fn drop_lowest(run: &mut Run, turns: &[usize]) {
    let game = game::<Blocks>(run);
    let drops = turns.iter().flat_map(|&turns| (-5..6).map(move |shift| (turns, shift)));
    let depths = drops.filter_map(|(turns, shift)| {
        let piece = (0..turns).fold(game.falling.piece, |piece, _| piece.turned(CLOCKWISE, 0));
        let piece = Some(piece.moved(shift, 0)).filter(|&piece| game.well.fits(piece))?;
        Some((game.well.dropped(piece).bottom(), turns, shift))
    });
    let (_, turns, shift) = depths.min().unwrap();
    place(run, turns, shift);
}

fn pile_on_the_left(run: &mut Run) {
    if run.game().turns() == 0 { place(run, 0, -5) } else { drop_lowest(run, &[0, 1, 2, 3]) }
}

fn spend_a_special_alone(run: &mut Run) {
    let game = game::<Gems>(run);
    let specials = |game: &Gems| game.board.select(&|gem| gem.is_special()).count_ones();
    let spends_one = |&swap: &Action| {
        let ((a, b), mut after) = (game.board.swapped_cells(swap).unwrap(), game.clone());
        !game.board.pairs_up(a, b) && after.act(swap) && specials(&after) < specials(&game)
    };
    assert!(run.act(game.board.legal_swaps().find(spends_one).unwrap()));
}

fn press_an_intact_window(run: &mut Run) {
    assert!(run.act(game::<BrokenWindows>(run).house.intact.trailing_zeros() as Action));
}

fn break_the_most(run: &mut Run) {
    let house = game::<BrokenWindows>(run).house;
    let left = |&cell: &usize| (house.intact ^ house.flips(Shape::Plus, cell)).count_ones();
    assert!(run.act((0..house.grid.area()).min_by_key(left).unwrap() as Action));
}

/// Begins with the middle, which is right.
fn take_back_what_looks_worse(run: &mut Run) {
    let intact = |run: &Run| game::<BrokenWindows>(run).house.intact.count_ones();
    let before = intact(run);
    match run.game().turns() {
        0 => assert!(run.act(12) && intact(run) > before && run.act(12)),
        _ => break_the_most(run),
    }
}

fn chase(run: &mut Run) {
    let house = game::<BrokenWindows>(run).house;
    let intact = (0..house.grid.area()).filter(|&cell| holds(house.intact, cell));
    let mut below = intact.filter_map(|cell| house.grid.neighbour(cell, Dir::Down));
    if !below.any(|cell| run.act(cell as Action)) {
        press_an_intact_window(run);
    }
}

/// Takes the step that it likes best, or goes straight on if it likes none.
fn steer(run: &mut Run, liking: fn(&Snake, Dir) -> Option<i32>) {
    let snake = game::<Snake>(run);
    let ways = Dir::ALL.into_iter().filter(|&dir| dir != snake.heading.opposite());
    let best = ways.filter_map(|dir| Some((liking(&snake, dir)?, dir as Action))).max();
    best.inspect(|best| _ = run.act(best.1));
    (0..snake.step_ticks()).for_each(|_| _ = run.tick());
}

fn is_free(snake: &Snake, dir: Dir) -> bool {
    snake.next_cell(snake.head(), dir).is_some_and(|cell| snake.tiles[cell] == Tile::Free)
}

/// Straight on until something is in the way.
fn onward(snake: &Snake, dir: Dir) -> Option<i32> {
    is_free(snake, dir).then_some(if dir == snake.heading { 1000 } else { 0 })
}

fn nearness(snake: &Snake, dir: Dir) -> Option<i32> {
    let (x, y) = snake.grid.xy(snake.next_cell(snake.head(), dir)?);
    let (food_x, food_y) = snake.grid.xy(snake.food[0].into());
    Some(-(x - food_x).abs() - (y - food_y).abs())
}

fn room(snake: &Snake, dir: Dir) -> i32 {
    let (mut tiles, mut cells) = (snake.tiles.clone(), 0);
    let mut frontier = Vec::from_iter(snake.next_cell(snake.head(), dir));
    while let Some(cell) = frontier.pop() {
        if std::mem::replace(&mut tiles[cell], Tile::Wall) == Tile::Free {
            cells += 1;
            frontier.extend(Dir::ALL.iter().filter_map(|&dir| snake.next_cell(cell, dir)));
        }
    }
    cells
}

#[test]
fn a_failed_try_is_told_first_what_ended_it() {
    let cause = |game, number, play: Habit| {
        let mut run = lesson(game, number);
        while !run.game().ended() {
            play(&mut run);
        }
        assert!(!run.game().won());
        run.game().ending().cause.unwrap().key
    };
    assert_eq!(cause("snake", 3, |run| _ = (run.act(Dir::Up as Action), run.tick())), "near.wall");
    assert_eq!(cause("2048", 1, habit("2048", 1)), "lesson.2048.failed");
    assert_eq!(cause("blocks", 1, habit("blocks", 1)), "lesson.out");

    let words =
        [include_file!("www/words/lessons.en.txt"), include_file!("www/words/en.txt")].concat();
    for ((game, number), seed) in every_lesson().flat_map(|it| (0..8).map(move |seed| (it, seed))) {
        let mut run = lesson(game, number);
        play_on(&mut run, 20_000, seed);
        let cause = run.game().ending().cause.filter(|_| run.game().ended() && !run.game().won());
        assert!(
            cause.is_none_or(|it| words.contains(&format!("\n{}=", it.key))),
            "{game} {number}"
        );
    }
}
