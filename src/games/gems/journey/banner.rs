//! The plate above the board: what is left of each goal, and the stars still in reach.

use super::{
    art::{self, Finish},
    field::Thing,
    goals::Target,
};
use crate::{
    engine::game::grid::Grid,
    games::gems::{
        art::{RIM, gem},
        board::{Gem, Power},
        event::Picture,
    },
    stage::{
        effects::sparkle,
        motion::Point,
        paint::{Area, BLACK, GOLD, MINT, Paint, WHITE, fade, shade},
    },
};

/// The plate keeps its size on screen, so these are for a board that is this many cells across.
const ACROSS: f32 = 7.0;
const HEIGHT: f32 = 0.9;
const GAP: f32 = 0.25;
const GOAL_WIDTH: f32 = 1.7;
const STARS_WIDTH: f32 = 1.65;

fn scale(grid: Grid) -> f32 {
    (grid.width as f32).max(ACROSS) / ACROSS
}

/// The board and the plate, with room for the frame's shadow and the relics' arrows.
pub fn bounds(grid: Grid) -> Area {
    let (width, above) = (ACROSS * scale(grid), (HEIGHT + GAP) * scale(grid) + 0.04);
    let left = (grid.width as f32 - width) / 2.0 - RIM;
    [left, -above, width + 2.0 * RIM, grid.height as f32 + above + 0.22]
}

pub fn draw(paint: &Paint, shown: &Picture, stars: u8, finish: &Finish) {
    let (grid, goals) = (shown.board.grid, shown.goals.iter().flatten().count() as f32);
    let (width, scale) = (GOAL_WIDTH * goals + STARS_WIDTH + 0.15, scale(grid));
    let corner = ((grid.width as f32 - width * scale) / 2.0, -(HEIGHT + GAP) * scale);
    paint.placed(corner, scale, 0.0, &|| {
        paint.blend([0.0, 0.0, width, HEIGHT], 0.3, &finish.metal);
        let cloth = [finish.cloth, shade(finish.cloth, -0.55)];
        paint.blend([0.04, 0.04, width - 0.08, HEIGHT - 0.08], 0.26, &cloth);
        for (goal, place) in shown.goals.iter().flatten().zip(0u8..) {
            let x = 0.1 + GOAL_WIDTH * f32::from(place);
            icon(paint, goal.target, (x, HEIGHT / 2.0 - 0.5));
            let at = (x + 1.27, HEIGHT / 2.0);
            match goal.left {
                0 => paint.placed(at, 0.01, 0.0, &|| paint.path("M-18 2-6 14 18-14", 11.0, MINT)),
                left => paint.text(&left.to_string(), at, 0.46, WHITE, None),
            }
        }
        let x = width - STARS_WIDTH;
        paint.line((x, 0.2), (x, HEIGHT - 0.2), 0.02, fade(WHITE, 0.3));
        for star in 0..3 {
            paint.placed((x + 0.38 + 0.43 * f32::from(star), HEIGHT / 2.0), 0.01, 0.0, &|| {
                const STAR: &str = "M0-18 5-6 18-5 8 4 11 17 0 10-11 17-8 4-18-5-5-6Z";
                paint.path(STAR, 3.0, if star < stars { GOLD } else { fade(WHITE, 0.4) });
                paint.path(STAR, 0.0, if star < stars { GOLD } else { fade(BLACK, 0.5) });
            });
        }
    });
}

fn icon(paint: &Paint, target: Target, at @ (x, y): Point) {
    const SIZE: f32 = 0.7;
    const WHITE_STAR: u8 = 6;
    let thing = |thing| art::thing(paint, thing, Gem::plain(WHITE_STAR), at, SIZE, 0.0);
    let special = |power, at, size| {
        let special =
            if power == Power::Prism { Gem::PRISM } else { Gem { kind: WHITE_STAR, power } };
        gem(paint, special, at, size, 0.0);
    };
    match target {
        Target::Kind(kind) => gem(paint, Gem::plain(kind), at, SIZE, 0.0),
        Target::Frost => {
            art::frost(paint, 1, at, 0.6);
            for turns in [0.0, 1.0 / 6.0, 2.0 / 6.0] {
                const BRANCH: &str = "M0-21V21M-6-18 0-12 6-18M-6 18 0 12 6 18";
                paint.placed((x + 0.5, y + 0.5), 0.01, turns, &|| paint.path(BRANCH, 3.5, WHITE));
            }
        }
        Target::Crates => thing(Thing::Crate(2)),
        Target::Chains => thing(Thing::Chained),
        Target::Moss => thing(Thing::Moss),
        Target::Relics => thing(Thing::Relic),
        Target::Make(power) => special(power, at, SIZE),
        Target::Fire(power) => {
            for turns in [0.0, 0.125] {
                paint.placed((x + 0.5, y + 0.5), 1.0, turns, &|| {
                    sparkle(paint, (0.0, 0.0), 0.52, 0xff9a20)
                });
            }
            special(power, at, 0.58);
        }
        Target::Pair => {
            special(Power::Bomb, (x - 0.16, y - 0.08), 0.52);
            special(Power::Cross, (x + 0.18, y + 0.08), 0.52);
        }
    }
}
