//! What the coach of Blocks says.

use super::*;
use fivefold::games::blocks::{
    self,
    action::*,
    drills::rules::{Drill, Outcome},
    rules::Blocks,
    well::Spin,
};

fn covered_gaps(game: &Blocks) -> usize {
    let covered = |x, y| !game.well.blocked((x, y)) && (y..24).any(|up| game.well.blocked((x, up)));
    (0..240_i16).filter(|cell| covered((cell % 10) as i8, (cell / 10) as i8)).count()
}

pub fn reason(advice: &Advice, before: &Blocks, after: &Blocks) {
    let (reason, mut spin) = (&advice.reason, Spin::None);
    for event in &after.events {
        match event {
            blocks::event::Event::Locked { piece } => {
                // Classic turns one way only.
                let last = if before.modern { "anticlockwise" } else { "thrice" };
                let facing = ["unturned", "clockwise", "half_turned", last];
                assert_eq!(reason.values[0], piece.shape.letter());
                // Turns count from where the piece is, and an O needs none.
                let from =
                    if reason.key.ends_with("hold") { 0 } else { before.falling.piece.facing };
                let turns =
                    if piece.shape.letter() == "O" { 0 } else { (piece.facing + 4 - from) % 4 };
                assert_eq!(last_part(&reason.values[1]), facing[usize::from(turns)]);
                let left = piece.cells().iter().map(|cell| cell.0).min().unwrap();
                assert_eq!(number(reason, 2), left as usize + 1);
            }
            blocks::event::Event::Scored { clear, .. } => spin = clear.spin,
            _ => {}
        }
    }
    let (why, lines) = (last_part(&reason.values[3]), after.lines - before.lines);
    assert!(
        match why.as_str() {
            "perfect" => after.well.height() == 0,
            "spin" => spin != Spin::None,
            "fills" => covered_gaps(after) < covered_gaps(before),
            "clean" => covered_gaps(after) == covered_gaps(before),
            "covers" => covered_gaps(after) > covered_gaps(before),
            count => ["single", "double", "triple", "four"][lines as usize - 1] == count,
        },
        "{reason:?} at {}",
        before.position()
    );
}

/// Each column from the floor to its highest block.
fn columns(game: &Blocks) -> Vec<Vec<bool>> {
    let column = |x| {
        let top = (0..24).rfind(|&y| game.well.blocked((x, y))).map_or(0, |y| y + 1);
        (0..top).map(|y| game.well.blocked((x, y))).collect()
    };
    (0..10).map(column).collect()
}

fn holes(game: &Blocks) -> u64 {
    columns(game).concat().iter().filter(|&&filled| !filled).count() as u64
}

fn shafts(game: &Blocks) -> Vec<usize> {
    let tops: Vec<usize> =
        [vec![99], columns(game).iter().map(Vec::len).collect(), vec![99]].concat();
    (0..10).filter(|&x| tops[x].min(tops[x + 2]) >= tops[x + 1] + 3).collect()
}

pub fn flaw(claim: Claim, [before, mine, best]: [&Blocks; 3]) -> bool {
    let both = |measure: &dyn Fn(&Blocks) -> u64| [measure(mine), measure(best)];
    let over_holes =
        |column: &Vec<bool>| column.iter().skip_while(|&&it| it).filter(|&&it| it).count() as u64;
    let roughness = |game: &Blocks| {
        columns(game).windows(2).map(|it| it[0].len().abs_diff(it[1].len()) as u64).sum()
    };
    let spun = |it: &_| matches!(it, blocks::event::Event::Scored { clear, .. } if clear.spin == Spin::Full);
    let clears_more =
        |lines| u64::from(best.lines - before.lines) == lines && mine.lines < best.lines;
    match claim {
        ("unspun", &[lines]) => clears_more(lines) && best.events.iter().any(spun),
        ("uncleared", &[lines]) => clears_more(lines),
        ("blocked", _) => shafts(before).iter().any(|&x| {
            [before, mine, best].map(|it| columns(it)[x].contains(&false)) == [false, true, false]
        }),
        (name @ ("holed" | "unheld"), &[new]) => {
            let has_held =
                best.held != before.held || before.held == Some(before.falling.piece.shape);
            holes(mine) == holes(before) + new
                && holes(best) < holes(mine)
                && (name == "holed" || has_held)
        }
        ("pitted", _) => shafts(mine).len() > shafts(best).len().max(shafts(before).len()),
        (name, &[ours, theirs]) if ours > theirs => {
            [ours, theirs]
                == match name {
                    "unopened" => both(&holes),
                    "towering" => both(&|game| game.well.height() as u64),
                    "buried" => both(&|game| columns(game).iter().map(over_holes).sum()),
                    _ => both(&roughness),
                }
        }
        _ => false,
    }
}

pub fn figure(claim: Claim, before: &Blocks, after: &Blocks) -> bool {
    let lines = u64::from(after.lines - before.lines);
    match claim {
        ("leaves", numbers) => lines == 0 && numbers == [after.well.height() as u64, holes(after)],
        ("clears", numbers) => numbers == [lines, holes(after)],
        _ => false,
    }
}

/// The inputs that a list of keys in words stands for.
fn pressed(keys: &str) -> Vec<Step> {
    let actions = keys.split(' ').flat_map(|key| match last_part(key).as_str() {
        "tap-left" => vec![LEFT],
        "tap-right" => vec![RIGHT],
        "hold-left" => [vec![LEFT], vec![LEFT_REPEAT; 9]].concat(),
        "hold-right" => [vec![RIGHT], vec![RIGHT_REPEAT; 9]].concat(),
        "turn-left" => vec![TURN_CCW],
        "turn-right" => vec![TURN_CW],
        "drop" => vec![HARD_DROP],
        other => panic!("{other} is no part of a short way"),
    });
    actions.map(|action| Step::press(action, 0)).collect()
}

/// The short way reaches the same place, by as many fewer presses as are said to be wasted.
pub fn fumble(verdict: &Verdict, played: &[Step], before: &Blocks, mine: &Blocks) -> bool {
    let keys = &verdict.fumble.as_ref().unwrap().values[3];
    let mut short = before.clone();
    (short.drop_guard, short.goal) = (0, blocks::rules::Goal::Endless);
    if verdict.played.action == HOLD {
        short.act(HOLD);
    }
    pressed(keys).iter().for_each(|step| _ = short.act(step.action.unwrap()));
    let steering = |action| match action {
        LEFT | RIGHT | TURN_CW | TURN_CCW => 1,
        action => 2 * u32::from(action == TURN_HALF),
    };
    let steered: u32 = played.iter().filter_map(|step| step.action).map(steering).sum();
    // Classic has no hard drop, and the time may have run out.
    let is_comparable = before.modern && !mine.ended();
    (!is_comparable || short.well == mine.well)
        && steered == keys.split(' ').count() as u32 - 1 + verdict.wasted_presses
}

/// Whether a turn has done the task, or the coach then does it without a slip.
fn comes_off(after: &Drill) -> bool {
    let mut drill = after.clone();
    while drill.outcome.is_none() {
        let advice = blocks::drills::coach::DrillCoach.advise(&drill, Effort::FULL).unwrap();
        advice.steps.iter().filter_map(|step| step.action).for_each(|action| _ = drill.act(action));
    }
    drill.outcome == Some(Outcome::Done)
}

pub fn drill_reason(advice: &Advice, before: &Drill, after: &Drill) {
    let way = &advice.reason.values[3];
    assert_eq!(comes_off(after), way != "@drill.coach.spoilt");
    if advice.reason.key == "drill.coach.way" {
        let mut drill = before.clone();
        pressed(way).iter().for_each(|step| _ = drill.act(step.action.unwrap()));
        assert_eq!(drill.outcome, Some(Outcome::Done));
    }
}

pub fn drill_figure((name, _): Claim, _: &Drill, after: &Drill) -> bool {
    comes_off(after) == (name != "slip")
}
