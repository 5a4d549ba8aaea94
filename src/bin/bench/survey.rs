//! Measurements over all of a game's levels or deals.

use crate::{chances, measure, options::Options};
use fivefold::{
    engine::{
        coaching::{
            advice::{Answer, Question},
            service::CoachService,
        },
        game::{grid::Grid, rng::Rng, setup::Setup},
        log::run::Run,
    },
    games::{
        COACHES, SPECS,
        snake::game::Snake,
        spec,
        windows::{
            house::{House, Windows},
            shape::Shape,
            solver::shortest,
        },
    },
};
use std::{
    hint::black_box,
    ops::RangeInclusive,
    time::{Duration, Instant},
};

pub const USAGE: &str = "\
usage: bench survey SUBJECT

  journey   how often a casual and a random player win each level of Gems.
            It fails if the ends of that curve are not as they were designed
  chances 2048|3x3|gems
            how often the chances that the coach states come true. It fails if
            they are more than ten points off
  gardens   the coach's way through each garden of Snake, and the time of its first hint
  windows   the slowest custom deal of Broken Windows, and the slowest front to solve";

pub fn run(arguments: &[String]) -> Result<(), String> {
    let done = match arguments.join(" ").as_str() {
        "journey" => return journey(),
        "chances 2048" => return chances::measure("2048", "standard"),
        "chances 3x3" => return chances::measure("2048", "3x3"),
        "chances gems" => return chances::measure("gems", "levels"),
        "gardens" => gardens(),
        "windows" => windows(),
        _ => return Err(format!("name a subject\n\n{USAGE}")),
    };
    done.ok_or("this build lacks that game, or a level of it".into())
}

/// Each level's percentage of wins.
fn wins(player: &str, levels: RangeInclusive<u8>, games: u32) -> Result<Vec<f64>, String> {
    let percent = |level| {
        let line = format!("gems --mode levels --level {level} --player {player} --games {games}");
        let figures =
            measure(&Options::parse(&Vec::from_iter(line.split(' ').map(String::from)))?)?;
        let wins = figures.iter().find(|it| it.0 == "wins").map_or(0.0, |it| it.1);
        let percent = 100.0 * wins / f64::from(games);
        println!("{player} {level} {percent}");
        Ok(percent)
    };
    levels.map(percent).collect()
}

fn journey() -> Result<(), String> {
    let (casual, random) = (wins("casual", 1..=100, 200)?, wins("random", 21..=100, 10)?);
    let mean = |wins: &[f64]| wins.iter().sum::<f64>() / wins.len() as f64;
    let least = |wins: &[f64]| wins.iter().copied().fold(100.0, f64::min);
    let (first, last) = (&casual[..10], &casual[80..]);
    let aims = [
        (least(first) >= 90.0, "a casual player wins each of the first ten 90% of the time"),
        ((30.0..50.0).contains(&mean(last)), "they win 30% to 50% of the last chapter"),
        (least(last) >= 15.0, "they win each level of it 15% of the time"),
        (mean(&random) < 25.0, "luck alone wins under 25% after the first chapter"),
    ];
    aims.iter().find(|aim| !aim.0).map_or(Ok(()), |aim| Err(format!("missed: {}", aim.1)))
}

/// Its lines are those of the tests' `wins.txt`.
fn gardens() -> Option<()> {
    let mut service = CoachService::new(SPECS, COACHES);
    for (number, setup) in
        (1..).zip(std::iter::successors(spec("snake")?.setup("levels"), Setup::next_level))
    {
        let (mut run, began) = (Run::new(setup).ok()?, Instant::now());
        let (mut path, mut first_hint) = (String::new(), None);
        while !run.game().ended() && path.len() < 300 {
            let question = Question::about(&mut run)?;
            let Answer::Advice(advice) = service.answer(&question, &mut |_| {}) else { break };
            first_hint.get_or_insert(began.elapsed());
            advice.steps.iter().for_each(|step| _ = step.play(&mut run));
            path.push(b"URDL"[run.game().downcast::<Snake>()?.heading as usize].into());
        }
        let par = if run.game().won() { format!("par {}", path.len()) } else { "no win".into() };
        println!("{number} {path}\n# {par}, {:.1?}", first_hint?);
    }
    Some(())
}

/// The best of three.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..3).map(once).min().unwrap_or_default()
}

fn windows() -> Option<()> {
    let mut setups = vec![spec("windows")?.setup("custom")?];
    for (place, choice) in setups[0].mode.options.iter().enumerate() {
        let choose = |setup: &Setup, value| {
            let mut chosen = setup.clone();
            chosen.options[place] = value;
            chosen
        };
        setups = setups
            .iter()
            .flat_map(|setup| choice.all().into_iter().map(|it| choose(setup, it.1)))
            .collect();
    }
    let deals = setups.iter().flat_map(|setup| (0..100).map(|seed| setup.clone().seeded(seed)));
    let (slowest, options) = deals.map(|deal| (time(|| deal.start()), deal.options)).max()?;
    println!("deal {options:?}: {slowest:.1?}");
    let mut rng = Rng::new(1);
    for shape in Shape::ALL {
        let slowest = (0..12).map(|trial| slowest_locks(shape, trial % 4 * 10, &mut rng)).max()?;
        println!("{shape:?}: {slowest:.1?}");
    }
    Some(())
}

/// The solver's time depends on the locks alone, so this climbs towards their slowest pattern.
fn slowest_locks(shape: Shape, lock_percent: usize, rng: &mut Rng) -> Duration {
    let grid = Grid::new(10, 10);
    let solve = |locked| time(|| shortest(shape, black_box(&House { grid, intact: 0, locked })));
    let mut locked =
        (0..grid.area()).map(|cell| Windows::from(rng.percent(lock_percent)) << cell).sum();
    let mut slowest = solve(locked);
    for _ in 0..3_000 {
        let next = locked ^ 1 << rng.below(grid.area());
        let next_time = solve(next);
        if next_time > slowest.mul_f32(0.97) {
            (locked, slowest) = (next, next_time);
        }
    }
    solve(locked)
}
