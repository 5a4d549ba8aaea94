//! The house at dusk. Each window is a unit square, and the first lies at the origin.

use super::{
    looks::{Building, LOOKS},
    shape::Shape,
};
use crate::{
    engine::game::grid::Grid,
    stage::{
        look::SAMPLE,
        motion::{Point, point, scatter},
        paint::{Area, BLACK, Colour, Paint, WHITE, around, fade, mix, shade},
        words::word,
    },
};

pub const GLASS: Colour = 0xffd57a;
const FRAME: Colour = 0xf0e2cc;
const PANE: Area = [18.0, 15.0, 64.0, 66.0];

/// Where each sort of window's sprite numbers start.
const INTACT: u32 = 0;
const BROKEN: u32 = 4;
const LOCKED: u32 = 7;
const CHALK: Colour = 0xbff3ff;
/// What stands on the sill of a lit room: nothing, a cat, a plant or a lamp.
const ORNAMENTS: [&str; 4] = [
    "",
    "M57 81Q55 70 62 65L61 55 66 58H70L75 55 74 65Q79 72 77 81Z",
    "M28 81 26 72H33Q23 68 23 59 32 61 34 68 33 57 39 52 42 62 37 69 41 63 47 63 45 70 37 72H43L41 81Z",
    "M62 81 66 78V69H58L62 55H73L77 69H69V78L73 81Z",
];
/// The glass left in the frame, a little different from window to window.
const REMNANTS: [&str; 3] = [
    "M18 15H58L44 25 38 22 30 40 26 32 18 48ZM82 15V44L72 28 66 15ZM82 81H46L62 72 66 58 73 69 82 62ZM18 81V64L33 74 30 81Z",
    "M82 15H44L57 24 60 38 69 29 82 50ZM18 15H33L29 31 18 38ZM18 81V52L27 66 40 60 39 72 56 81ZM82 81H68L73 66 82 70Z",
    "M18 15H82V30L68 23 56 37 48 23 32 33 18 27ZM18 81V50L31 62 28 70 44 68 50 81ZM82 81H62L68 62 75 66 82 48Z",
];

/// How far the eaves reach beyond the windows, and the height of the ground floor.
const EAVES: f32 = 0.08;
const GROUND_FLOOR: f32 = 0.85;
const CHIMNEY: f32 = 0.22;

fn roof_height(grid: Grid) -> f32 {
    0.6 + 0.05 * grid.width as f32
}

/// The foot of the house is the foot of the canvas, where the scenery puts the street.
pub fn bounds(grid: Grid) -> Area {
    let above = roof_height(grid) + CHIMNEY;
    [-EAVES, -above, grid.width as f32 + 2.0 * EAVES, above + grid.height as f32 + GROUND_FLOOR]
}

/// The house without its windows, which is all that a paused game shows.
pub fn house(paint: &Paint, grid: Grid, dark: bool) {
    let (width, height) = (grid.width as f32, grid.height as f32);
    let dusk = |colour| mix(colour, 0x1c1638, if dark { 0.42 } else { 0.05 });
    let building = LOOKS.of(paint);
    let (brick, stone) = (dusk(building.wall), dusk(building.stone));
    let wall = [-0.02, -0.1, width + 0.04, height + 0.1 + GROUND_FLOOR];
    masonry(paint, wall, brick);
    paint.blend([-0.02, -0.06, wall[2], 0.25], 0.0, &[fade(BLACK, 0.55), fade(BLACK, 0.0)]);
    for cell in 0..grid.area() {
        let (x, y) = point(grid.xy(cell));
        paint.rect([x + 0.14, y + 0.11, 0.72, 0.74], shade(brick, -0.6));
    }
    roof(paint, grid, dusk(building.roof), brick, stone);
    paint.placed((0.0, height), 1.0, 0.0, &|| ground_floor(paint, width, stone));
}

fn masonry(paint: &Paint, wall @ [left, _, width, height]: Area, colour: Colour) {
    let (length, thickness) = LOOKS.of(paint).piece;
    paint.blend(wall, 0.0, &[colour, shade(colour, -0.22)]);
    paint.clipped(wall, 0.0, &|| {
        for course in 0..=(height / thickness) as u32 {
            let y = course as f32 * thickness;
            for place in 0..=(width / length) as u32 + 1 {
                let x = (place as f32 - (course % 2) as f32 / 2.0) * length;
                let tint = 0.5 * scatter(course * 64 + place);
                paint.rect(
                    [x, y, length - 0.02, thickness - 0.02],
                    fade(shade(colour, 0.1), tint + 0.1),
                );
            }
            paint.rect([left, y - 0.02, width, 0.02], fade(BLACK, 0.12));
        }
    });
}

pub fn sample(paint: &Paint) {
    masonry(paint, SAMPLE, LOOKS.of(paint).wall);
    for (cell, letter) in "oxoxoxoox".chars().enumerate() {
        window(paint, letter, cell, point(Grid::new(3, 3).xy(cell)), 1.0);
    }
}

fn roof(paint: &Paint, grid: Grid, slate: Colour, brick: Colour, stone: Colour) {
    const ROWS: usize = 5;
    let (width, height) = (grid.width as f32, roof_height(grid));
    paint.rect([width * 0.72, -height - 0.16, 0.34, height], shade(brick, -0.15));
    paint.round([width * 0.72 - 0.04, -height - CHIMNEY, 0.42, 0.08], 0.02, stone);
    // Rows of round slates, each lapping the one below. The tallest roofs need longer ones.
    let length = ((height - 0.1) / ROWS as f32 + 0.02).max(0.18);
    for row in 0..ROWS {
        let inset = row as f32 * 0.085 - EAVES + 0.02;
        let (top, run) =
            (-0.1 - (height - 0.1) * (row + 1) as f32 / ROWS as f32, width - 2.0 * inset);
        let (count, colour) = (5 * grid.width - row, shade(slate, 0.04 * row as f32));
        paint.rect([inset, top, run, length - 0.02], shade(slate, -0.5));
        for place in 0..count {
            let side = run / count as f32;
            let tile = [inset + place as f32 * side, top, side - 0.01, length];
            paint.blend(tile, 0.05, &[shade(colour, -0.3), shade(colour, 0.1)]);
        }
    }
    paint.round([0.24, -height - 0.03, width - 0.48, 0.07], 0.03, shade(slate, 0.3));
    paint.blend([-EAVES, -0.15, width + 2.0 * EAVES, 0.12], 0.03, &[stone, shade(stone, -0.3)]);
}

/// Stone, with a door between two lanterns. Its top is at the origin.
fn ground_floor(paint: &Paint, width: f32, stone: Colour) {
    let door = LOOKS.of(paint).door;
    let wall = [-0.02, 0.05, width + 0.04, GROUND_FLOOR - 0.05];
    paint.blend(wall, 0.0, &[shade(stone, -0.42), shade(stone, -0.25), shade(stone, -0.4)]);
    for course in 1..4 {
        paint.rect([-0.02, 0.06 + 0.2 * course as f32, wall[2], 0.018], fade(BLACK, 0.2));
    }
    paint.round([-0.06, 0.02, width + 0.12, 0.07], 0.02, stone);
    paint.placed((width / 2.0, 0.0), 0.01, 0.0, &|| {
        paint.path("M-29 85V40A29 28 0 0 1 29 40V85Z", 0.0, stone);
        paint.path("M-22 80V41A22 22 0 0 1 22 41V80Z", 0.0, door);
        paint.path("M0 21V78M-15 44H-7V70H-15ZM15 44H7V70H15Z", 2.0, shade(door, -0.4));
        paint.path("M-38 85V79H38V85Z", 0.0, shade(stone, -0.12));
        for x in [-46.0, 46.0] {
            paint.glow((x, 38.0), 28.0, GLASS, 0.6);
            paint.round([x - 6.0, 28.0, 12.0, 20.0], 4.0, 0x241c2e);
            paint.round([x - 4.0, 33.0, 8.0, 12.0], 2.0, 0xfff0b8);
        }
    });
    // A hedge on either side of the door.
    for bush in 0..(3.0 * width - 5.0) as u32 {
        let (x, radius) = (0.14 + 0.16 * bush as f32, 0.13 + 0.07 * scatter(bush));
        for x in [x, width - x] {
            let crown = [x - radius, GROUND_FLOOR - 2.0 * radius, 2.0 * radius, 3.0 * radius];
            paint.blend(crown, radius, &[mix(0x2f7a4c, stone, 0.15), 0x143428, 0x143428]);
        }
    }
}

/// The middle and the radius of the pencil's switch, on the roof. A larger house is shown smaller,
/// so the switch grows with it.
pub fn pencil_place(grid: Grid) -> (Point, f32) {
    let radius = 0.11 + 0.045 * grid.width.max(grid.height) as f32;
    let radius = radius.min(roof_height(grid) / 2.0 + 0.06).min(0.5);
    ((radius, -radius - 0.07), radius)
}

/// How far the switch's label reaches beyond it, in radii.
pub const PENCIL_LABEL: f32 = 2.8;

pub fn pencil_switch(paint: &Paint, grid: Grid, in_hand: bool, pointed: bool) {
    let (at, radius) = pencil_place(grid);
    let (ground, ink) = if in_hand { (CHALK, 0x15142c) } else { (0x15142c, FRAME) };
    paint.placed(at, radius / 50.0, 0.0, &|| {
        let plate = [-50.0, -50.0, 100.0 + PENCIL_LABEL * 50.0, 100.0];
        paint.round(plate, 50.0, shade(ground, if pointed { 0.15 } else { 0.0 }));
        paint.outline(plate, 50.0, 5.0, if pointed { WHITE } else { FRAME });
        paint.text(word("windows.pencil"), (108.0, 0.0), 36.0, ink, None);
        paint.path("M-22 22-18 6 11-23 23-11-6 18ZM4-16 16-4M-17 7-7 17", 5.0, ink);
    });
}

/// A loop of chalk on the window at `at`, edged so that it shows on a lit pane too.
pub fn chalk_mark(paint: &Paint, at: Point) {
    const LOOP: &str = "M58 31C38 25 27 42 32 55S64 71 69 52Q71 38 49 27";
    paint.placed(at, 0.01, 0.0, &|| {
        paint.path(LOOP, 11.0, fade(0x15142c, 0.85));
        paint.path(LOOP, 5.5, CHALK);
    });
}

/// A plaque by the door that shows what a press flips, as a finger cannot hover to find out.
pub fn plaque(paint: &Paint, grid: Grid, shape: Shape) {
    let at = (grid.width as f32 - 0.42, grid.height as f32 + 0.45);
    paint.placed(at, 0.17, 0.0, &|| {
        paint.round(around((0.0, 0.0), 1.9), 0.4, FRAME);
        paint.round(around((0.0, 0.0), 1.75), 0.3, 0x15142c);
        for &(x, y) in shape.offsets() {
            paint.round(around((x.into(), y.into()), 0.42), 0.1, GLASS);
        }
    });
}

/// Draws the window whose position letter is `letter`.
pub fn window(paint: &Paint, letter: char, cell: usize, at: Point, size: f32) {
    let quirk = scatter(cell as u32);
    let id = match letter {
        // Most sills are bare.
        'o' => INTACT + ((quirk * 9.0) as u32).saturating_sub(5),
        'L' => LOCKED,
        _ => BROKEN + (quirk * 3.0) as u32,
    };
    paint.sprite(id, at, size, draw_window);
}

fn draw_window(paint: &Paint, id: u32) {
    let Building { frame, curtain, .. } = *LOOKS.of(paint);
    let frame = if id < BROKEN { frame } else { mix(frame, 0x2c2850, 0.55) };
    if id < BROKEN {
        for spread in [0.0, 2.0, 4.0, 6.0, 8.0, 10.0] {
            let side = 100.0 - 2.0 * spread;
            paint.round([spread, spread, side, side], 24.0 - spread, fade(0xffb040, 0.11));
        }
    }
    paint.round([13.0, 10.0, 74.0, 77.0], 2.0, frame);
    paint.path("M10 5H44L43 2H57L56 5H90L88 12H12Z", 0.0, shade(frame, -0.14));
    paint.rect([11.0, 90.0, 78.0, 5.0], fade(BLACK, 0.3));
    paint.round([8.0, 84.0, 84.0, 7.0], 2.0, shade(frame, -0.1));
    if let Some(ornament) = ORNAMENTS.get(id as usize) {
        paint.blend(PANE, 1.0, &[0xffc65a, 0xffe08c, 0xffa23e]);
        paint.glow((50.0, 44.0), 30.0, 0xfffbe0, 0.9);
        paint.path("M18 15H42Q38 42 18 52ZM82 15H58Q62 42 82 52Z", 0.0, fade(curtain, 0.55));
        paint.path(ornament, 0.0, 0x8a4420);
        paint.path("M50 15V81M18 46H82", 3.5, 0xfff6e2);
    } else if let Some(remnant) = REMNANTS.get((id - BROKEN) as usize) {
        paint.blend(PANE, 1.0, &[0x05060c, 0x15162e]);
        paint.path(remnant, 0.0, 0x46578f);
        paint.path(remnant, 1.0, 0xa9bdf0);
    } else {
        paint.blend([14.0, 12.0, 72.0, 72.0], 2.0, &[0x3f8580, 0x2a5f60]);
        let slats = "M19 21H81M19 30H81M19 39H81M19 48H81M19 57H81M19 66H81M19 75H81M50 13V83";
        paint.path(slats, 2.5, 0x1b4245);
        paint.path("M40 48V38A10 10 0 0 1 60 38V48", 9.0, 0x14161f);
        paint.path("M40 48V38A10 10 0 0 1 60 38V48", 5.0, 0xdfe3ee);
        paint.round([31.0, 43.0, 38.0, 30.0], 7.0, 0x14161f);
        paint.blend([33.0, 45.0, 34.0, 26.0], 5.0, &[0xe6e9f2, 0xa3aabf]);
        paint.path("M50 55V63", 5.5, 0x14161f);
    }
}
