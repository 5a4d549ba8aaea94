//! Ways to start games and play them at random.

use fivefold::{
    engine::{
        game::{
            rng::Rng,
            rules::{Action, Rules},
            setup::Setup,
        },
        log::run::Run,
    },
    games::{SPECS, spec},
};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

pub fn setup(game: &str, mode: &str) -> Setup {
    spec(game).unwrap().setup(mode).unwrap()
}

pub fn with_board(game: &str, mode: &str, board: &str) -> Setup {
    Setup { board: board.into(), ..setup(game, mode) }
}

pub fn with_option(mut setup: Setup, name: &str, value: &str) -> Setup {
    assert!(setup.set_option(name, value), "no option {name}={value}");
    setup
}

pub fn start<Game: Rules + Clone>(setup: &Setup) -> Game {
    setup.start().unwrap().downcast::<Game>().unwrap().clone()
}

/// The complaint about a setup that cannot start, as its key and values.
pub fn refusal(setup: &Setup) -> String {
    let phrase = setup.start().err().expect("the game started");
    [vec![phrase.key], phrase.values].concat().join(" ")
}

pub fn snapshot<Game: Rules + Clone>(game: &Game) -> Vec<u8> {
    (&mut game.clone() as &mut dyn Rules).snapshot()
}

pub fn state_of(run: &mut Run) -> Vec<u8> {
    run.checkpoint().snapshot
}

/// Every mode of every game, with options drawn from the seed.
pub fn every_mode(seed: u64) -> Vec<Setup> {
    let mut rng = Rng::new(seed);
    let modes = SPECS.iter().flat_map(|&spec| spec.modes.iter().map(move |mode| (spec, mode)));
    let deal = |(spec, mode)| {
        let mut setup = Setup::new(spec, mode).seeded(seed);
        for (value, choice) in setup.options.iter_mut().zip(mode.options) {
            let values = choice.all();
            *value = values[rng.below(values.len())].1;
        }
        setup
    };
    modes.map(deal).collect()
}

pub fn name(setup: &Setup) -> String {
    format!("{} {} {:?} seed {}", setup.spec.id, setup.mode.id, setup.options, setup.seed)
}

pub fn any_action(setup: &Setup, rng: &mut Rng) -> Action {
    rng.below(1 << setup.action_bits()) as Action
}

/// One tick or one accepted action, at random. Returns false once the game has ended.
pub fn random_step(run: &mut Run, rng: &mut Rng) -> bool {
    if run.game().ended() {
        return false;
    }
    // A clocked game may rightly refuse every action until time has passed.
    let tries = if !run.setup.mode.clocked {
        100_000
    } else if rng.percent(20) {
        300
    } else {
        0
    };
    let stepped = (0..tries).any(|_| run.act(any_action(&run.setup, rng))) || run.tick();
    assert!(stepped, "{} has not ended, yet takes no input", name(&run.setup));
    true
}

/// Takes `steps` random steps, or as many as the game lasts.
pub fn play_on(run: &mut Run, steps: usize, seed: u64) {
    let mut rng = Rng::new(!seed);
    for _ in 0..steps {
        random_step(run, &mut rng);
    }
}

pub fn random_run(setup: &Setup, steps: usize) -> Run {
    let mut run = Run::new(setup.clone()).unwrap();
    play_on(&mut run, steps, setup.seed);
    run
}

pub fn reloaded(run: &mut Run) -> Run {
    let latest = run.checkpoint();
    Run::resume(run.setup.clone(), run.origin().cloned(), run.log().to_vec(), &latest).unwrap()
}

pub fn code_of(run: &Run) -> String {
    run.replay(false).unwrap().encode()
}

/// Plays a code to its end, which it must reach.
pub fn watch(code: &str) -> Run {
    let replay = fivefold::engine::log::replay::Replay::decode(code, SPECS).unwrap();
    let mut run = Run::watching(replay).unwrap();
    run.seek(u32::MAX);
    assert_eq!(run.now(), run.end(), "{} holds an illegal move", name(&run.setup));
    run
}
