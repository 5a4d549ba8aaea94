//! What each thing in a garden does.

use crate::games::snake::garden::*;
use crate::support::runs::*;

fn after(rows: &str, path: &str) -> Run {
    played(&drawn("par 4", rows), path)
}

fn top_row(run: &Run) -> String {
    run.game().position()[..6].into()
}

#[test]
fn hedges_water_flowers_and_the_edge_each_end_the_try_in_their_own_words() {
    for (rows, path, why) in [
        ("oHX*", "R", "garden.near.hedge"),
        ("oH~*", "R", "garden.near.water"),
        ("oH&*", "R", "garden.near.flowers"),
        ("oH.*", "U", "near.wall"),
        ("ooooH*/*", "DLU", "near.tail"),
    ] {
        assert_eq!(why_lost(after(rows, path).game()), why);
    }
}

#[test]
fn fruit_adds_a_segment_and_the_last_wins() {
    let mut run = after("oH*.*", "RR");
    assert_eq!((top_row(&run).as_str(), run.game().won()), (".ooH*.", false));
    go(&mut run, "R");
    assert_eq!((top_row(&run).as_str(), run.game().won()), (".oooH.", true));
}

#[test]
fn the_burrow_can_be_crossed_until_the_fruit_is_gone_and_then_wins() {
    let mut run = after("oHU*", "RRDL");
    assert!(!run.game().ended());
    go(&mut run, "U");
    assert!(run.game().won());
}

#[test]
fn a_key_opens_all_its_own_gates_and_adds_no_segment() {
    assert_eq!(why_lost(after("oHAa*", "R").game()), "garden.near.gate");
    assert_eq!(top_row(&after("oHaAAB/b*", "R")), ".oH..B");
    assert_eq!(why_lost(after("oHaAAB/b*", "RRRR").game()), "garden.near.gate");
    assert!(after("oHaAA*", "RRRR").game().won());
}

#[test]
fn an_arrow_is_entered_only_its_own_way_and_left_by_any() {
    for arrow in ["^", "<", "v"] {
        let run = after(&format!("oH{arrow}*"), "R");
        assert_eq!(why_lost(run.game()), "garden.near.arrow");
    }
    assert!(after("oH>/..*", "RD").game().won());
}

#[test]
fn a_portal_takes_one_step_keeps_the_heading_and_works_both_ways() {
    let mut run = after("oHP//..P.Q/*...Q", "R");
    assert_eq!(snake(&run).body, [14, 1]);
    go(&mut run, "RULD");
    assert_eq!((snake(&run).head(), snake(&run).heading), (2, Dir::Down));
}

#[test]
fn a_body_that_lies_on_a_portal_blocks_it() {
    assert_eq!(why_lost(after("ooooHP//..P/*", "RRULD").game()), "near.tail");
}

#[test]
fn a_plum_is_a_wall_until_its_turn() {
    assert_eq!(why_lost(after("oH132", "RR").game()), "garden.near.husk");
    assert!(after("oH123", "RRR").game().won());
}

#[test]
fn a_pear_can_be_eaten_on_its_last_step_and_rots_on_it_otherwise() {
    assert!(played(&drawn("par 3 e 3", "oH..e"), "RRR").game().won());
    let run = played(&drawn("par 3 e 2", "oH..e"), "RR");
    assert_eq!(why_lost(run.game()), "garden.near.rotted");
    assert!(played(&drawn("par 4 e 1 f 4", "oHe..f"), "RRRR").game().won());
}

#[test]
fn fewer_steps_earn_more_stars_and_points() {
    let paths = ["RRRR", "DRRRRU", "DDRRRRUU", "DDDRRRRUUU", "U"];
    let earned = paths.map(|path| {
        let run = after("oH...*", path);
        (run.game().stars().unwrap(), run.game().score())
    });
    assert_eq!(earned, [(3, 140), (2, 120), (1, 100), (1, 100), (0, 0)]);
}

#[test]
fn a_reload_on_every_step_changes_nothing() {
    for number in [20, 38, 40] {
        let mut run = played(&level(number), "");
        for way in win_of(number).chars() {
            go(&mut run, &way.to_string());
            run = reloaded(&mut run);
        }
        assert_eq!(state_of(&mut run), state_of(&mut played(&level(number), win_of(number))));
        assert!(run.game().won());
    }
}
