//! Every sentence of the coach's is checked against what the real rules do, in random, casual and
//! good games of every mode; and every sentence in its word lists must come up.

mod blocks;
mod gems;
mod hearing;
mod journey;
mod snake;
mod twenty48;
mod windows;

use crate::support::runs::*;
use fivefold::{
    engine::{
        coaching::{
            advice::{Advice, Review},
            coach::{Appraisal, Coach, Effort, Verdict},
        },
        game::{
            grid::Dir,
            rules::{Action, Rules},
            setup::Setup,
        },
        log::step::Step,
        phrase::Phrase,
    },
    stage::words::entries,
};
use hearing::{Hearing, Player};
use std::collections::BTreeSet;

/// The last part of a sentence's key, and the numbers in its gaps.
type Claim<'a> = (&'a str, &'a [u64]);

fn last_part(key: &str) -> String {
    key.rsplit('.').next().unwrap().into()
}

fn number(reason: &Phrase, gap: usize) -> usize {
    reason.values[gap].parse().unwrap()
}

/// The coach's keys that have one of these beginnings.
fn keys(beginnings: &[&str]) -> BTreeSet<String> {
    let lists = [
        include_file!("www/words/coach.en.txt"),
        include_file!("www/words/drills.en.txt"),
        include_file!("www/words/gardens.en.txt"),
        include_file!("www/words/journey.en.txt"),
    ];
    // A duel's list has the coach's sentences below a line of their own.
    let duels = include_file!("www/words/duels.en.txt")
        .split("\n\n")
        .filter(|it| it.starts_with("# The coach"));
    let keys = lists.into_iter().chain(duels).flat_map(entries).map(|entry| entry.0);
    keys.filter(|key| beginnings.iter().any(|it| key.starts_with(it))).map(String::from).collect()
}

/// Each of the three players plays every mode of a game, for at most this many turns.
fn hear_every_mode(game: &str, seeds: u64, turns: u32) -> Hearing {
    let mut hearing = Hearing::default();
    for setup in (0..seeds).flat_map(every_mode).filter(|setup| setup.spec.id == game) {
        for player in [Player::Slips(100), Player::Casual, Player::Slips(5)] {
            hearing.hear(&setup, player, turns);
        }
    }
    hearing
}

fn assert_all_said(hearing: &Hearing, beginnings: &[&str]) {
    let keys = keys(beginnings);
    assert!(keys.len() > 10);
    assert_eq!(Vec::from_iter(keys.difference(&hearing.said)), [""; 0], "never said");
}

#[test]
fn in_2048() {
    let mut hearing = hear_every_mode("2048", 1, 60);
    for seed in 0..8 {
        hearing.hear(&setup("2048", "standard").seeded(seed), Player::Slips(30), 400);
    }
    for (seed, player) in [(1, Player::Slips(50)), (2, Player::Casual), (3, Player::Casual)] {
        hearing.hear(&setup("2048", "3x3").seeded(seed), player, 150);
        hearing.review(&setup("2048", "3x3").seeded(seed), player, 30 * seed as u32);
    }
    hearing.hear(&with_board("2048", "3x3", "2,4,2/4,2,4/0,0,0"), Player::Casual, 1);
    assert_all_said(&hearing, &["coach.2048.", "coach.mistake", "coach.blunder"]);
}

#[test]
fn in_blocks() {
    let mut hearing = hear_every_mode("blocks", 2, 30);
    for seed in 0..12 {
        hearing.hear(&setup("blocks", "marathon").seeded(seed), Player::Slips(20), 80);
        hearing.hear(
            &with_board("blocks", "practice", "XXX...XXXX/XXXX.XXXXX:T").seeded(seed),
            Player::Slips(50),
            1,
        );
        hearing.hear(
            &with_board("blocks", "practice", "XXXX....../XXX...XXXX/XXXX.XXXXX:T").seeded(seed),
            Player::Slips(100),
            1,
        );
    }
    for drill in ["finesse", "clear4"] {
        hearing.hear(
            &with_option(setup("blocks", "drills"), "drill", drill),
            Player::Slips(50),
            20,
        );
    }
    hearing.review(&setup("blocks", "sprint"), Player::Slips(50), 12);
    assert_all_said(&hearing, &["coach.blocks.", "drill.coach.", "coach.match."]);
}

#[test]
fn in_gems() {
    let mut hearing = hear_every_mode("gems", 1, 30);
    for seed in 0..8 {
        hearing.hear(&setup("gems", "zen").seeded(seed), Player::Slips(50), 60);
    }
    assert_all_said(&hearing, &["coach.gems.", "duel.gems."]);
}

#[test]
fn in_the_journey() {
    let mut hearing = Hearing::default();
    for level in 1..=100 {
        hearing.hear(
            &with_option(setup("gems", "levels"), "level", &level.to_string()),
            Player::Slips(50),
            12,
        );
    }
    assert_all_said(&hearing, &["journey.hint.", "journey.flaw.", "journey.chance"]);
}

#[test]
fn in_broken_windows() {
    let mut hearing = hear_every_mode("windows", 12, 30);
    for seed in 0..6 {
        for player in [Player::Slips(0), Player::Slips(40), Player::Casual] {
            hearing.review(&setup("windows", "easy").seeded(seed), player, 30);
        }
    }
    assert_all_said(&hearing, &["coach.windows.", "coach.wins", "coach.best", "coach.praise"]);
}

#[test]
fn in_snake() {
    let mut hearing = hear_every_mode("snake", 3, 150);
    let small = with_option(setup("snake", "classic"), "size", "10");
    for seed in 0..20 {
        hearing.hear(&small.clone().seeded(seed), Player::Casual, 600);
        hearing.hear(&small.clone().seeded(seed), Player::Slips(2), 900);
        hearing.hear(&setup("snake", "duel").seeded(seed), Player::Casual, 300);
        hearing.hear(&setup("snake", "duel").seeded(seed), Player::Slips(10), 150);
        hearing.hear(
            &with_option(setup("snake", "maze"), "size", "10").seeded(seed),
            Player::Casual,
            300,
        );
    }
    for (seed, player) in [(0, Player::Casual), (1, Player::Casual), (0, Player::Slips(100))] {
        hearing.review(&small.clone().seeded(seed), player, 600);
    }
    hearing.said.insert(snake::said_at_a_fork_of_dead_ends());
    assert_all_said(&hearing, &["coach.snake.", "duel.snake."]);
}

#[test]
fn in_gardens() {
    let mut hearing = Hearing::default();
    for level in 1..=40 {
        hearing.hear(
            &with_option(setup("snake", "levels"), "level", &level.to_string()),
            Player::Slips(25),
            12,
        );
    }
    // A one-way gate that leads nowhere; and two dead ends, behind too many apples to prove it.
    let trap = "oH..*./XvXXXX/....../....../....../......";
    let maze = String::from(
        "ooooooH.*.*./............/.*.*.*.*.*../............/X.XXXX.XXXXX/X..XXX..XXXX/X.*XXX.*XXXX",
    ) + &"/XXXXXXXXXXXX".repeat(5);
    for (rows, player, turns) in
        [(trap, Player::Repeats(Dir::Down as Action), 1), (&maze, Player::Slips(0), 4)]
    {
        let layout = format!("par 9\n{}", rows.replace('/', "\n"));
        hearing.hear(&Setup { layout, ..setup("snake", "levels") }, player, turns);
    }
    assert_eq!(Vec::from_iter(keys(&["garden.coach."]).difference(&hearing.said)), [""; 0]);
}
