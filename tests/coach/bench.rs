use std::process::{Command, Output};

fn bench(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_bench")).args(arguments.split_whitespace()).output().unwrap()
}

fn figures(arguments: &str) -> serde_json::Value {
    serde_json::from_slice(&bench(arguments).stdout).unwrap()
}

#[test]
fn it_ends_with_one_line_of_figures() {
    let coach = figures("snake --mode classic --size 10 --games 2 --seed 7");
    assert_eq!([&coach["games"], &coach["wins"], &coach["mean_score"]], [2, 2, 96]);
    assert!(coach["mean_moves"].as_f64() > Some(96.0) && coach["ms_per_move"].is_number());
    let random = figures("snake --mode classic --size 10 --games 2 --seed 7 --player random");
    assert_eq!([&random["wins"], &random["crash_rate"]], [0, 1]);
}

#[test]
fn a_bad_argument_is_named_with_its_remedy() {
    for (arguments, message) in [
        ("", "name a game"),
        ("chess", "unknown game `chess`; choose from 2048, blocks"),
        ("gems --mode fast", "unknown mode `fast`; choose from moves, timed"),
        ("gems --size 9x9", "unknown size `9x9`; choose from 8x8, 16x8"),
        ("2048 --size 5", "2048 standard has no option --size"),
        ("2048 --games 0", "--games takes a whole number from 1"),
        ("2048 --seed", "--seed needs a value"),
        ("2048 --player cat", "unknown player `cat`"),
        ("2048 standard", "expected an option, not `standard`"),
    ] {
        let output = bench(arguments);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(message), "{arguments}: {said}");
    }
}
