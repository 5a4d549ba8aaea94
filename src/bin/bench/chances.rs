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
const UNSEEN: Range<u64> = 200_000..200_400;
/// Stated chances are taken together in bands of this many points.
const BAND: u32 = 25;
const TOLERANCE: f64 = 10.0;

/// A game of a casual player's, stopped somewhere: in 2048 near its end, where there is doubt.
fn position(setup: Setup, rng: &mut Rng) -> Option<Run> {
    let (mut run, mut steps) = (Run::new(setup).ok()?, Vec::new());
    while !run.game().ended() {
        steps.push(run.now().step());
        casual::play(&mut run, rng, 0)?;
    }
    let reach = if run.setup.mode.has_levels() { steps.len() } else { steps.len().min(10) };
    run.fork(steps[steps.len() - 1 - rng.below(reach)])
}

fn top_tile(game: &dyn Rules) -> Option<u64> {
    game.downcast::<Twenty48>().map(|game| 1 << game.highest())
}

/// The percentage that one line states, and whether it came true.
fn trial(service: &mut CoachService, mut run: Run, rng: &mut Rng) -> Option<(u32, bool)> {
    let Answer::Lines(mut lines) = service.answer(&Question::comparing(&mut run)?, &mut |_| {})
    else {
        return None;
    };
    lines.retain(|line| line.figure.key.ends_with("chance"));
    let Line { figure, mut steps, .. } = lines.get(rng.below(lines.len().max(1)))?.clone();
    let tile = figure.values[0].parse().ok();
    loop {
        steps.iter().for_each(|step| _ = step.play(&mut run));
        let has_come = top_tile(run.game()).map_or(run.game().won(), |top| Some(top) >= tile);
        if has_come || run.game().ended() {
            return Some((figure.values.last()?.parse().ok()?, has_come));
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
        trials.extend(position(setup, &mut rng).and_then(|run| trial(&mut service, run, &mut rng)));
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
        worst = worst.max((stated - seen).abs());
    }
    if worst > TOLERANCE { Err(format!("a band is {worst:.0} points off")) } else { Ok(()) }
}
