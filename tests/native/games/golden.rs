//! Released links must play to the same end for ever. Add lines to the file; change none.

use crate::support::runs::*;
use fivefold::{engine::log::run::Run, games::SPECS};
use serde_json::{Value, json};

fn goldens() -> impl Iterator<Item = Value> {
    include_file!("tests/golden/replays.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn each_golden_replay_reaches_its_recorded_end() {
    for golden in goldens() {
        let run = watch(golden["code"].as_str().unwrap());
        let game = run.game();
        let state = match (game.won(), game.ended()) {
            (true, _) => "won",
            (_, true) => "over",
            _ => "playing",
        };
        let reached = json!({
            "game": run.setup.spec.id,
            "mode": run.setup.mode.id,
            "code": golden["code"],
            "score": game.score(),
            "board": game.position(),
            "state": state,
        });
        assert_eq!(reached, golden);
    }
}

/// Random play hardly ever reaches a back-to-back or a win, and these games do.
#[test]
fn a_reload_before_every_input_changes_no_golden_game() {
    for golden in goldens() {
        let mut whole = watch(golden["code"].as_str().unwrap());
        let mut run = Run::new(whole.setup.clone()).unwrap();
        for entry in whole.log() {
            (run.now().ticks..entry.tick).for_each(|_| assert!(run.tick()));
            run = reloaded(&mut run);
            assert!(run.act(entry.action));
        }
        (run.now().ticks..whole.now().ticks).for_each(|_| assert!(run.tick()));
        let mut run = reloaded(&mut run);
        assert_eq!(state_of(&mut run), state_of(&mut whole));
        assert_eq!(run.game().won(), whole.game().won());
        assert_eq!(run.game().score(), golden["score"]);
    }
}

#[test]
fn every_mode_has_a_golden_replay() {
    for setup in every_mode(0) {
        let matches = |g: Value| g["game"] == setup.spec.id && g["mode"] == setup.mode.id;
        assert!(goldens().any(matches), "{} {}", setup.spec.id, setup.mode.id);
    }
}

#[test]
fn so_has_each_games_made_level_and_the_duel_by_links() {
    let setups = Vec::from_iter(goldens().map(|it| watch(it["code"].as_str().unwrap()).setup));
    for spec in SPECS {
        assert!(
            setups.iter().any(|it| it.spec.id == spec.id && it.made().is_some()),
            "{}",
            spec.id
        );
    }
    assert!(setups.iter().any(|it| it.is_by_links()));
}
