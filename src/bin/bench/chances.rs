//! How well the chances that the coach states match what then happens under its own play.

use crate::casual;
use fivefold::{
    engine::{
        coaching::{
            advice::{Answer, Line, Question},
            service::CoachService,
        },
        game::{rng::Rng, rules::Rules, setup::Setup},
        log::run::Run,
    },
    games::{COACHES, SPECS, spec, twenty48::rules::Twenty48},
};
use std::ops::Range;

/// The chances were fitted on seeds below these.
const UNSEEN: Range<u64> = 400_000..400_700;
/// Stated chances are taken together in bands of this many points.
const BAND: u32 = 25;
/// A band that has this many lines gets no more, which spares the playing of sure things.
const ENOUGH: usize = 100;
/// With fewer than this, luck alone is often more than the tolerance.
const FEWEST: usize = 20;
const TOLERANCE: f64 = 10.0;

/// A game of a casual player's, stopped somewhere: in 2048 near its end, where there is doubt.
fn position(setup: Setup, rng: &mut Rng) -> Option<Run> {
    let (mut run, mut steps) = (Run::new(setup).ok()?, Vec::new());
    while !run.game().ended() {
        steps.push(run.now().step());
        casual::play(&mut run, rng, 0)?;
    }
    let reach = if run.setup.mode.has_levels() { steps.len() } else { steps.len().min(10) };
    let run = run.fork(steps[steps.len() - 1 - rng.below(reach)])?;
    if run.setup.mode.has_levels() {
        return Some(run);
    }
    // A game that was about to end had bad luck to come, so its position gets fresh luck.
    Run::new(Setup { board: run.game().position(), ..run.setup.clone() }.seeded(!run.setup.seed))
        .ok()
}

fn top_tile(game: &dyn Rules) -> Option<u64> {
    game.downcast::<Twenty48>().map(|game| 1 << game.highest())
}

/// The percentage that the most doubtful line states, and whether it came true.
fn trial(service: &mut CoachService, mut run: Run, done: &[(u32, bool)]) -> Option<(u32, bool)> {
    let Answer::Lines(mut lines) = service.answer(&Question::comparing(&mut run)?, &mut |_| {})
    else {
        return None;
    };
    lines.retain(|line| line.figure.key.ends_with("chance"));
    let percent =
        |line: &Line| line.figure.values.last().and_then(|it| it.parse::<u32>().ok()).unwrap_or(0);
    let line = lines.into_iter().min_by_key(|line| percent(line).abs_diff(50))?;
    let (stated, Line { figure, mut steps, .. }) = (percent(&line), line);
    (done.iter().filter(|it| it.0 / BAND == stated / BAND).count() < ENOUGH).then_some(())?;
    let tile = figure.values[0].parse().ok();
    loop {
        steps.iter().for_each(|step| _ = step.play(&mut run));
        let has_come = top_tile(run.game()).map_or(run.game().won(), |top| Some(top) >= tile);
        if has_come || run.game().ended() {
            return Some((stated, has_come));
        }
        let Answer::Advice(advice) = service.answer(&Question::about(&mut run)?, &mut |_| {})
        else {
            return None;
        };
        steps = advice.steps;
    }
}

/// Prints each band, and fails if one is further off than the tolerance.
pub fn measure(game: &str, mode: &str) -> Result<(), String> {
    let setup = spec(game).and_then(|spec| spec.setup(mode)).ok_or("this build lacks that mode")?;
    let (mut service, mut trials) = (CoachService::new(SPECS, COACHES), Vec::new());
    for seed in UNSEEN {
        let (mut setup, mut rng) = (setup.clone().seeded(seed), Rng::new(!seed));
        setup.set_option("level", &(21 + seed % 80).to_string());
        let outcome = position(setup, &mut rng).and_then(|run| trial(&mut service, run, &trials));
        trials.extend(outcome);
    }
    let mut worst: f64 = 0.0;
    for band in 0..100 / BAND {
        let trials: Vec<_> = trials.iter().filter(|trial| trial.0 / BAND == band).collect();
        if trials.is_empty() {
            continue;
        }
        let mean = |of: fn(&(u32, bool)) -> u32| {
            f64::from(trials.iter().map(|it| of(it)).sum::<u32>()) / trials.len() as f64
        };
        let (stated, seen) = (mean(|it| it.0), mean(|it| 100 * u32::from(it.1)));
        println!(
            "{game} {mode}: {} lines, stated {stated:.0}%, came true {seen:.0}%",
            trials.len()
        );
        if trials.len() >= FEWEST {
            worst = worst.max((stated - seen).abs());
        }
    }
    if worst > TOLERANCE { Err(format!("a band is {worst:.0} points off")) } else { Ok(()) }
}
