//! The shaped tray, and what lies in it beside gems. Sprites are drawn in a square of side 100.

use super::field::{Field, Thing};
use crate::{
    games::gems::{
        art::{self, RIM},
        board::{Gem, each},
    },
    stage::{
        effects::sparkle,
        motion::{Point, point},
        paint::{BLACK, Colour, GOLD, Paint, WHITE, fade, mix, shade, square},
    },
};

pub const ICE: Colour = 0xbfeaff;
pub const WOOD: Colour = 0xc98a48;
pub const IRON: Colour = 0xc4ccdc;
pub const LEAF: Colour = 0x6fae2c;
/// Sprites are numbered after the gems'.
const FIRST_SPRITE: u32 = 32;

/// A chapter's tray.
pub struct Finish {
    pub cloth: Colour,
    sheen: Colour,
    /// The frame's top and bottom.
    pub metal: [Colour; 2],
}

pub static FINISHES: [Finish; 5] = [
    Finish { cloth: 0x33205c, sheen: 0x9a5ce0, metal: [0xffe9a8, 0xb9802f] },
    Finish { cloth: 0x172c58, sheen: 0x5c9ce0, metal: [0xf4fbff, 0x7f9cc4] },
    Finish { cloth: 0x0f3a44, sheen: 0x4cc8c0, metal: [0xffe2a0, 0xb07a34] },
    Finish { cloth: 0x2e2a26, sheen: 0xa8b070, metal: [0xe0b67a, 0x7a4c24] },
    Finish { cloth: 0x3a1820, sheen: 0xe0705c, metal: [0xffc79a, 0xb0502a] },
];

/// A cushion for each cell, in a frame that follows the shape.
pub fn tray(paint: &Paint, field: &Field, finish: &Finish) {
    let (grid, floor) = (field.grid(), field.select(|thing| thing != Thing::Hole));
    let layer = |reach: f32, drop: f32, colour: &dyn Fn(f32) -> Colour| {
        for (x, y) in each(floor).map(|cell| grid.xy(cell)) {
            // Each cell reaches into its neighbours, which leaves only the outer corners round.
            for (dx, dy) in [(1, 0), (0, 1)] {
                let (dx, dy) =
                    point(if field.is_floor(x + dx, y + dy) { (dx, dy) } else { (0, 0) });
                let [left, top, side, _] = square(point((x, y)), -reach);
                let colour = colour(y as f32 / grid.height as f32);
                paint.round([left, top + drop, side + dx, side + dy], 0.21 + reach, colour);
            }
        }
    };
    layer(RIM, 0.07, &|_| shade(finish.metal[1], -0.6));
    layer(RIM, 0.0, &|depth| mix(finish.metal[0], finish.metal[1], depth));
    layer(0.03, 0.0, &|_| shade(finish.cloth, -0.7));
    each(floor).for_each(|cell| art::cushion(paint, grid.xy(cell), finish.cloth, finish.sheen));
}

/// An arrow under each cell that relics leave by.
pub fn exits(paint: &Paint, field: &Field) {
    for (x, y) in each(field.exits).map(|cell| point(field.grid().xy(cell))) {
        paint.placed((x + 0.5, y + 1.06), 0.01, 0.0, &|| {
            const ARROW: &str = "M-17-9H17L0 9Z";
            paint.path(ARROW, 9.0, BLACK);
            paint.path(ARROW, 0.0, GOLD);
        });
    }
}

pub fn frost(paint: &Paint, layers: u8, at: Point, size: f32) {
    paint.sprite(FIRST_SPRITE + u32::from(layers), at, size, |paint, id| {
        let is_thick = id > FIRST_SPRITE + 1;
        let tones =
            if is_thick { [0xeaf9ff, 0xa4d8f6, 0x74b4e6] } else { [0x84c8f0, 0x58a0d8, 0x4888c4] };
        paint.blend([2.0, 2.0, 96.0, 96.0], 16.0, &tones);
        paint.path("M4 44 44 4H62L4 62ZM60 96 96 60V70L70 96Z", 0.0, fade(WHITE, 0.25));
        paint.outline([4.0, 4.0, 92.0, 92.0], 14.0, 3.5, fade(WHITE, 0.8));
        // A darker heart keeps pale gems readable.
        paint.glow((50.0, 50.0), 48.0, 0x14386c, 0.85);
        if is_thick {
            const SPIKES: &str = "M4 4 30 8 16 16 8 30ZM96 4 70 8 84 16 92 30Z\
                M4 96 30 92 16 84 8 70ZM96 96 70 92 84 84 92 70Z";

            paint.path(SPIKES, 3.0, 0x4484b8);
            paint.path(SPIKES, 0.0, WHITE);
        }
    });
}

/// The frost under a crate or moss creeps over its edges, as nothing else of it would show.
pub fn rime(paint: &Paint, at: Point) {
    paint.sprite(FIRST_SPRITE, at, 1.0, |paint, _| {
        const ICICLES: &str = "M4 4H96V22L88 12 80 30 72 12 60 20 50 11 40 26 31 12 20 32 12 13 4 24Z\
            M4 96V80L14 88 26 84 40 90 56 85 72 90 84 83 96 88V96Z";
        paint.outline([4.0, 4.0, 92.0, 92.0], 12.0, 6.0, 0x84c8f0);
        paint.path(ICICLES, 4.0, 0x3878b4);
        paint.path(ICICLES, 0.0, 0xe4f6ff);
    });
}

/// What stands in a cell. `gem` counts only where the thing has one.
pub fn thing(paint: &Paint, thing: Thing, gem: Gem, at: Point, size: f32, squash: f32) {
    if thing.has_gem() {
        art::gem(paint, gem, at, size, squash);
    }
    let (id, draw): (u32, fn(&Paint, u32)) = match thing {
        Thing::Hole | Thing::Gap | Thing::Gem => return,
        Thing::Chained => (3, chain),
        Thing::Relic => (4, relic),
        Thing::Moss => (5, moss),
        Thing::Crate(hits) => (CRATES + u32::from(hits), wooden_crate),
    };
    paint.squashed_sprite(FIRST_SPRITE + id, at, size, squash, draw);
}

const CRATES: u32 = 5;

/// Bare planks take one hit, braced ones two, and iron-bound ones three.
fn wooden_crate(paint: &Paint, id: u32) {
    let hits = id - FIRST_SPRITE - CRATES;
    let wood = shade(WOOD, 0.32 - 0.22 * hits as f32);
    let dark = shade(wood, -0.6);
    paint.round([5.0, 7.0, 90.0, 90.0], 10.0, dark);
    paint.blend([7.0, 6.0, 86.0, 86.0], 8.0, &[shade(wood, 0.15), wood, shade(wood, -0.2)]);
    paint.path("M9 35H91M9 63H91", 3.0, dark);
    paint.path("M24 20H52M56 49H80M20 77H44M62 25H76M22 52H36", 1.5, fade(dark, 0.45));
    let (brace, frame) = match hits {
        1 => ("M16 11V87M84 11V87", shade(wood, 0.2)),
        2 => ("M16 14H84V84H16ZM18 82 82 16", shade(wood, 0.3)),
        _ => ("M16 14H84V84H16ZM18 82 82 16M18 16 82 82", shade(IRON, -0.25)),
    };
    paint.path(brace, 15.0, dark);
    paint.path(brace, 10.5, frame);
    paint.path("M16 15v.1M84 15v.1M16 83v.1M84 83v.1", 5.0, if hits > 2 { WHITE } else { dark });
}

/// The picture of the goal: chains alone, as they may hold any gem.
pub fn padlock(paint: &Paint, at: Point, size: f32) {
    paint.sprite(FIRST_SPRITE + CRATES + 4, at, size, |paint, id| {
        chain(paint, id);
        paint.path("M38 46V36a12 12 0 0 1 24 0V46", 11.0, BLACK);
        paint.path("M38 46V36a12 12 0 0 1 24 0V46", 6.0, WHITE);
        paint.round([27.0, 41.0, 46.0, 36.0], 8.0, BLACK);
        paint.blend([30.0, 44.0, 40.0, 30.0], 6.0, &[GOLD, 0xd98c1c]);
        paint.path("M50 54V64", 6.0, BLACK);
    });
}

fn chain(paint: &Paint, _: u32) {
    for turns in [0.125, 0.375] {
        paint.placed((50.0, 50.0), 1.0, turns, &|| {
            for (width, colour) in [(8.0, BLACK), (4.0, IRON)] {
                for x in [-56.0, -25.0, 5.0, 36.0] {
                    paint.outline([x, -6.0, 20.0, 12.0], 6.0, width, colour);
                }
            }
            for (width, colour) in [(8.0, BLACK), (4.0, WHITE)] {
                paint.path("M-39 0H-22M-8 0H8M22 0H39", width, colour);
            }
        });
    }
}

/// A golden urn.
fn relic(paint: &Paint, _: u32) {
    const BODY: &str = "M33 8H67V16L60 22V30C82 38 82 66 59 80V85L68 89V94H32V89L41 85V80\
        C18 66 18 38 40 30V22L33 16Z";
    const HANDLES: &str = "M38 24C8 14 6 44 25 52M62 24C92 14 94 44 75 52";
    const BRONZE: Colour = 0x5a2e08;
    paint.glow((50.0, 50.0), 50.0, 0xfff0b0, 0.9);
    paint.path(HANDLES, 11.0, BRONZE);
    paint.path(HANDLES, 5.5, 0xf0b63c);
    paint.path(BODY, 6.0, BRONZE);
    paint.path(BODY, 0.0, 0xffcf48);
    paint.path("M60 30C82 38 82 66 59 80H48C70 66 70 42 54 30Z", 0.0, 0xd98c1c);
    paint.path("M29 53H71", 12.0, 0x0c7f86);
    paint.path("M30 56l7-6 6 6 7-6 7 6 6-6 7 6M38 17H62M41 85H59", 2.5, 0xfff4c8);
    sparkle(paint, (38.0, 38.0), 12.0, WHITE);
}

fn moss(paint: &Paint, _: u32) {
    const TUFTS: [(f32, f32, f32); 8] = [
        (26.0, 27.0, 22.0),
        (52.0, 22.0, 19.0),
        (76.0, 28.0, 20.0),
        (22.0, 54.0, 19.0),
        (79.0, 54.0, 18.0),
        (50.0, 50.0, 24.0),
        (29.0, 75.0, 21.0),
        (68.0, 75.0, 21.0),
    ];
    TUFTS.iter().for_each(|&(x, y, radius)| paint.disc((x, y), radius + 3.0, 0x14300c));
    for (x, y, radius) in TUFTS {
        paint.disc((x, y), radius, shade(LEAF, -0.42));
        paint.disc((x - 2.0, y - 4.0), 0.76 * radius, shade(LEAF, -0.12));
        paint.placed((x, y), 1.0, 0.0, &|| paint.path("M-9-5l2-5M-2-7v-6M5-5l-1-5", 2.5, 0xc4ec6c));
    }
    paint.path("M68 72V82", 6.0, 0xfff2d8);
    paint.path("M56 72C57 56 79 56 80 72Z", 0.0, 0xe8583c);
    paint.path("M64 66v.1M72 65v.1", 4.0, WHITE);
}
