use crate::{
    games::coaches::{words::assert_sayable, *},
    support::runs::*,
};
use fivefold::{
    engine::{
        encoding::tape::Tape,
        game::{mode::Kind, rng::Rng},
        log::step::Step,
    },
    games::{
        blocks::event::Event,
        blocks::{
            action::{DOWN, HOLD, LEFT, SOFT_DROP},
            rules::Blocks,
        },
        twenty48::rules::Twenty48,
    },
};

#[test]
fn every_mode_can_be_played_on_from_wherever_a_player_left_it() {
    let mut service = service(Effort(3));
    for (seed, steps) in (1..).zip([0, 3, 10, 25, 60, 150, 400, 900]) {
        for setup in every_mode(seed) {
            let mut run = random_run(&setup, steps);
            for _ in 0..12 {
                if !run.game().ended() {
                    let advice = advice(&mut service, &mut run);
                    assert_sayable(&advice.reason);
                    follow(&advice, &mut run);
                }
            }
        }
    }
}

/// A concealed snapshot ends with its random state: seed 0, and no draws.
fn with_hidden_seed(concealed: &[u8], seed: u64) -> Vec<u8> {
    let mut tape = Tape::default();
    tape.put_raw(concealed.strip_suffix(&[0, 0]).unwrap());
    Rng::new(seed).sync(&mut tape);
    tape.into_bytes()
}

#[test]
fn advice_is_the_same_whatever_the_hidden_random_state() {
    let mut service = service(Effort::QUICK);
    for setup in every_mode(3).into_iter().filter(|setup| setup.spec.id != "windows") {
        // A lesson can be over in one turn, and a level in a few.
        let turns =
            if setup.mode.has_levels() { (setup.mode.kind != Kind::Lesson).into() } else { 9 };
        let mut run = coached(&mut service, setup.clone(), turns);
        let expected = advice(&mut service, &mut run);
        let Some(Question::Advise { snapshot, .. }) = Question::about(&mut run) else { panic!() };
        for seed in [1, 77, u64::MAX] {
            // The coach is handed the true state here, so it would show if it peeked.
            let mut game = setup.start().unwrap();
            assert!(game.restore(&with_hidden_seed(&snapshot, seed)));
            assert_ne!(game.snapshot(), snapshot);
            let found = service.coach(&setup).unwrap().advise(&*game, Effort::QUICK);
            assert_eq!(found.as_ref(), Some(&expected), "{}", name(&setup));
        }
    }
}

#[test]
fn advice_does_not_depend_on_earlier_questions() {
    let mut busy = service(Effort::QUICK);
    for setup in [every_mode(4), every_mode(5)].concat() {
        let mut run = coached(&mut busy, setup, 2);
        if !run.game().ended() {
            assert_eq!(advice(&mut busy, &mut run), advice(&mut service(Effort::QUICK), &mut run));
        }
    }
}

#[test]
fn there_is_nothing_to_say_of_an_ended_game_or_of_nonsense() {
    let mut ended = Run::new(with_board("2048", "3x3", "2,4,2/4,2,4/2,4,2")).unwrap();
    for question in [
        Question::about(&mut ended).unwrap(),
        Question::Review { code: code_of(&ended) },
        Question::Review { code: "not a code".into() },
        Question::Advise { setup: vec![1, 2], snapshot: Vec::new() },
    ] {
        assert_eq!(ask(&mut service(Effort::FULL), question, &mut |_| {}), Answer::Nothing);
    }
}

#[test]
fn a_damaged_position_gets_advice_that_the_rules_accept_or_none() {
    let (mut service, mut rng, mut advised) = (service(Effort(1)), Rng::new(8), 0);
    for original in every_mode(6) {
        let mut run = coached(&mut service, original.clone(), 20);
        let Some(Question::Advise { setup, snapshot }) = Question::about(&mut run) else {
            panic!()
        };
        for _ in 0..150 {
            let mut snapshot = snapshot.clone();
            for _ in 0..=rng.below(3) {
                let (at, limit) = (rng.below(snapshot.len()), [2, 9, 128][rng.below(3)]);
                snapshot[at] = rng.below(limit) as u8;
            }
            let question = Question::Advise { setup: setup.clone(), snapshot: snapshot.clone() };
            if let Answer::Advice(advice) = ask(&mut service, question, &mut |_| {}) {
                let mut game = original.start().unwrap();
                assert!(game.restore(&snapshot));
                assert!(advice.steps[0].action.is_none_or(|action| game.act(action)));
                advised += 1;
            }
        }
    }
    assert!(advised > 1000, "only {advised} damaged positions reached a coach");
}

#[test]
fn the_largest_tiles_are_merged_promptly_in_any_corner_however_large() {
    let mut service = service(Effort::QUICK);
    for board in [
        "1024,1024,8,2/64,16,4,0/4,2,0,0/2,0,0,0",
        "32768,32768,8,2/64,16,4,0/4,2,0,0/2,0,0,0",
        "2,0,0,0/4,2,0,0/0,4,16,64/2,8,131072,131072",
        "0,0,2,4/0,0,4,16/0,2,8,1073741824/0,4,64,1073741824",
        "2,16,4096/0,4,4096/0,0,2",
    ] {
        let before: Twenty48 = start(&with_board("2048", "standard", board));
        let after: Twenty48 =
            game(&coached(&mut service, with_board("2048", "standard", board), 6));
        assert_eq!(after.highest(), before.highest() + 1, "{board}");
    }
}

#[test]
fn a_piece_locks_where_it_is_marked_at_every_speed() {
    let mut service = service(Effort::QUICK);
    let levels =
        ["1", "11", "13", "14", "20"].map(|n| with_option(setup("blocks", "marathon"), "level", n));
    for setup in levels.into_iter().chain([setup("blocks", "classic"), setup("blocks", "dig")]) {
        let mut run = Run::new(setup.seeded(2)).unwrap();
        while run.game().turns() < 60 && !run.game().ended() {
            let advice = advice(&mut service, &mut run);
            follow(&advice, &mut run);
            let locked = game::<Blocks>(&run).events.into_iter().find_map(|event| match event {
                Event::Locked { piece } => Some(piece.cells()),
                _ => None,
            });
            let mut cells = locked.unwrap().map(|(x, y)| y as u16 * 10 + x as u16);
            let mut marked = advice.mark.cells.clone();
            cells.sort();
            marked.sort();
            assert_eq!(marked, cells);
            let holds = advice.steps.iter().any(|step| step.action == Some(HOLD));
            assert_eq!(advice.mark.action == HOLD, holds);
            assert!(advice.steps.iter().any(|step| step.wait > 0), "a piece took no time");
        }
        assert!(!game::<Blocks>(&run).topped_out);
    }
}

#[test]
fn autoplay_releases_a_soft_drop_and_waits_out_the_drop_guard() {
    let mut run = Run::new(setup("blocks", "marathon")).unwrap();
    assert!(run.act(SOFT_DROP + 5));
    while run.game().turns() == 0 {
        run.tick();
    }
    assert!(game::<Blocks>(&run).drop_guard > 0);
    autoplay(&mut service(Effort::QUICK), &mut run, 1);
    assert_eq!(game::<Blocks>(&run).soft_drop, 0);
}

#[test]
fn a_hurried_classic_piece_is_steered_only_where_it_can_still_go() {
    let mut service = service(Effort::QUICK);
    for ticks in (0..56).step_by(5) {
        let mut run = coached(&mut service, setup("blocks", "classic").seeded(ticks.into()), 6);
        assert!(run.act(LEFT) && Step::press(DOWN, ticks).play(&mut run));
        autoplay(&mut service, &mut run, 2);
    }
}

#[test]
fn the_clock_runs_out_on_autoplay() {
    for setup in [setup("blocks", "ultra"), setup("gems", "timed")] {
        assert!(coached(&mut service(Effort(1)), setup, 1000).game().ended());
    }
}
