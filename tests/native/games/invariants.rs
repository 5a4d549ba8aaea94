//! What holds after every step of random play, in every mode.

use crate::{games::gems::rules::assert_at_rest, support::runs::*};
use fivefold::{
    engine::{
        game::{mode::Kind, rng::Rng, rules::Rules, setup::Setup},
        log::run::Run,
    },
    games::{
        blocks::{event::Event, rules::Blocks, well::FULL_ROW},
        gems::{board::Gem, rules::Gems},
        snake::game::Snake,
        twenty48::rules::{Twenty48, tile_value},
        windows::{rules::BrokenWindows, solver},
    },
};
use proptest::prelude::*;

/// Plays each mode of a game at random, and shows `check` the game before and after each step.
fn each_step<Game: Rules + Clone>(game: &str, seed: u64, steps: usize, check: fn(&Game, &Game)) {
    // The journey, the drills and the matches have rules of their own, which their own tests check.
    let is_apart = |setup: &Setup| {
        (game == "gems" && setup.mode.fetches_levels())
            || matches!(setup.mode.kind, Kind::Match | Kind::Drill)
    };
    let setups = every_mode(seed).into_iter().filter(|it| it.spec.id == game && !is_apart(it));
    each_step_of(setups.collect(), seed, steps, check);
}

fn each_step_of<Game: Rules + Clone>(
    setups: Vec<Setup>,
    seed: u64,
    steps: usize,
    check: fn(&Game, &Game),
) {
    for setup in setups {
        let (mut run, mut rng) = (Run::new(setup).unwrap(), Rng::new(!seed));
        for _ in 0..steps {
            let before = run.game().downcast::<Game>().unwrap().clone();
            if !random_step(&mut run, &mut rng) {
                break;
            }
            let after = run.game();
            assert!(after.score() >= before.score() && (after.won() || !before.won()));
            assert!((before.turns()..=before.turns() + 1).contains(&after.turns()));
            check(&before, after.downcast().unwrap());
        }
        assert!(run.now().step() > 0);
    }
}

fn check_twenty48(before: &Twenty48, after: &Twenty48) {
    let sum = |game: &Twenty48| game.tiles.iter().map(|&power| tile_value(power)).sum::<u64>();
    assert!([2, 4].contains(&(sum(after) - sum(before))));
    assert_eq!(after.ended(), (0..4).all(|action| !after.clone().act(action)));
}

fn check_blocks(before: &Blocks, after: &Blocks) {
    let cells = |game: &Blocks| game.well.rows.iter().map(|row| row.count_ones()).sum::<u32>();
    let (locked, cleared) = (after.turns() - before.turns(), after.lines - before.lines);
    assert!(after.well.rows.iter().all(|&row| row < FULL_ROW));
    let mut repainted = after.clone();
    repainted.set_colours(after.colours);
    assert_eq!(repainted.well, after.well);
    if !after.ended() {
        let risen = |event: &Event| if let Event::Rose { rows } = *event { rows } else { 0 };
        let risen: u32 = after.events.iter().map(risen).sum();
        assert_eq!(cells(after) + 10 * cleared, cells(before) + 4 * locked + 9 * risen);
        assert!(after.well.fits(after.falling.piece));
        assert_eq!(after.queue.len(), if after.modern { 5 } else { 0 });
    }
}

fn check_gems(before: &Gems, after: &Gems) {
    assert_at_rest(&after.board);
    assert!(after.ended() || !after.board.is_dead());
    if after.ended() || !after.with_specials {
        assert_eq!(after.board.select(&Gem::is_special), 0);
    }
    if after.turns() > before.turns() {
        assert!(after.score() >= before.score() + 20);
        assert_eq!(after.events.last().unwrap().after.board, after.board);
    }
}

fn check_windows(before: &BrokenWindows, after: &BrokenWindows) {
    assert_eq!((after.house.locked, after.par), (before.house.locked, before.par));
    assert_eq!(after.house.intact & after.house.locked, 0);
    let distance =
        |game: &BrokenWindows| solver::shortest(game.shape, &game.house).unwrap().count_ones();
    assert!(distance(after).abs_diff(distance(before)) <= 1);
    assert!(after.press_limit().is_none_or(|limit| after.turns() <= limit));
}

fn check_snake(before: &Snake, after: &Snake) {
    let count = |letter| after.position().matches(letter).count();
    assert_eq!(after.length() as u64 + before.score(), before.length() as u64 + after.score());
    assert_eq!((count('H'), count('o')), (1, after.body.len() - 1));
    assert_eq!(count('*'), 1 + usize::from(after.portals));
    assert_ne!(after.heading, before.heading.opposite());
    if after.turns() > before.turns() && !after.crashed {
        assert_eq!(after.body[1..], before.body[..after.body.len() - 1]);
        let teleported = after.portals && after.score() > before.score();
        assert!(teleported || before.next_cell(before.head(), after.heading) == Some(after.head()));
    }
}

fn seen(game: &dyn Rules) -> (String, u64, bool, bool) {
    (game.position(), game.score(), game.won(), game.ended())
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn twenty48_grows_by_one_new_tile_a_move(seed: u64) {
        each_step("2048", seed, 1000, check_twenty48);
    }

    #[test]
    fn blocks_loses_no_cell(seed: u64) {
        each_step("blocks", seed, 5000, check_blocks);
    }

    #[test]
    fn gems_comes_to_rest_with_a_move_to_make(seed: u64) {
        each_step("gems", seed, 300, check_gems);
    }

    #[test]
    fn windows_stays_solvable(seed: u64) {
        each_step("windows", seed, 100, check_windows);
    }

    /// tests/gardens has the like for gardens, more food and the peaceful game.
    #[test]
    fn snake_follows_its_head(seed: u64) {
        let mut setups = every_mode(seed);
        setups.retain(|setup| setup.spec.id == "snake" && !setup.mode.fetches_levels() && setup.mode.kind != Kind::Match);
        for setup in &mut setups {
            setup.set_option("foods", "1");
            setup.set_option("crash", "ends");
        }
        each_step_of(setups, seed, 1500, check_snake);
    }

    #[test]
    fn the_same_setup_and_inputs_give_the_same_game(seed: u64) {
        for setup in every_mode(seed) {
            let [mut first, mut second] = [(); 2].map(|_| random_run(&setup, 200));
            prop_assert_eq!(state_of(&mut first), state_of(&mut second));
        }
    }

    #[test]
    fn a_refused_action_changes_nothing_and_an_accepted_one_something(seed: u64) {
        for setup in every_mode(seed) {
            let (mut run, mut rng) = (random_run(&setup, 10), Rng::new(seed));
            for _ in 0..50 {
                let (before, entries) = (state_of(&mut run), run.log().len());
                // Now and then a number that is no action of this game.
                let bits = if rng.percent(10) { 8 } else { setup.action_bits() };
                let action = rng.below(1 << bits) as u8;
                let accepted = run.act(action);
                prop_assert_eq!(state_of(&mut run) != before, accepted, "{}", name(&setup));
                prop_assert_eq!(run.log().len(), entries + usize::from(accepted));
                prop_assert!(!accepted || u32::from(action) >> setup.action_bits() == 0);
                run.tick();
            }
        }
    }

    /// The copy starts from another deal, so whatever a snapshot leaves out shows.
    #[test]
    fn a_snapshot_holds_the_whole_game(seed: u64) {
        for setup in every_mode(seed) {
            let (mut run, mut rng) = (Run::new(setup.clone()).unwrap(), Rng::new(seed));
            let mut copy = setup.clone().seeded(!seed).start().unwrap();
            let steps_apart = 1 + rng.below(40);
            for step in 0..300 {
                if step % steps_apart == 0 {
                    copy = setup.clone().seeded(step as u64).start().unwrap();
                    prop_assert!(copy.restore(&state_of(&mut run)));
                }
                let entries = run.log().len();
                if !random_step(&mut run, &mut rng) {
                    break;
                }
                match run.log().get(entries) {
                    Some(entry) => prop_assert!(copy.act(entry.action)),
                    None => copy.tick(),
                }
                prop_assert_eq!(seen(&*copy), seen(run.game()), "{}", name(&setup));
            }
            prop_assert_eq!(copy.snapshot(), state_of(&mut run));
        }
    }
}
