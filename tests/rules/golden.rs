//! Released links must play to the same end for ever. Add lines to the file; change none.

use crate::support::*;
use serde_json::{Value, json};

fn goldens() -> impl Iterator<Item = Value> {
    include_str!("../golden/replays.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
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

#[test]
fn every_mode_has_a_golden_replay() {
    for setup in every_mode(0) {
        let matches = |g: Value| g["game"] == setup.spec.id && g["mode"] == setup.mode.id;
        assert!(goldens().any(matches), "{} {}", setup.spec.id, setup.mode.id);
    }
}
