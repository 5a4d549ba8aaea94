//! What the coach of Snake says.

use super::*;
use fivefold::games::snake::{
    duel::rules::Duel,
    game::{Snake, Tile},
    garden::coach::GardenCoach,
};

pub fn reason(advice: &Advice, before: &Snake, after: &Snake) {
    let (reason, path) = (&advice.reason, &advice.mark.cells);
    let dir = way(reason, 0);
    assert_eq!(advice.mark.action, dir as Action);
    // A peaceful snake that is stopped keeps its heading.
    assert!(
        after.heading == dir || after.head() == before.head(),
        "{advice:?} at {}",
        before.position()
    );
    let why = last_part(&reason.key);
    match why.as_str() {
        "fill" | "food" => {
            let mut snake = before.clone();
            for &cell in path {
                assert_eq!(snake.score(), before.score());
                let leads = |&dir: &Dir| snake.next_cell(snake.head(), dir) == Some(cell.into());
                snake.act(Dir::ALL.into_iter().find(leads).unwrap() as Action);
                snake.step();
            }
            assert!(!snake.crashed && snake.score() == before.score() + 1);
            assert_eq!(path.len(), number(reason, 1));
        }
        "trapped" => {
            let mut around = Dir::ALL.iter().filter_map(|&d| before.next_cell(before.head(), d));
            assert!(around.all(|cell| before.tiles[cell] != Tile::Free));
        }
        "queued" => assert_eq!(before.queued[0], dir),
        _ => assert!(!after.crashed),
    }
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

pub fn flaw(claim: Claim, [before, mine, best]: [&Snake; 3]) -> bool {
    let mine = settled(mine);
    let ahead = mine.next_cell(mine.head(), mine.heading).map(|cell| mine.tiles[cell]);
    let is_doomed = || !mine.crashed && !crate::games::coaches::reviews::can_last(&mine, 40);
    !best.crashed
        && match claim {
            ("hit_wall", _) => mine.crashed && matches!(ahead, None | Some(Tile::Wall)),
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
}

fn can_last(snake: &Snake) -> bool {
    snake.won() || (!snake.crashed && crate::games::coaches::reviews::can_last(snake, 12))
}

pub fn figure(claim: Claim, before: &Snake, after: &Snake) -> bool {
    let (x, y) = after.grid.xy(after.head());
    let distance = |&food: &u16| {
        let (food_x, food_y) = after.grid.xy(food.into());
        u64::from(x.abs_diff(food_x) + y.abs_diff(food_y))
    };
    match claim {
        ("crashes", _) => after.crashed || after.head() == before.head(),
        ("shut_in", _) => !after.crashed && !crate::games::coaches::reviews::can_last(after, 60),
        ("eats", _) => after.score() > before.score(),
        ("food_in", &[steps]) => {
            after.wraps || after.portals || after.food.iter().any(|it| distance(it) < steps)
        }
        ("room", &[cells]) => cells == free_cells_in_reach(after),
        _ => false,
    }
}

/// The advice that a review gives in place of a move that was, or may have been, fatal.
pub fn escape(best: &Snake) -> bool {
    can_last(best)
}

pub fn note((name, numbers): Claim, review: &Review, end: &Snake) -> bool {
    let steps =
        u64::from(end.turns().saturating_sub(review.turning_points.last().unwrap().turn + 1));
    end.crashed && if name == "sudden" { steps == 0 } else { numbers == [steps] }
}

/// The steps in which following the coach wins a garden, if it does.
fn steps_to_win(garden: &Snake) -> Option<u64> {
    let (mut snake, mut coach) = (garden.clone(), GardenCoach::default());
    while !snake.ended() {
        let advice =
            coach.advise(&snake, Effort::FULL).filter(|it| it.reason.key.ends_with("next"))?;
        advice.steps[0].action.inspect(|&action| _ = snake.act(action));
        snake.step();
    }
    snake.won().then(|| (snake.turns() - garden.turns()).into())
}

pub fn garden_reason(advice: &Advice, before: &Snake, after: &Snake) {
    let is_hopeful = advice.reason.key.ends_with("next");
    assert_eq!(steps_to_win(after).is_some(), is_hopeful, "{advice:?} at {}", before.position());
    assert!(!is_hopeful || advice.mark.cells.len() == number(&advice.reason, 2));
}

/// Turns that were queued count as one move.
fn settled(snake: &Snake) -> Snake {
    let mut snake = snake.clone();
    while !snake.ended() && !snake.queued.is_empty() {
        snake.step();
    }
    snake
}

pub fn garden_flaw(claim: Claim, [_, mine, best]: [&Snake; 3]) -> bool {
    match (claim, steps_to_win(mine), steps_to_win(best)) {
        (("sooner", &[saved]), Some(mine), Some(best)) => mine == best + saved,
        (("crash", _), None, Some(_)) => settled(mine).crashed,
        (("pear" | "shut", _), None, Some(_)) => !settled(mine).crashed,
        _ => false,
    }
}

pub fn garden_figure(claim: Claim, _: &Snake, after: &Snake) -> bool {
    match (claim, steps_to_win(after)) {
        (("wins_in", &[steps]), Some(more)) => steps == more + 1,
        (("crashes", _), None) => after.crashed,
        (("no_win" | "none_found", _), None) => !after.crashed,
        _ => false,
    }
}

/// Whether the other head can step to where the player's has gone.
fn is_contested(before: &Duel, dir: Dir) -> bool {
    let [own, other] = &before.snakes;
    let to = own.next_cell(own.head(), dir);
    to.is_some() && Dir::ALL.iter().any(|&way| other.next_cell(other.head(), way) == to)
}

fn ahead(before: &Duel, dir: Dir) -> Option<Tile> {
    let own = &before.snakes[0];
    own.next_cell(own.head(), dir).map(|cell| own.tiles[cell])
}

fn way(phrase: &Phrase, gap: usize) -> Dir {
    Dir::ALL.into_iter().find(|dir| phrase.values[gap][1..] == *dir.word()).unwrap()
}

pub fn duel_reason(Advice { reason, mark, .. }: &Advice, before: &Duel, _: &Duel) {
    let (dir, own) = (way(reason, 0), &before.snakes[0]);
    let is_open = |dir| ahead(before, dir) == Some(Tile::Free);
    let holds = match last_part(&reason.key).as_str() {
        "queued" => own.queued[0] == dir,
        "trapped" => !Dir::ALL.into_iter().any(is_open),
        "dodge" => {
            !is_contested(before, dir) && Dir::ALL.into_iter().any(|it| is_contested(before, it))
        }
        "apple" => {
            mark.cells.len() == number(reason, 1)
                && before.food().contains(mark.cells.last().unwrap())
        }
        "trap" => {
            let (own, other) = (before.snakes[0].head(), before.snakes[1].head());
            fivefold::games::snake::duel::rules::distance(own, other) <= 10
                || free_cells_in_reach(&before.snakes[1]) < 10
                || !can_last(&before.snakes[1])
        }
        name => name == "best",
    };
    assert!(holds, "{reason:?} at {}", before.position());
}

pub fn duel_flaw(phrase: &Phrase, before: &Duel) -> bool {
    let (dir, better) = (way(phrase, 0), way(phrase, 1));
    match last_part(&phrase.key).as_str() {
        "hit_wall" => ahead(before, dir).is_none(),
        "bit" => ahead(before, dir) == Some(Tile::Body),
        "hit-other" => ahead(before, dir) == Some(Tile::Wall),
        "risked" => is_contested(before, dir) && !is_contested(before, better),
        name => name == "cramped" && ahead(before, dir).is_some(),
    }
}

pub fn duel_figure(line: &Appraisal, before: &Duel) -> bool {
    let dir = Dir::from_number(line.mark.action).unwrap();
    let eats = line.mark.cells.last().is_some_and(|cell| before.food().contains(cell));
    match last_part(&line.figure.key).as_str() {
        "crashes" => ahead(before, dir) != Some(Tile::Free),
        "contested" => is_contested(before, dir),
        "apple_in" => eats && line.mark.cells.len() == number(&line.figure, 0),
        name => name == "no_apple" && !eats,
    }
}

/// No mode's walls make one, and a snake's own body seldom does.
pub fn said_at_a_fork_of_dead_ends() -> String {
    let mut before: Snake = start(&setup("snake", "classic"));
    let (width, fork) = (before.grid.width, before.head() + 2);
    let open = [fork - 1, fork, fork + 1, fork - width, fork + width];
    for cell in (0..before.tiles.len())
        .filter(|cell| cell % width >= (fork - 1) % width && !open.contains(cell))
    {
        before.tiles[cell] = Tile::Wall;
    }
    before.food = vec![0];
    let mut coach = fivefold::games::snake::coach::SnakeCoach::default();
    let verdict = coach.judge(&before, &[Step::pause(before.step_ticks())], Effort::FULL).unwrap();
    let mut mine = before.clone();
    mine.step();
    assert!(free_cells_in_reach(&mine) >= before.length() as u64 && !can_last(&mine));
    verdict.flaw.unwrap().difference.key
}
