//! A game of Blocks in numbers, and in words for screen readers.

use super::{
    art,
    rules::{Blocks, Goal},
    well::WIDTH,
};
use crate::{
    engine::{
        game::rules::Rules,
        log::{
            clock::{TICKS_PER_SECOND, countdown_text, minutes_text, stopwatch_text},
            gauge::ratio_text,
        },
    },
    stage::{motion::unit, view::Facts, words::fill},
};

/// A sprint is timed at this many even stages.
const SPLITS: u32 = 4;

pub fn facts(game: &Blocks) -> Facts {
    let mut facts = Facts::default();
    let (ticks, rate) = (u64::from(game.ticks), u64::from(TICKS_PER_SECOND));
    match game.goal {
        Goal::Lines(goal) | Goal::Milestone(goal) if game.lines <= goal => {
            facts.figures.push(("lines", format!("{}/{goal}", game.lines)));
        }
        Goal::ClearGarbage => facts.number("garbage", game.rows_to_dig()),
        _ => facts.number("lines", game.lines),
    }
    if game.modern {
        facts.number("level", game.level());
    }
    let time = match game.goal {
        Goal::Ticks(limit) => countdown_text(limit.saturating_sub(game.ticks)),
        Goal::Lines(_) | Goal::ClearGarbage | Goal::Survive => stopwatch_text(ticks),
        _ => minutes_text(ticks / rate),
    };
    facts.figures.push(("time", time));
    facts.figures.push(("pace", ratio_text(u64::from(game.turns()) * rate, ticks.max(rate))));
    let (headline, track) = match game.goal {
        Goal::Endless | Goal::Outlast | Goal::Practise { .. } => (&["lines"][..], None),
        Goal::Survive => (&["lines", "time"][..], None),
        Goal::Milestone(goal) => (&["lines", "level"][..], Some((game.lines, goal))),
        Goal::Lines(goal) => (&["lines", "time"][..], Some((game.lines, goal))),
        Goal::Ticks(limit) => (&["time"][..], Some((game.ticks, limit))),
        Goal::ClearGarbage => {
            let dealt = Some(game.quarry.rows).filter(|&rows| rows > 0);
            (
                &["garbage", "time"][..],
                dealt.map(|rows| (rows.saturating_sub(game.rows_to_dig()), rows)),
            )
        }
    };
    facts.track = track.map(|(done, whole)| unit(done as f32 / whole as f32));
    if let Goal::Lines(lines) = game.goal {
        facts.split_word = "value.lines";
        facts.split_marks = (1..=SPLITS).map(|split| split * lines / SPLITS).collect();
    }
    Facts { headline, mood: art::hue(game.level()), stands_still: game.is_weightless(), ..facts }
}

pub fn describe(game: &Blocks) -> Vec<String> {
    let piece = game.falling.piece;
    let (mut columns, mut heights, mut next) = (String::new(), String::new(), String::new());
    for x in 0..WIDTH {
        if piece.cells().iter().any(|cell| cell.0 == x as i8) {
            columns.push_str(&format!(" {}", x + 1));
        }
        let top = game.well.rows.iter().rposition(|row| row >> x & 1 == 1);
        heights.push_str(&format!(" {}", top.map_or(0, |top| top + 1)));
    }
    for shape in &game.queue {
        next.push_str(&[" ", shape.letter()].concat());
    }
    let row = (piece.bottom() as u64 + 1).to_string();
    let held = game.held.map_or("–", |shape| shape.letter());
    vec![
        fill("blocks.falling", &[piece.shape.letter(), &columns, &row]),
        fill("blocks.heights", &[&heights]),
        fill("blocks.waiting", &[&next, held]),
    ]
}
