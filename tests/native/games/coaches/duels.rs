//! Hints and reviews in a duel.

use crate::{
    games::snake::duel::laid,
    support::duels::{
        Mind::{Coach, Rival},
        duel, play, played, service,
    },
};
use fivefold::engine::coaching::coach::Coach as _;
use fivefold::engine::game::seat::Side::*;
use fivefold::{
    engine::{
        coaching::{
            advice::{Answer, Findings, PER_MILLE, Question},
            coach::Effort,
        },
        game::{
            grid::Dir::{Down, Left, Right, Up},
            seat::Side,
        },
        log::{run::Run, step::Step},
    },
    games::snake,
    stage::words::{self, lookup, say},
};

const FAR: [(i32, i32); 2] = [(0, 15), (15, 15)];

fn findings(run: &Run) -> Findings {
    let (question, mut found) =
        (Question::Review { code: crate::support::runs::code_of(run) }, None);
    service().answer(&question, &mut |answer| {
        if let Answer::Findings(findings) = answer {
            found = Some(*findings);
        }
    });
    found.unwrap()
}

#[test]
fn a_review_marks_only_the_players_moves_in_words_that_the_duel_has() {
    words::add("coach.en", include_file!("www/words/coach.en.txt"));
    words::add("duels.en", include_file!("www/words/duels.en.txt"));
    for game in ["gems", "snake"] {
        let mut run = played(game, 4, [Rival(1), Rival(4)]);
        let Findings { review, grade, .. } = findings(&run);
        assert!(!review.turning_points.is_empty() && grade < Some(70), "{game}: {grade:?}");
        for point in review.turning_points {
            run.seek(point.step);
            assert!(run.game().bout().unwrap().moving[First]);
            for phrase in [&point.reason, &point.advice] {
                assert!(lookup(&phrase.key).is_some() && !say(phrase).contains('@'), "{phrase:?}");
            }
            let mut better = run.fork(point.step).unwrap();
            assert!(point.better_steps.iter().all(|step| step.play(&mut better)));
            assert!(better.game().turns() > point.turn);
        }
    }
}

#[test]
fn the_coach_leads_a_weak_rival_and_its_own_play_is_not_marked() {
    for (game, turns) in [("gems", 16), ("snake", 60)] {
        let mut run = duel(game, 2);
        play(&mut run, [Coach, Rival(1)], turns);
        let review = findings(&run).review;
        assert_eq!(review.turning_points, [], "{game}");
        assert!(review.standings.last() > Some(&(PER_MILLE / 2)), "{game}");
    }
}

#[test]
fn a_snake_is_told_to_keep_clear_of_the_other_head() {
    let game = laid([((5, 5), Right), ((7, 5), Left)], [(6, 5), (0, 15)]);
    let advice = snake::duel::coach::DuelCoach.advise(&game, Effort::FULL).unwrap();
    assert!([Up as u8, Down as u8].contains(&advice.mark.action));
    assert_eq!(advice.reason.key, "duel.snake.dodge");
}

#[test]
fn a_crash_is_blamed_on_what_was_hit_and_never_on_the_other_seats_turn() {
    for (heads, key) in [
        ([((15, 5), Right), ((5, 9), Right)], "coach.snake.hit_wall"),
        ([((5, 5), Right), ((6, 6), Down)], "duel.snake.hit-other"),
    ] {
        let played = [Step::press(Side::Second.action(Up as u8), 10)];
        let verdict =
            snake::duel::coach::DuelCoach.judge(&laid(heads, FAR), &played, Effort::FULL).unwrap();
        assert_eq!((verdict.loss, verdict.played.action), (PER_MILLE, Right as u8));
        assert_eq!(verdict.flaw.unwrap().difference.key, key);
    }
}
