//! How another move is answered, and how moves are compared.

use crate::{
    games::coaches::*,
    support::{casual, runs::*},
};
use fivefold::{
    engine::{
        coaching::{
            advice::{Degree, Line, TurningPoint},
            coach::{Coach, Verdict},
        },
        game::{rng::Rng, rules::Rules},
        log::step::Step,
    },
    games::blocks::{action::*, coach::BlocksCoach, rules::Blocks},
};

/// Every way to turn and shift a piece at the top, and drop it.
fn plain_drops() -> impl Iterator<Item = Vec<Step>> {
    let drop = |(turns, shift): (usize, i8)| {
        let shifts = vec![if shift < 0 { LEFT } else { RIGHT }; shift.unsigned_abs().into()];
        [vec![TURN_CW; turns], shifts, vec![HARD_DROP]]
            .concat()
            .into_iter()
            .map(|it| Step::press(it, 0))
            .collect()
    };
    (0..4).flat_map(|turns| (-5..=5).map(move |shift| (turns, shift))).map(drop)
}

/// The answer to a try at a mark, and the well after it.
fn tried(before: &Blocks, mark: &TurningPoint, steps: &[Step]) -> Option<(Degree, Blocks)> {
    let mut after = Blocks::clone(before);
    steps.iter().for_each(|step| _ = after.act(step.action.unwrap()));
    let Verdict { loss, flaw, .. } = BlocksCoach.judge(before, steps, Effort::QUICK)?;
    let point = TurningPoint { loss, rank: flaw.and_then(|it| it.rank), ..TurningPoint::default() };
    Some((mark.degree_of(&point), after))
}

fn holes(game: &Blocks) -> usize {
    let is_hole =
        |(x, y)| !game.well.blocked((x, y)) && (y..24).any(|up| game.well.blocked((x, up)));
    (0..10).flat_map(|x| (0..24).map(move |y| (x, y))).filter(|&cell| is_hole(cell)).count()
}

#[test]
fn a_plain_drop_passes_nine_in_ten_of_a_casual_players_marks_and_any_that_cures_the_flaw() {
    let (mut service, mut marks, mut passed, mut cures) = (service(Effort::QUICK), 0, 0, 0);
    for seed in 0..7 {
        let (mut run, mut rng) =
            (Run::new(setup("blocks", "marathon").seeded(seed)).unwrap(), Rng::new(seed));
        while run.game().turns() < 50 && !run.game().ended() {
            casual::play(&mut run, &mut rng, 60);
        }
        for mark in review(&mut service, &run).turning_points {
            let before: Blocks = game(&run.fork(mark.step).unwrap());
            let answers: Vec<_> =
                plain_drops().filter_map(|it| tried(&before, &mark, &it)).collect();
            marks += 1;
            passed += u32::from(answers.iter().any(|it| it.0 != Degree::NoBetter));
            if mark.reason.key == "coach.blocks.holed" {
                let clean = answers.iter().filter(|it| holes(&it.1) <= holes(&before));
                cures += clean.inspect(|it| assert_ne!(it.0, Degree::NoBetter, "{mark:?}")).count();
            }
        }
    }
    assert!(marks >= 15 && 10 * passed >= 9 * marks && cures > 0, "{passed} of {marks}, {cures}");
}

fn lines(service: &mut CoachService, run: &mut Run) -> Vec<Line> {
    match ask(service, Question::comparing(run).unwrap(), &mut |_| {}) {
        Answer::Lines(lines) => lines,
        other => panic!("{other:?} in {}", name(&run.setup)),
    }
}

#[test]
fn every_mode_compares_its_best_moves_and_each_can_be_played() {
    let mut service = service(Effort::FULL);
    for setup in every_mode(1) {
        let mut run = Run::new(setup.clone()).unwrap();
        while advice(&mut service, &mut run).reason.key == "coach.match.break" {
            autoplay(&mut service, &mut run, 1);
        }
        let (lines, hint) = (lines(&mut service, &mut run), advice(&mut service, &mut run));
        assert_eq!(
            (lines[0].rating.key.as_str(), lines[0].mark.action),
            ("coach.rating.best", hint.mark.action),
            "{}",
            name(&setup)
        );
        assert!(if setup.spec.id == "2048" { lines.len() == 4 } else { lines.len() <= 3 });
        for Line { rating, name, figure, steps, .. } in lines {
            [rating, name, figure].iter().for_each(words::assert_sayable);
            let mut trial = run.fork(run.now().step()).unwrap();
            assert!(steps.iter().all(|step| step.play(&mut trial)));
        }
    }
}

#[test]
fn each_rating_goes_with_its_loss() {
    let (mut service, mut ratings) = (service(Effort::FULL), std::collections::BTreeMap::new());
    let ending = |seed| {
        let run = random_run(&setup("2048", "3x3").seeded(seed), 1000);
        run.fork(run.now().step() - 3).unwrap()
    };
    let swapped = |seed| random_run(&setup("gems", "zen").seeded(seed), 5);
    for mut run in (0..10).map(ending).chain((0..10).map(swapped)) {
        for line in lines(&mut service, &mut run) {
            let mut seen = run.setup.start().unwrap();
            assert!(seen.restore(&state_of(&mut run)));
            seen.conceal(fivefold::engine::game::seat::Side::First);
            let verdict =
                service.coach(&run.setup).unwrap().judge(&*seen, &line.steps, Effort::FULL);
            ratings.entry(line.rating.key).or_insert(Vec::new()).extend(verdict.map(|it| it.loss));
        }
    }
    let ranges = [
        ("rating.best", 0..1),
        ("rating.good", 0..60),
        ("rating.weaker", 60..250),
        ("mistake", 250..600),
        ("blunder", 600..1001),
    ];
    for (name, losses) in ranges {
        assert!(
            ratings
                .get(&format!("coach.{name}"))
                .expect(name)
                .iter()
                .all(|loss| losses.contains(loss)),
            "{name}"
        );
    }
    assert_eq!(ratings["coach.rating.none"], [0; 0]);
}
