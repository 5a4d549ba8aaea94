//! What stands in a drawn garden, on the same grid of dots as the snake.

use super::rules::{Feature, Plot, Things};
use crate::{
    engine::game::grid::Dir,
    games::snake::art::{self, CREAM, DOTS, Dot, INK, Picture, along, fill, stamp, tinted},
    stage::{
        motion::scatter,
        paint::{Colour, Paint, WHITE, fade, mix, shade},
    },
};

/// From this garden on, it is autumn.
const AUTUMN: u8 = 21;
/// The leaves of hedges, in summer and in autumn.
const FOLIAGE: [[Colour; 3]; 2] = [[0x23763a, 0x2f8a40, 0x1f6b3c], [0xa8382c, 0xc25a26, 0x8f3034]];
/// A pear starts to brown with this many steps left.
const BROWNING: u32 = 12;

/// Each lock's colour, key and gate. A gate bears the shape of its key's bow.
const LOCKS: [(Colour, Picture, Picture); 2] = [
    (
        0xffcf3a,
        ".###/#wpp####/#p#pppp#/#ppp#p##/.###.#",
        "########/#wpwpwp#/#pp##pp#/#p#ww#p#/#p#ww#p#/#pp##pp#/#vpvpvp#/########",
    ),
    (
        0x7fd4ff,
        "..###/.##w##/#wpppp#/.##p##/..#p##/..#pp#/..#p##/..###",
        "########/#w#pp#w#/###pp###/#ppwwpp#/#ppwwpp#/###pp###/#v#pp#v#/########",
    ),
];
const PLUM: Picture = "......#lll/...####ll/..#ppppp#/.#wpppppp#/.#ppppppp#/.#ppppppp#/.#ppppppp#/.#ppppppv#/..#vvvvv#/...#####";
const HUSK: Picture = "...c.c.c/...#####/.c#ppppp#c/.#ppppppp#/c#ppppppp#c/.#ppppppp#/c#ppppppp#c/.#ppppppv#/.c#vvvvv#c/...#####/...c.c.c";
const PEAR: Picture = ".....#ll/....vvvl/...vwppv/..vvpppvv/.vpppppppv/vpppppppppv/vpppppppppv/vpppppppppv/vpppppppppv/vpppppppppv/.vpppppppv/..vvvvvvv";
const BURROW: Picture = "..pppp../.p####p./p######p/p######p/p######p/v######v/.vp##pv./..vvvv..";
const LID: Picture = "/..pvpp/.ppvppv/.ppvpcv/.ppvppv/.ppvppv/...vp";
const FLAG: Picture = "#ppp/#ppppp/#ppp/#/#";
const LEAVES: Picture = ".pp/pppp/pppp/.ppv";
const FLOWER: Picture = ".p/pcp/.p";
/// It points right.
const CHEVRON: Picture = "/..##/...##/....##/....##/...##/..##";
/// Three dots by five, in reading order from the highest bit.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71222, 0o75757, 0o75717];

pub fn lock_colour(lock: u8) -> Colour {
    LOCKS[usize::from(lock)].0
}

/// All that never changes, over the lawn.
pub fn ground(paint: &Paint, plot: &Plot, dark: bool) {
    let lit = |colour| if dark { mix(colour, 0x0a2238, 0.48) } else { colour };
    let is_autumn = plot.number >= AUTUMN;
    for (cell, square) in plot.squares.iter().enumerate() {
        let at @ (x, y) = art::corner(plot.grid, cell);
        let luck = |n: i32| (scatter(cell as u32 * 16 + n as u32) * 840.0) as i32;
        let beside = |dir| plot.grid.neighbour(cell, dir).map(|it| plot.squares[it].feature);
        // The sides on which a hedge, a pond or a bed ends.
        let border = |depth: [i32; 4], colour| {
            for (dir, depth) in Dir::ALL.into_iter().zip(depth) {
                if beside(dir).is_some_and(|feature| feature != square.feature) {
                    let from = along(at, dir, if dir.offset() > (0, 0) { DOTS - depth } else { 0 });
                    let is_flat = dir.offset().0 == 0;
                    let (width, height) = if is_flat { (DOTS, depth) } else { (depth, DOTS) };
                    fill(paint, from, width, height, lit(colour));
                }
            }
        };
        if !square.feature.is_wall() && beside(Dir::Up) == Some(Feature::Hedge) {
            fill(paint, at, DOTS, 2, fade(0x082a30, 0.3));
        }
        match square.feature {
            Feature::Hedge => {
                let leaves = FOLIAGE[usize::from(is_autumn)];
                fill(paint, at, DOTS, DOTS, lit(shade(leaves[0], -0.4)));
                for n in 0..4 {
                    let (x, y) = (x + n % 2 * 4, y + n / 2 * 4);
                    let leaf = leaves[luck(n) as usize % 3];
                    tinted(paint, LEAVES, lit(leaf), &art::from((x, y)));
                    let light = mix(leaf, 0xf4f070, 0.35);
                    fill(paint, (x + 1, y + 1), 1 + luck(n) % 2, 1, lit(light));
                }
                border([0, 0, 2, 0], shade(leaves[0], -0.4));
                border([1; 4], shade(leaves[0], -0.7));
            }
            Feature::Water => {
                fill(paint, at, DOTS, DOTS, lit(0x3f9be0));
                fill(paint, (x + 1 + luck(0) % 4, y + 3 + luck(1) % 3), 3, 1, lit(0x9fdcff));
                border([3, 0, 0, 2], 0x2c76c0);
                border([1; 4], 0xe6d49a);
            }
            Feature::Flowers => {
                fill(paint, at, DOTS, DOTS, lit(0x5a3a26));
                for (n, spot) in [(0, (x + 1, y + 1)), (1, (x + 4, y + 4))] {
                    let petals = [0xff9ecb, 0xffffff, 0xc9b2ff][luck(n) as usize % 3];
                    fill(paint, (x + 5 - 4 * n, y + 2 + 3 * n), 2, 1, lit(0x58b04c));
                    tinted(paint, FLOWER, lit(petals), &art::from(spot));
                }
                border([1; 4], 0xa9754a);
            }
            Feature::OneWay(dir) => {
                fill(paint, at, DOTS, DOTS, lit(0xb99f6a));
                fill(paint, at, DOTS, DOTS - 1, if dark { 0xb9b08e } else { 0xf3e2ae });
                art::plot(paint, CHEVRON, &|dot| art::turned(at, dir, DOTS, dot));
            }
            Feature::Portal { pair, .. } => art::portal(paint, at, pair.into()),
            // An open gate leaves its sill.
            Feature::Gate(lock) => fill(paint, (x + 1, y + 1), 6, 6, fade(lock_colour(lock), 0.35)),
            Feature::Grass if is_autumn && luck(0) < 130 => {
                fill(paint, (x + 1 + luck(1) % 5, y + 2 + luck(2) % 5), 2, 1, lit(0xd9a441));
            }
            _ => {}
        }
    }
}

/// All that can be taken or opened.
pub fn things(paint: &Paint, plot: &Plot, taken: Things, steps: u32) {
    for (cell, square) in plot.squares.iter().enumerate() {
        let (at @ (x, y), is_open) = (art::corner(plot.grid, cell), square.is_open(taken));
        let draw = |picture, colour, corner| tinted(paint, picture, colour, &art::from(corner));
        match square.shows(taken) {
            Feature::Apple => stamp(paint, art::FRUIT, at),
            Feature::Key(lock) => {
                let (colour, key, _) = LOCKS[usize::from(lock)];
                draw(key, colour, (x, y + 1 - i32::from(lock)));
            }
            Feature::Gate(lock) => draw(LOCKS[usize::from(lock)].2, lock_colour(lock), at),
            Feature::Numbered(number) => {
                let (picture, colour) = if is_open { (PLUM, 0xb0269e) } else { (HUSK, 0x6b5a3c) };
                draw(picture, colour, (x - 1, y - 2));
                numeral(paint, number.into(), (x + 3, y + 1), if is_open { WHITE } else { CREAM });
            }
            Feature::Pear(life) => {
                let left = u32::from(life).saturating_sub(steps);
                let ripeness = left.min(BROWNING) as f32 / BROWNING as f32;
                draw(PEAR, mix(0xb9773a, 0xf2ec5c, ripeness), (x - 1, y - 3));
                numeral(paint, left, (x + if left > 9 { 5 } else { 3 }, y + 2), INK);
            }
            Feature::Burrow => {
                draw(BURROW, 0xb98452, at);
                if !is_open {
                    draw(LID, 0xdcb070, at);
                }
                draw(FLAG, if is_open { art::APPLE } else { 0xdfe2e6 }, (x + 6, y - 3));
            }
            _ => {}
        }
    }
}

/// `x` is where its last digit goes.
fn numeral(paint: &Paint, number: u32, (x, y): Dot, colour: Colour) {
    for dot in (0..15).filter(|dot| DIGITS[number as usize % 10] >> (14 - dot) & 1 == 1) {
        fill(paint, (x + dot % 3, y + dot / 3), 1, 1, colour);
    }
    if number > 9 {
        numeral(paint, number / 10, (x - 4, y), colour);
    }
}
