//! The sounds, sparks and words with which each event starts.

use super::{
    art,
    board::{Board, Cells, each},
    cascade::Wave,
    event::{Change, Event, Picture},
    journey::{
        art::{ICE, IRON, LEAF, WOOD},
        field::Thing,
    },
    pose::middle,
};
use crate::{
    engine::game::grid::{Grid, holds},
    stage::{
        effects::{Effects, Grain},
        motion::{between, centre, point, within},
        paint::{GOLD, MINT, WHITE, shade},
        sound::{self, Sound, Wave::*, note, tone},
        view::Cues,
        words::{count, lookup, named, word},
    },
};

const SWAP: Sound = &[tone(Noise, [80, 92], 0, 100, 60)];
const MATCH: Sound = &[note(72, 0, 200), note(79, 45, 300)];
const MADE: Sound = &[note(88, 100, 140), note(95, 170, 320)];
const BLAST: Sound = &[tone(Noise, [80, 40], 0, 420, 140), tone(Soft, [48, 28], 0, 320, 100)];
const SHUFFLE: Sound = &[tone(Noise, [60, 96], 0, 480, 90)];
const CRACK: Sound = &[tone(Noise, [118, 104], 0, 130, 70), note(100, 20, 90), note(105, 60, 160)];
const KNOCK: Sound = &[tone(Soft, [55, 41], 0, 90, 120), tone(Noise, [72, 55], 10, 160, 110)];
const CLINK: Sound = &[tone(Chip, [93, 92], 0, 50, 22), note(98, 55, 70), note(91, 110, 200)];
const RUSTLE: Sound = &[tone(Noise, [88, 100], 0, 90, 70), tone(Noise, [96, 82], 90, 130, 60)];
const CREEP: Sound = &[tone(Soft, [40, 52], 0, 200, 90), tone(Soft, [46, 57], 150, 180, 70)];
const RELIC: Sound = &[note(67, 0, 500), note(74, 90, 500), note(83, 180, 700)];

pub fn event(event: &Event, before: &Picture, effects: &mut Effects, cues: &mut Cues) {
    let board = &before.board;
    match &event.change {
        Change::Swapped(..) => cues.play(SWAP),
        Change::Cleared { wave, struck, step, points, .. } => {
            clearing(wave, *step, *points, board, effects, cues);
            damage(wave.cleared | struck, before, &event.after, effects, cues);
        }
        Change::Spread(_) => cues.play(CREEP),
        Change::Reshuffled => reshuffle(board.grid, effects, cues),
        Change::Charged(_) => {
            let middle = middle(board.grid);
            effects.drop_labels();
            effects.label(lookup("journey.finale").unwrap_or_default(), middle, 0.85, MINT);
            effects.ripple(middle, 4.0, GOLD);
            cues.play(sound::LEVEL_UP);
        }
    }
}

pub fn reshuffle(grid: Grid, effects: &mut Effects, cues: &mut Cues) {
    effects.label(word("gems.reshuffled"), middle(grid), 0.5, WHITE);
    cues.play(SHUFFLE);
}

/// Each step of a long cascade gets a warmer word, in place of the last.
fn praise(step: u32, x: f32, effects: &mut Effects) {
    let (rank, size) = (u64::from(step.min(7)), 0.6 + 0.08 * step.min(7) as f32);
    effects.drop_labels();
    effects.label(named("gems.praise", &rank.to_string()), (x, 1.5), size, GOLD);
    effects.label(&count("gems.cascade", step.into()), (x, 2.45), 0.56, WHITE);
}

/// `step` is its place in the cascade.
fn clearing(
    wave: &Wave,
    step: u32,
    points: u64,
    board: &Board,
    effects: &mut Effects,
    cues: &mut Cues,
) {
    let (&Wave { cleared, ref blasts, ref made, .. }, middle) = (wave, middle(board.grid));
    let (mut heart, mut seen) = (middle, 0.0);
    for cell in each(cleared) {
        let at = centre(point(board.grid.xy(cell)));
        seen += 1.0;
        heart = between(heart, at, 1.0 / seen);
        let shards = if cleared.count_ones() > 12 { 2 } else { 5 };
        let colour = art::colour(board.gems[cell]);
        effects.burst(at, shards, 0.1, colour);
        effects.spray(Grain::Spark, at, shards / 4, 0.09, WHITE);
        if blasts.is_empty() {
            effects.ripple(at, 0.65, shade(colour, 0.4));
        }
    }
    heart.0 = within(heart.0, 0.9, 2.0 * middle.0 - 0.9);
    heart.1 = heart.1.max(if step >= 3 { 3.2 } else { 0.9 });
    if step >= 3 {
        praise(step, middle.0, effects);
    }
    effects.label(&format!("+{points}"), heart, 0.45 + 0.04 * step.min(8) as f32, WHITE);
    cues.sounds.push((MATCH, 2 * (step.min(10) as u8 - 1)));
    cues.vibrate_ms = 8;
    if !made.is_empty() {
        cues.play(MADE);
    }
    if !blasts.is_empty() {
        effects.shake((0.04, 0.07));
        cues.play(BLAST);
        cues.vibrate_ms = 30;
    }
}

/// Each material breaks in its own colour, and sounds once a wave.
fn damage(hit: Cells, before: &Picture, after: &Picture, effects: &mut Effects, cues: &mut Cues) {
    let mut heard = Vec::new();
    for cell in 0..before.board.grid.area() {
        let at = centre(point(before.board.grid.xy(cell)));
        let is_hit = holds(hit, cell);
        let (colour, sound) = match before.things[cell] {
            Thing::Crate(_) if is_hit => (WOOD, KNOCK),
            Thing::Chained if is_hit => (IRON, CLINK),
            Thing::Moss if is_hit => (LEAF, RUSTLE),
            Thing::Relic if is_hit => {
                effects.ripple(at, 1.6, GOLD);
                (GOLD, RELIC)
            }
            _ if after.frost[cell] < before.frost[cell] => (ICE, CRACK),
            _ => continue,
        };
        effects.burst(at, 4, 0.15, colour);
        if !heard.contains(&colour) {
            heard.push(colour);
            cues.play(sound);
        }
    }
}
