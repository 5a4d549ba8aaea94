//! Feats are seen as they happen, and told once.

use crate::support::seat::Seat;
use fivefold::{
    engine::{
        coaching::{
            advice::{Answer, Question},
            service::CoachService,
        },
        log::run::Run,
    },
    games::{COACHES, FEATS, SPECS},
    profile::achievements::{Progress, Search},
};

fn earned(seat: &mut Seat) -> Vec<&'static str> {
    seat.table.take_earned().iter().map(|feat| feat.name).collect()
}

#[test]
fn a_feat_is_told_once_as_it_happens_and_is_kept() {
    let mut seat = Seat::at("gems?mode=zen");
    while !earned(&mut seat).contains(&"gems.prism") {
        assert!(seat.run().game().turns() < 100);
        seat.move_well();
    }
    assert!(seat.position().contains('*'), "{}", seat.position());
    assert!(!earned(seat.reload().play(60)).contains(&"gems.prism"));
    let kept = Progress::load(&mut seat.browser.tab().store, Search::Nothing);
    assert!(kept.each().any(|(feat, value)| (feat.name, value) == ("gems.prism", 1)));
}

#[test]
fn a_win_is_told_with_its_result() {
    let mut seat = Seat::at("windows?mode=hard");
    assert_eq!(earned(seat.finish()), ["windows.par", "windows.hard"]);
    assert_eq!(earned(seat.go("windows?mode=hard").finish()), [""; 0]);
}

#[test]
fn help_lessons_and_given_positions_earn_none() {
    let mut seat = Seat::at("windows?mode=hard");
    seat.take_hint();
    seat.finish();
    seat.go("gems?mode=lessons&level=3").finish();
    seat.go("2048?board=2048,2048,0,0/0,0,0,0/0,0,0,0/0,0,0,0").play(5);
    assert_eq!(Progress::load(&mut seat.tab.store, Search::Replays), Progress::default());
}

/// The feats that the coach's play shows in full.
fn shown_by_coach(link: &str, turns: u32) -> Vec<&'static str> {
    let (mut run, mut service) = (
        Run::new(Seat::at(link).table.setup().clone().seeded(1)).unwrap(),
        CoachService::new(SPECS, COACHES),
    );
    service.effort.0 = 20;
    while !run.game().ended() && run.game().turns() < turns {
        let question = Question::about(&mut run).unwrap();
        let Answer::Advice(advice) = service.answer(&question, &mut |_| {}) else {
            panic!("{link}")
        };
        advice.steps.iter().for_each(|step| _ = step.play(&mut run));
    }
    let feats = FEATS.iter().find(|it| it.0.id == run.setup.spec.id).unwrap().1;
    let mut shown = vec![false; feats.len()];
    run.seek(0);
    while run.forward() {
        run.game().witness(&mut |feat, value| {
            shown[feats.iter().position(|it| it.name == feat.name).unwrap()] |= value >= feat.goal
        });
    }
    feats.iter().zip(shown).filter(|it| it.1).map(|it| it.0.name).collect()
}

#[test]
fn good_play_reaches_them() {
    for (link, turns, expected) in [
        ("2048?mode=standard", 2200, "2048.tile 2048.double"),
        ("blocks?mode=marathon", 420, "blocks.four blocks.lines"),
        ("blocks?mode=lessons&level=6", 10, "blocks.spin"),
        ("gems?mode=zen", 400, "gems.prism gems.cascade"),
        (
            "gems?mode=zen&board=**cdefga/cdefgabc/efgabcde/gabcdefg/bcdefgab/defgabcd/fgabcdef/abcdefga",
            3,
            "gems.prisms",
        ),
        ("windows?mode=custom&columns=10&rows=10", 100, "windows.par windows.large"),
        ("snake?mode=classic&size=10", 5000, "snake.fifty snake.full"),
    ] {
        let shown = shown_by_coach(link, turns);
        assert!(expected.split(' ').all(|name| shown.contains(&name)), "{link}: {shown:?}");
    }
}
