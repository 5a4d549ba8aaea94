//! The grade tells players apart. `docs/figures.md` has the figures from more and longer games.

use crate::{bench::coach::figures, games::coaches::*, support::runs::*};
use fivefold::engine::coaching::{advice::Findings, review::Reviewer};

const GAMES: [&str; 5] = [
    "2048 --mode 3x3 --games 6",
    "blocks --mode sprint --games 2 --moves 30",
    "gems --games 10",
    "windows --mode medium --games 20",
    "snake --size 10 --games 4",
];

fn reviewed(game: &str, player: &str) -> impl Fn(&str) -> f64 + use<> {
    let figures = figures(&format!("{game} --seed 500 --review --check 1 --player {player}"));
    move |name| figures[name].as_f64().unwrap()
}

#[test]
fn casual_play_is_graded_well_apart_from_chance_and_from_the_coach_and_told_why() {
    for game in GAMES {
        let [random, casual, coach] = ["random", "casual", "coach"].map(|it| reviewed(game, it));
        let grades @ [low, middle, high] = [&random, &casual, &coach].map(|it| it("mean_grade"));
        assert!(low <= 20.0 && high >= 95.0, "{game}: {grades:?}");
        assert!(middle >= low + 15.0 && middle <= high - 15.0, "{game}: {grades:?}");
        let (marks, explained) = (casual("mean_marks"), casual("mean_marks_explained"));
        assert!(marks > 0.0 && explained >= 0.9 * marks, "{game}: {explained} of {marks}");
    }
}

fn study(run: &Run, tell: &mut dyn FnMut(Answer)) -> Findings {
    let mut service = service(Effort::FULL);
    let coach = service.coach(&run.setup).unwrap();
    Reviewer::new(coach, run.replay(false).unwrap()).unwrap().study(tell).unwrap()
}

#[test]
fn a_long_game_has_findings_before_it_has_a_grade() {
    let (run, mut told) = (random_run(&setup("2048", "5x5").seeded(1), 450), Vec::new());
    let whole = study(&run, &mut |answer| {
        if let Answer::Findings(findings) = Answer::decode(&answer.encode()).unwrap() {
            told.push(*findings);
        }
    });
    assert!(told.len() > 2 && told[0].grade.is_none() && told[0].review.standings.len() == 200);
    assert!(whole.review.turning_points.starts_with(&told[1].review.turning_points));
    assert!(whole.grade.is_some() && told.last() == Some(&whole));
}

#[test]
fn the_coachs_own_move_is_praised_and_no_habit_blamed() {
    let run = coached(&mut service(Effort::FULL), setup("gems", "moves").seeded(1), 10);
    let Findings { praise, habit, grade, .. } = study(&run, &mut |_| {});
    let praise = praise.unwrap();
    assert_eq!((praise.title.key.as_str(), &praise.played), ("coach.best", &praise.better));
    assert_eq!((habit, grade), (None, Some(100)));
}

#[test]
fn chasing_rows_is_a_method_and_not_a_string_of_mistakes() {
    // One press in the top row solves it, and chasing goes round by the bottom.
    let mut run = Run::new(with_board("windows", "classic", "ooxx/oxxx/xxxx/xxxx")).unwrap();
    while let Some(cell) =
        (0..12).find(|&cell| run.game().position().replace('/', "").as_bytes()[cell] == b'o')
    {
        assert!(run.act(cell as u8 + 4));
    }
    let review = study(&run, &mut |_| {}).review;
    assert!(run.game().won() && run.game().turns() > 1);
    assert_eq!(
        (review.turning_points.len(), review.notes[0].key.as_str()),
        (0, "coach.windows.chased")
    );
}
