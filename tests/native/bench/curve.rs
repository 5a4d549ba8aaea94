//! The ends of the difficulty curve, as the benchmark measures them. docs/journey.md has all of it.

use std::{ops::RangeInclusive, process::Command};

/// Each level's percentage of wins.
fn wins(player: &str, levels: RangeInclusive<u8>, games: u64) -> Vec<u64> {
    let measure = |level| {
        let line = format!("gems --mode levels --level {level} --player {player} --games {games}");
        let output = Command::new(env!("CARGO_BIN_EXE_bench")).args(line.split(' ')).output();
        let figures: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        100 * figures["wins"].as_u64().unwrap() / games
    };
    levels.map(measure).collect()
}

fn mean(wins: &[u64]) -> u64 {
    wins.iter().sum::<u64>() / wins.len() as u64
}

#[test]
fn a_casual_player_sails_through_the_first_ten() {
    let wins = wins("casual", 1..=10, 200);
    assert!(wins.iter().all(|&wins| wins >= 90), "{wins:?}");
}

#[test]
fn the_last_chapter_is_hard_but_fair() {
    let wins = wins("casual", 81..=100, 200);
    assert!((30..50).contains(&mean(&wins)) && wins.iter().all(|&wins| wins >= 15), "{wins:?}");
}

#[test]
fn luck_alone_seldom_wins_after_the_first_chapter() {
    let wins = wins("random", 21..=100, 10);
    assert!(mean(&wins) < 25, "{wins:?}");
}
