//! What the coach says in a garden.

use crate::{games::snake::garden::*, support::runs::*};
use fivefold::{
    engine::{
        coaching::{
            advice::{Findings, PER_MILLE},
            coach::{Coach, Verdict},
            review::Reviewer,
            service::CoachService,
        },
        log::step::Step,
        phrase::Phrase,
    },
    games::{COACHES, SPECS, snake::garden::coach::GardenCoach},
};

/// A phrase's key and its values.
fn spelt(phrase: Phrase) -> String {
    load_words();
    assert!(words::lookup(&phrase.key).is_some(), "{phrase:?}");
    [vec![phrase.key], phrase.values].concat().join(" ")
}

fn hint(run: &Run) -> (String, Vec<u16>) {
    let advice =
        GardenCoach::default().advise(run.game().downcast().unwrap(), Effort::FULL).unwrap();
    (spelt(advice.reason), advice.mark.cells)
}

/// The loss of a first step, and what is said about it.
fn judge(setup: &Setup, way: char) -> (u32, String) {
    let (game, step) = (start::<Snake>(setup), Step::press(action(way), 0));
    let Verdict { loss, flaw, reason, .. } =
        GardenCoach::default().judge(&game, &[step], Effort::FULL).unwrap();
    (loss, spelt(flaw.map_or(reason, |flaw| flaw.difference)))
}

fn findings(run: &Run) -> Findings {
    let mut service = CoachService::new(SPECS, COACHES);
    let coach = service.coach(&run.setup).unwrap();
    Reviewer::new(coach, run.replay(false).unwrap()).unwrap().study(&mut |_| {}).unwrap()
}

#[test]
fn a_hint_shows_the_way_to_the_next_thing_and_names_it() {
    let run = played(&drawn("par 4", "oH.aA*/.....X"), "");
    assert_eq!(hint(&run), ("garden.coach.next @dir.right @garden.key.gold 2".into(), vec![2, 3]));
}

#[test]
fn a_hint_says_when_the_garden_is_past_winning() {
    let run = played(&drawn("par 4", "oH..*/XvXXXX"), "D");
    assert_eq!(hint(&run).0, "garden.coach.lost @dir.down");
}

#[test]
fn each_kind_of_wrong_step_has_its_own_reason() {
    let open = drawn("par 3", "oH..*");
    assert_eq!(judge(&open, 'R').0, 0);
    assert_eq!(judge(&open, 'D'), (130, "garden.coach.sooner @dir.right 2".into()));
    for (setup, said) in [
        (drawn("par 3", "oH..*/.~"), "garden.coach.crash @dir.right @garden.near.water"),
        (drawn("par 3", "oH..*/XvXXXX"), "garden.coach.shut @dir.right @dir.down"),
        (drawn("par 3 e 4", "oH..e"), "garden.coach.pear @dir.right"),
    ] {
        assert_eq!(judge(&setup, 'D'), (PER_MILLE, said.into()));
    }
}

#[test]
fn a_bump_is_no_mistake_in_a_peaceful_game() {
    let loss = |crash| {
        let mut run = Run::new(with_option(setup("snake", "classic"), "crash", crash)).unwrap();
        let rows_above = snake(&run).head() / snake(&run).grid.width;
        go(&mut run, &"U".repeat(rows_above));
        let step = Step::press(action('U'), 0);
        cast(run.setup.mode, ItsCoach).judge(run.game(), &[step], Effort::FULL).unwrap().loss
    };
    assert_eq!([loss("ends"), loss("stops")], [1000, 200]);
}

#[test]
fn a_review_finds_no_fault_at_par() {
    for number in [1, 20, 40] {
        let Findings { review, grade, .. } = findings(&played(&level(number), win_of(number)));
        assert_eq!((grade, review.turning_points), (Some(100), vec![]), "{number}");
    }
}

#[test]
fn a_review_blames_the_step_that_lost_and_not_the_crash() {
    let review = findings(&played(&drawn("par 4", "oH...*/XXvXXX"), "RDDDDDD")).review;
    let blamed: Vec<_> = review.turning_points.iter().map(|it| (it.turn, it.loss)).collect();
    assert_eq!(blamed, [(1, PER_MILLE)]);
}
