//! `bench match`, with a stand-in for the program that it can seat.

use serde_json::Value;
use std::process::{Command, Output};

fn bench(arguments: &str) -> Output {
    let arguments = ["match"].into_iter().chain(arguments.split_whitespace());
    Command::new(env!("CARGO_BIN_EXE_bench")).args(arguments).output().unwrap()
}

fn figures(arguments: &str) -> Value {
    let output = bench(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_beginner_beats_the_first_blocks_rival_and_each_of_the_next_beats_the_one_below() {
    let wins = |rival| figures(&format!("blocks --matches 20 --rival {rival}"))["wins"].as_u64();
    assert!(wins(1) <= Some(4));
    (2..=5).for_each(|rival| assert!(wins(rival) >= Some(13), "rival {rival}"));
}

#[test]
fn a_program_is_kept_in_step_with_its_well_and_plays_at_the_rivals_pace() {
    let figures = figures("blocks --rival 5 --rounds 4 --bot tests/native/bench/bot.js");
    let number = |name: &str| figures[name].as_f64().unwrap();
    assert!(number("other_pieces") > 60.0 && number("other_unplayable_moves") <= 4.0, "{figures}");
    assert!((number("other_pieces") / number("pieces") - 1.0).abs() < 0.1, "{figures}");
    assert_eq!(number("wins"), 4.0);
}

#[test]
fn a_bad_argument_is_named_with_its_remedy() {
    for (arguments, message) in [
        ("", "name a game"),
        ("2048", "`2048` has no matches; choose from blocks"),
        ("blocks --rival 9", "--rival takes a whole number from 1 to 8"),
        ("blocks --matches", "--matches needs a value"),
        ("blocks --size 3", "has no option --size"),
        ("blocks --bot tests/matches/none", "cannot start `tests/matches/none`"),
        ("blocks --bot true", "the program sent no `info` message"),
    ] {
        let output = bench(arguments);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(message), "{arguments}: {said}");
    }
}
