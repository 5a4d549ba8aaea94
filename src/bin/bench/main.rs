//! Measures the coach and the medals: plays whole games through the real rules, asking just as
//! the page does.

mod casual;
mod chances;
mod guest;
mod ladder;
mod options;
mod survey;

use fivefold::{
    engine::{
        coaching::{
            advice::{Answer, BLUNDER, Findings, MISTAKE, Question},
            review::Reviewer,
            service::CoachService,
        },
        game::{
            medal::{Medal, Medals},
            rng::Rng,
            rules::{Action, Rules},
        },
        log::{clock::TICKS_PER_SECOND, run::Run, step::Step},
    },
    games::{
        COACHES, SPECS,
        blocks::rules::Blocks,
        gems::{journey::rules::Journey, rules::Gems},
        snake::game::Snake,
        twenty48::rules::Twenty48,
        windows::rules::BrokenWindows,
    },
    profile::outcome::value_of,
};
use options::{Options, Player, USAGE};
use std::{process::ExitCode, time::Instant};

type Figures = Vec<(&'static str, f64)>;

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|a| a.to_string_lossy().into()).collect();
    let (command, rest) = arguments.split_first().map_or(("", &[][..]), |it| (it.0.as_str(), it.1));
    let usage = match command {
        "match" => ladder::USAGE,
        "survey" => survey::USAGE,
        _ => USAGE,
    };
    if arguments.iter().any(|argument| argument == "--help") {
        println!("{usage}");
        return ExitCode::SUCCESS;
    }
    let with_usage = |fault| format!("{fault}\n\n{usage}");
    let done = match command {
        "survey" => survey::run(rest),
        "match" => {
            ladder::Options::parse(rest).map_err(with_usage).and_then(|it| ladder::measure(&it))
        }
        _ => Options::parse(&arguments)
            .map_err(with_usage)
            .and_then(|options| measure(&options))
            .map(|figures| println!("{}", json(&figures))),
    };
    done.inspect_err(|fault| eprintln!("bench: {fault}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn measure(options: &Options) -> Result<Figures, String> {
    let mut service = CoachService::new(SPECS, COACHES);
    service.effort = options.effort;
    let (mut totals, mut wins, mut moves, mut seconds) = (Figures::new(), 0, 0.0, 0.0);
    let mut medals = Vec::new();
    for number in 0..options.games {
        let seed = options.seed.wrapping_add(number.into());
        let run = Run::new(options.setup.clone().seeded(seed));
        let (mut run, started) = (run.map_err(|fault| fault.key)?, Instant::now());
        play(&mut run, &mut service, options)
            .ok_or(format!("seed {seed}: the player had no move"))?;
        seconds += started.elapsed().as_secs_f64();
        wins += u32::from(run.game().won());
        moves += f64::from(run.game().turns());
        medals.push(earned(&run));
        let mut figures = figures(run.game());
        if run.setup.mode.clocked {
            let played = f64::from(run.now().ticks) / f64::from(TICKS_PER_SECOND);
            figures.push(("mean_game_seconds", played));
        }
        if options.review {
            figures.extend(
                review(&run, &mut service, options).ok_or(format!("seed {seed}: no review"))?,
            );
        }
        eprintln!("seed {seed}: {}", json(&figures).replace("mean_", "").replace("_rate", ""));
        totals.resize(figures.len(), ("", 0.0));
        for (total, (name, value)) in totals.iter_mut().zip(figures) {
            *total = (name, total.1 + value / f64::from(options.games));
        }
    }
    totals.splice(..0, [("games", options.games.into()), ("wins", wins.into())]);
    totals.insert(4, ("ms_per_move", seconds * 1000.0 / moves.max(1.0)));
    let at_least = |medal| medals.iter().filter(|&&earned| earned >= Some(medal)).count() as f64;
    totals.extend(Medal::ALL.map(|medal| (medal.name(), at_least(medal))));
    Ok(totals)
}

fn earned(run: &Run) -> Option<Medal> {
    Medals::of(&run.setup)?.earned(value_of(run))
}

fn play(run: &mut Run, service: &mut CoachService, options: &Options) -> Option<()> {
    let mut rng = Rng::new(!run.setup.seed);
    while !run.game().ended() && run.game().turns() < options.moves {
        let slips = options.player == Player::Sloppy && rng.percent(options.slips);
        if slips || options.player == Player::Random {
            play_at_random(run, &mut rng, options.pace);
            continue;
        }
        if options.player == Player::Casual {
            casual::play(run, &mut rng, options.pace)?;
            continue;
        }
        let question = Question::about(run)?;
        let Answer::Advice(advice) = service.answer(&question, &mut |_| {}) else { return None };
        advice.steps.iter().for_each(|step| _ = step.play(run));
        if options.questions && !options.review {
            print_hex(question);
        }
    }
    if options.questions && options.review {
        print_hex(Question::Review { code: run.replay(false)?.encode() });
    }
    Some(())
}

fn print_hex(question: Question) {
    println!("{}", String::from_iter(question.encode().iter().map(|byte| format!("{byte:02x}"))));
}

/// Makes one turn, in which every input is as likely as any other. It takes `pace` ticks in a
/// clocked game that has no step of its own.
fn play_at_random(run: &mut Run, rng: &mut Rng, pace: u32) {
    let turn = run.game().turns();
    while !run.game().ended() && run.game().turns() == turn {
        let accepted = run.act(rng.below(1 << run.setup.action_bits()) as Action);
        match run.game().step_ticks() {
            0 if accepted => Step::pause(pace),
            ticks => Step::pause(ticks),
        }
        .play(run);
    }
}

/// One game's figures, each under the name of its mean.
fn figures(game: &dyn Rules) -> Figures {
    let rate = |happened: bool| f64::from(u8::from(happened));
    let mut figures =
        vec![("mean_score", game.score() as f64), ("mean_moves", game.turns().into())];
    if let Some(game) = game.downcast::<Twenty48>() {
        let names = ["2048_rate", "4096_rate", "8192_rate", "16384_rate", "32768_rate"];
        figures.extend(names.into_iter().zip((11..).map(|power| rate(game.highest() >= power))));
    } else if let Some(game) = game.downcast::<Blocks>() {
        figures
            .extend([("mean_lines", game.lines.into()), ("top_out_rate", rate(game.topped_out))]);
    } else if let Some(game) = game.downcast::<Gems>() {
        figures.push(("mean_longest_cascade", game.longest_cascade.into()));
    } else if let Some(game) = game.downcast::<Journey>() {
        figures.push(("mean_stars", game.stars().unwrap_or(0).into()));
    } else if let Some(game) = game.downcast::<BrokenWindows>() {
        figures.push(("shortest_rate", rate(game.won() && game.par == Some(game.turns()))));
    } else if let Some(game) = game.downcast::<Snake>() {
        figures.push(("crash_rate", rate(game.crashed)));
    }
    figures
}

/// Reviews a game, and counts the blunder marks that a far larger search bears out.
fn review(run: &Run, service: &mut CoachService, options: &Options) -> Option<Figures> {
    let mut reviewer = Reviewer::new(service.coach(&run.setup)?, run.replay(false)?)?;
    let started = Instant::now();
    let mut first_seconds = None;
    let Findings { review, grade, .. } = reviewer.study(&mut |answer| {
        if matches!(answer, Answer::Findings(_)) {
            first_seconds.get_or_insert(started.elapsed().as_secs_f64());
        }
    })?;
    let explained = review.turning_points.iter().filter(|point| point.lesson.is_some()).count();
    let seconds = started.elapsed().as_secs_f64();
    let mut losses = Vec::new();
    for point in review.turning_points.iter().filter(|point| point.is_blunder()) {
        let verdict = reviewer.judge(point.step, options.check);
        losses.push(verdict.map_or(0, |verdict| verdict.loss));
    }
    let at_least = |least| losses.iter().filter(|&&loss| loss >= least).count() as f64;
    Some(vec![
        ("mean_grade", grade?.into()),
        ("mean_marks", review.turning_points.len() as f64),
        ("mean_marks_explained", explained as f64),
        ("mean_first_findings_seconds", first_seconds?),
        ("mean_review_seconds", seconds),
        ("mean_blunders", at_least(0)),
        ("mean_still_blunders", at_least(BLUNDER)),
        ("mean_still_mistakes", at_least(MISTAKE)),
    ])
}

fn json(figures: &Figures) -> String {
    let field =
        |&(name, value): &(&str, f64)| format!("\"{name}\":{}", (value * 1e4).round() / 1e4);
    format!("{{{}}}", figures.iter().map(field).collect::<Vec<_>>().join(","))
}
