//! The plate above the board: the swaps that are left, the stars still in reach, and the goals.

use super::{
    art::{self, Finish},
    field::Thing,
    goals::{Goal, Target},
};
use crate::{
    engine::game::grid::Grid,
    games::gems::{
        art::{RIM, emblem, gem},
        board::{Gem, Power},
        event::Picture,
    },
    stage::{
        effects::sparkle,
        motion::Point,
        paint::{Area, BLACK, CORAL, GOLD, MINT, Paint, WHITE, fade, shade},
        words::word,
    },
};

/// The plate keeps its size on screen, so these are for a board that is this many cells across.
const ACROSS: f32 = 7.0;
const HEIGHT: f32 = 1.4;
const GAP: f32 = 0.25;
const SWAPS_WIDTH: f32 = 1.95;
/// With one goal or two. Three share the room of the board's whole width.
const GOAL_WIDTH: f32 = 2.3;

fn scale(grid: Grid) -> f32 {
    (grid.width as f32).max(ACROSS) / ACROSS
}

/// The board and the plate, with room for the frame's shadow and the relics' arrows.
pub fn bounds(grid: Grid) -> Area {
    let (width, above) = (ACROSS * scale(grid), (HEIGHT + GAP) * scale(grid) + 0.04);
    let left = (grid.width as f32 - width) / 2.0 - RIM;
    [left, -above, width + 2.0 * RIM, grid.height as f32 + above + 0.22]
}

/// `stars` is `None` once the level is over, when its result has them.
pub fn draw(paint: &Paint, shown: &Picture, swaps: u16, stars: Option<u8>, finish: &Finish) {
    let (grid, goals) = (shown.board.grid, shown.goals.iter().flatten().count() as f32);
    let pitch = GOAL_WIDTH.min((ACROSS - SWAPS_WIDTH) / goals);
    let (width, scale) = (SWAPS_WIDTH + pitch * goals + 0.1, scale(grid));
    let corner = ((grid.width as f32 - width * scale) / 2.0, -(HEIGHT + GAP) * scale);
    paint.placed(corner, scale, 0.0, &|| {
        paint.blend([0.0, 0.0, width, HEIGHT], 0.36, &finish.metal);
        let cloth = [finish.cloth, shade(finish.cloth, -0.55)];
        paint.blend([0.05, 0.05, width - 0.1, HEIGHT - 0.1], 0.31, &cloth);
        draw_swaps(paint, swaps, stars);
        paint.line((SWAPS_WIDTH, 0.25), (SWAPS_WIDTH, HEIGHT - 0.25), 0.025, fade(WHITE, 0.3));
        for (goal, place) in shown.goals.iter().flatten().zip(0u8..) {
            let at = (SWAPS_WIDTH + 0.03 + pitch * f32::from(place), HEIGHT / 2.0);
            paint.placed(at, pitch / GOAL_WIDTH, 0.0, &|| draw_goal(paint, goal));
        }
    });
}

fn draw_swaps(paint: &Paint, swaps: u16, stars: Option<u8>) {
    const STAR: &str = "M0-18 5-6 18-5 8 4 11 17 0 10-11 17-8 4-18-5-5-6Z";
    let (middle, is_tight) = (SWAPS_WIDTH / 2.0 + 0.02, swaps <= 3 && stars.is_some());
    let drop = if stars.is_some() { 0.0 } else { 0.15 };
    paint.text(word("figure.swaps-left"), (middle, 0.28 + drop), 0.27, fade(WHITE, 0.85), None);
    paint.text(
        &swaps.to_string(),
        (middle, 0.71 + drop),
        0.62,
        if is_tight { CORAL } else { WHITE },
        None,
    );
    for (star, stars) in stars.iter().flat_map(|&stars| (0..3).map(move |star| (star, stars))) {
        paint.placed((middle + 0.32 * (f32::from(star) - 1.0), 1.14), 0.0068, 0.0, &|| {
            paint.path(STAR, 3.0, if star < stars { GOLD } else { fade(WHITE, 0.4) });
            paint.path(STAR, 0.0, if star < stars { GOLD } else { fade(BLACK, 0.5) });
        });
    }
}

/// From the middle of its left edge.
fn draw_goal(paint: &Paint, goal: &Goal) {
    icon(paint, goal.target, (0.14, -0.5));
    let at = (1.7, 0.0);
    match goal.left {
        0 => paint.placed(at, 0.016, 0.0, &|| paint.path("M-18 2-6 14 18-14", 11.0, MINT)),
        left => {
            paint.text(&left.to_string(), at, if left < 100 { 0.72 } else { 0.54 }, WHITE, None)
        }
    }
}

fn icon(paint: &Paint, target: Target, at @ (x, y): Point) {
    let thing = |thing| art::thing(paint, thing, Gem::BLANK, at, 1.0, 0.0);
    match target {
        Target::Kind(kind) => gem(paint, Gem::plain(kind), at, 1.0, 0.0),
        Target::Frost => {
            art::frost(paint, 1, at, 0.9);
            for turns in [0.0, 1.0 / 6.0, 2.0 / 6.0] {
                const BRANCH: &str = "M0-21V21M-6-18 0-12 6-18M-6 18 0 12 6 18";
                paint.placed((x + 0.5, y + 0.5), 0.015, turns, &|| paint.path(BRANCH, 3.5, WHITE));
            }
        }
        Target::Crates => thing(Thing::Crate(2)),
        Target::Chains => art::padlock(paint, at, 1.0),
        Target::Moss => thing(Thing::Moss),
        Target::Relics => thing(Thing::Relic),
        Target::Make(power) => emblem(paint, power, at, 1.0),
        Target::Fire(power) => {
            for turns in [0.0, 0.125] {
                paint.placed((x + 0.5, y + 0.5), 1.0, turns, &|| {
                    sparkle(paint, (0.0, 0.0), 0.66, 0xff9a20)
                });
            }
            emblem(paint, power, at, 0.76);
        }
        Target::Pair => {
            emblem(paint, Power::Bomb, (x - 0.2, y - 0.12), 0.7);
            emblem(paint, Power::Cross, (x + 0.22, y + 0.12), 0.7);
        }
    }
}
