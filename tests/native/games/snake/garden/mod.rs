//! Snake's gardens, and its options for more food and a peaceful game.

pub mod features;
pub mod hints;
pub mod invariants;
pub mod levels;
pub mod options;
pub mod table;
pub mod texts;

use crate::support::runs;
use fivefold::{
    engine::{
        coaching::coach::Effort,
        game::{
            grid::Dir,
            rules::{Action, Rules},
            setup::Setup,
        },
        log::run::Run,
    },
    games::{
        cast::ItsCoach,
        snake::{game::Snake, modes::cast},
    },
    stage::words,
};

/// Paths are written in these letters, which are in the order of [`Dir::ALL`].
const WAYS: &str = "URDL";
const LEVELS: std::ops::RangeInclusive<usize> = 1..=40;

fn level(number: usize) -> Setup {
    runs::with_option(runs::setup("snake", "levels"), "level", &number.to_string())
}

/// A garden from a first line and rows joined by `/`, which grass fills out to 6×6.
fn drawn(heading: &str, rows: &str) -> Setup {
    let rows = rows.split('/').chain([""; 6]).take(6).map(|row| format!("\n{row:.<6}"));
    Setup { layout: format!("{heading}{}", rows.collect::<String>()), ..level(1) }
}

fn win_of(number: usize) -> &'static str {
    let mut wins = include_str!("wins.txt").lines().filter(|line| !line.starts_with('#'));
    wins.find_map(|line| line.strip_prefix(&format!("{number} "))).unwrap()
}

fn action(way: char) -> Action {
    Dir::ALL[WAYS.find(way).unwrap()] as Action
}

fn snake(run: &Run) -> &Snake {
    run.game().downcast().unwrap()
}

/// Takes a step each way in turn, by inputs and ticks.
fn go(run: &mut Run, path: &str) {
    for way in path.chars() {
        let steps = run.game().turns();
        run.act(action(way));
        (0..run.game().step_ticks()).for_each(|_| assert!(run.tick(), "{path} ends at {steps}"));
        assert_eq!(run.game().turns(), steps + 1, "{path}");
    }
}

fn played(setup: &Setup, path: &str) -> Run {
    let mut run = Run::new(setup.clone()).unwrap();
    go(&mut run, path);
    run
}

/// Follows hints to the end, or for this many steps, and returns the path taken.
fn follow_hints(run: &mut Run, most: usize) -> String {
    let (mut coach, mut path) = (cast(run.setup.mode, ItsCoach), String::new());
    while !run.game().ended() && path.len() < most {
        let advice = coach.advise(run.game(), Effort::FULL).unwrap();
        assert!(advice.steps.iter().all(|step| step.play(run)), "{advice:?} after {path}");
        path.push(WAYS.as_bytes()[snake(run).heading as usize].into());
    }
    path
}

/// What the page fetches for a garden.
fn load_words() {
    words::add("gardens.en", include_file!("www/words/gardens.en.txt"));
}

/// The key of the sentence under a lost game's heading.
fn why_lost(game: &dyn Rules) -> String {
    assert!(game.ended() && !game.won(), "{} is not lost", game.position());
    let key = game.ending().cause.unwrap().key;
    load_words();
    assert!(words::lookup(&key).is_some(), "{key}");
    key
}
