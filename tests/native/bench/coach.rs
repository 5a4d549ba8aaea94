use fivefold::games::SPECS;
use std::process::{Command, Output};

fn bench(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_bench")).args(arguments.split_whitespace()).output().unwrap()
}

pub fn figures(arguments: &str) -> serde_json::Value {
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

/// The percentages of the games that earn at least bronze, silver and gold.
fn medals(games: u64, arguments: &str) -> [u64; 3] {
    let figures = figures(&format!("{arguments} --games {games}"));
    ["bronze", "silver", "gold"].map(|medal| 100 * figures[medal].as_u64().unwrap() / games)
}

#[test]
fn a_medal_counts_towards_the_lesser_ones_and_a_level_has_none() {
    assert_eq!(medals(20, "windows --mode medium"), [100, 100, 100]);
    assert_eq!(medals(20, "windows --mode levels"), [0, 0, 0]);
}

#[test]
fn a_game_against_time_earns_by_its_time_and_only_when_finished() {
    let [bronze, silver, gold] = medals(20, "blocks --mode sprint --player casual --pace 100");
    assert!(bronze > silver && silver > 0 && gold == 0, "{bronze} {silver} {gold}");
    assert_eq!(medals(20, "blocks --mode sprint --player casual --moves 20"), [0, 0, 0]);
}

#[test]
fn random_play_earns_no_medal_but_by_a_fluke() {
    for (spec, mode) in SPECS.iter().flat_map(|spec| spec.modes.iter().map(move |m| (spec, m))) {
        let mut setups = vec![format!("{} --mode {}", spec.id, mode.id)];
        if let Some(sizes) = mode.options.iter().find(|choice| choice.name == "size") {
            let sized = |(size, _)| format!("{} --size {size}", setups[0]);
            setups = sizes.all().into_iter().map(sized).collect();
        }
        // Endless Gems cannot be lost, so it is judged on one sitting.
        let limit = if spec.id == "gems" { "--moves 100" } else { "" };
        // Only in these games can luck rival a beginner.
        let flukes = if matches!(spec.id, "blocks" | "snake") { 0 } else { 4 };
        for setup in setups {
            let [bronze, _, gold] = medals(200, &format!("{setup} --player random {limit}"));
            assert!(bronze <= flukes && gold == 0, "{setup}: {bronze}% bronze, {gold}% gold");
        }
    }
}

#[test]
fn casual_play_earns_bronze_and_rarely_gold() {
    for (setup, least) in [
        ("2048 --mode standard", 50),
        ("2048 --mode 5x5", 50),
        ("blocks --mode marathon", 50),
        ("blocks --mode sprint", 50),
        ("blocks --mode ultra", 50),
        ("blocks --mode classic", 50),
        ("windows --mode classic", 50),
        ("snake --mode classic", 50),
        ("snake --mode wrap", 50),
        ("snake --mode portal", 50),
        ("snake --mode rush", 50),
        // Here bronze must clear the luck of random play, which a mere habit seldom does.
        ("2048 --mode 3x3", 10),
        ("gems --mode moves", 10),
        ("gems --mode timed", 10),
    ] {
        let [bronze, _, gold] = medals(50, &format!("{setup} --player casual"));
        assert!(bronze >= least && gold <= 4, "{setup}: {bronze}% bronze, {gold}% gold");
    }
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
        ("2048 --pace 0", "--pace takes a whole number from 100"),
        ("2048 --seed", "--seed needs a value"),
        ("2048 --player cat", "unknown player `cat`"),
        ("2048 standard", "expected an option, not `standard`"),
    ] {
        let output = bench(arguments);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(message), "{arguments}: {said}");
    }
}
